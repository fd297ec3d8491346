#pragma once

#include <QOperatingSystemVersion>

namespace tile13 {

inline constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
inline constexpr bool isMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

} // namespace tile13
