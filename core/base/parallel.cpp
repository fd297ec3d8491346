#include "core/base/parallel.h"

#include <QThread>

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace tile13 {
namespace {

std::atomic<int>& spareThreads()
{
    static std::atomic<int> spare = QThread::idealThreadCount() - 1;
    return spare;
}

bool borrowThread()
{
    int spare = spareThreads();
    while (spare > 0)
        if (spareThreads().compare_exchange_weak(spare, spare - 1))
            return true;
    return false;
}

} // namespace

void setThreadLimit(int threads)
{
    spareThreads() = threads - 1;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task)
{
    std::atomic<std::size_t> next = 0;
    std::mutex failing;
    std::size_t failedAt = count;
    std::exception_ptr failure;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                task(index);
            } catch (...) {
                const std::scoped_lock lock(failing);
                next = count;
                if (index < failedAt) {
                    failedAt = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> workers;
        while (workers.size() + 1 < count && borrowThread())
            workers.emplace_back([&work] {
                work();
                ++spareThreads();
            });
        work();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace tile13
