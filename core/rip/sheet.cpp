#include "core/rip/sheet.h"

#include "core/image/png.h"

namespace tile13::rip {
namespace {

using EntrySet = std::array<bool, paletteSize>;

Image newSheet(const Library& library, const Pages& pages)
{
    const QSize tile = library.options.tileSize;
    const int count = static_cast<int>(library.tiles.size());
    const QSize size = sheetSize(tile, count);
    if (pages.fidelity.changed > 0)
        return {.pixels = packSheet(size, tile, count, [&](int index) { return toRgba(library.tiles[index]); })};
    return {packSheet(size, tile, count, [&](int index) -> const IndexedImage& { return pages.tiles[index]; }),
            pages.table};
}

EntrySet entriesOf(std::span<const IndexedImage> images)
{
    EntrySet used{};
    for (const IndexedImage& image : images)
        for (const PaletteIndex index : image.values())
            used[toInt(index)] = true;
    return used;
}

/// Adds a library's new tiles to its seed's sheet.
class SheetExtender {
public:
    SheetExtender(const Library& library, const Pages& pages, const Seed& seed)
        : m_library(library), m_pages(pages), m_seed(seed), m_columns(seed.layout.gridOf(seed.sheet.size()).width())
    {
        if (m_columns == 0)
            refuse("the sheet is narrower than a tile");
        if (isPng(seed.sheetFile.bytes) && readPngHeader(seed.sheetFile.bytes).bitsPerChannel > 8)
            refuse("the sheet has 16 bits a channel, and would keep only 8");
        const int bottom = placeOf(library.tiles.size() - 1).bottom() + 1 + seed.layout.margin;
        m_area = {0, 0, seed.sheet.size().width(), std::max(seed.sheet.size().height(), bottom)};
        requireImageSize(m_area.width(), m_area.height());
    }

    [[nodiscard]] Image sheet() const
    {
        std::optional<Image> indexed = inIndices();
        Image sheet = indexed ? *std::move(indexed) : inTrueColour();
        for (std::size_t tile = m_library.seeded; tile < m_library.tiles.size(); ++tile) {
            // A strip too short for a row of tiles becomes part of one.
            if (const QRect old = placeOf(tile) & m_seed.sheet.rect(); !old.isEmpty() && !isBlank(m_seed.part(old)))
                refuse("something is painted below the last whole row, where new tiles go");
            if (const std::optional<Rgba> key = m_seed.colourKey;
                key && std::ranges::count(tile13::toRgba(sheet, placeOf(tile)).values(), *key) > 0)
                refuse("a new tile has the colour that the tileset makes transparent");
        }
        return sheet;
    }

private:
    [[noreturn]] void refuse(const char* why) const
    {
        failOn(m_seed.sheetFile.path, ProblemKind::ForeignFile, why, "change that, or rip into another folder");
    }

    [[nodiscard]] QRect placeOf(std::size_t tile) const
    {
        return m_seed.layout.rectInSheet(static_cast<int>(tile), m_columns);
    }

    /// The entry of `table` that has the colour of the pages' entry `wanted`, or else is free for it.
    /// The same entry is preferred, so that art keeps its indices.
    [[nodiscard]] std::optional<PaletteIndex> entryFor(int wanted, ColourTable& table, EntrySet& taken) const
    {
        const Rgba colour = m_pages.table[wanted];
        const auto suits = [&](int entry) {
            return table[entry].a == colour.a && (colour.a == 0 || toRgb6(table[entry]) == toRgb6(colour));
        };
        std::optional<int> found = suits(wanted) || !taken[wanted] ? std::optional(wanted) : std::nullopt;
        for (int entry = 0; entry < paletteSize && !found; ++entry)
            found = suits(entry) ? std::optional(entry) : std::nullopt;
        for (int entry = paletteSize - 1; entry >= 0 && !found; --entry)
            found = !taken[entry] ? std::optional(entry) : std::nullopt;
        if (!found)
            return std::nullopt;
        if (!suits(*found))
            table[*found] = colour;
        taken[*found] = true;
        return paletteIndex(*found);
    }

    /// Nothing where the sheet is in true colour, or its palette has no room.
    [[nodiscard]] std::optional<Image> inIndices() const
    {
        const Image& old = m_seed.sheet;
        if (!old.isIndexed() || m_pages.fidelity.changed > 0)
            return std::nullopt;
        ColourTable table = m_pages.table;
        std::ranges::copy(old.table, table.begin());
        EntrySet taken = entriesOf({&old.indices, 1});
        const EntrySet wanted = entriesOf(std::span(m_pages.tiles).subspan(m_library.seeded));
        std::array<PaletteIndex, paletteSize> entries{};
        for (int entry = 0; entry < paletteSize; ++entry) {
            const std::optional<PaletteIndex> found = wanted[entry] ? entryFor(entry, table, taken) : PaletteIndex{};
            if (!found)
                return std::nullopt;
            entries[entry] = *found;
        }

        Image sheet{cropped(old.indices, m_area), std::move(table)};
        for (std::size_t tile = m_library.seeded; tile < m_library.tiles.size(); ++tile)
            paste(sheet.indices, mapped(m_pages.tiles[tile], [&](PaletteIndex index) { return entries[toInt(index)]; }),
                  placeOf(tile).topLeft());
        return sheet;
    }

    [[nodiscard]] Image inTrueColour() const
    {
        RgbaImage pixels = cropped(tile13::toRgba(m_seed.sheet), m_area);
        // In true colour only transparency marks a place as free.
        const auto places = static_cast<std::size_t>(areaOf(m_seed.layout.gridOf(m_area.size())));
        const std::size_t end = m_seed.sheet.isIndexed() ? places : m_library.tiles.size();
        const InkImage blank(m_library.options.tileSize);
        for (std::size_t tile = m_library.seeded; tile < end; ++tile)
            paste(pixels, toRgba(tile < m_library.tiles.size() ? m_library.tiles[tile] : blank),
                  placeOf(tile).topLeft());
        return {.pixels = std::move(pixels)};
    }

    const Library& m_library;
    const Pages& m_pages;
    const Seed& m_seed;
    int m_columns;
    QRect m_area;
};

} // namespace

Image wholeSheet(const Library& library, const Pages& pages, const Seed* seed)
{
    return seed && !seed->sheet.size().isEmpty() ? SheetExtender(library, pages, *seed).sheet()
                                                 : newSheet(library, pages);
}

} // namespace tile13::rip
