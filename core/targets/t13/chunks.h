#pragma once

#include "core/runtime/t13file.h"

#include <QByteArray>

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace tile13::t13 {

static_assert(std::endian::native == std::endian::little, "records are written and read as they lie in memory");

/// What DOS takes for a chunk of `size` bytes: whole paragraphs, and one more for its own header.
[[nodiscard]] constexpr std::int64_t dosBytesOf(std::int64_t size)
{
    constexpr std::int64_t paragraph = 16;
    return size == 0 ? 0 : ((size + paragraph - 1) / paragraph * paragraph) + paragraph;
}

/// The chunks of a file that is being written.
class Chunks {
public:
    /// Each returns the offset of what it added.
    template <typename Record>
    T13Long addAll(T13ChunkId id, std::span<const Record> records)
    {
        static_assert(std::has_unique_object_representations_v<Record>);
        const auto offset = static_cast<T13Long>(m_bodies[id].size());
        m_bodies[id].append(reinterpret_cast<const char*>(records.data()),
                            static_cast<qsizetype>(records.size_bytes()));
        return offset;
    }

    template <typename Record>
    T13Long add(T13ChunkId id, const Record& record)
    {
        return addAll(id, std::span(&record, 1));
    }

    template <typename Record>
    [[nodiscard]] std::int64_t count(T13ChunkId id) const
    {
        return m_bodies[id].size() / static_cast<std::int64_t>(sizeof(Record));
    }

    /// Of all that has been added.
    [[nodiscard]] std::int64_t bytes() const;
    [[nodiscard]] std::int64_t dosBytes() const;

    [[nodiscard]] QByteArray file() const;

private:
    std::array<QByteArray, T13ChunkCount> m_bodies;
};

} // namespace tile13::t13
