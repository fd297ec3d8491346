#include "preview/model/open_map.h"

#include "core/project/settings_file.h"
#include "core/view/frame.h"
#include "preview/qt_image.h"

#include <QFileInfo>

namespace tile13::preview {
namespace {

/// The whole map, small. Only the rows that it samples are drawn, so it costs little for any size of map.
QImage overviewOf(const view::Snapshot& snapshot)
{
    constexpr QSize largest(512, 256);
    constexpr int widestMap = 1 << 20;
    if (!snapshot.hasPicture() || snapshot.pixelBounds().width() > widestMap)
        return {};
    const QRect map = snapshot.pixelBounds();
    RgbaImage small(map.size().scaled(largest, Qt::KeepAspectRatio).boundedTo(map.size()).expandedTo({1, 1}));
    for (int y = 0; y < small.height(); ++y) {
        const int row = map.top() + static_cast<int>((y + 0.5) * map.height() / small.height());
        Image strip = view::drawFrame(snapshot, {.area = {map.left(), row, map.width(), 1}, .isScreen = false});
        paste(small, toRgba(resized(std::move(strip), {small.width(), 1})), {0, y});
    }
    return toQImage({.pixels = std::move(small)});
}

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
          load();
      })
{
}

void OpenMap::open(const QString& path, const SettingWords& flags)
{
    const QString previous = std::exchange(m_path, absolutePath(path));
    if (QFileInfo(previous).path() != QFileInfo(m_path).path()) {
        m_flags.clear();
        m_cache = std::make_shared<BuildCache>();
    }
    m_flags.insert(flags);
    if (previous != m_path) {
        m_visibility.clear();
        m_latest = std::make_shared<view::Snapshot>();
        m_shown = m_lastGood = nullptr;
        m_overview = {};
        m_hasUnreportedSave = false;
    }
    load();
    Q_EMIT opened();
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
}

void OpenMap::apply(const Remedy& remedy)
{
    // A layer's name joins those that are already set.
    m_flags[remedy.setting] = remedy.setting == u"blocks-layer" ? m_latest->settings.blocksLayers : QStringList();
    m_flags[remedy.setting] << remedy.value;
    load();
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

Result<QString> OpenMap::saveFlags()
{
    return attempt(m_path, [this] {
        Inputs read;
        const QString path = orFail(findSettingsFile(m_path, read)).path;
        orFail(saveSettings(path, m_flags));
        setFlags({});
        return path;
    });
}

void OpenMap::load()
{
    if (m_path.isEmpty())
        return;
    m_task.submit([this, selection = Selection{{m_path}, m_flags},
                   options = BuildOptions{.cache = m_cache, .visibility = m_visibility},
                   view = m_view](const std::stop_token& stop) mutable {
        options.stop = stop;
        auto snapshot =
            std::make_shared<const view::Snapshot>(view::takeSnapshot(selection, view, view::Depth::Inspect, options));
        options.cache->files()->sweep();
        return [this, snapshot, overview = overviewOf(*snapshot)] {
            m_latest = snapshot;
            if (snapshot->hasPicture()) {
                m_lastGood = snapshot;
                m_overview = overview;
            }
            m_shown = seenIn(snapshot->view, m_lastGood);
            m_watcher.watch(snapshot->inputs);
            Q_EMIT changed();
            if (std::exchange(m_hasUnreportedSave, false) && snapshot->level)
                Q_EMIT saved();
        };
    });
}

} // namespace tile13::preview
