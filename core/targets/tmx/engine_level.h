#pragma once

#include "core/engine/load.h"
#include "core/targets/target.h"

namespace tile13::tmx {

/// What Dynart's engine holds after loading a map, or each of its sections.
class EngineLevel : public DosLevel {
public:
    using DosLevel::DosLevel;

    void draw(Half half, IndexedImage& frame, QPoint corner, const Motion& motion) const override;
    [[nodiscard]] int tileIn(std::size_t section, Half half, Cell cell) const override
    {
        return toInt(loaded[section].map.layers[half][cell]);
    }
    [[nodiscard]] const Raster<BlockType>& blocksOf(std::size_t section) const override
    {
        return loaded[section].map.blocks;
    }
    [[nodiscard]] std::vector<Sheet> sheetsOf(std::size_t section) const override;
    [[nodiscard]] Budget costs() const override;

    std::vector<engine::Loaded> loaded; ///< For each section.
};

/// Has the engine load the very bytes and sheets that export would write.
[[nodiscard]] std::unique_ptr<DosLevel> loadCompiled(const Compiled& compiled, const Settings& settings);

} // namespace tile13::tmx
