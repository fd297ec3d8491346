#pragma once

#include "core/pipeline/build.h"

#include <QTemporaryDir>

namespace tile13 {

/// What starts the player in DOSBox.
struct Launch {
    QString program;
    QStringList arguments; ///< For a process that starts in the folder.
    Problems problems;     ///< Of the levels, none of which stops the first from being played.
};

/// Writes a map into an empty `folder` as a .T13, with the player and every level that its doors lead to. `screen` is
/// the map pixel at the top left of the screen to start on. Fails, saying what to install, where there is no DOSBox.
[[nodiscard]] Result<Launch> prepareToPlay(Selection selection, const QTemporaryDir& folder,
                                           std::optional<QPoint> screen = {}, BuildOptions options = {});

} // namespace tile13
