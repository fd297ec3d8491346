#include "core/targets/t13/draft.h"

#include "core/base/parallel.h"
#include "core/level/sections.h"
#include "core/targets/t13/encode.h"
#include "core/targets/t13/layout.h"

namespace tile13::t13 {
namespace {

[[noreturn]] void failPast(Limit limit)
{
    static constexpr std::array<Named<Limit>, 10> excesses{
        {{"tiles of over 255 pixels a side", Limit::TileSize},
         {"a plane of over 65,535 cells a side", Limit::GridSize},
         {"over 65,535 tiles", Limit::Tiles},
         {"over 65,535 planes", Limit::Planes},
         {"over 65,535 colour cycles", Limit::Cycles},
         {"an animation that is too long", Limit::Frames},
         {"over 65,535 objects, or points of one", Limit::Objects},
         {"over 65,535 properties", Limit::Properties},
         {"a text of over 65,519 bytes", Limit::Text},
         {"an object or a layer over 8 million pixels away", Limit::Coordinate}}};
    fail(ProblemKind::PastLimit, text("the level has {}, which a .T13 cannot hold", nameOf(excesses, limit)));
}

Share memoryShare(const Memory& memory, std::int64_t limit)
{
    Share share{"memory",
                "DOS memory",
                memory.total(),
                limit,
                {{"tile pictures", memory.pictures},
                 {"the planes' cells", memory.grids},
                 {"blocks", memory.blocks},
                 {"animations", memory.animations},
                 {"tile classes and properties", memory.tileData},
                 {"objects", memory.objects},
                 {"sprites", memory.sprites},
                 {"the rest", memory.other}}};
    share.sortParts();
    return share;
}

/// A rectangle of a level as a file.
struct Part {
    Encoded encoded;
    QJsonObject facts;
};

Part partOf(const Contents& contents)
{
    const Encoded encoded = encode(contents);
    return {encoded,
            {{"memory", qint64{encoded.memory.total()}},
             {"planes", qint64{std::ssize(contents.planes)}},
             {"tiles", qint64{std::ssize(contents.tiles)}},
             {"objects", qint64{std::ssize(contents.objects)}}}};
}

class Compiler {
public:
    explicit Compiler(const Layout& layout) : m_layout(layout) {}

    [[nodiscard]] Compiled compile(const Colours& colours, const FileNames& names) const
    {
        const tiled::Map& map = *m_layout.level->map;
        const ContentsMaker maker(m_layout, colours, names);

        // Most levels fit whole, and are encoded only once.
        const Land& land = m_layout.baked.land;
        const std::optional<Part> whole =
            land.parts.empty() ? std::optional(partOf(maker.contentsOf(land.bounds))) : std::nullopt;
        const auto partAt = [&](const CellRect& cells) {
            return whole && cells == land.bounds ? *whole : partOf(maker.contentsOf(cells));
        };
        const std::vector<CellRect> rects = cut([&](const CellRect& cells) { return partAt(cells).encoded.memory; });
        Compiled compiled{.outline = {{}, map.bounds, map.tileSize, colours.palette()},
                          .sections = std::vector<Section>(rects.size()),
                          .method = counted(std::ssize(m_layout.planes), "plane"),
                          .facts = {{"max_memory", qint64{limit()}}}};
        std::vector<Memory> memory(rects.size());
        parallelFor(rects.size(), [&](std::size_t i) {
            const auto [encoded, facts] = partAt(rects[i]);
            if (!encoded.file)
                failPast(encoded.file.error());
            memory[i] = encoded.memory;
            compiled.sections[i] = {*encoded.file, facts};
        });
        for (const CellRect& cells : rects)
            compiled.outline.sections.push_back(cells.translated(map.bounds.topLeft()));

        const bool isRefused = rects.size() > 1 && !m_layout.level->settings.sections;
        const Memory fullest = std::ranges::max(memory, {}, &Memory::total);
        const auto uncut = [&] { return whole ? whole->encoded.memory : withWholeGrids(fullest); };
        compiled.budget = {memoryShare(isRefused ? uncut() : fullest, limit())};
        if (isRefused)
            compiled.refusal = refusal(compiled.budget.front(), rects.size());
        return compiled;
    }

private:
    [[nodiscard]] std::int64_t limit() const { return std::int64_t{1024} * m_layout.level->settings.memoryKilobytes; }

