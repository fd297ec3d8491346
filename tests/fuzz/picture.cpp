#include "core/image/decode.h"
#include "core/image/jpeg.h"
#include "core/image/png.h"
#include "tests/fuzz/target.h"

void fuzz(const tile13::File& file)
{
    using namespace tile13;
    // These go to libpng and stb, which have fuzzers of their own.
    if (isPng(file.bytes) || isJpeg(file.bytes))
        return;
    const Result<Image> image = decodeImage(file);
    if (!image)
        return;
    const auto isInTable = [&](int entry) { return entry < std::ssize(image->table); };
    if (image->size().isEmpty() || image->table.size() > paletteSize ||
        (image->isIndexed() && !isInTable(toInt(std::ranges::max(image->indices.values())))) ||
        !std::ranges::all_of(image->cycles, isInTable, &ColourCycle::last))
        qFatal("a picture has no pixels, or refers past its table");
}
