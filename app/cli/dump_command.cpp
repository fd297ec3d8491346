#include "app/cli/console.h"
#include "app/cli/viewing.h"
#include "core/view/dump.h"

namespace tile13::cli {
namespace {

class DumpCommand : public Command {
public:
    void describe(Flags flags) override
    {
        static constexpr std::array<Named<Format>, 3> formats{
            {{"json", Format::Json}, {"tiles", Format::Tiles}, {"objects", Format::Objects}}};
        flags.map(m_path);
        addViewFlag(flags, m_view);
        flags.choice("--format", "json|tiles|objects", formats, m_format,
                     "The merged layers as JSON (default), or the map's tiles or objects as CSV");
        flags.settings(m_settings);
    }

    Exit run() override
    {
        const Selection selection{{m_path}, m_settings};
        if (m_format != Format::Json) {
            Inputs inputs;
            const Project project = orFail(openProjects(selection, inputs)).front();
            const BuiltMap built =
                orFail(build(project, std::array{&project.maps.front()}, {.until = Until::Level})).maps.front();
            if (built.level)
                print(m_format == Format::Tiles ? orFail(view::dumpTiles(*built.level))
                                                : view::dumpObjects(*built.level));
            return report(built.problems);
        }
        const std::optional<view::Snapshot> snapshot = pictureOf(selection, m_view);
        if (snapshot)
            print(view::dumpLayers(*snapshot));
        return snapshot ? Exit::Done : Exit::BadInput;
    }

private:
    enum class Format : std::uint8_t { Json, Tiles, Objects };

    QString m_path;
    SettingWords m_settings;
    view::View m_view = view::View::Export;
    Format m_format = Format::Json;
};

} // namespace

std::unique_ptr<Command> dumpCommand()
{
    return std::make_unique<DumpCommand>();
}

} // namespace tile13::cli
