#include "core/image/aseprite_file.h"

#include "core/base/text.h"
#include "core/image/unpack.h"

namespace tile13::aseprite {
namespace {

constexpr int headerBytes = 128;
constexpr int frameSignature = 0xF1FA;

enum class Chunk : std::uint16_t {
    OldPalette = 0x0004,
    OldVgaPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    Palette = 0x2019,
    Tileset = 0x2023
};

enum class CelKind : std::uint16_t { Raw, Linked, Deflated, Tilemap };

QString readString(ByteReader& chunk)
{
    return QString::fromUtf8(QByteArrayView(chunk.take(chunk.little<quint16>())));
}

QSize readSize(ByteReader& chunk)
{
    return {chunk.little<quint16>(), chunk.little<quint16>()};
}

class FrameReader {
public:
    Frame read(ByteReader file) &&
    {
        readHeader(file.part(headerBytes));
        ByteReader chunks = file.part(std::int64_t{file.little<quint32>()} - 4);
        if (chunks.little<quint16>() != frameSignature)
            chunks.failDamaged("no frame starts here");
        chunks.skip(10); // The frame's length tells where its chunks end, so their count is not needed.
        while (!chunks.atEnd())
            readChunk(chunks.part(std::int64_t{chunks.little<quint32>()} - 4));
        std::ranges::stable_sort(m_frame.cels, {}, &Cel::order);
        return std::move(m_frame);
    }

private:
    void readHeader(ByteReader header)
    {
        header.skip(8);
        m_frame.size = readSize(header);
        requireImageSize(m_frame.size.width(), m_frame.size.height());
        const auto bits = header.little<quint16>();
        if (bits != 8 && bits != 16 && bits != 32)
            header.failDamaged(text("no sprite has {} a pixel", counted(bits, "bit")));
        m_frame.depth = Depth{bits};
        const auto flags = header.little<quint32>();
        m_layersHaveOpacity = (flags & 1) != 0;
        m_groupsHaveOpacity = (flags & 2) != 0;
        header.skip(10);
        m_frame.transparent = paletteIndex(header.byte());
    }

    void readChunk(ByteReader chunk)
    {
        switch (const Chunk kind{chunk.little<quint16>()}; kind) {
        case Chunk::OldPalette:
        case Chunk::OldVgaPalette:
            if (!m_hasNewPalette)
                readOldPalette(chunk, kind == Chunk::OldVgaPalette);
            break;
        case Chunk::Palette:
            readPalette(chunk);
            break;
        case Chunk::Layer:
            readLayer(chunk);
            break;
        case Chunk::Cel:
            readCel(chunk);
            break;
        case Chunk::Tileset:
            readTileset(chunk);
            break;
        }
    }

    /// A sprite in true colour may have more entries than an index can reach.
    void setEntry(std::size_t entry, Rgba colour)
    {
        if (entry >= paletteSize)
            return;
        m_frame.table.resize(std::max(m_frame.table.size(), entry + 1), black);
        m_frame.table[entry] = colour;
    }

    void readOldPalette(ByteReader chunk, bool hasSixBits)
    {
        std::size_t entry = 0;
        for (int packets = chunk.little<quint16>(); packets > 0; --packets) {
            entry += chunk.byte();
            const std::int64_t count = chunk.byte();
            for (const Rgba colour : rgbTable(chunk.take(3 * (count > 0 ? count : paletteSize))))
                setEntry(entry++, hasSixBits ? toRgba(Rgb6{colour.r, colour.g, colour.b}) : colour);
        }
    }

