// Exports every level of a game for tile13's runtime: export_game FOLDER|PROJECT OUT

#include "core/pipeline/export.h"

using namespace tile13;

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    // Settings have the words of tile13.toml, and win over the game's own.
    const SettingWords settings{{"target", {"t13"}}, {"output", {absolutePath(argv[2])}}};
    const Result<ExportReport> exported = exportMaps({.paths = {argv[1]}, .flags = settings});
    if (!exported) {
        qWarning("%s", qPrintable(describe(exported.error())));
        return 1;
    }
    for (const MapReport& map : exported->maps) {
        for (const Problem& problem : map.problems)
            qWarning("%s", qPrintable(describe(problem)));
        if (map.succeeded())
            qInfo("%s", qPrintable(summarise(map)));
    }
    return std::ranges::all_of(exported->maps, &MapReport::succeeded) ? 0 : 1;
}
