#include "core/targets/tmx/compile.h"

#include "core/base/parallel.h"
#include "core/image/palette.h"
#include "core/level/sections.h"
#include "core/targets/tmx/budget.h"
#include "core/targets/tmx/object_xml.h"
#include "core/targets/tmx/tmx_writer.h"

#include <QJsonArray>

#include <mutex>
#include <numeric>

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
        for (auto& [id, object] : specials.objectPictures)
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

/// The sheets of the whole level, with a GID for each value that its cells may have.
Packing wholePacking(const Layout& layout, const PaintedTiles& tiles)
{
    if (layout.isKept()) {
        Packing packing{layout.kept, std::vector<std::uint32_t>(layout.kept.back().endGid())};
        std::iota(packing.gids.begin(), packing.gids.end(), 0);
        return packing;
    }
    std::vector<TileCount> distinct(1);
    Numbering numbers;
    numbers.add(blankTile);
    for (const auto [tile, cells] : layout.counts) {
        const Numbering::Number number = numbers.add(tiles.twinOf(tile));
        distinct.resize(numbers.size(), {tiles.twinOf(tile)});
        distinct[number].cells += cells;
    }
    Packing packing = packTiles(distinct, layout.tiles, layout.specials.bakedFirstGid);
    std::vector<std::uint32_t> gids(layout.tiles.size());
    for (const TileNumber tile : layout.used)
        gids[tile] = packing.gids[numbers.add(tiles.twinOf(tile))];
    return {std::move(packing.sheets), std::move(gids)};
}

class Compiler {
public:
    Compiler(const Level& level, const Layout& layout, const Colours& colours, const FileNames& names)
        : m_level(level),
          m_layout(layout), m_compiled{.outline = {{}, level.map->bounds, level.map->tileSize, colours.palette()}},
          m_store(m_compiled, level.settings.png), m_tiles(layout.tiles, layout.used, colours),
          m_specials(m_store.add(layout.specials, colours)), m_writer(level, layout.tiles, m_specials, names),
          m_whole(wholePacking(layout, m_tiles)), m_renumbers(std::ssize(m_whole.sheets) > maxSheetsOf(level))
    {
        const char* mode = layout.isKept() ? "keep" : "bake";
        m_compiled.method = text("{}: {}", mode, layout.reason);
        m_compiled.facts = {{"mode", mode},
                            {"reason", layout.reason},
                            {"max_tiles", maxSheetsOf(level) * sheetCapacity(level.map->tileSize)}};
    }

    Compiled compile() &&
    {
        const std::vector<CellRect> rects = fewestSections();
        if (!m_renumbers)
            m_store.add(m_whole.sheets, m_tiles);
        for (const CellRect& cells : rects)
            m_compiled.outline.sections.push_back(cells.translated(m_level.map->bounds.topLeft()));
        m_compiled.sections.resize(rects.size());
        const std::vector<Figures> figures = parallelMap(rects.size(), [&](std::size_t i) {
            Tiling tiling = tilingOf(rects[i]);
            m_store.add(tiling.sheets, m_tiles);
            m_compiled.sections[i] = sectionOf(rects[i], tiling);
            return figuresOf(tiling, m_compiled.sections[i].bytes);
        });
        const auto sharesOf = [this](const Figures& own) {
            return limitShares(own, maxSheetsOf(m_level), m_level.map->tileSize);
        };
        const bool isRefused = rects.size() > 1 && !m_level.settings.sections;
        m_compiled.budget = isRefused ? sharesOf(figuresOfWhole(figures)) : largestOf(mapped(figures, sharesOf));
        if (isRefused)
            refuse();
        warnOfEntities();
        return std::move(m_compiled);
    }

private:
    [[nodiscard]] Tiling sharedTilingOf(const CellRect& cells) const
    {
        const auto gidOf = [gids = m_whole.gids.data()](std::uint32_t cell) { return gids[cell]; };
        return {{cropped(m_layout.cells.front, cells, gidOf), cropped(m_layout.cells.back, cells, gidOf)},
                m_whole.sheets};
    }

