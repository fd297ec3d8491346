#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/pipeline/play.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tile13::cli {

Exit runCommand(Flags& flags)
{
    Selection selection;
    flags.map(selection.paths);
    flags.settings(selection.flags);
    flags.parse();

    const QTemporaryDir folder;
    const Launch launch = orFail(prepareToPlay(selection, folder));
    report(launch.problems);
    QProcess dosBox;
    dosBox.setWorkingDirectory(folder.path());
    dosBox.start(launch.program, launch.arguments);
    if (!dosBox.waitForFinished(-1) || dosBox.exitStatus() != QProcess::NormalExit || dosBox.exitCode() != 0)
        fail(ProblemKind::RunFailed,
             text("{} failed: {}", launch.program,
                  QString(dosBox.readAllStandardOutput() + dosBox.readAllStandardError()).trimmed().section('\n', -1)));
    return Exit::Done;
}

} // namespace tile13::cli
