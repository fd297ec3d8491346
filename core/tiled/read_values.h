#pragma once

#include "core/tiled/map.h"

// The small values that several kinds of element share.

namespace tile13::tiled {

/// #RRGGBB or #AARRGGBB, with or without the #.
[[nodiscard]] std::optional<Rgba> readColour(const Element& element, const char* attribute);

/// Tiled 1.9 writes `class` where other versions write `type`.
[[nodiscard]] QString readType(const Element& element, const QString& fallback = {});

[[nodiscard]] Properties readProperties(const Element& element);

/// Each of `own` takes the place of the inherited one of its name, or else goes at the end.
[[nodiscard]] Properties overridden(Properties inherited, Properties own);

/// Makes the properties that name files from the file `from` name them from the file `to`.
void rebaseFiles(Properties& properties, const QString& from, const QString& to);

/// What an <object> says itself, over what it inherits. Its tile and its properties are the caller's to resolve.
[[nodiscard]] Object readObject(const Element& element, Object inherited = {});

} // namespace tile13::tiled
