#include "preview/export/export_job.h"

#include "preview/export/user_command.h"
#include "preview/wording.h"

#include <QFileInfo>
#include <QSettings>

namespace tile13::preview {

ExportJob::ExportJob(OpenMap& openMap, const Game& game) : m_map(openMap), m_game(game)
{
    connect(&openMap, &OpenMap::saved, this, &ExportJob::exportSaved);
}

void ExportJob::exportSaved()
{
    if (!m_exportsOnSave)
        return;
    // It waits its turn, since the export that is running may be of the whole game.
    if (const QString target = folder(); target.isEmpty())
        giveUp({.kind = ProblemKind::NoFolder, .message = "export this map once, to choose its folder"});
    else if (m_task.isBusy())
        m_waitingSaves << selectionOf({m_map.path()}, target);
    else
        exportTo(target);
}

void ExportJob::giveUp(const Problem& problem)
{
    Q_EMIT finished({{m_map.path(), {}, {problem}}});
}

QStringList ExportJob::folderKeys() const
{
    const auto keyOf = [](const QString& folder) { return QString("folders/" + folder.toUtf8().toPercentEncoding()); };
    QStringList keys{keyOf(QFileInfo(m_map.path()).path())};
    if (m_game.paths().contains(m_map.path()))
        keys.prepend(keyOf(m_game.folder()));
    return keys;
}

QString ExportJob::folder() const
{
    QString folder = m_map.flags().value("output").value(0, m_map.latest()->settings.output);
    for (const QString& key : folderKeys())
        if (folder.isEmpty())
            folder = QSettings().value(key).toString();
    return folder;
}

void ExportJob::exportTo(const QString& folder, Scope scope, bool force)
{
    QSettings().setValue(folderKeys().first(), folder);
    const QStringList levels = scope == Scope::Game ? m_game.paths() : QStringList();
    // The window's cache would keep every level of a game in memory.
    submit(selectionOf(levels.isEmpty() ? QStringList{m_map.path()} : levels, folder),
           levels.isEmpty() ? m_map.cache() : std::make_shared<BuildCache>(false), force);
}

Selection ExportJob::selectionOf(const QStringList& maps, const QString& folder) const
{
    Selection selection{maps, m_map.flags()};
    selection.flags["output"] = {folder};
    return selection;
}

void ExportJob::submit(const Selection& selection, const std::shared_ptr<BuildCache>& cache, bool force)
{
    BuildOptions options{.cache = cache, .onProgress = [this](int done, int total) { Q_EMIT progressed(done, total); }};
    m_task.submit([this, selection, force, options](const std::stop_token& stop) mutable {
        options.stop = stop;
        Inputs inputs;
        return [this, result = exportMaps(selection, {.force = force}, inputs, options)] {
            conclude(result);
            if (!m_waitingSaves.isEmpty() && !m_task.isBusy())
                submit(m_waitingSaves.takeFirst(), m_map.cache());
        };
    });
}

void ExportJob::conclude(Result<ExportReport> result)
{
    const QString command = std::exchange(m_commandToRun, {});
    if (!result) {
        giveUp(result.error());
        return;
    }
    if (MapReport& first = result->maps.front(); !command.isEmpty() && first.succeeded())
        if (const Result<void> started = startCommand(command, first.folder, first.levelFiles.first()); !started)
            first.problems.push_back(started.error());
    Q_EMIT finished(result->maps);
}

void ExportJob::run(const QString& command)
{
    m_commandToRun = command;
    exportTo(folder());
}

QString outcomeOf(const std::vector<MapReport>& reports, bool hasUnsavedWork)
{
    const auto exported = std::ranges::count_if(reports, &MapReport::succeeded);
    if (exported == 0)
        return "Not done: " + sentenceOf(*firstError(reports.front().problems));
    QSet<QString> files;
    for (const MapReport& report : reports)
        files.unite({report.written.begin(), report.written.end()});
    const QString levels =
        exported < std::ssize(reports) ? text("{} of {} levels", exported, reports.size()) : counted(exported, "level");
    return text("Exported {}{} at {}: {} written", levels, hasUnsavedWork ? " as last saved" : "",
                QTime::currentTime().toString(), counted(files.size(), "file"));
}

} // namespace tile13::preview
