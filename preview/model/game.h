#pragma once

#include "core/base/file_watcher.h"
#include "core/project/tiled_files.h"
#include "core/view/snapshot.h"

#include <QImage>

namespace tile13::preview {

/// What the list of levels says of one.
struct LevelSummary {
    QString path;
    QString dosName;
    QImage thumbnail;
    Problems problems;
    std::optional<Share> fullest;
    bool isKnown = false;   ///< Whether it has ever been built.
    bool isCurrent = false; ///< Whether that was from the files as they are.
    ContentHash recipe{};
    Inputs inputs;
};

/// Whether `path` is a folder, a .tiled-project or a .world.
[[nodiscard]] bool isGame(const QString& path);

/// The levels of a game, as they are saved. They are listed first and then built a few at a time, off the UI thread,
/// and again as their files change.
class Game : public QObject {
    Q_OBJECT

public:
    Game();

    /// The game of a single map is all that would share its export folder.
    void open(const QString& path);
    void setFlags(const SettingWords& flags);

    /// Levels are built only while somebody looks at them.
    void setSurveyed(bool on);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString folder() const;
    [[nodiscard]] const std::vector<LevelSummary>& levels() const { return m_levels; }
    [[nodiscard]] QStringList paths() const;
    [[nodiscard]] const std::vector<WorldMap>& world() const { return m_world; }
    [[nodiscard]] bool isBusy() const { return m_task.isBusy() || m_rest.isActive(); }

Q_SIGNALS:
    void listed();
    void surveyed();

private:
    void list();
    void survey();

    QString m_path;
    SettingWords m_flags;
    bool m_isSurveyed = false;
    std::shared_ptr<const std::vector<Project>> m_projects;
    std::shared_ptr<BuildCache> m_cache;
    std::vector<LevelSummary> m_levels;
    std::vector<WorldMap> m_world;
    Inputs m_listedFrom;
    QTimer m_rest;
    FileWatcher m_watcher;
    BackgroundTask m_task;
};

} // namespace tile13::preview
