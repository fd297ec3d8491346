#include "core/base/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>

namespace tile13 {
namespace {

std::atomic<int> threadLimit = 0;

/// It is never destroyed, since a pool waits at its end for every thread, even one that the system refused to start.
QThreadPool& pool()
{
    static auto* const threads = new QThreadPool;
    return *threads;
}

/// One call's tasks. Each is run by whichever thread comes first, so a thread that comes late, or never, is not missed.
struct Loop {
    Loop(std::size_t tasks, const std::function<void(std::size_t)>& each) : count(tasks), task(each) {}

    const std::size_t count;
    const std::function<void(std::size_t)>& task;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::atomic<std::size_t> failedAt = SIZE_MAX;
    std::mutex failing;
    std::exception_ptr failure;
    QSemaphore done{0};

    void work()
    {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                if (index < failedAt)
                    task(index);
            } catch (...) {
                const std::scoped_lock lock(failing);
                if (index < failedAt) {
                    failedAt = index;
                    failure = std::current_exception();
                }
            }
            if (++finished == count)
                done.release();
        }
    }
};

} // namespace

void setThreadLimit(int threads)
{
    threadLimit = threads;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task)
{
    if (count == 0)
        return;
    static const int cores = QThread::idealThreadCount();
    const int spare = (threadLimit > 0 ? threadLimit.load() : cores) - 1;
    const auto loop = std::make_shared<Loop>(count, task);
    if (spare > 0 && count > 1) {
        pool().setMaxThreadCount(spare);
        // Queued, since a thread that is late for the last loop still counts as busy.
        for (std::size_t helper = 0; helper < std::min<std::size_t>(spare, count - 1); ++helper)
            pool().start([loop] { loop->work(); });
    }
    loop->work();
    loop->done.acquire();
    if (loop->failure)
        std::rethrow_exception(loop->failure);
}

} // namespace tile13
