#pragma once

#include <QIcon>

namespace tile13::preview {

/// One of the window's own icons. It is drawn when it is shown, at that size and in the theme's colours.
[[nodiscard]] QIcon iconNamed(const QString& name);

} // namespace tile13::preview
