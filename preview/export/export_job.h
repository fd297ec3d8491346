#pragma once

#include "core/pipeline/export.h"
#include "preview/model/game.h"
#include "preview/model/open_map.h"

namespace tile13::preview {

/// Exports the open map or its whole game, off the UI thread, with the same function as the command line. It writes
/// what is saved.
class ExportJob : public QObject {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { Level, Game };

    ExportJob(OpenMap& openMap, const Game& game);

    /// The settings' folder, else the one last used for this game or this map's folder. Empty if there is neither.
    [[nodiscard]] QString folder() const;

    void exportTo(const QString& folder, Scope scope = Scope::Level, bool force = false);

    /// Exports to `folder()` and, if that works, starts the user's command.
    void run(const QString& command);

    void cancel() { m_task.cancel(); }
    void setExportsOnSave(bool on) { m_exportsOnSave = on; }
    [[nodiscard]] bool exportsOnSave() const { return m_exportsOnSave; }
    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

Q_SIGNALS:
    void progressed(int done, int total);

    /// There is at least one report.
    void finished(const std::vector<tile13::MapReport>& reports);

private:
    [[nodiscard]] QStringList folderKeys() const;
    [[nodiscard]] Selection selectionOf(const QStringList& maps, const QString& folder) const;
    void submit(const Selection& selection, const std::shared_ptr<BuildCache>& cache, bool force = false);
    void conclude(Result<ExportReport> result);
    void exportSaved();
    void giveUp(const Problem& problem);

    OpenMap& m_map;
    const Game& m_game;
    bool m_exportsOnSave = false;
    QList<Selection> m_waitingSaves;
    QString m_commandToRun;
    BackgroundTask m_task;
};

/// What came of an export, in a line.
[[nodiscard]] QString outcomeOf(const std::vector<MapReport>& reports, bool hasUnsavedWork);

} // namespace tile13::preview