    [[nodiscard]] std::vector<CellRect> cut(const std::function<Memory(const CellRect&)>& memoryOf) const
    {
        const auto load = [&](const CellRect& cells) {
            const double side = static_cast<double>(std::max(cells.width(), cells.height())) / maxGridSide;
            return std::max(side, static_cast<double>(memoryOf(cells).total()) / static_cast<double>(limit()));
        };
        return cutIntoSections(
            m_layout.baked.land,
            {load, tiled::maxMapCells, limit(), text("{} KB of DOS memory", m_layout.level->settings.memoryKilobytes)},
            [this](const CellRect& land) { return cellWeights(land); });
    }

    /// For a vast and mostly empty level, whose grids outweigh all else, and are counted without being made.
    [[nodiscard]] Memory withWholeGrids(Memory section) const
    {
        section.grids = 0;
        for (const SparseRaster<tile13::TileNumber>& plane : m_layout.baked.cells)
            section.grids += areaOf(plane.size()) * std::int64_t{sizeof(TileNumber)};
        section.blocks = areaOf(m_layout.level->blocks.size());
        return section;
    }

    /// Each cell bears its grids, an even part of each of its tiles, and its objects.
    [[nodiscard]] Raster<std::uint32_t> cellWeights(const CellRect& land) const
    {
        constexpr std::uint32_t bytesOfAnObject = 100;
        const tiled::Map& map = *m_layout.level->map;
        Raster<std::uint32_t> weights(land.size(), 1);
        for (std::size_t plane = 0; plane < m_layout.planes.size(); ++plane) {
            if (m_layout.planes[plane].area != map.pixelBounds())
                continue;
            const Raster<tile13::TileNumber> cells = cropped(m_layout.baked.cells[plane], land);
            std::vector<std::uint32_t> uses(m_layout.baked.tiles.size());
            for (const tile13::TileNumber tile : cells.values())
                ++uses[tile];
            for (auto weight = weights.values().begin(); const tile13::TileNumber tile : cells.values())
                *weight++ += sizeof(TileNumber) + (static_cast<std::uint32_t>(areaOf(map.tileSize)) / uses[tile]);
        }
        std::vector<std::uint32_t> uses(m_layout.sprites.pictures().size());
        for (const std::size_t i : m_layout.objects.within(land)) {
            const std::optional<std::size_t> sprite = m_layout.sprites.of(i);
            weights[Cell::at(m_layout.objects.all()[i].cell.point() - land.topLeft())] +=
                bytesOfAnObject +
                (sprite && uses[*sprite]++ == 0 ? areaOf(m_layout.sprites.pictures()[*sprite].size) : 0);
        }
        return weights;
    }

    [[nodiscard]] Problem refusal(const Share& memory, std::size_t sections) const
    {
        const auto kilobytes = [](std::int64_t bytes) { return grouped((bytes + 1023) / 1024); };
        QStringList dearest;
        for (const Share::Part& part : std::span(memory.parts).first(std::min<std::size_t>(memory.parts.size(), 2)))
            dearest << text("{} take {} KB", part.name, kilobytes(part.used));
        return {.kind = ProblemKind::MapTooLarge,
                .file = m_layout.level->map->path,
                .message = text("the level needs {} KB of DOS memory, and may have {}: {}", kilobytes(memory.used),
                                kilobytes(memory.limit), dearest.join(", ")),
                .help = text("--sections splits it into {} levels; --memory sets the limit", sections),
                .remedies = {{"sections", "true"}}};
    }

    const Layout& m_layout;
};

} // namespace

Draft draftOf(std::shared_ptr<const Level> level, Scenery& scenery)
{
    const auto layout = std::make_shared<Layout>(std::move(level), scenery);
    return {
        std::move(layout->baked.needs), layout->baked.problems,
        [layout](const Colours& colours, const FileNames& names) { return Compiler(*layout).compile(colours, names); }};
}

} // namespace tile13::t13
