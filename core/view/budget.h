#pragma once

#include "core/view/engine_view.h"

namespace tile13::view {

/// How much of one of the engine's resources a map takes.
struct Share {
    const char* key;
    const char* label;
    std::int64_t used = 0;
    std::int64_t limit = 0;
};

using Budget = std::vector<Share>;

/// For a map in sections, each figure is that of the section that takes the most.
[[nodiscard]] Budget budgetOf(const EngineView& view);

/// How many cells show each GID.
[[nodiscard]] std::map<engine::Gid, int> gidCounts(const engine::TileMap& map);

[[nodiscard]] QJsonObject toJson(const Budget& budget);

} // namespace tile13::view
