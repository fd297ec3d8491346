#pragma once

#include "core/base/problem.h"

#include <QStringList>

namespace tile13 {

/// Puts the extension into `folder`, or else wherever a Tiled of this user's looks for it, and returns its paths.
/// It replaces a script that the user has edited only if `force`d.
[[nodiscard]] Result<QStringList> installTiledExtension(const QString& folder = {}, bool force = false);

} // namespace tile13
