#include "overlays.h"

namespace player {
namespace {

/// 3x5 dots each: an octal digit is a row.
constexpr T13Word digitShapes[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717};
constexpr int dot = 2;

} // namespace

Overlays::Overlays(const T13Level& level, const T13Surface& frame) : m_level(level), m_frame(frame)
{
    T13Byte palette[T13_PALETTE_BYTES];
    t13Palette(&level, 0, palette);
    const auto brightness = [&](unsigned entry) {
        const unsigned red = entry * 3;
        return palette[red] + (2 * palette[red + 1]) + palette[red + 2];
    };
    for (unsigned entry = 1; entry < T13_PALETTE_BYTES / 3; ++entry) {
        m_light = brightness(entry) > brightness(m_light) ? entry : m_light;
        m_dark = brightness(entry) < brightness(m_dark) ? entry : m_dark;
    }
}

void Overlays::drawProbe(const T13View& view, const T13Box& box) const
{
    t13Fill(&m_frame, box.x - view.x, box.y - view.y, box.width, box.height, m_dark);
    t13Fill(&m_frame, box.x - view.x + 1, box.y - view.y + 1, box.width - 2, box.height - 2, m_light);
}

void Overlays::drawBlock(unsigned block, int x, int y) const
{
    const int width = m_level.head.tileWidth;
    const int height = m_level.head.tileHeight;
    if (block == T13BlockWall) {
        t13Fill(&m_frame, x, y, width, 1, m_light);
        t13Fill(&m_frame, x, y, 1, height, m_light);
        t13Fill(&m_frame, x, y + height - 1, width, 1, m_dark);
        t13Fill(&m_frame, x + width - 1, y, 1, height, m_dark);
    } else if (block == T13BlockPlatform) {
        t13Fill(&m_frame, x, y, width, 2, m_light);
        t13Fill(&m_frame, x, y + 2, width, 1, m_dark);
    } else if (block != T13BlockNone) {
        t13Fill(&m_frame, x + (width / 2) - 2, y + (height / 2) - 2, 4, 4, m_dark);
        t13Fill(&m_frame, x + (width / 2) - 1, y + (height / 2) - 1, 2, 2, m_light);
    }
}

void Overlays::drawBlocks(const T13View& view) const
{
    const int width = m_level.head.tileWidth;
    const int height = m_level.head.tileHeight;
    for (T13Int row = t13FloorDiv(view.y, height); row * height < view.y + m_frame.height; ++row)
        for (T13Int column = t13FloorDiv(view.x, width); column * width < view.x + m_frame.width; ++column)
            drawBlock(t13Block(&m_level, column, row), (column * width) - view.x, (row * height) - view.y);
}

void Overlays::drawNumber(unsigned number) const
{
    constexpr int digits = 3;
    t13Fill(&m_frame, 0, 0, ((4 * digits) + 1) * dot, 7 * dot, m_dark);
    for (int place = digits - 1; place >= 0 && number > 0; --place, number /= 10)
        for (int i = 0; i < 15; ++i)
            if (digitShapes[number % 10] & (040000U >> i))
                t13Fill(&m_frame, (1 + (4 * place) + (i % 3)) * dot, (1 + (i / 3)) * dot, dot, dot, m_light);
}

} // namespace player
