#include "core/tiled/image_file.h"

#include "core/image/blend.h"
#include "core/image/decode.h"
#include "core/image/pcx.h"

namespace tile13::tiled {

ImageFile::ImageFile(Result<File> file, QString name, std::optional<Rgba> colourKey, std::shared_ptr<Cache> cache)
    : m_file(std::move(file)), m_name(std::move(name)), m_colourKey(colourKey), m_cache(std::move(cache))
{
}

const Image& ImageFile::image() const
{
    const std::scoped_lock lock(m_decoding);
    if (!m_image) {
        const File file = orFail(m_file);
        m_image = m_cache->images.get(file.hash, [&] {
            Image decoded = orFail(decodeImage(file));
            if (decoded.isIndexed() && isPcx(file.bytes))
                decoded.table.front().a = 0;
            return decoded;
        });
    }
    return *m_image;
}

RgbaImage ImageFile::pixels(const QRect& part) const
{
    RgbaImage pixels = toRgba(image(), part);
    premultiply(pixels, m_colourKey.value_or(Rgba{}));
    return pixels;
}

} // namespace tile13::tiled
