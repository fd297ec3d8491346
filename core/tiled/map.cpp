#include "core/tiled/map.h"

#include <algorithm>

namespace tile13::tiled {

const Property* findProperty(const Properties& properties, QStringView name)
{
    return firstWith(properties, name, &Property::name);
}

const Tile* Tileset::tile(int id) const
{
    const auto found = tiles.find(id);
    return found != tiles.end() ? &found->second : nullptr;
}

const ImageFile* Tileset::pictureOf(int id) const
{
    if (sheet)
        return sheet.get();
    const Tile* details = tile(id);
    return details ? details->picture.get() : nullptr;
}

QSize Tileset::gridOf(QSize image) const
{
    const auto fitting = [this](int side, int tileSide) {
        return std::max(0, (side - margin + spacing) / (tileSide + spacing));
    };
    return {fitting(image.width(), tileSize.width()), fitting(image.height(), tileSize.height())};
}

QRect Tileset::rectInSheet(int id, int columns) const
{
    const QPoint corner = pixelOf({id % columns, id / columns}, tileSize + QSize(spacing, spacing));
    return {corner + QPoint(margin, margin), tileSize};
}

int Tileset::idCount() const
{
    if (sheet)
        return static_cast<int>(areaOf(sheetGrid()));
    return tiles.empty() ? 0 : tiles.rbegin()->first + 1;
}

std::optional<TileSource> Tileset::sourceOf(int id) const
{
    const ImageFile* picture = pictureOf(id);
    if (!picture || id >= idCount())
        return std::nullopt;
    if (sheet)
        return TileSource{picture, rectInSheet(id, sheetGrid().width())};
    const QRect whole = picture->image().rect();
    const QRect part = tile(id)->part.value_or(whole) & whole;
    return part.isEmpty() ? std::nullopt : std::optional(TileSource{picture, part});
}

std::optional<TileRef> tileOf(std::span<const MapTileset> tilesets, Gid gid)
{
    const auto after = std::ranges::upper_bound(tilesets, gid.number(), {}, &MapTileset::firstGid);
    if (after == tilesets.begin())
        return std::nullopt;
    const MapTileset& owner = *std::prev(after);
    return TileRef{owner.tileset.get(), gid.number() - owner.firstGid};
}

std::optional<TileRef> Map::tileOf(Gid gid) const
{
    return tiled::tileOf(tilesets, gid);
}

const Tile* Map::detailsOf(Gid gid) const
{
    const std::optional<TileRef> tile = tileOf(gid);
    return tile ? tile->tileset->tile(tile->id) : nullptr;
}

std::optional<int> Map::firstGidOf(const Tileset* tileset) const
{
    const MapTileset* found = firstWith(tilesets, tileset, [](const MapTileset& one) { return one.tileset.get(); });
    return found ? std::optional(found->firstGid) : std::nullopt;
}

} // namespace tile13::tiled
