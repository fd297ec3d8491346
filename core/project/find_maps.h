#pragma once

#include "core/base/inputs.h"

#include <QSet>
#include <QStringList>

namespace tile13 {

/// A TMX or TMJ by its name, or a JSON file that reads like a map.
[[nodiscard]] bool isMapFile(const QString& path);

/// Collects maps, each once by whatever links it is reached. Searches pass over Automapping's rules.
class MapFinder {
public:
    enum class Exported : std::uint8_t { Skip, Include };
    enum class Reach : std::uint8_t { Folder, Below };

    struct Found {
        QString path;
        QString realPath;
        bool isUnreachable = false; ///< Its name, or its folder's, is not in the system's encoding.
    };

    MapFinder(Inputs& inputs, Exported exported) : m_inputs(inputs), m_exported(exported) {}

    /// A map, a folder, a .tiled-project or a .world.
    void add(const QString& path);
    void search(const QString& folder, Reach reach);

    /// Leaves a folder out of later searches.
    void skip(const QString& folder) { m_seen << realPath(folder); }

    /// Those that have been found since the last call.
    [[nodiscard]] std::vector<Found> take();

private:
    void note(const Found& map);

    Inputs& m_inputs;
    Exported m_exported;
    std::vector<Found> m_found;
    QSet<QString> m_named; ///< Those that no search found, which are maps whatever else is said of them.
    QSet<QString> m_seen;  ///< Real paths, of maps and of folders that have been searched with all below them.
    QSet<QString> m_ruleMaps;
};

} // namespace tile13
