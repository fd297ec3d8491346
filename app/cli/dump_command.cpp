#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/viewing.h"
#include "core/view/dump.h"

namespace tile13::cli {
namespace {

enum class Format : std::uint8_t { Json, Tiles, Objects };

constexpr std::array<Named<Format>, 3> formats{
    {{"json", Format::Json}, {"tiles", Format::Tiles}, {"objects", Format::Objects}}};

} // namespace

Exit dumpCommand(Flags& flags)
{
    Selection selection;
    view::View view = view::View::Export;
    Format format = Format::Json;
    flags.map(selection.paths);
    addViewFlag(flags, view);
    flags.choice("--format", "json|tiles|objects", formats, format,
                 "The merged layers as JSON (default), or the map's tiles or objects as CSV");
    flags.settings(selection.flags);
    flags.parse();

    if (format != Format::Json) {
        Inputs inputs;
        const Project project = orFail(openProjects(selection, inputs)).front();
        const BuiltMap built =
            orFail(build(project, std::array{&project.maps.front()}, {.until = Until::Level})).maps.front();
        if (built.level)
            print(format == Format::Tiles ? orFail(view::dumpTiles(*built.level)) : view::dumpObjects(*built.level));
        return report(built.problems);
    }
    const std::optional<view::Snapshot> snapshot = pictureOf(selection, view);
    if (snapshot)
        print(view::dumpLayers(*snapshot));
    return snapshot ? Exit::Done : Exit::BadInput;
}

} // namespace tile13::cli
