#include "app/cli/console.h"
#include "core/pipeline/play.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tile13::cli {
namespace {

class RunCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.map(m_path);
        flags.settings(m_settings);
    }

    Exit run() override
    {
        const QTemporaryDir folder;
        const Launch launch = orFail(prepareToPlay({{m_path}, m_settings}, folder));
        report(launch.problems);
        QProcess dosBox;
        dosBox.setWorkingDirectory(folder.path());
        dosBox.start(launch.program, launch.arguments);
        if (!dosBox.waitForFinished(-1) || dosBox.exitStatus() != QProcess::NormalExit || dosBox.exitCode() != 0)
            fail(ProblemKind::RunFailed, text("{} failed: {}", launch.program,
                                              QString(dosBox.readAllStandardOutput() + dosBox.readAllStandardError())
                                                  .trimmed()
                                                  .section('\n', -1)));
        return Exit::Done;
    }

private:
    QString m_path;
    SettingWords m_settings;
};

} // namespace

std::unique_ptr<Command> runCommand()
{
    return std::make_unique<RunCommand>();
}

} // namespace tile13::cli
