#include "overlays.h"

namespace player {
namespace {

/// A digit is up to seven bars, each a box in dots of 2x2 pixels.
constexpr T13Box bars[] = {{0, 0, 3, 1}, {2, 0, 1, 3}, {2, 2, 1, 3}, {0, 4, 3, 1},
                           {0, 2, 1, 3}, {0, 0, 1, 3}, {0, 2, 3, 1}};
constexpr T13Byte barsOfDigit[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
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
    constexpr int digits = 2;
    t13Fill(&m_frame, 0, 0, ((4 * digits) + 1) * dot, 7 * dot, m_dark);
    for (int left = (4 * digits) - 3; left > 0 && number > 0; left -= 4, number /= 10) {
        unsigned lit = barsOfDigit[number % 10];
        for (const T13Box& bar : bars) {
            if (lit & 1)
                t13Fill(&m_frame, (left + bar.x) * dot, (1 + bar.y) * dot, bar.width * dot, bar.height * dot, m_light);
            lit >>= 1;
        }
    }
}

} // namespace player
