#include "core/base/file_watcher.h"

#include <QDateTime>
#include <QFileInfo>

#include <utility>

namespace tile13 {
namespace {

/// Long enough for the events of one save to arrive together, and too short to notice.
constexpr int settleMilliseconds = 5;
constexpr int patrolMilliseconds = 1'000;

QString nearestFolder(QString path)
{
    for (QString parent = QFileInfo(path).path(); parent != path && !QFileInfo(path).isDir();
         parent = QFileInfo(path).path())
        path = parent;
    return path;
}

/// Differs once the path leads to another file.
QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return text("{} {} {}", file.birthTime().toMSecsSinceEpoch(), file.metadataChangeTime().toMSecsSinceEpoch(),
                file.size());
}

} // namespace

FileWatcher::FileWatcher(std::function<void()> onChange) : m_onChange(std::move(onChange))
{
    m_settle.setSingleShot(true);
    m_settle.setTimerType(Qt::PreciseTimer);
    m_settle.setInterval(settleMilliseconds);
    QObject::connect(&m_system, &QFileSystemWatcher::directoryChanged, &m_settle, [this] { wake(); });
    QObject::connect(&m_system, &QFileSystemWatcher::fileChanged, &m_settle, [this](const QString& path) {
        // The name may now belong to another file, which needs a watch of its own.
        m_system.removePath(path);
        wake();
    });
    QObject::connect(&m_settle, &QTimer::timeout, &m_settle, [this] { compare(); });
    QObject::connect(&m_patrol, &QTimer::timeout, &m_patrol, [this] { dropStaleWatches(); });
}

void FileWatcher::watch(const Inputs& inputs)
{
    m_inputs = inputs;
    m_patrol.start(patrolMilliseconds);
    wake();
}

void FileWatcher::wake()
{
    // Not restarted by later events: a folder that is never quiet must not put the reload off.
    if (!m_settle.isActive())
        m_settle.start();
}

void FileWatcher::renewWatches()
{
    QSet<QString> wanted;
    for (const QString& path : m_inputs.paths()) {
        wanted << nearestFolder(path);
        if (QFileInfo::exists(path))
            wanted << path;
    }
    for (const QString& path : m_system.files() + m_system.directories())
        if (!wanted.remove(path))
            m_system.removePath(path);
    if (!wanted.isEmpty())
        m_system.addPaths(wanted.values());
}

void FileWatcher::compare()
{
    if (m_comparison.isBusy()) {
        wake();
        return;
    }
    renewWatches();
    m_comparison.submit([this, before = m_inputs](const std::stop_token& /*stop*/) {
        Inputs read;
        return [this, before, now = before.now(read)] {
            if (before == m_inputs && std::exchange(m_inputs, now) != now)
                m_onChange();
        };
    });
}

/// The system watches a file, not its name, and says nothing when a folder above it is replaced.
void FileWatcher::dropStaleWatches()
{
    if (m_stamping.isBusy())
        return;
    m_stamping.submit([this, paths = m_inputs.paths() + m_system.directories()](const std::stop_token& /*stop*/) {
        QHash<QString, QString> stamps;
        for (const QString& path : paths)
            stamps[path] = stampOf(path);
        return [this, stamps] {
            const QHash<QString, QString> before = std::exchange(m_stamps, stamps);
            for (auto stamp = stamps.begin(); stamp != stamps.end(); ++stamp) {
                if (before.value(stamp.key()) != *stamp) {
                    m_system.removePath(stamp.key());
                    wake();
                }
            }
        };
    });
}

} // namespace tile13
