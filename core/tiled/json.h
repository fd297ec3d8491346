#pragma once

#include "core/base/files.h"
#include "core/tiled/element.h"

#include <QJsonDocument>

namespace tile13::tiled {

/// Fails, with the line, on text that is not JSON.
[[nodiscard]] QJsonDocument parseJsonText(const QByteArray& bytes);

/// A list of properties, or of a class's members, as a <properties>.
[[nodiscard]] Element propertiesFrom(const QJsonArray& list);

/// A JSON map, tileset or template, as the elements that Tiled would write for it in XML.
[[nodiscard]] Element parseJson(const QByteArray& bytes);

/// By how the text opens or, where that is neither JSON nor XML, by the name.
[[nodiscard]] bool isJson(const File& file);

} // namespace tile13::tiled
