#include "core/image/png.h"

#include "core/base/problem.h"
#include "core/image/unpack.h"

#include <QtEndian>

#include <libdeflate.h>
#include <png.h>

#include <cstring>
#include <memory>

namespace tile13 {
namespace {

class PngReader {
public:
    explicit PngReader(const QByteArray& bytes)
        : m_unread(bytes), m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          m_info(png_create_info_struct(m_png))
    {
        png_set_read_fn(m_png, this, onRead);
        // Our own limit applies instead, with a message that states it.
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
#ifdef PNG_IGNORE_ADLER32
        // The chunks' CRCs already vouch for the data. Later versions of libpng have this option only if built with it.
        png_set_option(m_png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    }
    ~PngReader()
    {
        png_destroy_read_struct(&m_png, &m_info, nullptr);
    }
    Q_DISABLE_COPY_MOVE(PngReader)

    Image read()
    {
        guarded([this] { png_read_info(m_png, m_info); });
        const png_uint_32 width = png_get_image_width(m_png, m_info);
        const png_uint_32 height = png_get_image_height(m_png, m_info);
        requireImageSize(width, height);
        // Before any memory is set aside for pixels that cannot be there.
        if (png_get_rowbytes(m_png, m_info) * height / bestDeflateRatio > static_cast<std::size_t>(m_unread.size()))
            fail(ProblemKind::BadImage, "the PNG is cut short", "save it again from a paint program");
        const QSize size(static_cast<int>(width), static_cast<int>(height));

        if (png_get_color_type(m_png, m_info) == PNG_COLOR_TYPE_PALETTE) {
            png_set_packing(m_png);
            return indexedImage(readRows<PaletteIndex>(size), colourTable());
        }
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, opaque, PNG_FILLER_AFTER);
        return {.pixels = readRows<Rgba>(size)};
    }

private:
    /// libpng leaves by longjmp, so `calls` holds nothing that has a destructor.
    template <typename Calls>
    void guarded(Calls calls)
    {
        if (setjmp(png_jmpbuf(m_png)) != 0) // NOLINT(*-setjmp*): libpng's way to report errors
            fail(ProblemKind::BadImage, "the PNG is damaged: " + m_error, "save it again from a paint program");
        calls();
    }

    template <typename Pixel>
    Raster<Pixel> readRows(QSize size)
    {
        Raster<Pixel> pixels(size);
        guarded([&] {
            const int passes = png_set_interlace_handling(m_png);
            png_read_update_info(m_png, m_info);
            for (int pass = 0; pass < passes; ++pass)
                for (int y = 0; y < size.height(); ++y)
                    png_read_row(m_png, reinterpret_cast<png_bytep>(pixels.row(y).data()), nullptr);
        });
        return pixels;
    }

    [[nodiscard]] ColourTable colourTable() const
    {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int colourCount = 0;
        int alphaCount = 0;
        png_get_PLTE(m_png, m_info, &colours, &colourCount);
        png_get_tRNS(m_png, m_info, &alphas, &alphaCount, nullptr);
        ColourTable table(colourCount);
        for (int i = 0; i < colourCount; ++i)
            table[i] = {colours[i].red, colours[i].green, colours[i].blue, i < alphaCount ? alphas[i] : opaque};
        return table;
    }

    static void onRead(png_structp png, png_bytep to, std::size_t count)
    {
        QByteArrayView& unread = static_cast<PngReader*>(png_get_io_ptr(png))->m_unread;
        if (std::cmp_greater(count, unread.size()))
            png_error(png, "the file is cut short");
        std::memcpy(to, unread.data(), count);
        unread = unread.sliced(static_cast<qsizetype>(count));
    }

    static void onError(png_structp png, png_const_charp message)
    {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_error = message;
        png_longjmp(png, 1);
    }

    /// They concern colour profiles and comments, which change no pixel here.
    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

    QByteArrayView m_unread;
    QString m_error;
    png_structp m_png;
    png_infop m_info;
};

QByteArray bigEndian(std::int64_t value)
{
    const quint32_be word(static_cast<quint32>(value));
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

/// Tile art repeats exactly, so unfiltered rows pack best; libdeflate packs them twice as fast as libpng's zlib.
template <typename Pixel>
QByteArray packedRows(const Raster<Pixel>& pixels)
{
    QByteArray rows;
    rows.reserve(static_cast<qsizetype>(pixels.values().size_bytes()) + pixels.height());
    for (int y = 0; y < pixels.height(); ++y)
        rows.append(char{PNG_FILTER_VALUE_NONE}).append(QByteArrayView(std::as_bytes(pixels.row(y))));

    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    QByteArray packed(static_cast<qsizetype>(libdeflate_zlib_compress_bound(compressor.get(), rows.size())),
                      Qt::Uninitialized);
    packed.resize(static_cast<qsizetype>(
        libdeflate_zlib_compress(compressor.get(), rows.constData(), rows.size(), packed.data(), packed.size())));
    return packed;
}

} // namespace

bool isPng(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG");
}

PngHeader readPngHeader(const QByteArray& bytes)
{
    constexpr int fieldsAt = 16;
    ByteReader file(bytes, "PNG");
    file.skip(fieldsAt);
    const PngHeader header{{file.big<qint32>(), file.big<qint32>()}, file.byte()};
    requireImageSize(header.size.width(), header.size.height());
    return header;
}

Image decodePng(const QByteArray& bytes)
{
    return PngReader(bytes).read();
}

QByteArray pngChunk(const char* type, const QByteArray& data)
{
    return bigEndian(data.size()) + type + data +
           bigEndian(libdeflate_crc32(libdeflate_crc32(0, type, 4), data.constData(), data.size()));
}

QByteArray encodePng(const Image& image)
{
    constexpr char bitDepth = 8;
    const char colourType = image.isIndexed() ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB_ALPHA;
    QByteArray png("\x89PNG\r\n\x1A\n");
    png += pngChunk("IHDR", bigEndian(image.size().width()) + bigEndian(image.size().height()) + bitDepth + colourType +
                                QByteArray(3, 0));
    if (image.isIndexed()) {
        auto alphas = mapped<QByteArray>(image.table, [](Rgba colour) { return static_cast<char>(colour.a); });
        while (alphas.endsWith(static_cast<char>(opaque)))
            alphas.chop(1);
        png += pngChunk("PLTE", rgbBytes(image.table));
        if (!alphas.isEmpty())
            png += pngChunk("tRNS", alphas);
    }
    png += pngChunk("IDAT", image.isIndexed() ? packedRows(image.indices) : packedRows(image.pixels));
    png += pngChunk("IEND", {});
    return png;
}

} // namespace tile13
