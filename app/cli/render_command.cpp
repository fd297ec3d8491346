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
        flags.toggle("--full", m_options.full, "Draw the whole map, not one screen");
        flags.exclude("--full", "--camera");
        flags.option("--layers", "back,front", "Draw one half, or both", [this](const QString& word) {
            QStringList names = word.toLower().remove(' ').split(',');
            m_options.halves = {names.removeAll("front") > 0, names.removeAll("back") > 0};
            return names.isEmpty();
        });
        flags.toggle("--blocks", m_options.blocks, "Mark each block with its type");
        flags.toggle("--gids", m_options.gids, "Write each tile's GID on it, Front's above Back's");
        flags.number("--scale", m_options.scale, 1, largestScale, "Enlarge N times");
        flags.toggle("--aspect", m_options.aspect, "Stretch to 4:3, as a monitor does");
        flags.settings(m_settings);
    }

    Exit run() override
    {
        Job job{m_path, m_settings};
        const std::optional<view::Snapshot> snapshot = pictureOf(job, m_view);
        if (!snapshot)
            return Exit::BadInput;
        orFail(view::savePicture(m_output, orFail(view::render(*snapshot, m_options)), job.inputs));
        return Exit::Done;
    }

private:
    QString m_path;
    QString m_output;
    SettingWords m_settings;
    view::View m_view = view::View::Export;
    view::RenderOptions m_options;
};

} // namespace

std::unique_ptr<Command> renderCommand()
{
    return std::make_unique<RenderCommand>();
}

} // namespace tile13::cli
