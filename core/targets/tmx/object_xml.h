#pragma once

#include "core/targets/tmx/special_tilesets.h"

namespace tile13 {

/// Moves what the engine would drop or cut from `element`'s attributes into `properties`, named after `prefix`.
void fitAttributes(tiled::Element& element, tiled::Properties& properties, const QString& prefix = {});

/// Where the exported object stands in the map: the bottom left of one that keeps a GID, else the top left.
[[nodiscard]] QPointF exportedPosition(const tiled::Object& object, const SpecialTilesets& specials,
                                       engine::Dialect dialect);

/// The <object>, at `position`. `group` is its layer.
[[nodiscard]] tiled::Element objectElement(const tiled::Object& object, QPointF position, const tiled::Layer& group,
                                           const SpecialTilesets& specials, engine::Dialect dialect);

/// The name of a picture's PCX. Before the stem is known it has the right length, for measuring.
[[nodiscard]] QString pictureFile(const QString& stem, const char* extension = "PCX");

} // namespace tile13
