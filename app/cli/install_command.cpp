#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/output/tiled_extension.h"

namespace tile13::cli {

Exit installCommand(Flags& flags)
{
    QString folder;
    bool force = false;
    flags.word("-o,--output", "DIR", folder, "Tiled's extensions folder (default: that of each Tiled found)");
    flags.toggle("--force", force, "Overwrite a script that has been edited");
    flags.parse();

    for (const QString& path : orFail(installTiledExtension(folder, force)))
        printLine(text("Installed {}", path));
    return Exit::Done;
}

} // namespace tile13::cli
