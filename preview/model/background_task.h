#pragma once

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace tile13::preview {

/// Runs one task at a time off the UI thread. A newer task supersedes any older one, which is asked to stop and
/// whose result is dropped.
class BackgroundTask : public QObject {
public:
    /// What a task leaves to be done on the UI thread.
    using Finish = std::function<void()>;
    using Task = std::function<Finish(const std::stop_token&)>;

    BackgroundTask();
    ~BackgroundTask() override;
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    void submit(Task task);

    /// Asks the latest task to stop. It still finishes, to say how far it came.
    void cancel() { m_stop.request_stop(); }

    [[nodiscard]] bool isBusy() const { return m_isBusy; }

private:
    void work(const std::stop_token& closing);
    void collect();

    bool m_isBusy = false;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::stop_source m_stop;
    Task m_waiting;
    Finish m_finished;
    std::jthread m_thread;
};

} // namespace tile13::preview
