#include "core/base/file_watcher.h"

#include "core/base/platform.h"

#include <QDateTime>
#include <QFileInfo>

#include <utility>

namespace tile13 {
namespace {

/// Long enough for the events of one save to arrive together, and too short to notice.
constexpr int settleMilliseconds = 3;
constexpr int patrolMilliseconds = 1'000;

QString nearestFolder(QString path)
{
    for (QString parent = QFileInfo(path).path(); parent != path && !QFileInfo(path).isDir();
         parent = QFileInfo(path).path())
        path = parent;
    return path;
}

/// Differs once the path leads to another file, or that has been written to.
QString stampOf(const QFileInfo& file)
{
    return text("{} {} {}", file.birthTime().toMSecsSinceEpoch(), file.metadataChangeTime().toMSecsSinceEpoch(),
                file.size());
}

/// Whether another save would give the file another stamp. Some disks keep their times only to two seconds.
bool isStampTelling(const QFileInfo& file)
{
    const QDateTime changed = file.metadataChangeTime();
    return changed.msecsTo(QDateTime::currentDateTime()) > (changed.time().msec() == 0 ? 2'000 : 50);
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
        m_touched << path;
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
    // On Windows a file is opened only if it may have changed: an editor wakes us by starting to save beside it, and
    // that save would be refused while we read the old file. Elsewhere reading is harmless, and surer than a stamp.
    m_comparison.submit([this, before = m_inputs, known = m_contents,
                         touched = std::exchange(m_touched, {})](const std::stop_token& /*stop*/) {
        Inputs read;
        Contents contents;
        for (const QString& path : before.hashes().keys()) {
            const QFileInfo file(path);
            if (!isWindows || !file.isFile() || !isStampTelling(file))
                continue;
            const std::pair key(path, stampOf(file) + file.canonicalFilePath());
            if (known.contains(key) && !touched.contains(path))
                read.assume(path, known[key]);
            if (const ContentHash content = read.hashAt(path, false); content != ContentHash::Missing)
                contents[key] = content;
        }
        return [this, before, contents, now = before.now(read)] {
            m_contents = contents;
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
            stamps[path] = stampOf(QFileInfo(path));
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
