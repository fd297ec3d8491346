#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/viewing.h"
#include "core/base/installation.h"
#include "core/view/rendezvous.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QThread>

namespace tile13::cli {
namespace {

/// Tiled's scripts have no timer, so the extension can only look for a window that is there already.
void awaitLink()
{
    constexpr int patienceMilliseconds = 1'000;
    for (const QDeadlineTimer deadline(patienceMilliseconds);
         !QFileInfo::exists(view::linkFile()) && !deadline.hasExpired();)
        QThread::msleep(5);
}

Exit startWindow(const QString& path, view::View view, const SettingWords& settings, bool detach)
{
    QStringList words{"--view", nameOf(view::viewNames, view)};
    for (auto flag = settings.begin(); flag != settings.end(); ++flag)
        for (const QString& value : *flag)
            words << "--set" << flag.key() + '=' + value;
    QProcess window;
    window.setProgram(programPath("tile13-gui"));
    window.setArguments(words << "--" << (path.isEmpty() ? QStringList() : QStringList{path}));
    if (detach) {
        // A caller that reads our output would otherwise wait for the window to close.
        window.setStandardOutputFile(QProcess::nullDevice());
        window.setStandardErrorFile(QProcess::nullDevice());
        if (window.startDetached())
            return Exit::Done;
    } else {
        window.setProcessChannelMode(QProcess::ForwardedChannels);
        window.start();
        if (window.waitForFinished(-1))
            return window.exitStatus() == QProcess::NormalExit && window.exitCode() == 0 ? Exit::Done : Exit::BadInput;
    }
    failOn(window.program(), ProblemKind::MissingFile, "cannot start the window: " + window.errorString());
}

} // namespace

Exit viewCommand(Flags& flags)
{
    QString path;
    SettingWords settings;
    view::View view = view::View::Export;
    bool detach = false;
    bool link = false;
    flags.word("MAP", "", path, "A map, a folder of them, or a project or world of Tiled's");
    addViewFlag(flags, view);
    flags.toggle("--detach", detach, "Return at once, and leave the window open");
    flags.toggle("--link", link, "Print where the Tiled extension finds the window; with --detach, open one first");
    flags.settings(settings);
    flags.parse();

    if (link)
        view::dropDeadLink();
    const Exit status = link && !detach ? Exit::Done : startWindow(path, view, settings, detach);
    if (link && status == Exit::Done) {
        if (detach)
            awaitLink();
        printJson({{"link", view::linkFile()}});
    }
    return status;
}

} // namespace tile13::cli
