#include "core/image/image.h"

#include "core/base/problem.h"

namespace tile13 {

Image indexedImage(IndexedImage indices, ColourTable table)
{
    if (table.size() < paletteSize) {
        PaletteIndex highest{};
        for (const PaletteIndex index : indices.values())
            highest = std::max(highest, index);
        table.resize(std::max<std::size_t>(table.size(), toInt(highest) + 1), black);
    }
    return {.indices = std::move(indices), .table = std::move(table)};
}

RgbaImage toRgba(const Image& image, const QRect& part)
{
    if (!image.isIndexed())
        return cropped(image.pixels, part);
    RgbaImage pixels(part.size());
    combineEach(pixels, image.indices, -part.topLeft(),
                [&](PaletteIndex index, Rgba /*blank*/) { return image.table[toInt(index)]; });
    return pixels;
}

RgbaImage toRgba(const Image& image)
{
    return toRgba(image, image.rect());
}

Image cropped(const Image& image, const QRect& part)
{
    if (!image.isIndexed())
        return {.pixels = cropped(image.pixels, part)};
    return {.indices = cropped(image.indices, part), .table = image.table, .cycles = image.cycles};
}

Image resized(Image image, QSize size)
{
    if (image.isIndexed())
        image.indices = resized(std::move(image.indices), size);
    else
        image.pixels = resized(std::move(image.pixels), size);
    return image;
}

void requireImageSize(std::int64_t width, std::int64_t height)
{
    if (width <= 0 || height <= 0)
        fail(ProblemKind::BadImage, "the image has no pixels");
    if (width > maxImagePixels / height)
        fail(ProblemKind::PastLimit,
             text("an image of {}x{} is past the limit of {} pixels", width, height, grouped(maxImagePixels)));
}

} // namespace tile13
