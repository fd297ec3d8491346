#include "core/view/frame.h"

#include "core/engine/draw.h"
#include "core/image/palette.h"
#include "core/image/quantise.h"

namespace tile13::view {
namespace {

Image drawDos(const DosLevel& view, const FrameRequest& request)
{
    IndexedImage frame(request.area.size());
    if (const Image* backdrop = request.backdrop ? request.backdrop : view.backdrop.get(); backdrop && request.isScreen)
        paste(frame, backdrop->indices, {});
    const std::vector<QPoint> copies =
        copiesCovering(pixelsOf(view.bounds, view.tileSize), request.area, request.wraps);
    for (const Half half : drawingOrder) {
        if (half == Half::Front && request.actor)
            engine::putImage(frame, request.actor->indices, request.actorAt - request.area.topLeft());
        if (request.halves[half])
            for (const QPoint copy : copies) {
                const QPoint corner = request.area.topLeft() - copy;
                view.draw(half, frame, corner,
                          {request.isScreen ? std::optional(corner) : std::nullopt, request.milliseconds});
            }
    }
    return {std::move(frame), toColourTable(view.paletteAt(request.milliseconds))};
}

/// Draws a layer, but not past the map's edges.
void drawWithinMap(const tiled::Scene& scene, std::size_t layer, RgbaImage& canvas, const QRect& area,
                   const tiled::Motion& motion)
{
    const QRect inside = area & scene.map().pixelBounds();
    if (inside == area) {
        scene.draw(layer, canvas, area.topLeft(), motion);
    } else if (!inside.isEmpty()) {
        RgbaImage part = cropped(canvas, inside.translated(-area.topLeft()));
        scene.draw(layer, part, inside.topLeft(), motion);
        paste(canvas, part, inside.topLeft() - area.topLeft());
    }
}

Image drawTiled(const Snapshot& snapshot, const FrameRequest& request)
{
    const Level& level = *snapshot.level;
    const tiled::Map& map = *level.map;
    RgbaImage canvas(request.area.size(), premultiplied(map.background.value_or(Rgba{})));
    if (request.backdrop)
        drawOver(canvas, request.backdrop->pixels, {}, Cover::Translucent);

    const Image* actor = request.actor;
    const auto drawActor = [&] {
        if (actor)
            drawOver(canvas, std::exchange(actor, nullptr)->pixels, request.actorAt - request.area.topLeft(),
                     Cover::Translucent);
    };
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        const Role role = level.roles[layer];
        if (role == Role::Objects)
            drawActor();
        if ((role == Role::Front && !request.halves.front) || (role == Role::Back && !request.halves.back))
            continue;
        if (role == Role::Backdrop) {
            if (request.isScreen && !request.backdrop)
                snapshot.scene->draw(layer, canvas, request.area.topLeft(), {request.area});
            continue;
        }
        for (const QPoint copy : copiesCovering(map.pixelBounds(), request.area, request.wraps)) {
            const QRect area = request.area.translated(-copy);
            drawWithinMap(*snapshot.scene, layer, canvas, area,
                          {request.isScreen ? std::optional(area) : std::nullopt, request.milliseconds});
        }
    }
    drawActor();
    for (Rgba& pixel : canvas.values())
        pixel = unpremultiplied(pixel);
    return {.pixels = std::move(canvas)};
}

} // namespace

Image drawFrame(const Snapshot& snapshot, const FrameRequest& request)
{
    return snapshot.view == View::Tiled ? drawTiled(snapshot, request) : drawDos(*snapshot.dos, request);
}

Image inColoursOf(const Snapshot& snapshot, const RgbaImage& picture)
{
    if (snapshot.view == View::Tiled)
        return {.pixels = mapped(picture, premultiplied)};
    const Palette& palette = snapshot.dos->palette;
    const NearestColour nearest{std::span(palette).subspan(1)};
    return {mapped(picture,
                   [&](Rgba pixel) {
                       return Ink::of(pixel) ? paletteIndex(nearest(toRgb6(pixel)) + 1) : PaletteIndex::Transparent;
                   }),
            toColourTable(palette)};
}

std::vector<QPoint> copiesCovering(const QRect& bounds, const QRect& area, bool wraps)
{
    if (!wraps)
        return {QPoint()};
    std::vector<QPoint> copies;
    forEachCell(cellsUnder(area.translated(-bounds.topLeft()), bounds.size()),
                [&](Cell copy) { copies.push_back(pixelOf(copy, bounds.size())); });
    return copies;
}

BothPictures bothPicturesOf(const Snapshot& snapshot, const QRect& area)
{
    RgbaImage wanted(area.size());
    for (const std::size_t layer : snapshot.level->shown({Role::Front, Role::Back}))
        snapshot.scene->draw(layer, wanted, area.topLeft());
    return {drawDos(*snapshot.dos, {.area = area, .isScreen = false}).indices, toInk(wanted, {}, {})};
}

std::vector<Cell> differingCells(const Snapshot& snapshot, const CellRect& cells)
{
    if (!snapshot.dos || !snapshot.scene || cells.isEmpty())
        return {};
    const QSize tile = snapshot.tileSize();
    const QRect area = pixelsOf(cells, tile);
    const BothPictures pictures = bothPicturesOf(snapshot, area);

    // Blending a half at a time rounds differently from blending layer by layer.
    constexpr int oneStepInEachChannel = 3;
    std::array<Ink, paletteSize> entries{};
    for (std::size_t entry = 1; entry < entries.size(); ++entry)
        entries[entry] = Ink::of(toRgba(snapshot.dos->palette[entry]));
    // Where nothing is drawn, the engine shows entry 0 and Tiled the map's background.
    const std::optional<Rgba> background = snapshot.dos->backdrop ? std::nullopt : snapshot.level->map->background;
    const bool backgroundAgrees =
        !background || squaredDistance(toRgb6(*background), snapshot.dos->palette.front()) <= oneStepInEachChannel;
    const auto agrees = [&](PaletteIndex index, Ink ink) {
        const Ink shown = entries[toInt(index)];
        if (shown == ink)
            return shown || backgroundAgrees;
        return shown && ink && squaredDistance(shown.colour(), ink.colour()) <= oneStepInEachChannel;
    };
    std::vector<Cell> differing;
    forEachCell(cells, [&](Cell cell) {
        const QRect pixels = pixelsOf(cell, tile).translated(-area.topLeft());
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            const auto row = pictures.inDos.row(y).subspan(pixels.x(), tile.width());
            if (!std::equal(row.begin(), row.end(), &pictures.inTiled.at(pixels.x(), y), agrees)) {
                differing.push_back(cell);
                return;
            }
        }
    });
    return differing;
}

} // namespace tile13::view
