#include "core/image/aseprite.h"

#include "core/base/problem.h"
#include "core/image/aseprite_file.h"
#include "core/image/blend.h"
#include "core/image/unpack.h"

namespace tile13 {
namespace {

using aseprite::Block;
using aseprite::Cel;
using aseprite::Depth;
using aseprite::Frame;

struct Grey {
    std::uint8_t level = 0;
    std::uint8_t alpha = 0;
};

template <typename Value>
Raster<Value> unpacked(Block block)
{
    requireImageSize(block.size.width(), block.size.height());
    const std::int64_t length = areaOf(block.size) * std::int64_t{sizeof(Value)};
    block.data.require(block.isDeflated ? length / bestDeflateRatio : length);
    // Memory that is never written costs nothing, so damaged data is found out before its claimed size is paid for.
    QByteArray inflated(block.isDeflated ? length : 0, Qt::Uninitialized);
    const std::span<std::byte> out = std::as_writable_bytes(std::span(inflated));
    if (block.isDeflated && inflate(block.data.unread(), out) != out.size())
        block.data.failDamaged("the pixels do not unpack to their size");
    Raster<Value> values(block.size);
    std::ranges::copy(std::as_bytes(block.isDeflated ? bytesIn(inflated) : block.data.take(length)),
                      std::as_writable_bytes(values.values()).begin());
    return values;
}

const aseprite::Tileset& tilesetOf(const Cel& cel, const Frame& frame)
{
    const auto found = frame.tilesets.find(cel.layer.tileset);
    if (found == frame.tilesets.end())
        cel.block.data.failUnsupported(text("layer \"{}\" in tiles from another file", cel.layer.name));
    return found->second;
}

/// A small file can ask for any amount of work, so the cels together have the limit of one image.
void requireWithinLimit(const Frame& frame)
{
    std::int64_t pixels = 0;
    for (const Cel& cel : frame.cels) {
        const std::int64_t area = std::min(areaOf(cel.block.size), maxImagePixels + 1);
        const aseprite::Tileset* tileset = cel.cellBits ? &tilesetOf(cel, frame) : nullptr;
        pixels += tileset ? (area * areaOf(tileset->tileSize)) + areaOf(tileset->strip.size) : area;
        if (pixels > maxImagePixels)
            fail(ProblemKind::PastLimit,
                 text("the visible layers together are past the limit of {} pixels", grouped(maxImagePixels)));
    }
}

template <typename Stored>
Raster<Stored> celPixels(const Cel& cel, const Frame& frame, Stored blank)
{
    if (!cel.cellBits)
        return unpacked<Stored>(cel.block);
    const aseprite::CellBits bits = *cel.cellBits;
    const aseprite::Tileset& tileset = tilesetOf(cel, frame);
    const QSize tile = tileset.tileSize;
    const Raster<Stored> strip = unpacked<Stored>(tileset.strip);
    const Raster<quint32> cells = unpacked<quint32>(cel.block);
    Raster<Stored> pixels(pixelsOf(cells.rect(), tile).size(), blank);
    forEachCell(cells.rect(), [&](Cell at) {
        const quint32 cell = qFromLittleEndian(cells[at]);
        const Flips flips{(cell & bits.horizontal) != 0, (cell & bits.vertical) != 0, (cell & bits.diagonal) != 0};
        if (const quint32 number = cell & bits.number; std::cmp_less(number, strip.height() / tile.height()))
            paste(pixels, flipped(cropped(strip, sheetRect(static_cast<int>(number), 1, tile)), flips),
                  pixelOf(at, tile));
    });
    return pixels;
}

/// Calls `combine(cel, upper, lower)` for each pixel of each cel, and keeps what it returns.
template <typename Pixel, typename Stored, typename Combine>
Raster<Pixel> flatten(const Frame& frame, Pixel canvasBlank, Stored blank, Combine combine)
{
    // All are unpacked before the canvas is made, so that a damaged file costs no more memory than it fills.
    std::vector<Raster<Stored>> layers;
    layers.reserve(frame.cels.size());
    for (const Cel& cel : frame.cels)
        layers.push_back(celPixels(cel, frame, blank));
    Raster<Pixel> canvas(frame.size, canvasBlank);
    for (auto layer = layers.begin(); const Cel& cel : frame.cels)
        combineEach(canvas, *layer++, cel.position,
                    [&](Stored upper, Pixel lower) { return combine(cel, upper, lower); });
    return canvas;
}

/// `colourOf(cel, stored)` gives a pixel's colour.
template <typename Stored, typename ColourOf>
Image inTrueColour(const Frame& frame, Stored blank, ColourOf colourOf)
{
    return {.pixels = flatten(frame, Rgba{}, blank, [&](const Cel& cel, Stored upper, Rgba lower) {
                return composited(colourOf(cel, upper), lower, cel.layer.mode, cel.opacity);
            })};
}

bool mixesColours(const Frame& frame)
{
    return std::ranges::any_of(
               frame.cels,
               [](const Cel& cel) { return cel.opacity != opaque || cel.layer.mode != aseprite::Mode::Normal; }) ||
           (frame.cels.size() > 1 && std::ranges::any_of(frame.table, isTranslucent));
}

Image fromIndices(const Frame& frame)
{
    ColourTable colours = frame.table;
    colours.resize(paletteSize, black);
    // A background layer has no holes: there the transparent index is a colour.
    const auto colourOf = [&](const Cel& cel, PaletteIndex index) {
        return index == frame.transparent && !cel.layer.isBackground ? Rgba{} : colours[toInt(index)];
    };
    if (mixesColours(frame))
        return inTrueColour(frame, frame.transparent, colourOf);

    Image image = indexedImage(flatten(frame, frame.transparent, frame.transparent,
                                       [&](const Cel& cel, PaletteIndex upper, PaletteIndex lower) {
                                           return colourOf(cel, upper).a != 0 || cel.layer.isBackground ? upper : lower;
                                       }),
                               frame.table);
    const bool hasBackground = std::ranges::any_of(frame.cels, [](const Cel& cel) { return cel.layer.isBackground; });
    if (!hasBackground && toInt(frame.transparent) < std::ssize(image.table))
        image.table[toInt(frame.transparent)].a = 0;
    return image;
}

} // namespace

bool isAseprite(const QByteArray& bytes)
{
    return bytes.mid(4, 2) == "\xE0\xA5" && bytes.mid(13, 1) == QByteArray(1, 0);
}

Image decodeAseprite(const QByteArray& bytes)
{
    const Frame frame = aseprite::readFirstFrame(bytes);
    requireWithinLimit(frame);
    if (frame.depth == Depth::Indexed)
        return fromIndices(frame);
    if (frame.depth == Depth::Grey)
        return inTrueColour(frame, Grey{}, [](const Cel& /*cel*/, Grey grey) {
            return Rgba{grey.level, grey.level, grey.level, grey.alpha};
        });
    return inTrueColour(frame, Rgba{}, [](const Cel& /*cel*/, Rgba colour) { return colour; });
}

} // namespace tile13
