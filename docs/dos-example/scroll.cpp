// Scrolls through LEVEL.T13 from left to right.
#include "pc.h"

int main()
{
    T13Level level;
    T13Surface frame;
    T13Byte palette[T13_PALETTE_BYTES];
    if (t13Load(&level, "LEVEL.T13") != T13Ok || !pc::allocateFrame(frame))
        return 1;
    const pc::Screen screen;
    for (T13Int x = 0; x + T13_SCREEN_WIDTH <= level.head.columns * level.head.tileWidth; ++x) {
        const T13View view = t13Screen(x, 0, x * 1000 / 70);
        t13Draw(&level, &frame, &view, T13DrawClear | T13DrawBack | T13DrawFront);
        t13Palette(&level, view.time, palette);
        pc::Screen::awaitRetrace();
        pc::Screen::setPalette(palette);
        pc::Screen::show(frame);
    }
    return 0;
}
