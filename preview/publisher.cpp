#include "preview/publisher.h"

#include "preview/run_command.h"

#include <QFileInfo>
#include <QSettings>

namespace tile13::preview {

Publisher::Publisher(Document& document) : m_document(document)
{
    connect(&document, &Document::saved, this, [this] {
        if (!m_exportsOnSave)
            return;
        if (const QString target = folder(); target.isEmpty())
            Q_EMIT finished(
                {m_document.path(), {{.name = "no-folder", .message = "export this map once, to choose its folder"}}});
        else
            exportTo(target);
    });
}

QString Publisher::folderKey() const
{
    return "folders/" + QFileInfo(m_document.path()).path().toUtf8().toPercentEncoding();
}

QString Publisher::folder() const
{
    const QString set = m_document.flags().value("output").value(0, m_document.latest()->settings.output);
    return set.isEmpty() ? QSettings().value(folderKey()).toString() : set;
}

void Publisher::exportTo(const QString& folder, bool force)
{
    QSettings().setValue(folderKey(), folder);
    m_worker.submit([this, batch = exporter::Batch{{m_document.path()},
                                                   folder,
                                                   m_document.flags(),
                                                   {.force = force},
                                                   m_document.cache()}](const std::stop_token& stop) mutable {
        batch.stop = stop;
        const Result<exporter::BatchReport> result = exporter::exportMaps(batch);
        exporter::MapReport report =
            result ? result->maps.front() : exporter::MapReport{batch.maps.first(), {result.error()}};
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

void Publisher::run(const QString& command)
{
    m_commandToRun = command;
    exportTo(folder());
}

} // namespace tile13::preview
