#pragma once

#include "core/runtime/t13file.h"

#include <optional>

namespace tile13::t13 {

/// An axis that moves by floor((1 - factor) * (centre - origin)), with its `rest` and `wrap` left at 0. It is exact
/// where 1 - factor is a ratio of numbers up to 32,767, such as 0.3 or a third. Nothing if the numbers are too large.
[[nodiscard]] std::optional<T13Axis> parallaxAxis(double factor, double origin);

} // namespace tile13::t13
