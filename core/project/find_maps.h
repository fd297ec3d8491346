#pragma once

#include <QStringList>

namespace tile13 {

struct FoundMaps {
    QStringList maps;    ///< Absolute, each once.
    QStringList folders; ///< Those that were searched.
};

enum class Exported : std::uint8_t { Skip, Include };

/// The files among `paths` as they are, and the TMX and JSON maps in and below the folders, in order of name.
[[nodiscard]] FoundMaps findMaps(const QStringList& paths, Exported exported);

} // namespace tile13
