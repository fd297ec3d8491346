#include "core/targets/t13/runtime_level.h"

#include "core/targets/t13/loaded_level.h"

namespace tile13::t13 {
namespace {

class RuntimeLevel : public DosLevel {
public:
    explicit RuntimeLevel(const Compiled& compiled) : DosLevel(compiled.outline)
    {
        for (const Section& section : compiled.sections) {
            const tl::expected<LoadedLevel, T13Error> level = LoadedLevel::load(section.bytes);
            if (!level)
                fail(ProblemKind::EngineLoad,
                     text("the runtime cannot load the level: {}", t13ErrorText(level.error())));
            Raster<BlockType>& blocks =
                m_blocks.emplace_back(t13HasBlocks(level->runtime()) ? level->size() : QSize(0, 0));
            forEachCell(blocks.rect(), [&](Cell cell) { blocks[cell] = BlockType{level->blockAt(cell)}; });
            m_levels.push_back(*level);
        }
    }

    void draw(Half half, IndexedImage& frame, QPoint corner, const Motion& motion) const override
    {
        const QRect area(corner, frame.size());
        for (std::size_t i = 0; i < sections.size(); ++i) {
            const QRect own = pixelsOf(sections[i], tileSize);
            const std::optional<QPoint> screen =
                motion.screen ? std::optional(*motion.screen - own.topLeft()) : std::nullopt;
            // Planes that wrap or drift reach past their level, where its neighbour is shown.
            if (sections.size() == 1 || own.contains(area)) {
                m_levels[i].draw(frame, half, {corner - own.topLeft(), screen, motion.milliseconds});
            } else if (const QRect shared = own & area; !shared.isEmpty()) {
                IndexedImage part = cropped(frame, shared.translated(-corner));
                m_levels[i].draw(part, half, {shared.topLeft() - own.topLeft(), screen, motion.milliseconds});
                paste(frame, part, shared.topLeft() - corner);
            }
        }
    }

    [[nodiscard]] Palette paletteAt(std::int64_t milliseconds) const override
    {
        return m_levels.front().paletteAt(milliseconds);
    }
    [[nodiscard]] bool movesWithTime() const override
    {
        return std::ranges::any_of(m_levels, &LoadedLevel::movesWithTime);
    }
    [[nodiscard]] const Raster<BlockType>& blocksOf(std::size_t section) const override { return m_blocks[section]; }

    /// The topmost, of the planes without parallax.
    [[nodiscard]] int tileIn(std::size_t section, Half half, Cell cell) const override
    {
        const LoadedLevel& level = m_levels[section];
        for (int index = level.planeCount(); index-- > 0;) {
            const T13Plane plane = level.planeAt(index);
            const bool isOnTheGrid = (plane.x.numerator | plane.y.numerator | plane.x.wrap | plane.y.wrap) == 0;
            if (isOnTheGrid && (plane.half == T13HalfBack) == (half == Half::Back))
                if (const unsigned tile = t13Cell(level.runtime(), &plane, cell.x, cell.y); tile != 0)
                    return static_cast<int>(tile);
        }
        return 0;
    }

    [[nodiscard]] std::vector<Sheet> sheetsOf(std::size_t section) const override
    {
        const LoadedLevel& level = m_levels[section];
        Sheet sheet{"Tiles, from 1"};
        for (int index = 0; index < level.planeCount(); ++index) {
            const T13Plane plane = level.planeAt(index);
            forEachCell({0, 0, plane.grid.columns, plane.grid.rows}, [&](Cell cell) {
                const std::size_t tile = t13Cell(level.runtime(), &plane, cell.x, cell.y);
                sheet.uses.resize(std::max(sheet.uses.size(), tile));
                if (tile != 0)
                    ++sheet.uses[tile - 1];
            });
        }
        while (sheet.tiles.size() < sheet.uses.size())
            sheet.tiles.push_back(level.pictureOf(static_cast<TileNumber>(sheet.tiles.size() + 1)));
        return {sheet};
    }

private:
    std::vector<LoadedLevel> m_levels;
    std::vector<Raster<BlockType>> m_blocks;
};

} // namespace

std::unique_ptr<DosLevel> loadCompiled(const Compiled& compiled, const Settings& /*settings*/)
{
    return std::make_unique<RuntimeLevel>(compiled);
}

} // namespace tile13::t13
