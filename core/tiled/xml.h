#pragma once

#include "core/tiled/element.h"

namespace tile13::tiled {

/// The root element. Fails, with the line, on XML that is not well formed or is nested too deeply.
[[nodiscard]] Element parseXml(const QByteArray& bytes);

/// An element a line and no indentation, since the engine counts bytes.
[[nodiscard]] QByteArray writeElement(const Element& element);

/// The same after an XML declaration.
[[nodiscard]] QByteArray writeXml(const Element& root);

} // namespace tile13::tiled
