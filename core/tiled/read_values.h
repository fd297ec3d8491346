#pragma once

#include "core/tiled/map.h"

// The small values that several kinds of element share.

namespace tile13::tiled {

/// #RRGGBB or #AARRGGBB, with or without the #.
[[nodiscard]] std::optional<Rgba> readColour(const Element& element, const char* attribute);

/// Tiled 1.9 writes `class` where other versions write `type`.
[[nodiscard]] QString readType(const Element& element, const QString& fallback = {});

/// The element's own properties, over those that it inherits.
[[nodiscard]] Properties readProperties(const Element& element, Properties inherited = {});

/// What an <object> says itself, over what it inherits. Its tile is the caller's to resolve.
[[nodiscard]] Object readObject(const Element& element, Object inherited = {});

} // namespace tile13::tiled
