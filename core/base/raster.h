#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <cassert>
#include <span>
#include <type_traits>
#include <vector>

namespace tile13 {

/// A grid of values, row by row with no padding: the pixels of an image or the cells of a layer.
template <typename Value>
class Raster {
public:
    Raster() = default;
    explicit Raster(QSize size, Value fill = {}) : m_size(size), m_values(areaOf(size), fill) {}
    Raster(QSize size, std::vector<Value> values) : m_size(size), m_values(std::move(values))
    {
        assert(std::ssize(m_values) == areaOf(size));
    }

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] int width() const { return m_size.width(); }
    [[nodiscard]] int height() const { return m_size.height(); }
    [[nodiscard]] QRect rect() const { return {QPoint(), m_size}; }
    [[nodiscard]] bool isEmpty() const { return m_values.empty(); }

    [[nodiscard]] std::span<Value> values() { return m_values; }
    [[nodiscard]] std::span<const Value> values() const { return m_values; }
    [[nodiscard]] std::span<Value> row(int y) { return values().subspan(indexOf(0, y), width()); }
    [[nodiscard]] std::span<const Value> row(int y) const { return values().subspan(indexOf(0, y), width()); }
    [[nodiscard]] Value& at(int x, int y) { return m_values[indexOf(x, y)]; }
    [[nodiscard]] const Value& at(int x, int y) const { return m_values[indexOf(x, y)]; }
    [[nodiscard]] Value& operator[](Cell cell) { return at(cell.x, cell.y); }
    [[nodiscard]] const Value& operator[](Cell cell) const { return at(cell.x, cell.y); }

    [[nodiscard]] bool contains(QPoint point) const
    {
        return point.x() >= 0 && point.y() >= 0 && point.x() < width() && point.y() < height();
    }

    /// The value at `point`, or the empty value outside the raster.
    [[nodiscard]] Value valueAt(QPoint point) const { return contains(point) ? at(point.x(), point.y()) : Value{}; }

    void fill(Value value) { std::ranges::fill(m_values, value); }
    [[nodiscard]] std::vector<Value> take() && { return std::move(m_values); }

    friend bool operator==(const Raster&, const Raster&) = default;

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const { return (static_cast<std::size_t>(y) * width()) + x; }

    QSize m_size{0, 0};
    std::vector<Value> m_values;
};

/// Lays `source` on `target` with its top left at `at`, and calls `combine(to, from, count)` on each row they share.
template <typename To, typename From, typename Combine>
void combineRows(Raster<To>& target, const Raster<From>& source, QPoint at, Combine combine)
{
    const int left = std::max(at.x(), 0);
    const int count = std::min(at.x() + source.width(), target.width()) - left;
    const int bottom = std::min(at.y() + source.height(), target.height());
    if (count <= 0)
        return;
    for (int y = std::max(at.y(), 0); y < bottom; ++y)
        combine(&target.at(left, y), &source.at(left - at.x(), y - at.y()), count);
}

/// The same a value at a time: each that `source` lies on becomes `combine(from, to)`. Either may be sparse.
template <typename Target, typename Source, typename Combine>
void combineEach(Target& target, const Source& source, QPoint at, Combine combine)
{
    combineRows(target, source, at, [combine](auto* to, const auto* from, int count) {
        std::transform(from, from + count, to, to, combine);
    });
}

template <typename Value>
void paste(Raster<Value>& target, const Raster<Value>& source, QPoint at)
{
    combineRows(target, source, at, [](Value* to, const Value* from, int count) { std::copy_n(from, count, to); });
}

/// What lies outside `source` becomes `padding`.
template <typename Value>
[[nodiscard]] Raster<Value> cropped(const Raster<Value>& source, const QRect& rect, Value padding = {})
{
    Raster<Value> part(rect.size(), padding);
    paste(part, source, -rect.topLeft());
    return part;
}

template <typename From, typename Convert>
[[nodiscard]] auto mapped(const Raster<From>& source, Convert convert)
{
    Raster<std::invoke_result_t<Convert, From>> result(source.size());
    std::ranges::transform(source.values(), result.values().begin(), convert);
    return result;
}

/// Nearest neighbour, sampled at the centres of the new pixels.
template <typename Value>
[[nodiscard]] Raster<Value> resized(Raster<Value> source, QSize size)
{
    if (size == source.size())
        return source;
    const auto sample = [](int at, int from, int to) {
        return static_cast<int>(((((std::int64_t{2} * at) + 1) * from) - 1) / (std::int64_t{2} * to));
    };
    std::vector<int> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = sample(x, source.width(), size.width());
    Raster<Value> result(size);
    for (int y = 0; y < size.height(); ++y) {
        const std::span<const Value> from = source.row(sample(y, source.height(), size.height()));
        std::ranges::transform(columns, result.row(y).begin(), [from](int x) { return from[x]; });
    }
    return result;
}

struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;

    [[nodiscard]] constexpr bool any() const { return horizontal || vertical || diagonal; }
    friend constexpr bool operator==(Flips, Flips) = default;
};

/// Transposes first and then mirrors, as Tiled does.
template <typename Value>
[[nodiscard]] Raster<Value> flipped(Raster<Value> source, Flips flips)
{
    if (!flips.any())
        return source;
    Raster<Value> result(flips.diagonal ? source.size().transposed() : source.size());
    forEachCell(result.rect(), [&](Cell to) {
        const int x = flips.horizontal ? result.width() - 1 - to.x : to.x;
        const int y = flips.vertical ? result.height() - 1 - to.y : to.y;
        result[to] = source[flips.diagonal ? Cell{y, x} : Cell{x, y}];
    });
    return result;
}

} // namespace tile13
