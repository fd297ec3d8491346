#include "app/cli/console.h"
#include "core/base/installation.h"

namespace tile13::cli {
namespace {

class InstallCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.word("-o,--output", "DIR", m_folder, "Tiled's extensions folder (default: the usual one)");
    }

    Exit run() override
    {
        printLine(text("Installed {}", orFail(installTiledExtension(m_folder))));
        return Exit::Done;
    }

private:
    QString m_folder;
};

} // namespace

std::unique_ptr<Command> installCommand()
{
    return std::make_unique<InstallCommand>();
}

} // namespace tile13::cli
