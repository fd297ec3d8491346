#pragma once

#include "core/base/problem.h"

#include <QStringList>

namespace tile13::preview {

/// The program and arguments of the user's command. It is split at spaces outside double quotes, and only then are
/// {folder}, {map} and {name} filled in, so that no path can become more than one argument.
[[nodiscard]] QStringList commandWords(const QString& command, const QString& folder, const QString& tmxName);

/// Starts the command in `folder`, with no shell, and leaves it running.
[[nodiscard]] Result<void> startCommand(const QString& command, const QString& folder, const QString& tmxName);

} // namespace tile13::preview
