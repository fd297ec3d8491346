#pragma once

#include "core/level/level.h"

namespace tile13 {

/// The `file` properties of a level that name maps.
struct Doors {
    QMap<QString, QString> maps; ///< The path of each, by the property's value.
    Problems problems;           ///< For those that do not exist, and for strings that were meant for doors.
};

[[nodiscard]] Doors doorsOf(const Level& level, Inputs& inputs);

/// The path of the map that a property names, whether that exists or not. Empty for any other property.
[[nodiscard]] QString mapNamedBy(const tiled::Property& property, const tiled::Map& holder);

/// `properties`, where each that is a door has the value that `names` gives for its own.
[[nodiscard]] tiled::Properties withDoorsRenamed(tiled::Properties properties, const QMap<QString, QString>& names);

} // namespace tile13
