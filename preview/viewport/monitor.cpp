#include "preview/viewport/monitor.h"

#include "core/base/game.h"

namespace tile13::preview {
namespace {

std::span<const QRgb> rowOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// `share` is the first colour's, in 256ths.
constexpr QRgb mixed(QRgb one, QRgb other, unsigned share)
{
    const auto mix = [=](QRgb channels) {
        return ((((one & channels) * share) + ((other & channels) * (256 - share))) >> 8) & channels;
    };
    return 0xFF000000 | mix(0xFF00FF) | mix(0x00FF00);
}

constexpr QRgb onBlack(Rgba colour)
{
    const Rgba shown = premultiplied(colour);
    return qRgb(shown.r, shown.g, shown.b);
}

} // namespace

void paintScreenRectangle(QPainter& painter, const QRectF& screen)
{
    painter.setPen(QPen(Qt::black, 3));
    painter.drawRect(screen);
    painter.setPen(QPen(Qt::white, 1));
    painter.drawRect(screen);
}

QSize monitorSize(QSize available, bool aspect)
{
    const QSize unit = aspect ? QSize(320, 240) : screenSize;
    return unit * std::max(1, std::min(available.width() / unit.width(), available.height() / unit.height()));
}

QImage colourFrame(const Image& frame, std::optional<PaletteRange> lit)
{
    QImage coloured(frame.size(), QImage::Format_RGB32);
    auto* const pixels = reinterpret_cast<QRgb*>(coloured.bits());
    std::array<QRgb, paletteSize> colours{};
    for (int entry = 0; entry < std::ssize(frame.table); ++entry) {
        colours[entry] = onBlack(frame.table[entry]);
        if (lit)
            colours[entry] =
                lit->contains(entry) ? mixed(colours[entry], qRgb(255, 255, 255), 128) : mixed(colours[entry], 0, 56);
    }
    std::ranges::transform(frame.indices.values(), pixels, [&](PaletteIndex index) { return colours[toInt(index)]; });
    std::ranges::transform(frame.pixels.values(), pixels, onBlack);
    return coloured;
}

void paintEnlarged(QPainter& painter, const QImage& frame, QSize size)
{
    // One row at a time stays in the cache, where a whole enlarged picture would not.
    QImage row(size.width(), 1, QImage::Format_RGB32);
    const int scale = size.width() / frame.width();
    int held = -1;
    for (int y = 0; y < size.height(); ++y) {
        // In units of which a row of the result has the frame's height, and a row of the frame the result's.
        const int top = y * frame.height();
        const int source = top / size.height();
        const int within = std::min(((source + 1) * size.height()) - top, frame.height());
        const bool isShared = within < frame.height();
        if (isShared || source != held) {
            const std::span<const QRgb> upper = rowOf(frame, source);
            const std::span<const QRgb> lower = rowOf(frame, isShared ? source + 1 : source);
            const unsigned share = within * 256 / frame.height();
            auto* to = reinterpret_cast<QRgb*>(row.bits());
            for (std::size_t x = 0; x < upper.size(); ++x)
                to = std::fill_n(to, scale, isShared ? mixed(upper[x], lower[x], share) : upper[x]);
            held = isShared ? -1 : source;
        }
        painter.drawImage(0, y, row);
    }
}

} // namespace tile13::preview
