#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/viewing.h"
#include "core/view/render.h"
#include "core/view/save_picture.h"

namespace tile13::cli {

Exit renderCommand(Flags& flags)
{
    constexpr int largestScale = 64;
    Selection selection;
    QString output;
    view::View view = view::View::Export;
    view::RenderOptions options;
    bool force = false;
    flags.map(selection.paths);
    flags.option("-o,--output", "OUT.png|OUT.pcx", "The picture to write", [&](const QString& word) {
        output = word;
        return word.endsWith(".png", Qt::CaseInsensitive) || word.endsWith(".pcx", Qt::CaseInsensitive);
    });
    flags.require("--output");
    addViewFlag(flags, view);
    flags.option("--camera", "X,Y", "The screen's top left cell (default: the map's)", [&](const QString& word) {
        const std::optional<QPoint> cell = pairFrom(word, ',');
        options.camera = Cell::at(cell.value_or(QPoint()));
        return cell.has_value();
    });
    flags.option("--pixel", "X,Y", "The same in pixels, from the map's top left", [&](const QString& word) {
        options.pixel = pairFrom(word, ',');
        return options.pixel && options.pixel->manhattanLength() <= tiled::maxMapSidePixels;
    });
    flags.option("--time", "MS", "How long animations have run (default: 0)", [&](const QString& word) {
        bool isNumber = false;
        options.milliseconds = word.toUInt(&isNumber);
        return isNumber;
    });
    flags.toggle("--full", options.full, "Draw the whole map, not one screen");
    flags.exclude("--full", "--camera");
    flags.exclude("--full", "--pixel");
    flags.exclude("--pixel", "--camera");
    flags.option("--layers", "back,front", "Draw one half, or both", [&](const QString& word) {
        QStringList names = word.toLower().remove(' ').split(',');
        options.halves = {names.removeAll("front") > 0, names.removeAll("back") > 0};
        return names.isEmpty();
    });
    flags.toggle("--blocks", options.blocks, "Mark each block with its type");
    flags.toggle("--gids", options.gids, "Write each tile's GID on it, Front's above Back's");
    flags.number("--scale", options.scale, 1, largestScale, "Enlarge N times");
    flags.toggle("--aspect", options.aspect, "Stretch to 4:3, as a monitor does");
    flags.toggle("--force", force, "Overwrite a file that is no earlier rendering, though never an input");
    flags.settings(selection.flags);
    flags.parse();

    const std::optional<view::Snapshot> snapshot = pictureOf(selection, view);
    if (!snapshot)
        return Exit::BadInput;
    orFail(view::savePicture(output, orFail(view::render(*snapshot, options)), snapshot->inputs, force));
    return Exit::Done;
}

} // namespace tile13::cli
