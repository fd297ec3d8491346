#pragma once

#include <QString>

// The build tree is laid out as an installation is, so these work in both. They need a QCoreApplication.

namespace tile13 {

/// One of our programs, which stand side by side.
[[nodiscard]] QString programPath(const QString& name);

/// Something that is installed from resources/.
[[nodiscard]] QString resourcePath(const QString& name);

} // namespace tile13
