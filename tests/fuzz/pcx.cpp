#include "core/image/pcx.h"

#include "tests/fuzz/target.h"

void fuzz(const tile13::File& file)
{
    using namespace tile13;
    static_cast<void>(attempt(file.path, [&] {
        const Image image = decodePcx(file.bytes).image;
        if (decodePcx(encodePcx(image)).image.indices != image.indices || toRgba(image).size() != image.size())
            qFatal("a PCX does not survive being written and read");
    }));
}
