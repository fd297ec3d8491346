#include "game.h"
#include "options.h"
#include "pc.h"

namespace player {
namespace {

constexpr const char* usage = "PLAY NAME.T13 [/AT X Y] [/TIME MS] [/SHOT | /BENCH FRAMES]\n"
                              "Arrows walk, Up or Space jumps, B shows blocks, F the frame rate. Esc quits.\n";

void showPlanes(const T13Level& level, const T13Surface& frame, const T13View& view)
{
    t13Draw(&level, &frame, &view, T13DrawClear | T13DrawBack | T13DrawFront);
    pc::Screen::show(frame);
}

/// Saves what the card holds, not what was sent to it.
bool saveShot(const T13Level& level, const T13Surface& frame, const Options& options)
{
    T13Byte palette[T13_PALETTE_BYTES];
    const pc::Screen screen;
    t13Palette(&level, options.time, palette);
    pc::Screen::setPalette(palette);
    showPlanes(level, frame, t13Screen(options.x, options.y, options.time));

    // The 64 KB of video memory have room for the palette after the pixels.
    pc::Screen::readPalette(palette);
    t13FarWrite(pc::Screen::memory + pc::Screen::bytes, palette, sizeof palette);
    return pc::writeFile("SHOT.RAW", pc::Screen::memory, pc::Screen::bytes + sizeof palette);
}

T13Long microsecondsPerFrame(const T13Level& level, const T13Surface& frame, const Options& options, pc::Clock& clock)
{
    const pc::Screen screen;
    const T13Long start = clock.microseconds();
    for (T13Int i = 0; i < options.benchFrames; ++i)
        showPlanes(level, frame, t13Screen(options.x + i, options.y, options.time + (i * frameMilliseconds)));
    return (clock.microseconds() - start) / options.benchFrames;
}

void printFigure(const char* name, T13Long figure)
{
    pc::print(name);
    pc::print(figure);
    pc::print("\n");
}

int complain(const char* path, const char* reason)
{
    pc::print(path);
    pc::print(": ");
    pc::print(reason);
    pc::print("\n");
    return 1;
}

int run(Options& options)
{
    T13Surface frame;
    if (!pc::allocateFrame(frame))
        return complain(options.path, t13ErrorText(T13OutOfMemory));

    pc::Clock clock;
    T13Level level;
    const T13Long start = clock.microseconds();
    T13Error error = t13Load(&level, options.path);
    const T13Long loading = clock.microseconds() - start;
    if (error != T13Ok)
        return complain(options.path, t13ErrorText(error));

    if (options.shot)
        return saveShot(level, frame, options) ? 0 : complain("SHOT.RAW", "the file cannot be written");
    if (options.benchFrames > 0) {
        const T13Long drawing = microsecondsPerFrame(level, frame, options, clock);
        printFigure("load_us ", loading);
        printFigure("frame_us ", drawing);
        return 0;
    }
    error = play(level, frame, options, clock);
    return error == T13Ok ? 0 : complain(options.path, t13ErrorText(error));
}

} // namespace
} // namespace player

int main()
{
    player::Options options;
    if (player::parse(pc::commandLine(), options))
        return player::run(options);
    pc::print(player::usage);
    return 2;
}