    [[nodiscard]] Tiling tilingOf(const CellRect& cells) const
    {
        if (!m_renumbers)
            return sharedTilingOf(cells);
        Tiling tiling;
        Numbering present;
        present.add(blankTile);
        for (const Half half : drawingOrder) {
            tiling.gids[half] =
                cropped(m_layout.cells[half], cells, [this](TileNumber tile) { return m_tiles.twinOf(tile); });
            const std::span<std::uint32_t> own = tiling.gids[half].values();
            present.addEach(
                own.size(), [own](std::size_t i) { return own[i]; },
                [own](std::size_t i, Numbering::Number number) { own[i] = number; });
        }
        auto distinct = mapped(present.keys(), [](Numbering::Key tile) { return TileCount{Numbering::low(tile)}; });
        // The blank tile needs no count, and would have each step wait for the last.
        for (const Half half : drawingOrder)
            for (const std::uint32_t number : tiling.gids[half].values())
                if (number != 0)
                    ++distinct[number].cells;
        Packing packing = packTiles(distinct, m_layout.tiles, m_specials.bakedFirstGid);
        for (const Half half : drawingOrder)
            for (std::uint32_t& cell : tiling.gids[half].values())
                cell = packing.gids[cell];
        tiling.sheets = std::move(packing.sheets);
        return tiling;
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
            m_layout.land,
            {load, engine::maxCells, engine::maxXmlBytes, text("the engine's {} bytes", grouped(engine::maxXmlBytes))},
            [this](const CellRect& land) { return m_writer.cellWeights(land, m_layout.cells, m_whole); });
    }

    /// Also decides whether each section numbers its tiles afresh, or all share the whole map's sheets.
    std::vector<CellRect> fewestSections()
    {
        // A section's own GIDs are shorter. That is worth more sheets only where it saves one of a few maps.
        constexpr std::size_t few = 16;
        std::vector<CellRect> rects = cut();
        if (m_renumbers || m_layout.isKept() || rects.size() <= 2 || rects.size() > few)
            return rects;
        m_renumbers = true;
        std::vector<CellRect> renumbered = cut();
        m_renumbers = renumbered.size() < rects.size();
        return m_renumbers ? renumbered : rects;
    }

    [[nodiscard]] Section sectionOf(const CellRect& cells, const Tiling& tiling) const
    {
        const auto sheets = mapped<QJsonArray>(tiling.sheets, [](const Sheet& one) { return pictureFile(one.stem); });
        Section section{
            m_writer.write(cells, tiling),
            {{"sheets", sheets}, {"tiles", tileCountOf(tiling.sheets)}, {"objects", m_writer.objectCount(cells)}}};
        section.bytes.squeeze();
        if (!m_specials.backdrop.stem.isEmpty())
            section.facts["backdrop"] = pictureFile(m_specials.backdrop.stem);
        return section;
    }

    [[nodiscard]] Figures figuresOf(const Tiling& tiling, const QByteArray& file) const
    {
        const std::int64_t tiles = m_layout.isKept() ? std::ssize(gidCounts(tiling.gids)) : tileCountOf(tiling.sheets);
        return {file.size(), areaOf(tiling.gids.front.size()), std::ssize(tiling.sheets), tiles, partsOfFile(file)};
    }

    /// A map of too many cells could never be one file, so its bytes are those of its sections together.
    [[nodiscard]] Figures figuresOfWhole(std::span<const Figures> sections) const
    {
        const CellRect cells(QPoint(), m_level.map->bounds.size());
        if (areaOf(cells.size()) <= engine::maxCells) {
            const Tiling tiling = sharedTilingOf(cells);
            return figuresOf(tiling, m_writer.write(cells, tiling));
        }
        const std::int64_t tiles =
            m_layout.isKept() ? std::ranges::max(sections, {}, &Figures::tiles).tiles : tileCountOf(m_whole.sheets);
        Figures whole{0, areaOf(cells.size()), std::ssize(m_whole.sheets), tiles};
        std::map<QString, std::int64_t> parts;
        for (const Figures& section : sections) {
            whole.bytes += section.bytes;
            for (const auto& [name, used] : section.fileParts)
                parts[name] += used;
        }
        for (const auto& [name, used] : parts)
            whole.fileParts.push_back({name, used});
        return whole;
    }

    void refuse()
    {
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
        const QString owner = objects ? counted(objects.count, "object") : "the map, a layer or a tile";
        m_compiled.problems.push_back(
            m_level.warning(ProblemKind::UndecodedEntity, nullptr,
                            text("the game gets the text of {} with entities such as &amp; undecoded", owner),
                            "avoid & < > and \" in names and properties, or decode them in the game", objects));
    }

    const Level& m_level;
    const Layout& m_layout;
    Compiled m_compiled;
    PictureStore m_store;
    PaintedTiles m_tiles;
    SpecialTilesets m_specials;
    TmxWriter m_writer;
    Packing m_whole;
    bool m_renumbers;
};

} // namespace

Compiled compile(const Level& level, const Layout& layout, const Colours& colours, const FileNames& names)
{
    return Compiler(level, layout, colours, names).compile();
}

} // namespace tile13::tmx
