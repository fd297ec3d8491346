#pragma once

#include "core/export/batch.h"
#include "preview/document.h"

namespace tile13::preview {

/// Exports the open map, off the UI thread, with the same function as the command line.
class Publisher : public QObject {
    Q_OBJECT

public:
    explicit Publisher(Document& document);

    /// The settings' folder, else the one last used for this map's folder. Empty if there is neither.
    [[nodiscard]] QString folder() const;

    void exportTo(const QString& folder, bool force = false);

    /// Exports to `folder()` and, if that works, starts the user's command.
    void run(const QString& command);

    void cancel() { m_worker.cancel(); }
    void setExportsOnSave(bool on) { m_exportsOnSave = on; }
    [[nodiscard]] bool exportsOnSave() const { return m_exportsOnSave; }
    [[nodiscard]] bool isBusy() const { return m_worker.isBusy(); }

Q_SIGNALS:
    void finished(const tile13::exporter::MapReport& report);

private:
    [[nodiscard]] QString folderKey() const;

    Document& m_document;
    bool m_exportsOnSave = false;
    QString m_commandToRun;
    Worker m_worker;
};

} // namespace tile13::preview
