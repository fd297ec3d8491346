#include "core/image/palette.h"

#include "tests/fuzz/target.h"

void fuzz(const tile13::File& file)
{
    // Pictures go to libpng and stb, which have fuzzers of their own.
    if (file.bytes.startsWith("\x89PNG") || file.bytes.startsWith("GIF8") || file.bytes.startsWith("\xFF\xD8"))
        return;
    if (const auto palette = tile13::decodePalette(file); palette && tile13::encodePal(*palette).size() != 768)
        qFatal("a palette does not make a .PAL");
}
