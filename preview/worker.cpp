#include "preview/worker.h"

#include <utility>

namespace tile13::preview {

Worker::Worker() : m_thread([this](const std::stop_token& closing) { work(closing); }) {}

Worker::~Worker()
{
    cancel();
}

void Worker::submit(Task task)
{
    m_isBusy = true;
    const std::scoped_lock lock(m_mutex);
    std::exchange(m_stop, {}).request_stop();
    m_waiting = std::move(task);
    m_finished = nullptr;
    m_wake.notify_one();
}

void Worker::work(const std::stop_token& closing)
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
            QMetaObject::invokeMethod(this, &Worker::collect, Qt::QueuedConnection);
        }
    }
}

void Worker::collect()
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
