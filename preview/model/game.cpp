#include "preview/model/game.h"

#include "core/view/frame.h"
#include "core/view/overview.h"
#include "preview/qt_image.h"

#include <QCollator>
#include <QFileInfo>

namespace tile13::preview {
namespace {

struct Listing {
    std::vector<Project> projects;
    std::vector<LevelSummary> levels;
    std::vector<WorldMap> world;
    bool sharesPalette = false;
    Inputs inputs;
};

bool isWorld(const QString& path)
{
    return path.endsWith(".world", Qt::CaseInsensitive);
}

/// The world that was opened, or else one from beside the game's file or its maps. A broken one is no world.
std::vector<WorldMap> worldOf(const QString& game, const QStringList& folders, Inputs& inputs)
{
    const auto read = [&] {
        if (isWorld(game))
            return readWorld(game, inputs);
        for (const QString& folder : folders)
            if (const std::vector<FolderEntry> found = inputs.search(folder, {".world"}); !found.empty())
                return readWorld(QDir(folder).filePath(found.front().name), inputs);
        return std::vector<WorldMap>();
    };
    return attempt(game, read).value_or(std::vector<WorldMap>());
}

Listing listingOf(const Selection& selection, const QString& folder)
{
    const QString& game = selection.paths.first();
    Listing listing;
    listing.projects = openProjects(selection, listing.inputs).value_or(std::vector<Project>());
    const bool takesAll = !isGame(game);
    QStringList folders{folder};
    for (const Project& project : listing.projects) {
        for (const ProjectMap& map : project.maps) {
            if (takesAll ? !QFileInfo::exists(map.path) : !map.isChosen)
                continue;
            const Settings settings = map.settings.value_or(Settings());
            listing.sharesPalette = listing.sharesPalette || settings.sharesPalette;
            listing.levels.push_back({.path = map.path,
                                      .dosName = project.names.stemOf(map.source) + targetOf(settings).extension,
                                      .recipe = map.settings ? map.recipe() : ContentHash::Missing});
            folders << QFileInfo(map.path).path();
        }
    }
    // In the C locale a collator knows nothing of numbers, and would put level10 before level2.
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::sort(listing.levels, order, &LevelSummary::path);
    folders.removeDuplicates();
    listing.world = worldOf(game, folders, listing.inputs);
    return listing;
}

/// A level whose files have changed keeps its old summary until it has been built again.
void keepWhatIsKnown(Listing& listing, const std::vector<LevelSummary>& before)
{
    QHash<QString, const LevelSummary*> known;
    for (const LevelSummary& level : before)
        known[level.path] = &level;
    const bool hasSameLevels = std::ranges::equal(listing.levels, before, {}, &LevelSummary::path, &LevelSummary::path);
    Inputs read;
    for (LevelSummary& level : listing.levels) {
        if (const LevelSummary* old = known.value(level.path); old && old->isKnown) {
            const bool isCurrent =
                hasSameLevels && old->isCurrent && old->recipe == level.recipe && old->inputs.now(read) == old->inputs;
            const ContentHash recipe = std::exchange(level, *old).recipe;
            level.recipe = recipe;
            level.isCurrent = isCurrent;
        }
    }
    if (listing.sharesPalette && !std::ranges::all_of(listing.levels, &LevelSummary::isCurrent))
        for (LevelSummary& level : listing.levels)
            level.isCurrent = false;
}

QImage thumbnailOf(const view::Snapshot& snapshot)
{
    if (!snapshot.hasPicture())
        return {};
    const QRect map = snapshot.pixelBounds();
    QRect screen(QPoint(), screenSize);
    screen.moveCenter(view::openingOf(snapshot, view::overviewOf(snapshot, {256, 96})));
    screen.moveTo(std::max(map.left(), std::min(screen.left(), map.right() + 1 - screen.width())),
                  std::max(map.top(), std::min(screen.top(), map.bottom() + 1 - screen.height())));
    return toQImage(resized(view::drawFrame(snapshot, {.area = screen}), screenSize / 2));
}

void summarise(const view::Snapshot& snapshot, LevelSummary& level)
{
    if (!snapshot.dosName.isEmpty())
        level.dosName = snapshot.dosName;
    level.thumbnail = thumbnailOf(snapshot);
    level.problems = snapshot.problems;
    const Share* fullest = fullestOf(snapshot.budget);
    level.fullest = fullest ? std::optional(*fullest) : std::nullopt;
    level.inputs = snapshot.inputs;
    level.isKnown = level.isCurrent = true;
}

void summariseAll(std::vector<Project> projects, std::map<QString, LevelSummary>& batch, const BuildOptions& options)
{
    for (Project& project : projects) {
        for (ProjectMap& map : project.maps)
            map.isChosen = batch.contains(map.path);
        const Result<void> done = view::takeSnapshots(
            project, view::View::Export, view::Depth::Survey, options,
            [&batch](std::size_t /*index*/, const view::Snapshot& taken) { summarise(taken, batch.at(taken.path)); });
        if (done)
            continue;
        for (const ProjectMap* map : project.chosen())
            summarise({.problems = {done.error()}}, batch.at(map->path));
    }
}

} // namespace

bool isGame(const QString& path)
{
    return QFileInfo(path).isDir() || isWorld(path) || path.endsWith(".tiled-project", Qt::CaseInsensitive);
}

Game::Game() : m_watcher([this] { m_rest.start(); })
{
    // The open level's picture comes first, and then the list.
    constexpr int restMilliseconds = 200;
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &Game::list);
}

