#pragma once

#include "core/base/inputs.h"

#include <QRect>
#include <QStringList>

// The files in which Tiled says which maps belong together. Their paths come out absolute.

namespace tile13 {

struct WorldMap {
    QString path;
    QRect pixels; ///< Its size may be empty, where the world does not say.
};

/// The maps of a .world: those that it lists, and those that its patterns match.
[[nodiscard]] std::vector<WorldMap> readWorld(const QString& path, Inputs& inputs);

struct TiledProject {
    QStringList folders;
    QString rulesFile;
};

[[nodiscard]] TiledProject readTiledProject(const QString& path, Inputs& inputs);

/// The nearest .tiled-project in `folder` or above, or nothing.
[[nodiscard]] QString findTiledProject(const QString& folder, Inputs& inputs);

/// The rule maps of Automapping that a rules.txt lists, itself or through others.
[[nodiscard]] QStringList ruleMapsOf(const QString& rulesFile, Inputs& inputs);

} // namespace tile13
