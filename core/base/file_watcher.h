#pragma once

#include "core/base/files.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace tile13 {

/// Tells when files differ from what a job read, however they were saved: in place, by rename, or by delete and create.
class FileWatcher {
public:
    explicit FileWatcher(std::function<void()> onChange);

    /// Replaces what is watched. A change made since the job read a file is reported at once.
    /// Any entry that comes or goes in `folders` is a change too.
    void watch(const Inputs& inputs, const QStringList& folders = {});

    /// Tells of a change that the caller has found, in turn with the others.
    void reportChange();

    [[nodiscard]] bool isIdle() const { return m_hashes.isEmpty() && m_listings.isEmpty(); }
    [[nodiscard]] qsizetype watchCount() const { return m_system.files().size() + m_system.directories().size(); }

private:
    void renewWatches();
    void compare();

    std::function<void()> m_onChange;
    QMap<QString, ContentHash> m_hashes;
    QMap<QString, QStringList> m_listings;
    QFileSystemWatcher m_system;
    QTimer m_settle;
};

} // namespace tile13
