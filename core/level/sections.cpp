#include "core/level/sections.h"

#include "core/base/parallel.h"
#include "core/base/problem.h"

#include <cmath>
#include <numeric>

namespace tile13 {
namespace {

using Rects = std::vector<CellRect>;

enum class Axis : std::uint8_t { X, Y };

int lengthOf(const CellRect& rect, Axis axis)
{
    return axis == Axis::X ? rect.width() : rect.height();
}

CellRect head(const CellRect& rect, Axis axis, int length)
{
    return {rect.topLeft(), axis == Axis::X ? QSize(length, rect.height()) : QSize(rect.width(), length)};
}

CellRect tail(const CellRect& rect, Axis axis, int length)
{
    return axis == Axis::X ? rect.adjusted(length, 0, 0, 0) : rect.adjusted(0, length, 0, 0);
}

/// The greatest length up to `most` that `holds`, or 0. What holds for a length holds for a shorter one.
template <typename Holds>
int longest(int most, Holds holds)
{
    int least = 0;
    while (least < most) {
        const int middle = least + ((most - least + 1) / 2);
        if (holds(middle))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

class Cutter {
public:
    Cutter(const CellRect& land, Raster<std::uint32_t> weights, const SectionLimits& limits)
        : m_land(land), m_sums(std::move(weights)), m_limits(limits)
    {
        for (int y = 0; y < m_sums.height(); ++y) {
            const std::span<std::uint32_t> row = m_sums.row(y);
            std::partial_sum(row.begin(), row.end(), row.begin());
            if (y > 0)
                std::ranges::transform(row, m_sums.row(y - 1), row.begin(), std::plus{});
        }
    }

    [[nodiscard]] Rects cut() const
    {
        // Even pieces fill the limits best. The loads of one attempt tell how many the next must have at least.
        constexpr int mostAttempts = 12;
        constexpr double roomForOmittedLayers = 0.45;
        const double byWeight = roomForOmittedLayers * weightOf(m_land) / static_cast<double>(m_limits.weight);
        int count = std::max({2, static_cast<int>(byWeight), static_cast<int>(std::ceil(cellShare(m_land)))});
        Rects best;
        double needed = 0;
        for (int attempt = 1; attempt <= mostAttempts && (best.empty() || count < std::ssize(best)); ++attempt) {
            const Rects pieces = evenPieces(m_land, count);
            const std::vector<double> loads = loadsOf(pieces);
            needed = std::accumulate(loads.begin(), loads.end(), 0.0);
            if (needed <= count || attempt == mostAttempts)
                keepFewer(best, repaired(pieces, loads));
            count = std::max(count + 1 + (count / 64), static_cast<int>(std::ceil(needed)));
        }

        // Where the load is lumpy, strips that are each as long as possible can do better.
        constexpr int mostStrips = 32;
        constexpr double roomForShorterGids = 0.9;
        if (std::ssize(best) > 2 && std::ssize(best) <= mostStrips &&
            static_cast<double>(best.size() - 1) >= needed * roomForShorterGids)
            for (const Axis axis : {Axis::X, Axis::Y})
                keepFewer(best, strips(m_land, axis, best.size()));
        return best;
    }

private:
    static void keepFewer(Rects& best, Rects candidate)
    {
        if (!candidate.empty() && (best.empty() || candidate.size() < best.size()))
            best = std::move(candidate);
    }

    [[nodiscard]] double cellShare(const CellRect& rect) const
    {
        return static_cast<double>(areaOf(rect.size())) / static_cast<double>(m_limits.cells);
    }

    [[nodiscard]] std::uint32_t weightOf(const CellRect& rect) const
    {
        const auto sum = [this](int x, int y) { return m_sums.valueAt(QPoint(x, y) - m_land.topLeft()); };
        return sum(rect.right(), rect.bottom()) - sum(rect.left() - 1, rect.bottom()) -
               sum(rect.right(), rect.top() - 1) + sum(rect.left() - 1, rect.top() - 1);
    }

    [[nodiscard]] double loadOf(const CellRect& rect) const
    {
        return cellShare(rect) > 1 ? cellShare(rect) : m_limits.load(rect);
    }

    [[nodiscard]] std::vector<double> loadsOf(const Rects& pieces) const
    {
        return parallelMap(pieces.size(), [&](std::size_t i) { return loadOf(pieces[i]); });
    }

    /// Halves the longer side, again and again, into `count` pieces of about one weight.
    [[nodiscard]] Rects evenPieces(const CellRect& rect, int count) const
    {
        if (count == 1 || areaOf(rect.size()) == 1)
            return {rect};
        const Axis axis = rect.width() >= rect.height() ? Axis::X : Axis::Y;
        const int headCount = count / 2;
        const double wanted = double{1} * weightOf(rect) * headCount / count;
        const auto weightUpTo = [&](int length) { return weightOf(head(rect, axis, length)); };
        int length = longest(lengthOf(rect, axis) - 1, [&](int candidate) { return weightUpTo(candidate) <= wanted; });
        if (length == 0 ||
            (length + 1 < lengthOf(rect, axis) && weightUpTo(length + 1) - wanted < wanted - weightUpTo(length)))
            ++length;
        Rects pieces = evenPieces(head(rect, axis, length), headCount);
        append(pieces, evenPieces(tail(rect, axis, length), count - headCount));
        return pieces;
    }

    /// Cuts the pieces that are too large further.
    [[nodiscard]] Rects repaired(const Rects& pieces, const std::vector<double>& loads) const
    {
        Rects fitting;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (loads[i] <= 1) {
                fitting.push_back(pieces[i]);
                continue;
            }
            if (areaOf(pieces[i].size()) == 1)
                fail({.kind = ProblemKind::MapTooLarge,
                      .message = "even a map of one cell, with its objects and the map's properties, is over " +
                                 m_limits.inWords,
                      .help = "spread the objects out, or shorten the properties",
                      .cells = {1, {Cell::at(pieces[i].topLeft())}}});
            const Rects smaller = evenPieces(pieces[i], static_cast<int>(std::ceil(loads[i])));
            append(fitting, repaired(smaller, loadsOf(smaller)));
        }
        return fitting;
    }

    /// Nothing where they would not be fewer than `toBeat`.
    [[nodiscard]] Rects strips(CellRect rest, Axis axis, std::size_t toBeat) const
    {
        Rects found;
        while (!rest.isEmpty()) {
            const int length =
                longest(lengthOf(rest, axis), [&](int candidate) { return loadOf(head(rest, axis, candidate)) <= 1; });
            if (length == 0 || found.size() + 1 >= toBeat)
                return {};
            found.push_back(head(rest, axis, length));
            rest = tail(rest, axis, length);
        }
        return found;
    }

    CellRect m_land;
    Raster<std::uint32_t> m_sums; ///< Of all the weights above and to the left.
    const SectionLimits& m_limits;
};

} // namespace

std::vector<CellRect> cutIntoSections(const Land& land, const SectionLimits& limits,
                                      const std::function<Raster<std::uint32_t>(const CellRect&)>& weigh)
{
    // A cell weighs 1 at least, so a vast and empty land need not be measured.
    const CellRect cells = land.bounds;
    if (areaOf(cells.size()) <= (land.parts.empty() ? limits.cells : std::min(limits.cells, limits.weight)) &&
        limits.load(cells) <= 1)
        return {cells};
    Rects sections = land.parts.empty() ? Cutter(cells, weigh(cells), limits).cut() : Rects();
    for (const Land& part : land.parts)
        append(sections, cutIntoSections(part, limits, weigh));
    std::ranges::sort(sections, {}, [](const CellRect& rect) { return std::pair(rect.y(), rect.x()); });
    return sections;
}

} // namespace tile13
