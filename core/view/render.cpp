#include "core/view/render.h"

#include "core/base/game.h"
#include "core/image/palette.h"
#include "core/image/quantise.h"
#include "core/view/legend.h"

#include <map>

namespace tile13::view {
namespace {

constexpr QSize glyphSize{3, 5};

/// An octal digit is a row of three pixels.
int glyphOf(QChar character)
{
    constexpr std::array digits{075557, 026227, 071747, 071717, 055711, 074717, 074757, 071122, 075757, 075717};
    if (character.isDigit())
        return digits[character.digitValue()];
    return character == 'B' ? 065656 : 072222;
}

/// Draws flat colours and small text on either kind of image.
class Pen {
public:
    explicit Pen(Image& image) : m_image(image)
    {
        for (const PaletteIndex index : image.indices.values())
            m_used[toInt(index)] = true;
    }

    void fill(const QRect& rect, Rgba colour)
    {
        if (m_image.isIndexed())
            forEachCell(rect & m_image.rect(),
                        [this, index = indexOf(colour)](Cell pixel) { m_image.indices[pixel] = index; });
        else
            forEachCell(rect & m_image.rect(), [&](Cell pixel) { m_image.pixels[pixel] = colour; });
    }

    void outline(const QRect& rect, Rgba colour)
    {
        fill({rect.topLeft(), rect.topRight()}, colour);
        fill({rect.bottomLeft(), rect.bottomRight()}, colour);
        fill({rect.topLeft(), rect.bottomLeft()}, colour);
        fill({rect.topRight(), rect.bottomRight()}, colour);
    }

    /// `height` places the label within `cell`: 0 at the top, 1 at the bottom.
    void label(const QRect& cell, double height, const QString& words, Rgba colour)
    {
        const int dot = std::max(1, cell.width() / 24);
        const int advance = (glyphSize.width() + 1) * dot;
        const QSize size((static_cast<int>(words.size()) * advance) + dot, (glyphSize.height() + 2) * dot);
        QPoint at = cell.topLeft() + QPoint((cell.width() - size.width()) / 2,
                                            static_cast<int>((cell.height() - size.height()) * height));
        fill({at, size}, black);
        for (const QChar character : words) {
            forEachCell({QPoint(), glyphSize}, [&](Cell bit) {
                const int bitsAfter = ((glyphSize.height() - bit.y) * glyphSize.width()) - 1 - bit.x;
                if (((glyphOf(character) >> bitsAfter) & 1) != 0)
                    fill({at + ((bit.point() + QPoint(1, 1)) * dot), QSize(dot, dot)}, colour);
            });
            at.rx() += advance;
        }
    }

private:
    PaletteIndex indexOf(Rgba colour)
    {
        return remembered(m_chosen, wordOf(colour), [&] {
            std::size_t entry = paletteSize - 1;
            while (entry > 0 && m_used[entry])
                --entry;
            if (entry > 0)
                m_image.table[entry] = colour;
            else
                entry = NearestColour(toPalette(m_image.table))(toRgb6(colour));
            m_used[entry] = true;
            return paletteIndex(entry);
        });
    }

    Image& m_image;
    std::array<bool, paletteSize> m_used{};
    std::map<std::uint32_t, PaletteIndex> m_chosen;
};

void drawOverlays(Image& image, const Snapshot& snapshot, const QRect& area, const RenderOptions& options)
{
    Pen pen(image);
    const auto scaled = [&](Cell corner) {
        const QPoint pixel = pixelOf(corner, snapshot.tileSize()) - area.topLeft();
        return QPoint(static_cast<int>(std::int64_t{pixel.x()} * image.size().width() / area.width()),
                      static_cast<int>(std::int64_t{pixel.y()} * image.size().height() / area.height()));
    };
    forEachCell(cellsUnder(area, snapshot.tileSize()) & snapshot.bounds(), [&](Cell cell) {
        const QRect rect(scaled(cell), scaled({cell.x + 1, cell.y + 1}) - QPoint(1, 1));
        if (const BlockType type = options.blocks ? snapshot.blockAt(cell) : BlockType::None; type != BlockType::None) {
            pen.outline(rect, colourOf(type));
            pen.label(rect, 0.5, labelOf(type), colourOf(type));
        }
        for (const Half half : drawingOrder)
            if (const tiled::Gid gid =
                    options.gids && options.halves[half] ? snapshot.gidAt(GidKind::Tiled, half, cell) : tiled::Gid())
                pen.label(rect, half == Half::Front ? 0 : 1, QString::number(gid.number()), colourOf(half));
    });
}

} // namespace

Result<Image> render(const Snapshot& snapshot, const RenderOptions& options)
{
    return attempt({}, [&] {
        const Cell camera = options.camera.value_or(Cell::at(snapshot.bounds().topLeft()));
        const QSize tile = snapshot.tileSize();
        if (std::max(std::abs(double{1} * camera.x * tile.width()), std::abs(double{1} * camera.y * tile.height())) >
            tiled::maxMapSidePixels)
            fail(ProblemKind::PastLimit,
                 text("the camera is more than {} pixels from the origin", grouped(tiled::maxMapSidePixels)));
        const QRect area = options.full ? snapshot.pixelBounds()
                                        : QRect(pixelOf(camera, tile) + options.pixel.value_or(QPoint()), screenSize);

        // On a 4:3 monitor a pixel of mode 13h is 6/5 as tall as it is wide.
        const std::int64_t width = std::int64_t{area.width()} * options.scale;
        const std::int64_t height = std::int64_t{area.height()} * options.scale * (options.aspect ? 6 : 5) / 5;
        requireImageSize(width, height);
        const QSize size(static_cast<int>(width), static_cast<int>(height));

        const FrameRequest request{
            .area = area, .isScreen = !options.full, .halves = options.halves, .milliseconds = options.milliseconds};
        Image image = resized(drawFrame(snapshot, request), size);
        if (options.blocks || options.gids)
            drawOverlays(image, snapshot, area, options);
        return image;
    });
}

} // namespace tile13::view
