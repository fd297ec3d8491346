#pragma once

#include "preview/shell/main_window.h"

namespace tile13::preview {

/// What a window without a map shows. A recent file is opened with `flags`.
[[nodiscard]] QWidget* newWelcomePage(MainWindow& window, const SettingWords& flags);

} // namespace tile13::preview
