#include "core/targets/tmx/exported_map.h"

#include "core/base/parallel.h"
#include "core/engine/limits.h"
#include "core/image/palette.h"
#include "core/level/sections.h"
#include "core/targets/tmx/tmx_writer.h"

#include <mutex>

namespace tile13 {
namespace {

/// Gives pictures their stems, and holds each once.
class PictureStore {
public:
    explicit PictureStore(ExportedMap& exported) : m_exported(exported), m_table(toColourTable(exported.palette))
    {
        m_table.front().a = 0;
    }

    QString add(IndexedImage indices)
    {
        // Eight digits in base 36. A clash is rare enough that the folder only has to refuse one.
        constexpr std::uint64_t stems = 2'821'109'907'456;
        const std::array<ContentHash, 3> parts{hashOf(std::as_bytes(indices.values())),
                                               hashOf(std::as_bytes(std::span(m_table))), ContentHash(indices.width())};
        const auto hash = static_cast<std::uint64_t>(hashOf(std::as_bytes(std::span(parts))));
        const QString stem = QString::number(hash % stems, 36).toUpper().rightJustified(8, '0');
        const std::scoped_lock lock(m_mutex);
        m_exported.pictures.try_emplace(stem, std::make_shared<const Image>(Image{std::move(indices), m_table}));
        return stem;
    }

    void add(std::vector<Sheet>& sheets, const std::vector<IndexedImage>& tiles)
    {
        for (Sheet& sheet : sheets)
            if (sheet.stem.isEmpty())
                sheet.stem =
                    add(packSheet(sheet.pixelSize(), sheet.tileSize, static_cast<int>(sheet.tiles.size()),
                                  [&](int index) -> const IndexedImage& { return tiles[sheet.tiles[index]]; }));
    }

    void add(SpecialTilesets& specials, const Colours& colours)
    {
        if (specials.blocksSheet)
            specials.blocksSheet->stem = add(colours.apply(specials.blocksPixels));
        for (ObjectPicture& object : specials.objectPictures)
            object.picture.stem = add(colours.apply(object.picture.pixels));
        if (!specials.backdrop.pixels.isEmpty())
            m_exported.backdrop = specials.backdrop.stem = add(colours.apply(specials.backdrop.pixels));
    }

private:
    ExportedMap& m_exported;
    ColourTable m_table;
    std::mutex m_mutex;
};

/// Baking and keeping both leave tiles in the table that the other way would have needed.
std::vector<IndexedImage> indexedTiles(const Draft& draft, const Colours& colours)
{
    std::vector<IndexedImage> tiles(draft.baked.tiles.size());
    const auto convertTiles = [&](std::span<const TileNumber> numbers) {
        for (const TileNumber number : numbers)
            if (tiles[number].isEmpty())
                tiles[number] = colours.apply(draft.baked.tiles[number]);
    };
    if (draft.kept) {
        for (const Sheet& sheet : draft.kept->sheets)
            convertTiles(sheet.tiles);
    } else {
        convertTiles(std::array{blankTile});
        convertTiles(draft.baked.cells.front.values());
        convertTiles(draft.baked.cells.back.values());
    }
    return tiles;
}

/// Tiles that differed only in colours that the palette has merged become one.
Tiling packBaked(Draft& draft, const std::vector<IndexedImage>& tiles, bool merges)
{
    if (merges) {
        TileTable<PaletteIndex> distinct;
        std::vector<TileNumber> firstTwin(tiles.size());
        std::vector<TileNumber> firstOfDistinct;
        for (TileNumber tile = 0; tile < tiles.size(); ++tile) {
            if (tiles[tile].isEmpty())
                continue;
            const TileNumber number = distinct.add(tiles[tile]);
            if (number == firstOfDistinct.size())
                firstOfDistinct.push_back(tile);
            firstTwin[tile] = firstOfDistinct[number];
        }
        for (const Half half : drawingOrder)
            for (TileNumber& cell : draft.baked.cells[half].values())
                cell = firstTwin[cell];
    }
    return packTiles(std::move(draft.baked.cells), draft.level.map->tileSize, draft.specials.bakedFirstGid);
}

/// How a map is cut, and whether each part numbers its tiles afresh or all share the whole map's sheets.
class Sectioning {
public:
    Sectioning(const Draft& draft, const TmxWriter& writer, const Tiling& whole)
        : m_draft(draft), m_writer(writer), m_whole(whole), m_renumbers(std::ssize(whole.sheets) > engine::maxTileSets),
          m_tileCapacity(engine::maxTileSets * sheetCapacity(draft.level.map->tileSize))
    {
        for (const Sheet& sheet : whole.sheets)
            m_tilesByRank.insert(m_tilesByRank.end(), sheet.tiles.begin(), sheet.tiles.end());
        m_rects = cut();

        // A section's own GIDs are shorter. That is worth more sheets only where it saves one of a few maps.
        constexpr std::size_t few = 16;
        if (!m_renumbers && !draft.kept && m_rects.size() > 2 && m_rects.size() <= few) {
            m_renumbers = true;
            std::vector<CellRect> renumbered = cut();
            m_renumbers = renumbered.size() < m_rects.size();
            if (m_renumbers)
                m_rects = std::move(renumbered);
        }
    }

