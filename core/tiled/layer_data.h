#pragma once

#include "core/tiled/element.h"

#include <array>
#include <charconv>

namespace tile13::tiled {

/// The numbers in a <data> or <chunk> of CSV, however many there are.
[[nodiscard]] std::vector<Gid> parseCsv(const Element& holder);

/// The `size` cells that `holder`, which is `data` or one of its chunks, has in any of Tiled's encodings.
[[nodiscard]] Raster<Gid> decodeCells(const Element& data, const Element& holder, QSize size, const QString& layerName);

[[nodiscard]] QByteArray decodeBase64(const Element& holder, QByteArray encoded);

/// A <layer> in CSV, with `gidAt(Cell)` for each of `cells`.
template <typename GidAt>
[[nodiscard]] Element csvLayer(const QString& name, const CellRect& cells, GidAt gidAt)
{
    constexpr int longestValue = 11;
    QByteArray csv((areaOf(cells.size()) * longestValue) + cells.height(), Qt::Uninitialized);
    char* out = csv.data();
    forEachCell(cells, [&](Cell cell) {
        out = std::to_chars(out, out + longestValue, Gid(gidAt(cell)).raw).ptr;
        if (cell.point() != cells.bottomRight())
            *out++ = ',';
        if (cell.x == cells.right())
            *out++ = '\n';
    });
    csv.resize(out - csv.constData());

    Element layer{.name = "layer"};
    layer.set("name", name).set("width", cells.width()).set("height", cells.height());
    layer.add({.name = "data", .attributes = {{"encoding", "csv"}}, .payload = std::move(csv)});
    return layer;
}

} // namespace tile13::tiled
