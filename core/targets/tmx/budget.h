#pragma once

#include "core/engine/load.h"
#include "core/targets/budget.h"

#include <map>

namespace tile13::tmx {

/// What the engine has a hard limit on.
struct Figures {
    std::int64_t bytes = 0;
    std::int64_t cells = 0;
    std::int64_t sheets = 0;
    std::int64_t tiles = 0;
    std::vector<Share::Part> fileParts;
};

[[nodiscard]] Budget limitShares(const Figures& figures, int maxSheets, QSize tile);
/// The same for a map that the engine has loaded, with its colours.
[[nodiscard]] Budget limitShares(const engine::Loaded& loaded, engine::Dialect dialect, QSize tile);

/// What takes the bytes of an exported map.
[[nodiscard]] std::vector<Share::Part> partsOfFile(const QByteArray& tmx);

/// What loading and drawing take.
[[nodiscard]] Budget costShares(const engine::Loaded& loaded, QSize tile);

/// How many cells show each GID.
template <typename Gid>
[[nodiscard]] std::map<Gid, int> gidCounts(const Halves<Raster<Gid>>& layers)
{
    std::vector<int> all;
    for (const Half half : drawingOrder) {
        for (const Gid gid : layers[half].values()) {
            if (static_cast<std::size_t>(gid) >= all.size())
                all.resize(static_cast<std::size_t>(gid) + 1);
            ++all[static_cast<std::size_t>(gid)];
        }
    }
    std::map<Gid, int> counts;
    for (std::size_t gid = 1; gid < all.size(); ++gid)
        if (all[gid] > 0)
            counts.emplace_hint(counts.end(), static_cast<Gid>(gid), all[gid]);
    return counts;
}

} // namespace tile13::tmx
