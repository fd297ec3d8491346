#include "preview/model/open_map.h"

#include "core/view/overview.h"
#include "preview/qt_image.h"

namespace tile13::preview {
namespace {

constexpr QSize largestOverview(512, 256);

/// The export view and Tiled's are made from the same parts, so a snapshot of one can stand in for the other.
std::shared_ptr<const view::Snapshot> seenIn(view::View view, const std::shared_ptr<const view::Snapshot>& snapshot)
{
    if (!snapshot || snapshot->view == view)
        return snapshot;
    if (view == view::View::AsIs || snapshot->view == view::View::AsIs)
        return nullptr;
    auto other = std::make_shared<view::Snapshot>(*snapshot);
    other->view = view;
    return other->hasPicture() ? other : nullptr;
}

} // namespace

OpenMap::OpenMap()
    : m_watcher([this] {
          m_hasUnreportedSave = true;
          m_cache->dropIfChanged(m_path, m_watcher.inputs());
          load();
      })
{
}

void OpenMap::open(const QString& path)
{
    turnTo(absolutePath(path));
    load();
    Q_EMIT opened();
}

void OpenMap::close()
{
    if (m_path.isEmpty())
        return;
    turnTo({});
    m_cache = std::make_shared<BuildCache>();
    m_task.submit([](const std::stop_token& /*stop*/) { return [] {}; });
    Q_EMIT opened();
}

void OpenMap::turnTo(const QString& path)
{
    if (std::exchange(m_path, path) == path)
        return;
    m_visibility.clear();
    m_latest = std::make_shared<view::Snapshot>();
    m_shown = m_lastGood = nullptr;
    m_shownCopy = nullptr;
    m_overview = {};
    if (m_watcher.watchCount() > 0)
        m_watcher.watch({});
    m_hasUnreportedSave = false;
}

void OpenMap::setView(view::View view)
{
    m_view = view;
    load();
}

void OpenMap::setFlags(const SettingWords& flags)
{
    m_flags = flags;
    load();
    Q_EMIT flagsChanged();
}

void OpenMap::setUnsaved(std::shared_ptr<const UnsavedCopy> copy)
{
    const std::shared_ptr<const UnsavedCopy> before = work().copy;
    m_copy = std::move(copy);
    if (work().copy == before)
        return;
    // Were each stroke to cancel the last one's load, nothing would show until the brush stopped.
    if (m_task.isBusy())
        m_isBehindCopy = true;
    else
        load();
}

OpenMap::Work OpenMap::work() const
{
    // The as-is view is of the user's own file.
    if (!m_copy || m_copy->map != m_path || m_view == view::View::AsIs)
        return {{{m_path}, m_flags}};
    return {{.paths = {m_copy->file}, .flags = m_flags, .original = m_path}, m_copy};
}

void OpenMap::setLayerVisible(const tiled::Layer& layer, bool visible)
{
    // Toggling a layer twice hands it back to the file.
    if (const QString key = layerKey(layer); m_visibility.value(key, visible) != visible)
        m_visibility.remove(key);
    else
        m_visibility[key] = visible;
    load();
}

void OpenMap::load()
{
    if (m_path.isEmpty())
        return;
    m_isBehindCopy = false;
    m_task.submit([this, source = work(), options = BuildOptions{.cache = m_cache, .visibility = m_visibility},
                   view = m_view, isFirst = !m_shown](const std::stop_token& stop) mutable {
        options.stop = stop;
        view::Snapshot snapshot = view::takeSnapshot(source.selection, view, view::Depth::Inspect, options);
        options.cache->files()->sweep();
        // Behind a copy, the map's own file is watched too, for its saves.
        if (source.copy)
            static_cast<void>(snapshot.inputs.hashAt(snapshot.path, false));
        const RgbaImage overview = view::overviewOf(snapshot, largestOverview);
        const QPoint opening = isFirst && snapshot.hasPicture() ? view::openingOf(snapshot, overview) : QPoint();
        return [=, this, loaded = std::make_shared<const view::Snapshot>(std::move(snapshot)),
                picture = toQImage({.pixels = overview})] {
            m_overview = loaded->hasPicture() ? picture : m_overview;
            m_opening = m_shown ? m_opening : opening;
            m_shownCopy = source.copy;
            adopt(loaded);
        };
    });
}

void OpenMap::adopt(const std::shared_ptr<const view::Snapshot>& snapshot)
{
    // Tiled may tell of a save before the watcher does.
    const auto savedMap = [this] { return m_latest->inputs.hashes().value(m_path); };
    const ContentHash before = savedMap();
    m_latest = snapshot;
    const bool wasSaved =
        std::exchange(m_hasUnreportedSave, false) || (before != ContentHash::Missing && before != savedMap());

    if (m_latest->hasPicture())
        m_lastGood = m_latest;
    m_shown = seenIn(m_latest->view, m_lastGood);
    m_watcher.watch(m_latest->inputs);

    if (m_isBehindCopy)
        load();
    Q_EMIT changed();
    if (wasSaved && m_latest->level)
        Q_EMIT saved();
}

} // namespace tile13::preview
