#include "core/level/tile_bank.h"

#include "core/tiled/write_map.h"
#include "core/tiled/xml.h"

namespace tile13 {
namespace {

Numbering::Key keyOf(const TileBank::Tile& tile)
{
    constexpr Numbering::Number animatedBit = 1U << 31;
    return Numbering::pair(tile.animation != 0 ? tile.animation | animatedBit : tile.picture, tile.data);
}

} // namespace

TileBank::TileBank(QSize tileSize)
{
    still(InkImage(tileSize));
}

TileNumber TileBank::add(Tile tile)
{
    return remembered(m_numbers, keyOf(tile), [&] {
        m_tiles.push_back(tile);
        return static_cast<TileNumber>(m_tiles.size() - 1);
    });
}

TileNumber TileBank::animated(const std::vector<TileFrame>& frames)
{
    const TileNumber first = frames.front().tile;
    if (std::ranges::all_of(frames, [first](const TileFrame& frame) { return frame.tile == first; }))
        return first;
    const auto [known, isNew] = m_animationNumbers.try_emplace(frames, static_cast<Number>(m_animations.size()));
    if (isNew)
        m_animations.push_back(frames);
    return add({m_tiles[first].picture, known->second});
}

TileNumber TileBank::withData(TileNumber tile, Number data)
{
    return data == 0 ? tile : add({m_tiles[tile].picture, m_tiles[tile].animation, data});
}

TileBank::Number TileBank::addData(const TileData& data)
{
    if (data.type.isEmpty() && data.properties.empty())
        return 0;
    tiled::Element written{.name = "tile", .attributes = {{"type", data.type}}};
    addProperties(written, data.properties);
    const auto [known, isNew] = m_dataNumbers.try_emplace(writeElement(written), static_cast<Number>(m_data.size()));
    if (isNew)
        m_data.push_back(data);
    return known->second;
}

TileNumber TileBank::append(InkImage picture, const std::vector<TileFrame>& frames, Number data)
{
    m_tiles.push_back(
        {m_pictures.add(std::move(picture)), frames.empty() ? 0 : static_cast<Number>(m_animations.size()), data});
    if (!frames.empty())
        m_animations.push_back(frames);
    return static_cast<TileNumber>(m_tiles.size() - 1);
}

PaintedTiles::PaintedTiles(const TileBank& bank, std::span<const TileNumber> tiles, const Colours& colours)
    : m_pictureNumbers(bank.size()), m_twins(bank.size(), unpainted)
{
    paint(bank, blankTile, colours);
    for (const TileNumber tile : tiles)
        paint(bank, tile, colours);
}

void PaintedTiles::paint(const TileBank& bank, TileNumber tile, const Colours& colours)
{
    if (m_twins[tile] != unpainted)
        return;
    m_pictureNumbers[tile] = m_pictures.add(colours.apply(bank.pictureOf(tile)));
    const Numbering::Key key = keyOf({m_pictureNumbers[tile], bank[tile].animation, bank[tile].data});
    m_twins[tile] = m_firstOfKey.try_emplace(key, tile).first->second;
    for (const TileFrame& frame : bank.framesOf(tile))
        paint(bank, frame.tile, colours);
}

} // namespace tile13
