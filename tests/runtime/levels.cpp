#include "tests/runtime/levels.h"

#include "tests/support/dice.h"

#include <cmath>

namespace tile13::t13::test {
namespace {

using tile13::test::Dice;

/// `holes` is how many pixels in 100 start a run of transparent ones.
IndexedImage randomPicture(Dice& dice, QSize size, int holes)
{
    IndexedImage picture(size);
    int transparent = 0;
    for (PaletteIndex& pixel : picture.values()) {
        if (transparent <= 0 && dice.between(1, 100) <= holes)
            transparent = dice.between(1, holes > 20 ? 1 : size.width());
        pixel = paletteIndex(transparent-- > 0 ? 0 : dice.between(1, 255));
    }
    return picture;
}

Raster<TileNumber> randomGrid(Dice& dice, QSize size, int tiles, int fullness)
{
    Raster<TileNumber> grid(size);
    for (TileNumber& cell : grid.values())
        cell = static_cast<TileNumber>(dice.between(1, 100) <= fullness ? dice.between(1, tiles) : 0);
    return grid;
}

Plane randomPlane(Dice& dice, const Contents& level, Half half)
{
    const QSize size(dice.between(1, level.size.width()), dice.between(1, level.size.height()));
    const auto wrap = [&](int cells, int side) { return dice.oneIn(2) ? 0 : dice.between(1, (cells + 1) * side); };
    Raster<TileNumber> cells = randomGrid(dice, size, static_cast<int>(level.tiles.size()), dice.among({3, 40, 100}));
    if (dice.oneIn(2)) // Solid ground, which hides the planes behind.
        paste(cells, Raster<TileNumber>(size, TileNumber{1}), {0, dice.between(0, size.height() - 1)});
    return {.half = half,
            .cells = cells,
            .rest = {dice.between(-40, 40), dice.between(-40, 40)},
            .parallax = {dice.between(0, 15) / 10.0, dice.between(0, 15) / 10.0},
            .wrap = {wrap(size.width(), level.tileSize.width()), wrap(size.height(), level.tileSize.height())}};
}

Look lookAt(const Contents& contents, Look look, std::int64_t time)
{
    while (look.kind == Look::Kind::Animation) {
        const Animation& frames = contents.animations[look.index];
        std::int64_t period = 0;
        for (const Frame& frame : frames)
            period += frame.milliseconds;
        auto frame = frames.begin();
        for (std::int64_t left = time % period; left >= frame->milliseconds; ++frame)
            left -= frame->milliseconds;
        look = frame->look;
    }
    return look;
}

int moved(double factor, int centre, double origin)
{
    return floorDiv(static_cast<int>(std::lround((1 - factor) * 10)) * (centre - static_cast<int>(origin)), 10);
}

void paint(IndexedImage& image, const Contents& contents, const Plane& plane, const View& view)
{
    QPoint start = plane.rest;
    if (view.screen)
        start += {moved(plane.parallax.x(), view.screen->x() + 160, contents.parallaxOrigin.x()),
                  moved(plane.parallax.y(), view.screen->y() + 100, contents.parallaxOrigin.y())};
    const auto wrapped = [](int at, int period) { return period > 0 ? floorMod(at, period) : at; };
    forEachCell(image.rect(), [&](Cell pixel) {
        const QPoint unwrapped = view.topLeft + pixel.point() - start;
        const QPoint at(wrapped(unwrapped.x(), plane.wrap.width()), wrapped(unwrapped.y(), plane.wrap.height()));
        const Cell cell = cellAt(at, contents.tileSize);
        const auto number = static_cast<std::size_t>(plane.cells.valueAt(cell.point()));
        const Look look = number == 0 ? Look{} : lookAt(contents, contents.tiles[number - 1].look, view.milliseconds);
        if (look.kind != Look::Kind::Picture)
            return;
        const PaletteIndex index = contents.pictures[look.index].valueAt(at - pixelOf(cell, contents.tileSize));
        if (index != PaletteIndex::Transparent)
            image[pixel] = index;
    });
}

} // namespace

IndexedImage pictureOf(const QStringList& rows)
{
    IndexedImage picture({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    forEachCell(picture.rect(),
                [&](Cell at) { picture[at] = paletteIndex(std::max(rows[at.y][at.x].digitValue(), 0)); });
    return picture;
}

Raster<TileNumber> gridOf(const QStringList& rows)
{
    return mapped(pictureOf(rows), [](PaletteIndex digit) { return static_cast<TileNumber>(digit); });
}

std::vector<std::string> rowsOf(const IndexedImage& image)
{
    std::vector<std::string> rows(image.height());
    forEachCell(image.rect(), [&](Cell at) { rows[at.y] += std::string_view(".123456789").at(toInt(image[at])); });
    return rows;
}

Contents dotLevel(const QStringList& rows)
{
    Contents level{.tileSize = {1, 1}, .planes = {{.cells = gridOf(rows)}}};
    level.size = level.planes[0].cells.size();
    for (int i = 0; i < 9; ++i) {
        level.pictures.emplace_back(level.tileSize, paletteIndex(i + 1));
        level.tiles.push_back({.look = Look::picture(i)});
    }
    return level;
}

Contents levelWithEverything()
{
    return {
        .size = {3, 2},
        .tileSize = {4, 2},
        .origin = {-16, 32},
        .data = {.className = "Cave", .properties = {{"top-down", PropertyType::Bool, "true"}}},
        .palette = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}},
        .cycles = {{paletteIndex(1), paletteIndex(2), 100}},
        .pictures = {pictureOf({"1234", "5678"}), pictureOf({".99.", "...."}), pictureOf({"1.1.", ".1.1"})},
        .animations = {{{10, Look::picture(0)}, {20, Look::animation(1)}}, {{7, Look::picture(1)}, {7, {}}}},
        .tiles = {{Look::picture(0)},
                  {Look::picture(1), {"Coin", {{"worth", PropertyType::Int, "-5"}}}},
                  {Look::picture(2)},
                  {Look::animation(0)},
                  {{}, {"Trap"}}},
        .planes = {{.name = "Sky", .cells = gridOf({"13"}), .parallax = {0.5, 0.7}, .wrap = {7, 3}},
                   {.name = "Coins", .half = Half::Front, .separate = true, .cells = gridOf({"2.4", "532"})}},
        .blocks = Raster<std::uint8_t>({3, 2}, {0, 0, 2, 1, 1, 200}),
        .objects = {{.id = 7,
                     .name = "Pöytä",
                     .group = "Things",
                     .data = {"Door", {{"to", PropertyType::File, "NEXT.T13"}}},
                     .shape = Shape::Polygon,
                     .points = {{0, 0}, {1.5, -2}},
                     .text = "Hello",
                     .position = {-1.5, 2.25},
                     .size = {5, 3},
                     .rotation = 90,
                     .sprite = 0}},
        .sprites = {pictureOf({"1...2", ".333.", "4...5"})},
    };
}

Contents randomLevel(int seed, QSize tileSize)
{
    Dice dice(seed);
    Contents level{.size = {ceilDiv(420, tileSize.width()), ceilDiv(260, tileSize.height())}, .tileSize = tileSize};
    level.parallaxOrigin = QPointF(dice.between(-50, 50), dice.between(-50, 50));
    constexpr int pictures = 6;
    for (int i = 0; i < pictures; ++i)
        level.pictures.push_back(randomPicture(dice, tileSize, std::array{0, 0, 0, 3, 15, 60}[i]));
    const auto anyPicture = [&] { return Look::picture(dice.between(0, pictures - 1)); };
    level.animations = {{{30, anyPicture()}, {70, anyPicture()}, {10, {}}},
                        {{170, Look::animation(0)}, {90, anyPicture()}}};
    for (int i = 0; i < 300; ++i)
        level.tiles.push_back({.look = dice.oneIn(6) ? Look::animation(dice.between(0, 1)) : anyPicture()});
    level.tiles[0].look = Look::picture(0);
    for (const Half half : {Half::Back, Half::Back, Half::Back, Half::Front, Half::Front})
        level.planes.push_back(randomPlane(dice, level, half));
    return level;
}

Contents hugeLevel()
{
    Dice dice(1);
    Contents level{.size = {280, 250}, .tileSize = {16, 16}};
    for (int i = 0; i < 1000; ++i)
        level.pictures.push_back(randomPicture(dice, level.tileSize, i % 4));
    for (int i = 0; i < 9000; ++i)
        level.tiles.push_back({.look = Look::picture(i % 1000)});
    level.planes = {{.cells = randomGrid(dice, level.size, 9000, 95)}};
    return level;
}

QByteArray fileOf(const Contents& contents)
{
    return encode(contents).file.value();
}

LoadedLevel loaded(const Contents& contents)
{
    return LoadedLevel::load(fileOf(contents)).value();
}

IndexedImage drawn(const LoadedLevel& level, QSize size, const View& view)
{
    IndexedImage image(size);
    level.draw(image, Half::Back, view);
    level.draw(image, Half::Front, view);
    return image;
}

IndexedImage expected(const Contents& contents, QSize size, const View& view)
{
    IndexedImage image(size);
    for (const Plane& plane : contents.planes)
        paint(image, contents, plane, view);
    return image;
}

} // namespace tile13::t13::test
