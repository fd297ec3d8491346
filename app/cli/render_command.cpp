#include "app/cli/console.h"
#include "app/cli/viewing.h"
#include "core/view/render.h"

namespace tile13::cli {
namespace {

class RenderCommand : public Command {
public:
    void describe(Flags flags) override
    {
        constexpr int largestScale = 64;
        flags.map(m_path);
        flags.option("-o,--output", "OUT.png|OUT.pcx", "The picture to write", [this](const QString& word) {
            m_output = word;
            return word.endsWith(".png", Qt::CaseInsensitive) || word.endsWith(".pcx", Qt::CaseInsensitive);
        });
        flags.require("--output");
        addViewFlag(flags, m_view);
        flags.option("--camera", "X,Y", "The screen's top left cell (default: the map's)", [this](const QString& word) {
            const std::optional<QPoint> cell = pairFrom(word, ',');
            m_options.camera = Cell::at(cell.value_or(QPoint()));
            return cell.has_value();
        });
        flags.option("--pixel", "X,Y", "The same in pixels, from the map's top left", [this](const QString& word) {
            m_options.pixel = pairFrom(word, ',');
            return m_options.pixel && m_options.pixel->manhattanLength() <= tiled::maxMapSidePixels;
        });
        flags.option("--time", "MS", "How long animations have run (default: 0)", [this](const QString& word) {
            bool isNumber = false;
            m_options.milliseconds = word.toUInt(&isNumber);
            return isNumber;
        });
        flags.toggle("--full", m_options.full, "Draw the whole map, not one screen");
        flags.exclude("--full", "--camera");
        flags.exclude("--full", "--pixel");
        flags.exclude("--pixel", "--camera");
        flags.option("--layers", "back,front", "Draw one half, or both", [this](const QString& word) {
            QStringList names = word.toLower().remove(' ').split(',');
            m_options.halves = {names.removeAll("front") > 0, names.removeAll("back") > 0};
            return names.isEmpty();
        });
        flags.toggle("--blocks", m_options.blocks, "Mark each block with its type");
        flags.toggle("--gids", m_options.gids, "Write each tile's GID on it, Front's above Back's");
        flags.number("--scale", m_options.scale, 1, largestScale, "Enlarge N times");
        flags.toggle("--aspect", m_options.aspect, "Stretch to 4:3, as a monitor does");
        flags.toggle("--force", m_force, "Overwrite a file that is no earlier rendering, though never an input");
        flags.settings(m_settings);
    }

    Exit run() override
    {
        const std::optional<view::Snapshot> snapshot = pictureOf({{m_path}, m_settings}, m_view);
        if (!snapshot)
            return Exit::BadInput;
        orFail(view::savePicture(m_output, orFail(view::render(*snapshot, m_options)), snapshot->inputs, m_force));
        return Exit::Done;
    }

private:
    QString m_path;
    QString m_output;
    SettingWords m_settings;
    view::View m_view = view::View::Export;
    view::RenderOptions m_options;
    bool m_force = false;
};

} // namespace

std::unique_ptr<Command> renderCommand()
{
    return std::make_unique<RenderCommand>();
}

} // namespace tile13::cli
