#pragma once

#include <QOperatingSystemVersion>

namespace tile13 {

inline constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

} // namespace tile13
