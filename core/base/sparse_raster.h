#pragma once

#include "core/base/raster.h"

#include <array>
#include <cstring>
#include <functional>

namespace tile13 {

/// A raster whose rows are cut into strips, of which it stores only those that hold something. So the empty land of a
/// map costs next to nothing. A run is the cells from one cell to the end of its strip.
template <typename Value>
class SparseRaster {
public:
    static constexpr int stripLength = 128;

    SparseRaster() = default;

    explicit SparseRaster(QSize size)
        : m_size(size), m_stripsAcross(ceilDiv(size.width(), stripLength)),
          m_starts(areaOf({m_stripsAcross, size.height()}), absent)
    {
    }

    explicit SparseRaster(Raster<Value> dense) : SparseRaster(dense.size())
    {
        m_values = std::move(dense).take();
        forEachStrip(rect(), {}, [this](Cell first, int length) {
            const auto start = static_cast<std::uint32_t>(areaOf({m_size.width(), first.y}) + first.x);
            if (std::memcmp(&m_values[start], nothing.data(), length * sizeof(Value)) != 0)
                m_starts[stripOf(first)] = start;
        });
    }

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] QRect rect() const { return {QPoint(), m_size}; }
    [[nodiscard]] bool isEmpty() const { return m_starts.empty(); }

    /// Every value that is not empty and some that are, in no order.
    [[nodiscard]] std::span<const Value> stored() const { return m_values; }
    [[nodiscard]] bool stores(Cell cell) const { return m_starts[stripOf(cell)] != absent; }

    [[nodiscard]] std::span<const Value> runAt(Cell cell) const
    {
        const Value* strip = stores(cell) ? &m_values[m_starts[stripOf(cell)]] : nothing.data();
        return {strip + (cell.x % stripLength), static_cast<std::size_t>(lengthFrom(cell))};
    }

    /// It is good until the next call.
    [[nodiscard]] std::span<Value> writableRunAt(Cell cell)
    {
        std::uint32_t& start = m_starts[stripOf(cell)];
        if (start == absent) {
            // It grows by leaps: room that is never filled is never touched, and so is cheaper than copying.
            if (m_values.size() + stripLength > m_values.capacity())
                m_values.reserve(std::min<std::size_t>(areaOf(m_size), 16 * (m_values.size() + stripLength)));
            start = static_cast<std::uint32_t>(m_values.size());
            m_values.insert(m_values.end(), nothing.begin(),
                            nothing.begin() + lengthFrom(cell) + (cell.x % stripLength));
        }
        return std::span(m_values).subspan(start + (cell.x % stripLength), lengthFrom(cell));
    }

    /// Lays `values` along a row from `cell`, and calls `combine(to, from, count)` on each strip's part.
    template <typename From, typename Combine>
    void combineRow(Cell cell, std::span<const From> values, Combine combine)
    {
        while (!values.empty()) {
            const std::span<Value> to = writableRunAt(cell);
            const int count = static_cast<int>(std::min(to.size(), values.size()));
            combine(to.data(), values.data(), count);
            values = values.subspan(count);
            cell.x += count;
        }
    }

    [[nodiscard]] Value& writable(Cell cell) { return writableRunAt(cell).front(); }

    /// The value at `point`, or the empty value outside the raster.
    [[nodiscard]] Value valueAt(QPoint point) const
    {
        return !isEmpty() && rect().contains(point) ? runAt(Cell::at(point)).front() : Value{};
    }

    /// Calls `visit(first, length)` for what `area` has of each strip, stored or not: in reading order, unless that is
    /// mirrored.
    template <typename Visit>
    void forEachStrip(const QRect& area, Flips mirroring, Visit visit) const
    {
        const QRect within = isEmpty() || area.isEmpty() ? QRect() : area & rect();
        const int firstStrip = within.left() / stripLength;
        const int lastStrip = within.right() / stripLength;
        for (int row = 0; row < within.height(); ++row) {
            const int y = mirroring.vertical ? within.bottom() - row : within.top() + row;
            for (int step = 0; step <= lastStrip - firstStrip; ++step) {
                const int start = stripLength * (mirroring.horizontal ? lastStrip - step : firstStrip + step);
                const int left = std::max(start, within.left());
                visit(Cell{left, y}, std::min(start + stripLength, within.right() + 1) - left);
            }
        }
    }

    /// The same with `visit(first, values)`, for the stored strips alone.
    template <typename Visit>
    void forEachRun(const QRect& area, Visit visit, Flips mirroring = {}) const
    {
        forEachStrip(area, mirroring, [&](Cell first, int length) {
            if (const std::uint32_t start = m_starts[stripOf(first)]; start != absent)
                visit(first, stored().subspan(start + (first.x % stripLength), length));
        });
    }

private:
    static constexpr std::uint32_t absent = UINT32_MAX;
    static constexpr std::array<Value, stripLength> nothing{};

    [[nodiscard]] std::size_t stripOf(Cell cell) const
    {
        return areaOf({m_stripsAcross, cell.y}) + (cell.x / stripLength);
    }
    [[nodiscard]] int lengthFrom(Cell cell) const
    {
        return std::min(stripLength - (cell.x % stripLength), m_size.width() - cell.x);
    }

    QSize m_size{0, 0};
    int m_stripsAcross = 0;
    std::vector<std::uint32_t> m_starts; ///< Of each strip, in `m_values`.
    std::vector<Value> m_values;
};

// As for two dense rasters, except that `combine` is not called where `source` stores nothing.

template <typename To, typename From, typename Combine>
void combineRows(Raster<To>& target, const SparseRaster<From>& source, QPoint at, Combine combine)
{
    source.forEachRun(target.rect().translated(-at), [&](Cell first, std::span<const From> run) {
        combine(&target[Cell::at(first.point() + at)], run.data(), static_cast<int>(run.size()));
    });
}

template <typename To, typename From, typename Combine>
void combineRows(SparseRaster<To>& target, const SparseRaster<From>& source, QPoint at, Combine combine)
{
    source.forEachRun(target.rect().translated(-at), [&](Cell first, std::span<const From> run) {
        target.combineRow(Cell::at(first.point() + at), run, combine);
    });
}

/// A part as a dense raster. `convert` must give the empty value for the empty value.
template <typename From, typename Convert = std::identity>
[[nodiscard]] auto cropped(const SparseRaster<From>& source, const QRect& rect, Convert convert = {})
{
    Raster<std::remove_cvref_t<std::invoke_result_t<Convert, From>>> part(rect.size());
    combineRows(part, source, -rect.topLeft(),
                [&](auto* to, const From* from, int count) { std::transform(from, from + count, to, convert); });
    return part;
}

} // namespace tile13