    [[nodiscard]] const std::vector<CellRect>& rects() const { return m_rects; }
    [[nodiscard]] bool renumbers() const { return m_renumbers; }
    [[nodiscard]] int tileCapacity() const { return m_tileCapacity; }

    [[nodiscard]] Tiling tilingOf(const CellRect& cells) const
    {
        Tiling tiling{cropped(m_whole.gids, cells)};
        if (!m_renumbers) {
            tiling.sheets = m_whole.sheets;
            return tiling;
        }
        const int firstGid = m_draft.specials.bakedFirstGid;
        for (const Half half : drawingOrder)
            for (std::uint32_t& cell : tiling.gids[half].values())
                cell = cell == 0 ? blankTile : m_tilesByRank[cell - firstGid];
        return packTiles(std::move(tiling.gids), m_draft.level.map->tileSize, firstGid);
    }

private:
    [[nodiscard]] std::vector<CellRect> cut() const
    {
        return cutIntoSections(m_writer.cellWeights(m_whole), [this](const CellRect& cells) {
            const Tiling tiling = tilingOf(cells);
            const double tileShare = m_renumbers ? double{1} * tiling.tileCount() / m_tileCapacity : 0;
            return std::max(tileShare, static_cast<double>(m_writer.measure(cells, tiling)) / engine::maxXmlBytes);
        });
    }

    const Draft& m_draft;
    const TmxWriter& m_writer;
    const Tiling& m_whole;
    bool m_renumbers;
    int m_tileCapacity;
    std::vector<TileNumber> m_tilesByRank;
    std::vector<CellRect> m_rects;
};

Problem tooLarge(const Level& level, const TmxWriter& writer, const Tiling& whole, const Sectioning& sectioning)
{
    QStringList figures;
    const auto compare = [&](std::int64_t needed, std::int64_t limit, const char* what, const char* verb) {
        if (needed > limit)
            figures << text("{} {}; the engine {} at most {}", grouped(needed), what, verb, grouped(limit));
    };
    compare(writer.measure(whole.gids.front.rect(), whole), engine::maxXmlBytes, "bytes", "reads");
    compare(areaOf(level.map->bounds.size()), engine::maxCells, "cells", "holds");
    if (std::ssize(whole.sheets) > engine::maxTileSets)
        compare(whole.tileCount(), sectioning.tileCapacity(), "tiles", "holds, in four sheets,");
    return {.kind = ProblemKind::MapTooLarge,
            .file = level.map->path,
            .message = "the exported map needs " + figures.join(". It needs "),
            .help = text("--sections splits it into {} maps", sectioning.rects().size()),
            .remedies = {{"sections", "true"}}};
}

} // namespace

Result<ExportedMap> finishExport(Draft draft, const Colours& colours)
{
    const Level& level = draft.level;
    return attempt(level.map->path, [&] {
        const Fidelity fidelity = colours.fidelityFor(draft.baked.census);
        ExportedMap exported{.palette = colours.palette(),
                             .keepsGids = draft.kept.has_value(),
                             .reason = draft.reason,
                             .colours = fidelity.entries,
                             .availableColours = colours.available(),
                             .problems = draft.problems};

        const std::vector<IndexedImage> tiles = indexedTiles(draft, colours);
        draft.baked.tiles = {};
        Tiling whole = draft.kept ? *std::move(draft.kept)
                                  : packBaked(draft, tiles, std::cmp_less(fidelity.entries, draft.baked.census.size()));

        PictureStore store(exported);
        store.add(draft.specials, colours);
        const TmxWriter writer(level, draft.specials);
        append(exported.problems, writer.warnings());
        const Sectioning sectioning(draft, writer, whole);
        if (!sectioning.renumbers())
            store.add(whole.sheets, tiles);
        if (sectioning.rects().size() > 1 && !level.settings.sections)
            exported.refusal = tooLarge(level, writer, whole, sectioning);

        exported.tileCapacity = sectioning.tileCapacity();
        exported.sections.resize(sectioning.rects().size());
        parallelFor(exported.sections.size(), [&](std::size_t i) {
            const CellRect cells = sectioning.rects()[i];
            Tiling tiling = sectioning.tilingOf(cells);
            store.add(tiling.sheets, tiles);
            Section& section = exported.sections[i];
            section = {cells.translated(level.map->bounds.topLeft()),
                       writer.write(cells, tiling),
                       {},
                       tiling.tileCount(),
                       writer.objectCount(cells)};
            section.tmx.squeeze();
            for (const Sheet& sheet : tiling.sheets)
                section.sheets << sheet.stem;
        });
        return exported;
    });
}

Result<ExportedMap> convert(Level level)
{
    return draftExport(std::move(level)).and_then([](Draft&& draft) {
        const Colours colours = chooseColours(std::array{&draft});
        return finishExport(std::move(draft), colours);
    });
}

} // namespace tile13
