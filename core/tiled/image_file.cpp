#include "core/tiled/image_file.h"

#include "core/image/blend.h"
#include "core/image/decode.h"
#include "core/image/pcx.h"
#include "core/image/png.h"

namespace tile13::tiled {

ImageFile::ImageFile(Result<File> file, QString name, std::optional<Rgba> colourKey, std::shared_ptr<Cache> cache,
                     std::function<Image()> draw)
    : m_file(std::move(file)), m_name(std::move(name)), m_colourKey(colourKey), m_cache(std::move(cache)),
      m_draw(std::move(draw))
{
}

const Image& ImageFile::image() const
{
    const std::scoped_lock lock(m_decoding);
    // A drawing depends on other files too, so the cache cannot know it by this one's content.
    if (!m_image && m_draw)
        m_image = std::make_shared<const Image>(inFile(m_file->path, std::cref(m_draw)));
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

QSize ImageFile::size() const
{
    if (m_file && isPng(m_file->bytes))
        return inFile(m_file->path, [this] { return readPngHeader(m_file->bytes).size; });
    return image().size();
}

RgbaImage ImageFile::pixels(const QRect& part) const
{
    RgbaImage pixels = toRgba(image(), part);
    premultiply(pixels, m_colourKey.value_or(Rgba{}));
    return pixels;
}

} // namespace tile13::tiled
