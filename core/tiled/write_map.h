#pragma once

#include "core/tiled/map.h"

namespace tile13::tiled {

/// An empty orthogonal <map>, with the attributes that a reader needs most among the first eight.
[[nodiscard]] Element mapElement(QSize cells, QSize tile);

/// A <tileset> of one image, with no margin or spacing. With a `firstGid` of 0 it is the root of a TSX.
[[nodiscard]] Element tilesetElement(const QString& name, int firstGid, QSize tile, QSize grid, const QString& image);

[[nodiscard]] Element imageElement(const QString& file, QSize size);
[[nodiscard]] Element csvLayer(const QString& name, const Raster<std::uint32_t>& gids);

/// Adds a <properties> to `parent`, unless there are none. A value that is not short becomes its element's text.
void addProperties(Element& parent, const Properties& properties);

/// `name`, with a prefix if it is taken.
[[nodiscard]] QString freeName(const Properties& properties, QString name);

/// Adds one of our own, under a free name.
void addProperty(Properties& properties, const QString& name, const QString& value, const QString& type = {});

/// An attribute's value as it stands in a file.
[[nodiscard]] QByteArray escaped(const QString& value);

/// Whether, as it stands in a file, it fits a Pascal string.
[[nodiscard]] bool isShort(const QString& value);

} // namespace tile13::tiled
