#pragma once

#include "core/level/doors.h"
#include "core/project/project.h"
#include "core/targets/target.h"

#include <mutex>

namespace tile13 {

/// How far to take a map.
enum class Until : std::uint8_t {
    Level,  ///< Read, with no picture decoded.
    Halves, ///< With the order of its halves settled.
    Files
};

/// A map as far as it can be taken without regard to any other. What is missing has failed, or was not asked for.
struct Prepared {
    std::shared_ptr<const Level> level;
    std::optional<Draft> draft;
    QMap<QString, QString> doors; ///< The path of each map that it leads to, by the property's value.
    Problems problems;
    Inputs inputs;
};

/// What one build leaves for the next: decoded files and, if it `keepsMaps`, prepared maps. Safe across threads.
class BuildCache {
public:
    explicit BuildCache(bool keepsMaps = true) : m_keepsMaps(keepsMaps) {}

    [[nodiscard]] const std::shared_ptr<tiled::Cache>& files() const { return m_files; }

    /// Null unless it was made by this recipe, from files that are still the same.
    [[nodiscard]] std::shared_ptr<const Prepared> find(const QString& path, ContentHash recipe) const;

    /// Drops a map if its own file is known to have changed, which spares `find` reading it.
    void dropIfChanged(const QString& path, const Inputs& now);

    void keep(const QString& path, ContentHash recipe, std::shared_ptr<const Prepared> prepared);

private:
    bool m_keepsMaps;
    std::shared_ptr<tiled::Cache> m_files = std::make_shared<tiled::Cache>();
    mutable std::mutex m_mutex;
    QHash<QString, std::pair<ContentHash, std::shared_ptr<const Prepared>>> m_maps;
};

/// `visibility` overrides the file's once the halves are settled.
[[nodiscard]] std::shared_ptr<const Prepared> prepare(const ProjectMap& map, Until until, BuildCache& cache,
                                                      const Visibility& visibility = {});

} // namespace tile13
