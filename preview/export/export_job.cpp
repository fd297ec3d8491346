#include "preview/export/export_job.h"

#include "core/pipeline/play.h"
#include "preview/export/run_command.h"

#include <QFileInfo>
#include <QSettings>

namespace tile13::preview {

ExportJob::ExportJob(OpenMap& openMap) : m_map(openMap)
{
    connect(&openMap, &OpenMap::saved, this, [this] {
        if (!m_exportsOnSave)
            return;
        if (const QString target = folder(); target.isEmpty())
            Q_EMIT finished(
                {m_map.path(),
                 {},
                 {{.kind = ProblemKind::NoFolder, .message = "export this map once, to choose its folder"}}});
        else
            exportTo(target);
    });
}

QString ExportJob::folderKey() const
{
    return "folders/" + QFileInfo(m_map.path()).path().toUtf8().toPercentEncoding();
}

QString ExportJob::folder() const
{
    const QString set = m_map.flags().value("output").value(0, m_map.latest()->settings.output);
    return set.isEmpty() ? QSettings().value(folderKey()).toString() : set;
}

void ExportJob::exportTo(const QString& folder, bool force)
{
    QSettings().setValue(folderKey(), folder);
    Selection selection{{m_map.path()}, m_map.flags()};
    selection.flags["output"] = {folder};
    m_task.submit([this, selection, force, cache = m_map.cache()](const std::stop_token& stop) {
        Inputs inputs;
        const Result<ExportReport> result =
            exportMaps(selection, {.force = force}, inputs, {.cache = cache, .stop = stop});
        return [this, report = result ? result->maps.front()
                                      : MapReport{selection.paths.first(), {}, {result.error()}}]() mutable {
            if (const QString command = std::exchange(m_commandToRun, {}); !command.isEmpty() && report.succeeded())
                if (const Result<void> started = startCommand(command, report.folder, report.levelFiles.first());
                    !started)
                    report.problems.push_back(started.error());
            Q_EMIT finished(report);
        };
    });
}

void ExportJob::play(QPoint screen)
{
    m_task.submit([this, selection = Selection{{m_map.path()}, m_map.flags()}, screen](const std::stop_token& stop) {
        const auto folder = std::make_shared<QTemporaryDir>();
        return [this, folder, path = selection.paths.first(),
                launch = prepareToPlay(selection, folder->path(), screen, {.stop = stop})] {
            if (!launch) {
                Q_EMIT finished({path, {}, {launch.error()}});
                return;
            }
            // This ends the last game, before its folder goes.
            m_dosBox = std::make_unique<QProcess>();
            m_playFolder = folder;
            m_dosBox->setWorkingDirectory(folder->path());
            m_dosBox->start(launch->program, launch->arguments);
        };
    });
}

void ExportJob::run(const QString& command)
{
    m_commandToRun = command;
    exportTo(folder());
}

} // namespace tile13::preview
