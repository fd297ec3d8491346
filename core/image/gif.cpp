#include "core/image/gif.h"

#include "core/image/unpack.h"

#include <gif_lib.h>

#include <memory>

namespace tile13 {
namespace {

class GifReader {
public:
    explicit GifReader(const QByteArray& bytes) : m_file(bytes, "GIF")
    {
        int error = 0;
        m_gif.reset(DGifOpen(&m_file, onRead, &error));
        if (!m_gif)
            failWith(error);
    }
    ~GifReader() = default;
    Q_DISABLE_COPY_MOVE(GifReader)

    Image read()
    {
        findFirstFrame();
        const GifImageDesc& frame = m_gif->Image;
        const QRect place(frame.Left, frame.Top, frame.Width, frame.Height);
        const QSize screen(m_gif->SWidth, m_gif->SHeight);
        const QSize size = screen.isEmpty() ? QSize(place.right() + 1, place.bottom() + 1) : screen;
        requireImageSize(place.width(), place.height());
        requireImageSize(size.width(), size.height());

        const bool hasHoles = m_transparent != NO_TRANSPARENT_COLOR;
        const PaletteIndex uncovered = paletteIndex(hasHoles ? m_transparent : m_gif->SBackGroundColor);
        Image image = indexedImage(cropped(readFrame(), {-place.topLeft(), size}, uncovered), colourTable());
        if (hasHoles && m_transparent < std::ssize(image.table))
            image.table[m_transparent].a = 0;
        return image;
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    void findFirstFrame()
    {
        for (GifRecordType record{}; record != IMAGE_DESC_RECORD_TYPE;) {
            check(DGifGetRecordType(m_gif.get(), &record));
            if (record == TERMINATE_RECORD_TYPE)
                m_file.failDamaged("it ends before any picture");
            if (record == EXTENSION_RECORD_TYPE)
                readExtension();
        }
        check(DGifGetImageDesc(m_gif.get()));
    }

    void readExtension()
    {
        int code = 0;
        GifByteType* block = nullptr; // Its length, and then its bytes.
        check(DGifGetExtension(m_gif.get(), &code, &block));
        if (GraphicsControlBlock control{};
            block && code == GRAPHICS_EXT_FUNC_CODE && DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
            m_transparent = control.TransparentColor;
        while (block)
            check(DGifGetExtensionNext(m_gif.get(), &block));
    }

    IndexedImage readFrame()
    {
        const GifImageDesc& frame = m_gif->Image;
        constexpr std::int64_t bestLzwRatio = 4'096;
        m_file.require(areaOf({frame.Width, frame.Height}) / bestLzwRatio);
        IndexedImage indices({frame.Width, frame.Height});
        const auto readEvery = [&](int step, int first) {
            for (int y = first; y < indices.height(); y += step)
                check(DGifGetLine(m_gif.get(), reinterpret_cast<GifPixelType*>(indices.row(y).data()), frame.Width));
        };
        readEvery(frame.Interlace ? 8 : 1, 0);
        for (int step = frame.Interlace ? 8 : 1; step > 1; step /= 2)
            readEvery(step, step / 2);
        return indices;
    }

    [[nodiscard]] ColourTable colourTable() const
    {
        const ColorMapObject* map = m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap;
        if (!map)
            return greyTable(paletteSize);
        return rgbTable({reinterpret_cast<const std::uint8_t*>(map->Colors), sizeof(GifColorType) * map->ColorCount});
    }

    void check(int status) const
    {
        if (status != GIF_OK)
            failWith(m_gif->Error);
    }

    [[noreturn]] void failWith(int error) const
    {
        if (m_file.atEnd() || error == D_GIF_ERR_EOF_TOO_SOON)
            m_file.failCutShort();
        m_file.failDamaged(QString(GifErrorString(error)).toLower());
    }

    /// No exception may pass through giflib, so a short read is left for it to report.
    static int onRead(GifFileType* gif, GifByteType* to, int wanted)
    {
        auto& file = *static_cast<ByteReader*>(gif->UserData);
        const ByteSpan bytes = file.take(std::min<std::int64_t>(wanted, std::ssize(file.unread())));
        std::ranges::copy(bytes, to);
        return static_cast<int>(bytes.size());
    }

    ByteReader m_file;
    std::unique_ptr<GifFileType, Closer> m_gif;
    int m_transparent = NO_TRANSPARENT_COLOR;
};

} // namespace

bool isGif(const QByteArray& bytes)
{
    return bytes.startsWith("GIF8");
}

Image decodeGif(const QByteArray& bytes)
{
    return GifReader(bytes).read();
}

} // namespace tile13
