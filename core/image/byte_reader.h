#pragma once

#include <QByteArray>
#include <QString>
#include <QtEndian>

#include <cstdint>
#include <span>

namespace tile13 {

using ByteSpan = std::span<const std::uint8_t>;

[[nodiscard]] inline ByteSpan bytesIn(const QByteArray& bytes)
{
    return {reinterpret_cast<const std::uint8_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size())};
}

/// Walks through a picture's file. To step past its end is a failure, so no decoder checks lengths itself.
class ByteReader {
public:
    /// `format` is what messages call the file.
    ByteReader(const QByteArray& file, const char* format)
        : m_unread(bytesIn(file)), m_start(m_unread.data()), m_format(format)
    {
    }

    [[nodiscard]] ByteSpan unread() const { return m_unread; }
    [[nodiscard]] bool atEnd() const { return m_unread.empty(); }

    void require(std::int64_t count) const
    {
        if (count < 0 || count > std::ssize(m_unread))
            failCutShort();
    }

    ByteSpan take(std::int64_t count)
    {
        require(count);
        const ByteSpan taken = m_unread.first(count);
        m_unread = m_unread.subspan(count);
        return taken;
    }

    /// Takes `count` bytes, as a reader that ends where they do.
    [[nodiscard]] ByteReader part(std::int64_t count)
    {
        ByteReader inner = *this;
        inner.m_unread = take(count);
        return inner;
    }

    void skip(std::int64_t count) { take(count); }
    [[nodiscard]] std::uint8_t byte() { return take(1).front(); }

    template <typename Number>
    [[nodiscard]] Number little()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    template <typename Number>
    [[nodiscard]] Number big()
    {
        return qFromBigEndian<Number>(take(sizeof(Number)).data());
    }

    [[noreturn]] void failCutShort() const;
    [[noreturn]] void failDamaged(const QString& why) const;

    /// For a sound file that uses what we do not read.
    [[noreturn]] void failUnsupported(const QString& what) const;

private:
    ByteSpan m_unread;
    const std::uint8_t* m_start;
    const char* m_format;
};

} // namespace tile13
