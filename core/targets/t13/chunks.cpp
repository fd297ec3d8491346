#include "core/targets/t13/chunks.h"

#include <QtEndian>

#include <algorithm>
#include <string_view>

namespace tile13::t13 {
namespace {

constexpr qsizetype longSize = sizeof(T13Long);

template <typename Record>
QByteArray bytesOf(const Record& record)
{
    return {reinterpret_cast<const char*>(&record), sizeof record};
}

T13Long sumOf(const QByteArray& body)
{
    T13Long sum = 0;
    for (qsizetype at = 0; at < body.size(); at += longSize)
        sum += qFromLittleEndian<T13Long>(body.constData() + at);
    return sum;
}

} // namespace

std::int64_t Chunks::bytes() const
{
    std::int64_t total = 0;
    for (const QByteArray& body : m_bodies)
        total += body.size();
    return total;
}

std::int64_t Chunks::dosBytes() const
{
    std::int64_t total = 0;
    for (const QByteArray& body : m_bodies)
        total += dosBytesOf(body.size());
    return total;
}

QByteArray Chunks::file() const
{
    QByteArray file = bytesOf(T13FileHeader{.magic = T13_MAGIC, .version = T13_VERSION});
    std::string_view names = T13_CHUNK_NAMES;
    for (QByteArray body : m_bodies) {
        body.append((longSize - (body.size() % longSize)) % longSize, '\0');
        T13ChunkHeader header{.size = static_cast<T13Long>(body.size()), .sum = sumOf(body)};
        names.remove_prefix(names.copy(header.name, sizeof header.name));
        file += bytesOf(header) + body;
    }
    return file;
}

} // namespace tile13::t13
