#pragma once

#include "core/base/background_task.h"
#include "core/base/file_watcher.h"
#include "core/base/inputs.h"
#include "core/view/snapshot.h"

#include <QImage>

namespace tile13::preview {

/// The open map. It reloads itself, off the UI thread, whenever a file that it was made from changes.
class OpenMap : public QObject {
    Q_OBJECT

public:
    OpenMap();

    /// Settings made in the window last until a map of another folder is opened.
    void open(const QString& path, const SettingWords& flags = {});
    void setView(view::View view);
    void setFlags(const SettingWords& flags);
    void apply(const Remedy& remedy);
    void setLayerVisible(const tiled::Layer& layer, bool visible);

    /// Writes the window's settings into tile13.toml, where the command line finds them too.
    [[nodiscard]] Result<QString> saveFlags();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] view::View view() const { return m_view; }
    [[nodiscard]] const SettingWords& flags() const { return m_flags; }
    [[nodiscard]] const std::shared_ptr<BuildCache>& cache() const { return m_cache; }
    [[nodiscard]] const Inputs& inputs() const { return m_latest->inputs; }
    [[nodiscard]] bool overridesLayers() const { return !m_visibility.isEmpty(); }
    [[nodiscard]] bool isLoading() const { return m_task.isBusy(); }
    [[nodiscard]] qsizetype watchCount() const { return m_watcher.watchCount(); }

    /// What the files hold now. Never null.
    [[nodiscard]] const std::shared_ptr<const view::Snapshot>& latest() const { return m_latest; }

    /// The last snapshot of this map that has a picture in this view, or null.
    [[nodiscard]] const std::shared_ptr<const view::Snapshot>& shown() const { return m_shown; }
    [[nodiscard]] const QImage& overview() const { return m_overview; }

Q_SIGNALS:
    void opened();
    void changed();

    /// Follows `changed` when the cause was a file, and the map still loads.
    void saved();

private:
    void load();

    QString m_path;
    view::View m_view = view::View::Export;
    SettingWords m_flags;
    Visibility m_visibility;
    std::shared_ptr<BuildCache> m_cache = std::make_shared<BuildCache>();
    std::shared_ptr<const view::Snapshot> m_latest = std::make_shared<view::Snapshot>();
    std::shared_ptr<const view::Snapshot> m_lastGood;
    std::shared_ptr<const view::Snapshot> m_shown;
    QImage m_overview;

    bool m_hasUnreportedSave = false;
    FileWatcher m_watcher;
    BackgroundTask m_task;
};

} // namespace tile13::preview
