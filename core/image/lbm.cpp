#include "core/image/lbm.h"

#include "core/base/text.h"
#include "core/image/unpack.h"

#include <cmath>

namespace tile13 {
namespace {

constexpr int formHeaderBytes = 12;

enum class Masking : std::uint8_t { None, Plane, Colour };

// The Amiga's display modes that change what an index means.
constexpr std::uint32_t halfBrightMode = 0x80;
constexpr std::uint32_t holdAndModifyMode = 0x800;

/// What the chunks of a file say.
struct Form {
    bool isChunky = false;
    QSize size{0, 0};
    int planes = 0;
    Masking masking = Masking::None;
    bool hasRuns = false;
    int transparent = 0;
    std::uint32_t mode = 0;
    ColourTable table;
    std::vector<ColourCycle> cycles;

    [[nodiscard]] int planeBytes() const { return 2 * ceilDiv(size.width(), isChunky ? 2 : 16); }
    [[nodiscard]] bool hasMaskPlane() const { return masking == Masking::Plane && !isChunky; }
    [[nodiscard]] std::int64_t lineBytes() const
    {
        return std::int64_t{planeBytes()} * (isChunky ? 1 : planes + (hasMaskPlane() ? 1 : 0));
    }
};

void readBitmapHeader(ByteReader chunk, Form& form)
{
    form.size = {chunk.big<quint16>(), chunk.big<quint16>()};
    chunk.skip(4);
    form.planes = chunk.byte();
    form.masking = Masking{chunk.byte()};
    const int compression = chunk.byte();
    chunk.skip(1);
    form.transparent = chunk.big<quint16>();
    form.hasRuns = compression == 1;
    if (compression > 1)
        chunk.failUnsupported(text("compression {}", compression));
    if (form.planes < 1 || (form.planes > 8 && (form.planes != 24 || form.isChunky)))
        chunk.failUnsupported(counted(form.planes, "plane"));
}

void readCycle(ByteReader chunk, Form& form)
{
    constexpr double rateOfOneStepASecond = 16'384.0 / 60;
    constexpr int restingRate = 36;
    constexpr int activeFlag = 1;
    constexpr int reversedFlag = 2;
    chunk.skip(2);
    const int rate = chunk.big<qint16>();
    const int flags = chunk.big<quint16>();
    const int first = chunk.byte();
    const int last = chunk.byte();
    // Deluxe Paint for DOS, which alone writes chunky pictures, stops a range by its rate and not by the flag.
    if (rate > restingRate && first < last && (form.isChunky || (flags & activeFlag) != 0))
        form.cycles.push_back({first, last, static_cast<int>(std::lround(1000 * rateOfOneStepASecond / rate)),
                               (flags & reversedFlag) != 0});
}

/// Returns the body, which is the last chunk that matters.
ByteReader readChunks(ByteReader file, Form& form)
{
    while (true) {
        const QByteArrayView name(file.take(4));
        const std::int64_t length = file.big<quint32>();
        ByteReader chunk = file.part(length);
        if (name == "BODY")
            return chunk;
        if (name == "BMHD")
            readBitmapHeader(chunk, form);
        else if (name == "CMAP")
            form.table = rgbTable(chunk.take(std::min<std::int64_t>(length, std::int64_t{3} * paletteSize)));
        else if (name == "CAMG")
            form.mode = chunk.big<quint32>();
        else if (name == "CRNG")
            readCycle(chunk, form);
        file.skip(length % 2);
    }
}

Packet packetOf(std::uint8_t code)
{
    constexpr int nothing = 128;
    if (code == nothing)
        return {};
    return code < nothing ? Packet{code + 1, false} : Packet{257 - code, true};
}

/// Up to eight planes, from `firstPlane` on, as one number a pixel.
IndexedImage gather(ByteSpan body, const Form& form, int firstPlane, int count)
{
    IndexedImage indices(form.size);
    for (int y = 0; y < indices.height(); ++y)
        for (int plane = 0; plane < (form.isChunky ? 1 : count); ++plane)
            unpackPlane(body.subspan((y * form.lineBytes()) + (std::int64_t{firstPlane + plane} * form.planeBytes())),
                        form.isChunky ? 8 : 1, plane, indices.row(y));
    return indices;
}

Image trueColourFrom(ByteSpan body, const Form& form)
{
    RgbaImage pixels(form.size, black);
    for (int firstPlane = 0; const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        const IndexedImage levels = gather(body, form, firstPlane, 8);
        forEachCell(pixels.rect(), [&](Cell at) { pixels[at].*channel = static_cast<std::uint8_t>(levels[at]); });
        firstPlane += 8;
    }
    return {.pixels = std::move(pixels)};
}

Image indexedFrom(ByteSpan body, const Form& form)
{
    ColourTable table = form.table.empty() ? greyTable(1 << form.planes) : form.table;
    if ((form.mode & halfBrightMode) != 0 && form.planes == 6) {
        constexpr int own = 32;
        const auto half = [](std::uint8_t level) { return static_cast<std::uint8_t>(level / 2); };
        table.resize(own, black);
        for (const Rgba colour : ColourTable(table))
            table.push_back({half(colour.r), half(colour.g), half(colour.b), opaque});
    }
    Image image = indexedImage(gather(body, form, 0, form.planes), std::move(table));
    if (form.masking == Masking::Colour && form.transparent < std::ssize(image.table))
        image.table[form.transparent].a = 0;
    std::ranges::copy_if(form.cycles, std::back_inserter(image.cycles),
                         [&](const ColourCycle& cycle) { return cycle.last < std::ssize(image.table); });
    return image;
}

/// What a mask hides keeps its indices, unless it shares one with what is shown.
Image masked(Image image, const IndexedImage& mask)
{
    std::array<bool, paletteSize> isShown{};
    std::array<bool, paletteSize> isHidden{};
    forEachCell(image.indices.rect(),
                [&](Cell at) { (toInt(mask[at]) != 0 ? isShown : isHidden)[toInt(image.indices[at])] = true; });
    if (image.isIndexed() && std::ranges::equal(isShown, isHidden, [](bool a, bool b) { return !a || !b; })) {
        for (std::size_t entry = 0; entry < image.table.size(); ++entry)
            image.table[entry].a = isHidden[entry] ? 0 : opaque;
        return image;
    }
    RgbaImage pixels = toRgba(image);
    forEachCell(pixels.rect(), [&](Cell at) { pixels[at].a = toInt(mask[at]) != 0 ? opaque : 0; });
    return {.pixels = std::move(pixels)};
}

Image imageFrom(ByteSpan body, const Form& form)
{
    Image image = form.planes > 8 ? trueColourFrom(body, form) : indexedFrom(body, form);
    if (form.hasMaskPlane())
        return masked(std::move(image), gather(body, form, form.planes, 1));
    return image;
}

} // namespace

bool isLbm(const QByteArray& bytes)
{
    return bytes.startsWith("FORM") && (bytes.mid(8, 4) == "ILBM" || bytes.mid(8, 4) == "PBM ");
}

Image decodeLbm(const QByteArray& bytes)
{
    ByteReader file(bytes, "LBM");
    Form form{.isChunky = QByteArrayView(file.take(formHeaderBytes)).endsWith("PBM ")};
    ByteReader body = readChunks(file, form);
    requireImageSize(form.size.width(), form.size.height());
    if ((form.mode & holdAndModifyMode) != 0 && form.planes <= 8)
        body.failUnsupported("the Amiga's hold-and-modify colours");
    const std::int64_t length = form.lineBytes() * form.size.height();
    return form.hasRuns ? imageFrom(unpackRuns(body, length, 1, packetOf), form) : imageFrom(body.take(length), form);
}

} // namespace tile13
