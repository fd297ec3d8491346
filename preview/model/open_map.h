#pragma once

#include "core/base/background_task.h"
#include "core/base/file_watcher.h"
#include "core/base/inputs.h"
#include "core/view/snapshot.h"
#include "preview/model/unsaved_copy.h"

#include <QImage>

namespace tile13::preview {

/// The open map. It reloads itself, off the UI thread, whenever a file that it was made from changes.
class OpenMap : public QObject {
    Q_OBJECT

public:
    /// The map as it is being edited. The copy that the selection may name lasts as long as this does.
    struct Work {
        Selection selection;
        std::shared_ptr<const UnsavedCopy> copy;
    };

    OpenMap();

    void open(const QString& path);

    /// Lets go of the map, and of all that was kept of its game's files.
    void close();
    void setView(view::View view);
    void setFlags(const SettingWords& flags);
    void setLayerVisible(const tiled::Layer& layer, bool visible);

    /// A copy is shown in place of its map, whenever that is the open one. Null goes back to the file.
    void setUnsaved(std::shared_ptr<const UnsavedCopy> copy);
    [[nodiscard]] Work work() const;
    [[nodiscard]] bool showsUnsaved() const { return m_shownCopy != nullptr; }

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

    /// The map pixel to look at first. Needs a picture.
    [[nodiscard]] QPoint opening() const { return m_opening; }

Q_SIGNALS:
    void opened();
    void changed();
    void flagsChanged();

    /// Follows `changed` when the cause was a file, and the map still loads.
    void saved();

private:
    void turnTo(const QString& path);
    void load();
    void adopt(const std::shared_ptr<const view::Snapshot>& snapshot);

    QString m_path;
    view::View m_view = view::View::Export;
    SettingWords m_flags;
    Visibility m_visibility;
    std::shared_ptr<BuildCache> m_cache = std::make_shared<BuildCache>();
    std::shared_ptr<const view::Snapshot> m_latest = std::make_shared<view::Snapshot>();
    std::shared_ptr<const view::Snapshot> m_lastGood;
    std::shared_ptr<const view::Snapshot> m_shown;
    QImage m_overview;
    QPoint m_opening;
    std::shared_ptr<const UnsavedCopy> m_copy;
    std::shared_ptr<const UnsavedCopy> m_shownCopy;

    bool m_isBehindCopy = false;
    bool m_hasUnreportedSave = false;
    FileWatcher m_watcher;
    BackgroundTask m_task;
};

} // namespace tile13::preview
