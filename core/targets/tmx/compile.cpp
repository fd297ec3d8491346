#include "core/targets/tmx/compile.h"

#include "core/base/parallel.h"
#include "core/image/palette.h"
#include "core/level/sections.h"
#include "core/targets/tmx/budget.h"
#include "core/targets/tmx/object_xml.h"
#include "core/targets/tmx/tmx_writer.h"

#include <QJsonArray>

#include <mutex>

namespace tile13::tmx {
namespace {

/// Names pictures by their content, so that maps share what is identical and can never disturb each other.
class PictureStore {
public:
    PictureStore(Compiled& compiled, bool addsPng)
        : m_compiled(compiled), m_table(toColourTable(compiled.outline.palette)), m_addsPng(addsPng)
    {
        m_table.front().a = 0;
    }

    void add(std::vector<Sheet>& sheets, const PaintedTiles& tiles)
    {
        for (Sheet& sheet : sheets)
            if (sheet.stem.isEmpty())
                sheet.stem = add(
                    packSheet(sheet.pixelSize(), sheet.tileSize, static_cast<int>(sheet.tiles.size()),
                              [&](int index) -> const IndexedImage& { return tiles.pictureOf(sheet.tiles[index]); }));
    }

    SpecialTilesets add(SpecialTilesets specials, const Colours& colours)
    {
        if (specials.blocksSheet)
            specials.blocksSheet->stem = add(colours.apply(specials.blocksPixels));
        for (ObjectPicture& object : specials.objectPictures)
            object.picture.stem = add(colours.apply(object.picture.pixels));
        if (!specials.backdrop.pixels.isEmpty()) {
            specials.backdrop.stem = add(colours.apply(specials.backdrop.pixels));
            m_compiled.outline.backdrop = m_compiled.pictures.at(pictureFile(specials.backdrop.stem));
        }
        return specials;
    }

private:
    QString add(IndexedImage indices)
    {
        // Eight digits in base 36. A clash is rare enough that the folder only has to refuse one.
        constexpr std::uint64_t stems = 2'821'109'907'456;
        const std::array<ContentHash, 3> parts{hashOf(std::as_bytes(indices.values())),
                                               hashOf(std::as_bytes(std::span(m_table))), ContentHash(indices.width())};
        const auto hash = static_cast<std::uint64_t>(hashOf(std::as_bytes(std::span(parts))));
        const QString stem = QString::number(hash % stems, 36).toUpper().rightJustified(8, '0');
        const auto image = std::make_shared<const Image>(Image{std::move(indices), m_table});
        const std::scoped_lock lock(m_mutex);
        m_compiled.pictures.try_emplace(pictureFile(stem), image);
        if (m_addsPng)
            m_compiled.pictures.try_emplace(pictureFile(stem, "PNG"), image);
        return stem;
    }

    Compiled& m_compiled;
    ColourTable m_table;
    bool m_addsPng;
    std::mutex m_mutex;
};

Tiling wholeTiling(const Layout& layout, const PaintedTiles& tiles)
{
    if (layout.kept)
        return *layout.kept;
    const auto twinOf = [&tiles](TileNumber tile) { return tiles.twinOf(tile); };
    return packTiles({mapped(layout.baked.front, twinOf), mapped(layout.baked.back, twinOf)}, layout.tiles,
                     layout.specials.bakedFirstGid);
}

class Compiler {
public:
    Compiler(const Level& level, const Layout& layout, const Colours& colours, const FileNames& names)
        : m_level(level), m_layout(layout), m_fidelity(colours.fidelityFor(layout.needs.census)),
          m_compiled{.outline = {{}, level.map->bounds, level.map->tileSize, colours.palette()},
                     .problems = layout.problems},
          m_store(m_compiled, level.settings.png), m_tiles(layout.tiles, layout.used, colours),
          m_specials(m_store.add(layout.specials, colours)), m_writer(level, layout.tiles, m_specials, names),
          m_whole(wholeTiling(layout, m_tiles)), m_renumbers(std::ssize(m_whole.sheets) > maxSheetsOf(level))
    {
        for (const Sheet& sheet : m_whole.sheets)
            std::ranges::copy(sheet.tiles, std::back_inserter(m_tilesByRank));
        const char* mode = layout.kept ? "keep" : "bake";
        m_compiled.method = text("{}: {}", mode, layout.reason);
        m_compiled.facts = {{"mode", mode},
                            {"reason", layout.reason},
                            {"colours", m_fidelity.entries},
                            {"max_colours", colours.available()},
                            {"max_tiles", tileCapacity()}};
    }

    Compiled compile() &&
    {
        const std::vector<CellRect> rects = fewestSections();
        if (!m_renumbers)
            m_store.add(m_whole.sheets, m_tiles);
        for (const CellRect& cells : rects)
            m_compiled.outline.sections.push_back(cells.translated(m_level.map->bounds.topLeft()));
        m_compiled.sections.resize(rects.size());
        std::vector<Budget> budgets(rects.size());
        parallelFor(rects.size(), [&](std::size_t i) {
            Tiling tiling = tilingOf(rects[i]);
            m_store.add(tiling.sheets, m_tiles);
            m_compiled.sections[i] = sectionOf(rects[i], tiling);
            budgets[i] = budgetOf(tiling, m_compiled.sections[i].bytes);
        });
        for (const Budget& budget : budgets)
            keepLargest(m_compiled.budget, budget);
        if (rects.size() > 1 && !m_level.settings.sections)
            refuse();
        warnOfEntities();
        return std::move(m_compiled);
    }

private:
    [[nodiscard]] int tileCapacity() const { return maxSheetsOf(m_level) * sheetCapacity(m_level.map->tileSize); }

