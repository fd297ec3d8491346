#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

namespace tile13 {

/// How many threads the process may work on at once. The default is one a core. Call it while nothing runs.
void setThreadLimit(int threads);

/// Runs `task(0)` to `task(count - 1)` on this thread and on any spare ones, so calls may nest. If tasks throw, the
/// exception of the lowest index is rethrown: the outcome never depends on the number of threads.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

/// The same, for tasks that each give a value.
template <typename Task>
[[nodiscard]] auto parallelMap(std::size_t count, Task task)
{
    std::vector<std::invoke_result_t<Task, std::size_t>> values(count);
    parallelFor(count, [&](std::size_t index) { values[index] = task(index); });
    return values;
}

} // namespace tile13
