#pragma once

#include <cstdint>

namespace tile13::preview {

enum class Theme : std::uint8_t { System, Light, Dark };

[[nodiscard]] Theme storedTheme();

/// Recolours the application, and stores the choice.
void applyTheme(Theme theme);

} // namespace tile13::preview
