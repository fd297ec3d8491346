#include "core/targets/t13/loaded_level.h"

#include "core/runtime/t13grid.h"
#include "core/targets/t13/chunks.h"

#include <utility>

namespace tile13::t13 {
namespace {

struct OwnedLevel : T13Level {
    OwnedLevel() : T13Level{} {}
    ~OwnedLevel() { t13Free(this); }
    Q_DISABLE_COPY_MOVE(OwnedLevel)
};

T13Surface surfaceOf(IndexedImage& image)
{
    return {.pixels = t13FarOver(image.values().data(), static_cast<T13Long>(image.values().size())),
            .width = image.width(),
            .height = image.height(),
            .pitch = image.width()};
}

T13View runtimeViewOf(const View& view)
{
    const QPoint screen = view.screen.value_or(QPoint());
    T13View result = t13Screen(screen.x(), screen.y(), static_cast<T13Long>(view.milliseconds));
    result.x = view.topLeft.x();
    result.y = view.topLeft.y();
    return result;
}

} // namespace

tl::expected<LoadedLevel, T13Error> LoadedLevel::load(const QByteArray& file)
{
    if (!std::in_range<T13Long>(file.size()))
        return tl::unexpected(T13OutOfMemory);
    auto level = std::make_shared<OwnedLevel>();
    const T13Source source{.bytes = file.constData(), .size = static_cast<T13Long>(file.size())};
    if (const T13Error error = t13Load(level.get(), source); error != T13Ok)
        return tl::unexpected(error);
    return LoadedLevel(std::move(level));
}

QSize LoadedLevel::size() const
{
    return {m_level->head.columns, m_level->head.rows};
}

QSize LoadedLevel::tileSize() const
{
    return {m_level->head.tileWidth, m_level->head.tileHeight};
}

void LoadedLevel::draw(IndexedImage& target, Half half, const View& view) const
{
    const T13Surface surface = surfaceOf(target);
    const T13View where = runtimeViewOf(view);
    const unsigned what = half == Half::Back ? T13DrawBack : T13DrawFront;
    t13Draw(runtime(), &surface, &where, view.screen ? what : what | T13DrawAtRest);
}

void LoadedLevel::drawSprite(IndexedImage& target, int sprite, QPoint position, const View& view) const
{
    const T13Surface surface = surfaceOf(target);
    const T13View where = runtimeViewOf(view);
    t13DrawSprite(runtime(), &surface, &where, sprite, position.x(), position.y());
}

IndexedImage LoadedLevel::pictureOf(TileNumber tile) const
{
    // The runtime draws grids, so this is the level with one grid of one cell.
    T13Level level = *m_level;
    level.chunks[T13ChunkGrids] = {t13FarOver(&tile, sizeof tile), sizeof tile};
    IndexedImage picture(tileSize());
    const T13Surface surface = surfaceOf(picture);
    const T13Grid grid{.at = 0, .columns = 1, .rows = 1};
    const T13Placement across{.start = 0, .from = 0, .to = picture.width()};
    const T13Placement down{.start = 0, .from = 0, .to = picture.height()};
    t13DrawGrid(&level, &surface, &grid, &across, &down, 0, 0);
    return picture;
}

Palette LoadedLevel::paletteAt(std::int64_t milliseconds) const
{
    static_assert(sizeof(Rgb6) * paletteSize == T13_PALETTE_BYTES);
    Palette palette(paletteSize);
    t13Palette(runtime(), static_cast<T13Long>(milliseconds), reinterpret_cast<T13Byte*>(palette.data()));
    return palette;
}

bool LoadedLevel::movesWithTime() const
{
    return t13HasAnimations(runtime()) || t13HasCycles(runtime());
}

T13Plane LoadedLevel::planeAt(int index) const
{
    T13Plane plane{};
    t13Plane(runtime(), index, &plane);
    return plane;
}

QPoint LoadedLevel::planeStart(int plane, const View& view) const
{
    const T13Plane record = planeAt(plane);
    if (!view.screen)
        return {record.x.rest, record.y.rest};
    const T13View where = runtimeViewOf(view);
    return {t13PlaneStart(&record.x, where.centreX), t13PlaneStart(&record.y, where.centreY)};
}

TileNumber LoadedLevel::tileAt(int plane, Cell cell) const
{
    const T13Plane record = planeAt(plane);
    return static_cast<TileNumber>(t13Cell(runtime(), &record, cell.x, cell.y));
}

std::uint8_t LoadedLevel::blockAt(Cell cell) const
{
    return static_cast<std::uint8_t>(t13Block(runtime(), cell.x, cell.y));
}

std::int64_t LoadedLevel::memory() const
{
    std::int64_t total = 0;
    for (const T13Chunk& chunk : m_level->chunks)
        total += dosBytesOf(chunk.size);
    return total;
}

} // namespace tile13::t13
