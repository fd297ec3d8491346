#pragma once

#include "core/level/canvas.h"
#include "core/level/planes.h"
#include "core/level/stacks.h"
#include "core/level/tile_bank.h"

namespace tile13 {

/// Turns the stacks of planes that move together into tiles, compositing each only once.
class TileMaker {
public:
    using Tiles = QVarLengthArray<TileNumber, 4>;

    struct Source {
        const Stacks* stacks;
        bool isSeparate;
    };

    /// `planes` are from the bottom up. Pixels keep their indices where `palette` agrees.
    TileMaker(TileBank& bank, std::span<const Source> planes, const Palette& palette);

    /// A tile for each plane, from the stacks that they have in one cell.
    [[nodiscard]] Tiles tilesOf(std::span<const Stacks::Number> stacks);

private:
    struct Made {

        bool needsWhatIsBelow = false;
        TileNumber tile = blankTile;
    };

    struct Working {
        Source source;
        Canvas canvas;
        std::vector<std::optional<Made>> alone; ///< By stack.
    };

    const Made& alone(std::size_t plane, Stacks::Number stack);
    Tiles make(std::span<Working> planes, std::span<const Stacks::Number> stacks);
    Tiles makeFrames(std::span<Working> planes, std::span<const Stacks::Number> stacks, std::span<const Timing> open,
                     Moment& moment);
    void composite(std::span<Working> planes, Stacks::Number stack, const Moment& moment);
    static void blendDown(std::span<Working> planes);
    static void drawInMode(std::span<Working> planes, const tiled::Sprite& sprite, QPoint at);

    TileBank& m_bank;
    const Palette& m_palette;
    std::vector<Working> m_planes;
    bool m_lookedBelow = false;
};

} // namespace tile13
