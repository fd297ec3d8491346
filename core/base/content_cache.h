#pragma once

#include "core/base/files.h"

#include <map>
#include <memory>
#include <mutex>

namespace tile13 {

/// What has been decoded from files, by their content, so that it can never be stale. Safe across threads.
template <typename Value>
class ContentCache {
public:
    /// Threads that ask for the same content wait for one `decode()`.
    template <typename Decode>
    [[nodiscard]] std::shared_ptr<const Value> get(ContentHash content, Decode decode)
    {
        std::unique_lock lock(m_mutex);
        m_recent.insert(m_older.extract(content));
        const std::shared_ptr<Entry> entry = m_recent.try_emplace(content, std::make_shared<Entry>()).first->second;
        lock.unlock();
        const std::scoped_lock decoding(entry->decoding);
        if (!entry->value)
            entry->value = std::make_shared<const Value>(decode());
        return entry->value;
    }

    /// Forgets what nobody has asked for since the last sweep.
    void sweep()
    {
        const std::scoped_lock lock(m_mutex);
        m_older = std::exchange(m_recent, {});
    }

private:
    struct Entry {
        std::mutex decoding;
        std::shared_ptr<const Value> value;
    };

    std::mutex m_mutex;
    std::map<ContentHash, std::shared_ptr<Entry>> m_recent;
    std::map<ContentHash, std::shared_ptr<Entry>> m_older;
};

} // namespace tile13
