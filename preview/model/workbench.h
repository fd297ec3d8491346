#pragma once

#include "preview/export/export_job.h"
#include "preview/export/play_job.h"
#include "preview/link/tiled_link.h"
#include "preview/model/live_advice.h"
#include "preview/model/project_settings.h"

namespace tile13::preview {

/// All that a window shows, without its widgets. It decides which level is open, and keeps its parts in step.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();

    /// A map, or a game. That opens on `level` if one is given, and else on the one last seen or the first.
    void open(const QString& path, const SettingWords& flags = {}, const QString& level = {});

    /// Stays in the game, with the settings that are on trial, if the map belongs to it.
    void openLevel(const QString& path);

    /// Does nothing without a way.
    void go(const std::optional<WayOut>& way);
    void stepThroughLevels(int steps);

    /// The door that the probe stands at or, without one, that under the cell in focus.
    [[nodiscard]] std::optional<WayOut> door() const;
    [[nodiscard]] std::optional<WayOut> neighbour(QPoint direction) const;

    [[nodiscard]] bool followsTiled() const { return m_followsTiled; }
    void setFollowsTiled(bool on);

    [[nodiscard]] bool isBusy() const;

    TiledLink link; ///< It goes last, since Windows cannot remove its folder while the map watches that.
    OpenMap map;
    GameScreen screen{map};
    Game game;
    ProjectSettings settings{map, game};
    LiveAdvice advice{screen};
    ExportJob exportJob{map, game};
    PlayJob playJob{map};

Q_SIGNALS:
    /// Tiled has turned to a map, which is now open.
    void followedTiled();

private:
    void startAfresh(const SettingWords& flags);
    void openFirstLevel();
    void followTiled();
    void showInTiled(QPoint pixel, bool prefersObject);

    bool m_followsTiled = true;
    bool m_awaitsLevels = false;
    bool m_needsGame = false;
};

} // namespace tile13::preview
