#include "preview/model/workbench.h"

#include <QFileInfo>
#include <QSettings>

namespace tile13::preview {
namespace {

QString lastLevelKey(const Game& game)
{
    return "levels/" + game.path().toUtf8().toPercentEncoding();
}

bool isBesideLevel(const Game& game, const QString& map)
{
    const QString folder = QFileInfo(map).path();
    return std::ranges::any_of(game.levels(),
                               [&](const LevelSummary& level) { return QFileInfo(level.path).path() == folder; });
}

} // namespace

Workbench::Workbench() : m_followsTiled(QSettings().value("followsTiled", true).toBool())
{
    connect(&map, &OpenMap::flagsChanged, this, [this] { game.setFlags(map.flags()); });
    connect(&map, &OpenMap::changed, this, [this] {
        // A single map's picture does not wait for the list of its fellows.
        constexpr int paintMilliseconds = 100;
        if (m_needsGame)
            QTimer::singleShot(paintMilliseconds, this, [this] {
                if (std::exchange(m_needsGame, false))
                    game.open(map.path());
            });
    });
    connect(&game, &Game::listed, this, [this] {
        if (m_awaitsLevels)
            openFirstLevel();
    });
    connect(&link, &TiledLink::changed, this, &Workbench::followTiled);
    connect(&link, &TiledLink::painted, this, [this](Cell cell) {
        if (m_followsTiled)
            screen.reveal(cell);
    });
    connect(&screen, &GameScreen::picked, this, &Workbench::showInTiled);
}

void Workbench::open(const QString& path, const SettingWords& flags, const QString& level)
{
    const QString given = absolutePath(path);
    if (!isGame(given)) {
        openLevel(given);
        if (SettingWords all = map.flags(); !flags.isEmpty()) {
            all.insert(flags);
            map.setFlags(all);
        }
        return;
    }
    startAfresh(flags);
    m_awaitsLevels = level.isEmpty();
    game.open(given);
    if (!level.isEmpty())
        map.open(level);
}

void Workbench::startAfresh(const SettingWords& flags)
{
    m_needsGame = false;
    settings.history().clear();
    map.close();
    map.setFlags(flags);
}

void Workbench::openFirstLevel()
{
    const QStringList levels = game.paths();
    const QString last = QSettings().value(lastLevelKey(game)).toString();
    // A game without levels is opened as a map, which says what is wrong with it.
    m_awaitsLevels = levels.isEmpty();
    map.open(levels.contains(last) ? last : levels.value(0, game.path()));
}

void Workbench::openLevel(const QString& path)
{
    m_awaitsLevels = false;
    if (game.paths().contains(path)) {
        m_needsGame = false;
        if (isGame(game.path()))
            QSettings().setValue(lastLevelKey(game), path);
    } else if (path != link.untitledMap() && QFileInfo(path).path() != QFileInfo(map.path()).path() &&
               !isBesideLevel(game, path)) {
        startAfresh({});
        m_needsGame = true;
    }
    map.open(path);
}

void Workbench::go(const std::optional<WayOut>& way)
{
    if (!way)
        return;
    openLevel(way->map);
    screen.arrive(way->arrival);
}

void Workbench::stepThroughLevels(int steps)
{
    if (const QStringList levels = game.paths(); !levels.isEmpty())
        openLevel(
            levels[floorMod(static_cast<int>(levels.indexOf(map.path())) + steps, static_cast<int>(levels.size()))]);
}

std::optional<WayOut> Workbench::door() const
{
    const view::Snapshot* snapshot = screen.snapshot();
    if (!snapshot || !snapshot->level)
        return std::nullopt;
    const std::optional<QRect> probe = screen.probe();
    const std::optional<QPoint> pixel = screen.focus();
    const std::optional<WayOut> reached = probe ? doorAt(*snapshot->level, *probe) : std::nullopt;
    return reached || !pixel ? reached : doorAt(*snapshot->level, {*pixel, *pixel});
}

std::optional<WayOut> Workbench::neighbour(QPoint direction) const
{
    return neighbourOf(game.world(), map.path(), screen.area().center(), direction);
}

bool Workbench::isBusy() const
{
    return map.isLoading() || exportJob.isBusy() || playJob.isBusy() || (m_awaitsLevels && game.isBusy());
}

void Workbench::setFollowsTiled(bool on)
{
    QSettings().setValue("followsTiled", m_followsTiled = on);
    followTiled();
}

void Workbench::followTiled()
{
    map.setUnsaved(link.unsaved());
    if (const QString active = link.activeMap(); m_followsTiled && !active.isEmpty()) {
        if (active != map.path())
            openLevel(active);
        Q_EMIT followedTiled();
    }
}

void Workbench::showInTiled(QPoint pixel, bool prefersObject)
{
    const view::Snapshot& snapshot = *screen.snapshot();
    int id = 0;
    if (prefersObject && snapshot.level)
        for (const PlacedObject& placed : objectsAt(*snapshot.level, {pixel, pixel}))
            id = id == 0 && placed.role == Role::Objects ? placed.object->id : id;
    link.show(map.path(), cellAt(pixel, snapshot.tileSize()), id);
}

} // namespace tile13::preview
