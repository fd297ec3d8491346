// Loads a map as the DOS engine does, and saves its first screen: first_screen MAP.TMX GAME.PAL OUT.png

#include "core/engine/draw.h"
#include "core/engine/limits.h"
#include "core/engine/load.h"
#include "core/image/palette.h"
#include "core/image/png.h"

using namespace tile13;

int main(int argc, char** argv)
{
    if (argc != 4)
        return 2;
    const Result<void> done = attempt(argv[1], [argv] {
        Inputs inputs;
        const engine::TileMap map = orFail(engine::loadTileMap(argv[1], engine::realDisk(inputs))).map;
        const Palette palette = orFail(decodePalette(inputs.read(argv[2])));

        IndexedImage frame(engine::screenSize);
        const CellRect window = engine::windowAt(map, {0, 0}, frame.size());
        engine::drawLayer(map, engine::Half::Back, window, frame);
        engine::drawLayer(map, engine::Half::Front, window, frame);
        orFail(replaceFile(argv[3], encodePng({frame, toColourTable(palette)})));
    });
    if (!done)
        qWarning("%s", qPrintable(describe(done.error())));
    return done ? 0 : 1;
}
