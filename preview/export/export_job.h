#pragma once

#include "core/pipeline/export.h"
#include "preview/model/open_map.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tile13::preview {

/// Exports the open map, off the UI thread, with the same function as the command line.
class ExportJob : public QObject {
    Q_OBJECT

public:
    explicit ExportJob(OpenMap& openMap);

    /// The settings' folder, else the one last used for this map's folder. Empty if there is neither.
    [[nodiscard]] QString folder() const;

    void exportTo(const QString& folder, bool force = false);

    /// Exports to `folder()` and, if that works, starts the user's command.
    void run(const QString& command);

    /// Plays the map in DOSBox, from the screen whose top left is this map pixel.
    void play(QPoint screen);

    void cancel() { m_task.cancel(); }
    void setExportsOnSave(bool on) { m_exportsOnSave = on; }
    [[nodiscard]] bool exportsOnSave() const { return m_exportsOnSave; }
    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

Q_SIGNALS:
    void finished(const tile13::MapReport& report);

private:
    [[nodiscard]] QString folderKey() const;

    OpenMap& m_map;
    bool m_exportsOnSave = false;
    QString m_commandToRun;
    std::shared_ptr<QTemporaryDir> m_playFolder;
    std::unique_ptr<QProcess> m_dosBox;
    BackgroundTask m_task;
};

} // namespace tile13::preview