void Game::open(const QString& path)
{
    if (std::exchange(m_path, path) != path) {
        m_levels.clear();
        m_world.clear();
    }
    list();
}

void Game::setFlags(const SettingWords& flags)
{
    if (std::exchange(m_flags, flags) != flags && !m_path.isEmpty())
        m_rest.start();
}

void Game::setSurveyed(bool on)
{
    m_isSurveyed = on;
    if (on && m_projects && !isBusy())
        survey();
}

QString Game::folder() const
{
    return QFileInfo(m_path).isDir() ? m_path : QFileInfo(m_path).path();
}

QStringList Game::paths() const
{
    return mapped<QStringList>(m_levels, &LevelSummary::path);
}

void Game::list()
{
    m_rest.stop();
    m_task.submit([this, selection = Selection{{m_path}, m_flags}, home = folder(),
                   before = m_levels](const std::stop_token& /*stop*/) {
        const auto listing = std::make_shared<Listing>(listingOf(selection, home));
        keepWhatIsKnown(*listing, before);
        return [this, listing] {
            m_projects = std::make_shared<const std::vector<Project>>(std::move(listing->projects));
            // Each batch needs the colours of every level that shares a palette, so those are worth their memory.
            m_cache = std::make_shared<BuildCache>(listing->sharesPalette);
            m_levels = std::move(listing->levels);
            m_world = std::move(listing->world);
            m_listedFrom = listing->inputs;
            survey();
            Q_EMIT listed();
        };
    });
}

void Game::survey()
{
    constexpr std::size_t levelsAtOnce = 16;
    std::map<QString, LevelSummary> batch;
    for (const LevelSummary& level : m_levels)
        if (m_isSurveyed && !level.isCurrent && batch.size() < levelsAtOnce)
            batch[level.path] = level;
    if (batch.empty()) {
        Inputs all = m_listedFrom;
        for (const LevelSummary& level : m_levels)
            if (level.isCurrent)
                all.add(level.inputs);
        m_watcher.watch(all);
        return;
    }
    m_task.submit([this, batch, projects = m_projects, cache = m_cache](const std::stop_token& stop) mutable {
        summariseAll(*projects, batch, {.cache = cache, .stop = stop});
        return [this, batch] {
            for (LevelSummary& level : m_levels)
                if (const auto made = batch.find(level.path); made != batch.end())
                    level = made->second;
            survey();
            Q_EMIT surveyed();
        };
    });
}

} // namespace tile13::preview
