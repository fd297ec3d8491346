#include "core/image/palette.h"

#include "core/image/decode.h"
#include "tests/fuzz/target.h"

void fuzz(const tile13::File& file)
{
    // Pictures have a fuzzer of their own.
    if (tile13::isImage(file.bytes))
        return;
    if (const auto palette = tile13::decodePalette(file); palette && tile13::encodePal(*palette).size() != 768)
        qFatal("a palette does not make a .PAL");
}
