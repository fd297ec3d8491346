#include "preview/export/export_job.h"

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
    m_task.submit([this, batch = Batch{{m_map.path()}, folder, m_map.flags(), {.force = force}, m_map.cache()}](
                      const std::stop_token& stop) mutable {
        batch.stop = stop;
        const Result<BatchReport> result = exportMaps(batch);
        MapReport report = result ? result->maps.front() : MapReport{batch.maps.first(), {result.error()}};
        return [this, report, target = batch.folder]() mutable {
            if (const QString command = std::exchange(m_commandToRun, {}); !command.isEmpty() && report.succeeded())
                if (const Result<void> started =
                        startCommand(command, target, std::as_const(report.outcome)["outputs"][0]["tmx"].toString());
                    !started)
                    report.problems.push_back(started.error());
            Q_EMIT finished(report);
        };
    });
}

void ExportJob::run(const QString& command)
{
    m_commandToRun = command;
    exportTo(folder());
}

} // namespace tile13::preview
