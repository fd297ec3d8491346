#pragma once

#include <QOperatingSystemVersion>

namespace tile13 {

inline constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
inline constexpr bool isMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

/// For `main` to return, once all that needs destroying is gone. On Windows it ends the process there and then:
/// unloading MinGW's runtime would wait for ever for a lock that a thread took with it as it ended.
[[nodiscard]] int endProgram(int status);

} // namespace tile13
