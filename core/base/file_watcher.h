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

    /// What the files held when they were last looked at.
    [[nodiscard]] const Inputs& inputs() const { return m_inputs; }

    [[nodiscard]] qsizetype watchCount() const { return m_system.files().size() + m_system.directories().size(); }

private:
    /// What each file held, by its path and its stamp.
    using Contents = QHash<std::pair<QString, QString>, ContentHash>;

    void wake();
    void renewWatches();
    void compare();
    void dropStaleWatches();

    std::function<void()> m_onChange;
    Inputs m_inputs;
    QHash<QString, QString> m_stamps;
    Contents m_contents;
    QSet<QString> m_touched; ///< Those that the system has named since the last comparison.
    QFileSystemWatcher m_system;
    QTimer m_settle;
    QTimer m_patrol;
    BackgroundTask m_comparison;
    BackgroundTask m_stamping;
};

} // namespace tile13
