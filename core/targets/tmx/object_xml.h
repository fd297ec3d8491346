#pragma once

#include "core/targets/tmx/special_tilesets.h"

namespace tile13::tmx {

/// Moves what the engine would drop or cut from `element`'s attributes into `properties`, named after `prefix`.
void fitAttributes(tiled::Element& element, tiled::Properties& properties, const QString& prefix = {});

/// Where the exported object stands in the map: the bottom left of a tile object, else the top left.
[[nodiscard]] QPointF exportedPosition(const tiled::Object& object);

/// The <object>, at 0,0, with `properties` in place of its own.
[[nodiscard]] tiled::Element objectElement(const tiled::Object& object, tiled::Properties properties,
                                           const SpecialTilesets& specials);

/// The name of a picture's PCX. Before the stem is known it has the right length, for measuring.
[[nodiscard]] QString pictureFile(const QString& stem, const char* extension = "PCX");

} // namespace tile13::tmx
