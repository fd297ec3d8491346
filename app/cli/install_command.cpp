#include "app/cli/console.h"
#include "core/output/tiled_extension.h"

namespace tile13::cli {
namespace {

class InstallCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.word("-o,--output", "DIR", m_folder, "Tiled's extensions folder (default: that of each Tiled found)");
        flags.toggle("--force", m_force, "Overwrite a script that has been edited");
    }

    Exit run() override
    {
        for (const QString& path : orFail(installTiledExtension(m_folder, m_force)))
            printLine(text("Installed {}", path));
        return Exit::Done;
    }

private:
    QString m_folder;
    bool m_force = false;
};

} // namespace

std::unique_ptr<Command> installCommand()
{
    return std::make_unique<InstallCommand>();
}

} // namespace tile13::cli