    void readPalette(ByteReader chunk)
    {
        m_hasNewPalette = true;
        chunk.skip(4);
        const std::int64_t first = chunk.little<quint32>();
        const std::int64_t last = chunk.little<quint32>();
        chunk.skip(8);
        for (std::int64_t entry = first; entry <= last; ++entry) {
            const bool hasName = (chunk.little<quint16>() & 1) != 0;
            setEntry(entry, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (hasName)
                readString(chunk);
        }
    }

    void readLayer(ByteReader chunk)
    {
        enum Flag : std::uint8_t { Visible = 1, Background = 8, Reference = 64 };
        enum Kind : std::uint8_t { Group = 1, Tilemap = 2 };
        const int flags = chunk.little<quint16>();
        const int kind = chunk.little<quint16>();
        m_groups.resize(std::min<std::size_t>(chunk.little<quint16>(), m_groups.size()));
        const Layer parent = m_groups.empty() ? Layer() : m_groups.back();
        chunk.skip(4);
        Layer layer{.isShown = parent.isShown && (flags & (Visible | Reference)) == Visible,
                    .isBackground = (flags & Background) != 0,
                    .mode = Mode{chunk.little<quint16>()}};
        const std::uint8_t opacity = chunk.byte();
        const bool hasOpacity = kind == Group ? m_groupsHaveOpacity : m_layersHaveOpacity && !layer.isBackground;
        layer.opacity = combined(parent.opacity, hasOpacity ? opacity : opaque);
        chunk.skip(3);
        layer.name = readString(chunk);
        if (kind == Tilemap)
            layer.tileset = chunk.little<quint32>();
        const Mode lastKnown = kind == Group && m_groupsHaveOpacity ? Mode::Normal : Mode::Divide;
        if (layer.isShown && layer.mode > lastKnown)
            chunk.failUnsupported(text("the blend mode of \"{}\"", layer.name));
        if (kind == Group)
            m_groups.push_back(layer);
        m_layers.push_back(layer);
    }

    void readCel(ByteReader chunk)
    {
        const int number = chunk.little<quint16>();
        if (number >= std::ssize(m_layers))
            chunk.failDamaged(text("a cel is on layer {}, of {}", number, m_layers.size()));
        const Layer& layer = m_layers[number];
        const QPoint position{chunk.little<qint16>(), chunk.little<qint16>()};
        const std::uint8_t opacity = combined(chunk.byte(), layer.opacity);
        const CelKind kind{chunk.little<quint16>()};
        const int lift = chunk.little<qint16>();
        chunk.skip(5);
        // In the first frame there is nothing to link to.
        if (kind == CelKind::Linked || kind > CelKind::Tilemap)
            chunk.failDamaged(text("layer \"{}\" has a cel of kind {}", layer.name, static_cast<int>(kind)));
        const QSize size = readSize(chunk);
        const std::optional<CellBits> cellBits =
            kind == CelKind::Tilemap ? std::optional(readCellBits(chunk)) : std::nullopt;
        if (layer.isShown && opacity > 0 && !size.isEmpty())
            m_frame.cels.push_back(
                {layer, position, opacity, {number + lift, lift}, {chunk, size, kind != CelKind::Raw}, cellBits});
    }

    static CellBits readCellBits(ByteReader& chunk)
    {
        if (const int bits = chunk.little<quint16>(); bits != 32)
            chunk.failUnsupported(text("a tilemap of {} a cell", counted(bits, "bit")));
        const CellBits bits{chunk.little<quint32>(), chunk.little<quint32>(), chunk.little<quint32>(),
                            chunk.little<quint32>()};
        chunk.skip(10);
        return bits;
    }

    void readTileset(ByteReader chunk)
    {
        enum Flag : std::uint8_t { Linked = 1, Embedded = 2 };
        const auto id = chunk.little<quint32>();
        const auto flags = chunk.little<quint32>();
        const std::int64_t count = chunk.little<quint32>();
        const QSize tile = readSize(chunk);
        chunk.skip(16);
        readString(chunk);
        chunk.skip((flags & Linked) != 0 ? 8 : 0);
        if ((flags & Embedded) == 0 || count == 0)
            return;
        requireImageSize(tile.width(), tile.height() * count);
        const QSize size(tile.width(), static_cast<int>(tile.height() * count));
        m_frame.tilesets.insert({id, {tile, {chunk.part(chunk.little<quint32>()), size}}});
    }

    Frame m_frame;
    std::vector<Layer> m_layers;
    std::vector<Layer> m_groups; ///< Those that the last layer is in, from the outermost.
    bool m_layersHaveOpacity = false;
    bool m_groupsHaveOpacity = false;
    bool m_hasNewPalette = false;
};

} // namespace

Frame readFirstFrame(const QByteArray& bytes)
{
    return FrameReader().read({bytes, "Aseprite file"});
}

} // namespace tile13::aseprite
