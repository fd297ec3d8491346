#include "preview/monitor.h"

#include "core/engine/limits.h"

#include <cstring>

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

QSize monitorSize(QSize available, bool aspect)
{
    const QSize unit = aspect ? QSize(320, 240) : engine::screenSize;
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

void enlarge(const QImage& frame, QImage& monitor)
{
    const int scale = monitor.width() / frame.width();
    int previous = -1;
    for (int y = 0; y < monitor.height(); ++y) {
        // In units of which a monitor row has the frame's height, and a frame row the monitor's.
        const int top = y * frame.height();
        const int source = top / monitor.height();
        const int within = std::min(((source + 1) * monitor.height()) - top, frame.height());
        const bool isShared = within < frame.height();
        auto* to = reinterpret_cast<QRgb*>(monitor.scanLine(y));
        if (!isShared && source == previous) {
            std::memcpy(to, monitor.constScanLine(y - 1), monitor.bytesPerLine());
            continue;
        }
        const std::span<const QRgb> upper = rowOf(frame, source);
        const std::span<const QRgb> lower = rowOf(frame, isShared ? source + 1 : source);
        const unsigned share = within * 256 / frame.height();
        for (std::size_t x = 0; x < upper.size(); ++x)
            to = std::fill_n(to, scale, isShared ? mixed(upper[x], lower[x], share) : upper[x]);
        previous = isShared ? -1 : source;
    }
}

} // namespace tile13::preview
