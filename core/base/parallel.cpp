#include "core/base/parallel.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <utility>
#include <vector>

namespace tile13 {
namespace {

std::atomic<int> threadLimit = 0;

/// It is never destroyed, since a pool waits at its end for every thread, even one that the system refused to start.
QThreadPool& pool()
{
    static auto* const threads = [] {
        // A thread that comes late still reads the application as it starts.
        constexpr int patienceMilliseconds = 250;
        qAddPostRoutine([] { pool().waitForDone(patienceMilliseconds); });
        return new QThreadPool;
    }();
    return *threads;
}

/// One call's progress. Each task is run by whichever thread comes first, so a thread that comes late, or never,
/// is not missed.
struct Loop {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> hasFailed = false;
    QSemaphore finished{0};
};

} // namespace

void setThreadLimit(int threads)
{
    threadLimit = threads;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task)
{
    static const int cores = QThread::idealThreadCount();
    const int spare = (threadLimit > 0 ? threadLimit.load() : cores) - 1;
    const auto loop = std::make_shared<Loop>();
    std::vector<std::exception_ptr> failures(count);
    const auto work = [loop, count, &task, &failures] {
        while (!loop->hasFailed) {
            const std::size_t index = loop->next++;
            if (index >= count)
                return;
            try {
                task(index);
            } catch (...) {
                failures[index] = std::current_exception();
                loop->hasFailed = true;
            }
            loop->finished.release();
        }
    };
    // Queued, since a thread that is late for the last loop still counts as busy.
    for (int helper = 1; helper <= spare && std::cmp_less(helper, count); ++helper) {
        pool().setMaxThreadCount(spare);
        pool().start(work);
    }
    work();
    // No task starts after this, so a late thread touches nothing of this call's. Wait for those that did start.
    loop->finished.acquire(static_cast<int>(std::min(loop->next.exchange(count), count)));
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

} // namespace tile13
