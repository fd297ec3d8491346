#include "core/base/file_watcher.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <utility>

namespace tile13 {
namespace {

/// Long enough for the events of one save to arrive together, and too short to notice.
constexpr int settleMilliseconds = 5;

QString nearestFolder(QString path)
{
    for (QString parent = QFileInfo(path).path(); parent != path && !QFileInfo(path).isDir();
         parent = QFileInfo(path).path())
        path = parent;
    return path;
}

ContentHash currentHash(const QString& path)
{
    return attempt(path, [&] { return Inputs().read(path).hash; }).value_or(ContentHash::Missing);
}

QStringList listing(const QString& folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
}

} // namespace

FileWatcher::FileWatcher(std::function<void()> onChange) : m_onChange(std::move(onChange))
{
    m_settle.setSingleShot(true);
    m_settle.setTimerType(Qt::PreciseTimer);
    m_settle.setInterval(settleMilliseconds);
    // Not restarted by later events: a folder that is never quiet must not put the reload off.
    const auto wake = [this] {
        if (!m_settle.isActive())
            m_settle.start();
    };
    QObject::connect(&m_system, &QFileSystemWatcher::directoryChanged, &m_settle, wake);
    QObject::connect(&m_system, &QFileSystemWatcher::fileChanged, &m_settle, [this, wake](const QString& path) {
        // The name may now belong to another file, which needs a watch of its own.
        m_system.removePath(path);
        wake();
    });
    QObject::connect(&m_settle, &QTimer::timeout, &m_settle, [this] { compare(); });
}

void FileWatcher::watch(const Inputs& inputs, const QStringList& folders)
{
    m_hashes = inputs.hashes();
    m_listings.clear();
    for (const QString& folder : folders)
        m_listings[folder] = listing(folder);
    m_settle.start();
}

void FileWatcher::reportChange()
{
    QTimer::singleShot(0, &m_settle, m_onChange);
}

void FileWatcher::renewWatches()
{
    QSet<QString> wanted;
    for (const QString& path : m_hashes.keys() + m_listings.keys()) {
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
    renewWatches();
    bool changed = false;
    for (auto file = m_hashes.begin(); file != m_hashes.end(); ++file) {
        const ContentHash now = currentHash(file.key());
        changed |= std::exchange(*file, now) != now;
    }
    for (auto folder = m_listings.begin(); folder != m_listings.end(); ++folder) {
        const QStringList now = listing(folder.key());
        changed |= std::exchange(*folder, now) != now;
    }
    if (changed)
        m_onChange();
}

} // namespace tile13
