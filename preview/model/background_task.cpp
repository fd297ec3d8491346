#include "preview/model/background_task.h"

#include <utility>

namespace tile13::preview {

BackgroundTask::BackgroundTask() : m_thread([this](const std::stop_token& closing) { work(closing); }) {}

BackgroundTask::~BackgroundTask()
{
    cancel();
}

void BackgroundTask::submit(Task task)
{
    m_isBusy = true;
    const std::scoped_lock lock(m_mutex);
    std::exchange(m_stop, {}).request_stop();
    m_waiting = std::move(task);
    m_finished = nullptr;
    m_wake.notify_one();
}

void BackgroundTask::work(const std::stop_token& closing)
{
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, closing, [this] { return m_waiting != nullptr; }) && !closing.stop_requested()) {
        const Task task = std::exchange(m_waiting, nullptr);
        const std::stop_token stop = m_stop.get_token();
        lock.unlock();
        Finish finish = task(stop);
        lock.lock();
        if (!m_waiting) {
            m_finished = std::move(finish);
            QMetaObject::invokeMethod(this, &BackgroundTask::collect, Qt::QueuedConnection);
        }
    }
}

void BackgroundTask::collect()
{
    std::unique_lock lock(m_mutex);
    const Finish finish = std::exchange(m_finished, nullptr);
    lock.unlock();
    if (finish) {
        m_isBusy = false;
        finish();
    }
}

} // namespace tile13::preview
