#include "core/base/background_task.h"

#include <utility>

namespace tile13 {

BackgroundTask::~BackgroundTask()
{
    m_pool.clear();
    cancel();
}

void BackgroundTask::submit(Task task)
{
    m_isBusy = true;
    m_pool.clear();
    std::exchange(m_stop, {}).request_stop();
    m_pool.start([this, task = std::move(task), stop = m_stop.get_token()] {
        const auto finishIfLatest = [this, stop, finish = task(stop)] {
            if (stop == m_stop.get_token()) {
                m_isBusy = false;
                finish();
            }
        };
        QMetaObject::invokeMethod(this, finishIfLatest, Qt::QueuedConnection);
    });
}

} // namespace tile13