    [[nodiscard]] Tiling tilingOf(const CellRect& cells) const
    {
        Tiling tiling{cropped(m_whole.gids, cells)};
        if (!m_renumbers) {
            tiling.sheets = m_whole.sheets;
            return tiling;
        }
        const int firstGid = m_specials.bakedFirstGid;
        for (const Half half : drawingOrder)
            for (std::uint32_t& cell : tiling.gids[half].values())
                cell = cell == 0 ? blankTile : m_tilesByRank[cell - firstGid];
        return packTiles(std::move(tiling.gids), m_layout.tiles, firstGid);
    }

    [[nodiscard]] std::vector<CellRect> cut() const
    {
        const auto load = [this](const CellRect& cells) {
            const Tiling tiling = tilingOf(cells);
            // Animations can leave the end of a sheet empty, so every sheet before the last counts as full.
            const double sheets =
                static_cast<double>(tiling.sheets.size() - 1) +
                (static_cast<double>(tiling.sheets.back().tiles.size()) / sheetCapacity(m_level.map->tileSize));
            return std::max(m_renumbers ? sheets / maxSheetsOf(m_level) : 0,
                            static_cast<double>(m_writer.write(cells, tiling).size()) / engine::maxXmlBytes);
        };
        return cutIntoSections(
            m_level.map->bounds.size(),
            {load, engine::maxCells, engine::maxXmlBytes, text("the engine's {} bytes", grouped(engine::maxXmlBytes))},
            [this] { return m_writer.cellWeights(m_whole); });
    }

    /// Also decides whether each section numbers its tiles afresh, or all share the whole map's sheets.
    std::vector<CellRect> fewestSections()
    {
        // A section's own GIDs are shorter. That is worth more sheets only where it saves one of a few maps.
        constexpr std::size_t few = 16;
        std::vector<CellRect> rects = cut();
        if (m_renumbers || m_layout.kept || rects.size() <= 2 || rects.size() > few)
            return rects;
        m_renumbers = true;
        std::vector<CellRect> renumbered = cut();
        m_renumbers = renumbered.size() < rects.size();
        return m_renumbers ? renumbered : rects;
    }

    [[nodiscard]] Section sectionOf(const CellRect& cells, const Tiling& tiling) const
    {
        QJsonArray sheets;
        for (const Sheet& sheet : tiling.sheets)
            sheets.append(pictureFile(sheet.stem));
        Section section{m_writer.write(cells, tiling),
                        {{"sheets", sheets}, {"tiles", tiling.tileCount()}, {"objects", m_writer.objectCount(cells)}}};
        section.bytes.squeeze();
        if (!m_specials.backdrop.stem.isEmpty())
            section.facts["backdrop"] = pictureFile(m_specials.backdrop.stem);
        return section;
    }

    [[nodiscard]] Budget budgetOf(const Tiling& tiling, const QByteArray& file) const
    {
        const std::int64_t tiles = m_layout.kept ? std::ssize(gidCounts(tiling.gids)) : tiling.tileCount();
        return limitShares({file.size(), areaOf(tiling.gids.front.size()), std::ssize(tiling.sheets), tiles,
                            m_fidelity.entries, partsOfFile(file)},
                           maxSheetsOf(m_level), m_level.map->tileSize);
    }

    void refuse()
    {
        m_compiled.budget = budgetOf(m_whole, m_writer.write(m_whole.gids.front.rect(), m_whole));
        QStringList figures;
        for (const Share& share : m_compiled.budget)
            if (share.used > share.limit)
                figures << text("{} {}; the engine takes at most {}", grouped(share.used),
                                QString(share.key).section('_', -1), grouped(share.limit));
        m_compiled.refusal = {.kind = ProblemKind::MapTooLarge,
                              .file = m_level.map->path,
                              .message = "the exported map needs " + figures.join(". It needs "),
                              .help =
                                  text("--sections splits it into {} maps; --target t13 is limited only by DOS memory",
                                       m_compiled.sections.size()),
                              .remedies = {{"sections", "true"}, {"target", "t13"}}};
    }

    void warnOfEntities()
    {
        if (std::ranges::none_of(m_compiled.sections,
                                 [](const Section& section) { return section.bytes.contains('&'); }))
            return;
        const Places objects = m_writer.objectsWithEntities();
        m_compiled.problems.push_back({ProblemKind::UndecodedEntity, m_level.map->path, 0,
                                       text("the game gets the text of {} with entities such as &amp; undecoded",
                                            objects ? counted(objects.count, "object") : "the map, a layer or a tile"),
                                       "avoid & < > and \" in names and properties, or decode them in the game",
                                       objects});
    }

    const Level& m_level;
    const Layout& m_layout;
    Fidelity m_fidelity;
    Compiled m_compiled;
    PictureStore m_store;
    PaintedTiles m_tiles;
    SpecialTilesets m_specials;
    TmxWriter m_writer;
    Tiling m_whole;
    bool m_renumbers;
    std::vector<TileNumber> m_tilesByRank;
};

} // namespace

Compiled compile(const Level& level, const Layout& layout, const Colours& colours, const FileNames& names)
{
    return Compiler(level, layout, colours, names).compile();
}

} // namespace tile13::tmx
