#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace tile13 {

/// Runs one task at a time off its own thread. A newer task supersedes any older one, which is asked to stop and
/// whose result is dropped.
class BackgroundTask : public QObject {
public:
    /// What a task leaves to be done on the owner's thread.
    using Finish = std::function<void()>;
    using Task = std::function<Finish(const std::stop_token&)>;

    BackgroundTask() { m_pool.setMaxThreadCount(1); }
    ~BackgroundTask() override;
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    void submit(Task task);

    /// Asks the latest task to stop. It still finishes, to say how far it came.
    void cancel() { m_stop.request_stop(); }

    [[nodiscard]] bool isBusy() const { return m_isBusy; }

private:
    bool m_isBusy = false;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace tile13
