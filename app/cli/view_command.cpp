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

class ViewCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.word("MAP", "", m_path, "A map, a folder of them, or a project or world of Tiled's");
        addViewFlag(flags, m_view);
        flags.toggle("--detach", m_detach, "Return at once, and leave the window open");
        flags.toggle("--link", m_link,
                     "Print where the Tiled extension finds the window; with --detach, open one first");
        flags.settings(m_settings);
    }

    Exit run() override
    {
        if (m_link)
            view::dropDeadLink();
        const Exit status = m_link && !m_detach ? Exit::Done : startWindow();
        if (m_link && status == Exit::Done) {
            if (m_detach)
                awaitLink();
            printJson({{"link", view::linkFile()}});
        }
        return status;
    }

private:
    [[nodiscard]] Exit startWindow() const
    {
        QStringList words{"--view", nameOf(view::viewNames, m_view)};
        for (auto flag = m_settings.begin(); flag != m_settings.end(); ++flag)
            for (const QString& value : *flag)
                words << "--set" << flag.key() + '=' + value;
        QProcess window;
        window.setProgram(programPath("tile13-gui"));
        window.setArguments(words << "--" << (m_path.isEmpty() ? QStringList() : QStringList{m_path}));
        if (m_detach) {
            // A caller that reads our output would otherwise wait for the window to close.
            window.setStandardOutputFile(QProcess::nullDevice());
            window.setStandardErrorFile(QProcess::nullDevice());
            if (window.startDetached())
                return Exit::Done;
        } else {
            window.setProcessChannelMode(QProcess::ForwardedChannels);
            window.start();
            if (window.waitForFinished(-1))
                return window.exitStatus() == QProcess::NormalExit && window.exitCode() == 0 ? Exit::Done
                                                                                             : Exit::BadInput;
        }
        return report({{.kind = ProblemKind::MissingFile,
                        .file = window.program(),
                        .message = "cannot start the window: " + window.errorString()}});
    }

    QString m_path;
    SettingWords m_settings;
    view::View m_view = view::View::Export;
    bool m_detach = false;
    bool m_link = false;
};

} // namespace

std::unique_ptr<Command> viewCommand()
{
    return std::make_unique<ViewCommand>();
}

} // namespace tile13::cli
