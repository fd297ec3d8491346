#pragma once

#include "core/base/background_task.h"
#include "core/base/inputs.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tile13 {

/// Tells when files differ from what a job read, however they were saved: in place, by rename, by delete and create,
/// or with their whole folder. It reads them off its owner's thread.
class FileWatcher {
public:
    explicit FileWatcher(std::function<void()> onChange);

    /// Replaces what is watched. A change made since the job read a file, or searched a folder, is reported at once.
    void watch(const Inputs& inputs);

    [[nodiscard]] qsizetype watchCount() const { return m_system.files().size() + m_system.directories().size(); }

private:
    void wake();
    void renewWatches();
    void compare();
    void dropStaleWatches();

    std::function<void()> m_onChange;
    Inputs m_inputs;
    QHash<QString, QString> m_stamps;
    QFileSystemWatcher m_system;
    QTimer m_settle;
    QTimer m_patrol;
    BackgroundTask m_comparison;
    BackgroundTask m_stamping;
};

} // namespace tile13
