#pragma once

#include <QString>

namespace tile13 {

inline constexpr qsizetype stemLength = 8;

/// Whether every part of a relative path is an 8.3 name that is not one of DOS's devices.
[[nodiscard]] bool isDosPath(const QString& path);

/// The nearest upper-case stem of at most eight characters that is not one of DOS's devices.
[[nodiscard]] QString dosStem(const QString& name);

/// `stem` cut to `length`, but for any number at its end.
[[nodiscard]] QString shortened(const QString& stem, qsizetype length);

/// `stem` with `suffix`, cut so that both fit `length`.
[[nodiscard]] QString ending(const QString& stem, const QString& suffix, qsizetype length = stemLength);

} // namespace tile13
