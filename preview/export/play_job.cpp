#include "preview/export/play_job.h"

namespace tile13::preview {

void PlayJob::play(QPoint screen)
{
    m_task.submit([this, work = m_map.work(), screen](const std::stop_token& cancelled) {
        const auto folder = std::make_shared<QTemporaryDir>();
        return [this, folder, isUnsaved = work.copy != nullptr,
                launch = prepareToPlay(work.selection, *folder, screen, {.stop = cancelled})] {
            if (launch)
                start(*launch, folder, isUnsaved);
            else
                Q_EMIT failed(launch.error());
        };
    });
}

void PlayJob::start(const Launch& launch, const std::shared_ptr<QTemporaryDir>& folder, bool isUnsaved)
{
    stop();
    m_folder = folder;
    m_dosBox = std::make_unique<QProcess>();
    m_dosBox->setWorkingDirectory(folder->path());
    connect(m_dosBox.get(), &QProcess::started, this, [this, isUnsaved] { Q_EMIT playing(isUnsaved); });
    connect(m_dosBox.get(), &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            Q_EMIT failed(
                {.kind = ProblemKind::RunFailed, .message = "DOSBox does not start: " + m_dosBox->errorString()});
    });
    m_dosBox->start(launch.program, launch.arguments);
}

/// The last game ends before its folder goes.
void PlayJob::stop()
{
    if (!m_dosBox)
        return;
    m_dosBox->kill();
    m_dosBox->waitForFinished();
}

} // namespace tile13::preview
