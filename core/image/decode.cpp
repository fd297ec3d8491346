#include "core/image/decode.h"

#include "core/image/aseprite.h"
#include "core/image/bmp.h"
#include "core/image/gif.h"
#include "core/image/jpeg.h"
#include "core/image/lbm.h"
#include "core/image/pcx.h"
#include "core/image/png.h"
#include "core/image/tga.h"

namespace tile13 {
namespace {

struct Format {
    bool (*recognises)(const QByteArray&);
    Image (*decode)(const QByteArray&);
};

/// From the longest signature to none. An Aseprite file opens with its length, which can look like a short one.
constexpr std::array<Format, 8> formats{{{isPng, decodePng},
                                         {isLbm, decodeLbm},
                                         {isGif, decodeGif},
                                         {isAseprite, decodeAseprite},
                                         {isJpeg, decodeJpeg},
                                         {isBmp, decodeBmp},
                                         {isPcx, [](const QByteArray& bytes) { return decodePcx(bytes).image; }},
                                         {isTga, decodeTga}}};

const Format* formatOf(const QByteArray& bytes)
{
    const auto* const found =
        std::ranges::find_if(formats, [&](const Format& format) { return format.recognises(bytes); });
    return found != formats.end() ? found : nullptr;
}

} // namespace

bool isImage(const QByteArray& bytes)
{
    return formatOf(bytes) != nullptr;
}

Result<Image> decodeImage(const File& file)
{
    return attempt(file.path, [&] {
        const Format* format = formatOf(file.bytes);
        if (!format)
            fail(ProblemKind::BadImage, "this is not a PNG, PCX, BMP, TGA, LBM, GIF, Aseprite or JPEG image",
                 "save it as PNG");
        return format->decode(file.bytes);
    });
}

} // namespace tile13
