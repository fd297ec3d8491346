#pragma once

#include "core/export/extras.h"

namespace tile13::exporter {

/// Adds a <properties> to `parent`, unless there are none. A value too long for an attribute becomes text.
void addProperties(tiled::Element& parent, const tiled::Properties& properties);

/// `name`, with a prefix if it is taken.
[[nodiscard]] QString freeName(const tiled::Properties& properties, QString name);

/// Adds one of our own, under a free name.
void addProperty(tiled::Properties& properties, const QString& name, const QString& value, const QString& type = {});

/// Moves what the engine would drop or cut from `element`'s attributes into `properties`, named after `prefix`.
void fitAttributes(tiled::Element& element, tiled::Properties& properties, const QString& prefix = {});

/// Where the exported object stands in the map: the bottom left of one that keeps a GID, else the top left.
[[nodiscard]] QPointF exportedPosition(const tiled::Object& object, const Extras& extras, engine::Dialect dialect);

/// The <object>, at `position`. `group` is its layer.
[[nodiscard]] tiled::Element objectElement(const tiled::Object& object, QPointF position, const tiled::Layer& group,
                                           const Extras& extras, engine::Dialect dialect);

/// The name of a picture's PCX. Before the stem is known it has the right length, for measuring.
[[nodiscard]] QString pictureFile(const QString& stem, const char* extension = "PCX");

} // namespace tile13::exporter
