#include "core/tiled/xml_feed.h"

#include "core/base/vectorised.h"

#include <algorithm>
#include <cstring>

namespace tile13::tiled {
namespace {

/// How many line feeds `text` has, or nothing where any byte of it could be more to XML than that ASCII character.
TILE13_VECTORISED std::optional<int> linesOfPlain(QByteArrayView text)
{
    // In blocks whose counts fit a byte, which is what vectorises best.
    constexpr qsizetype block = 224;
    int lines = 0;
    std::uint8_t isSpecial = 0;
    for (qsizetype start = 0; start < text.size(); start += block) {
        std::uint8_t feeds = 0;
        for (const char byte : text.sliced(start, std::min(block, text.size() - start))) {
            const auto c = static_cast<signed char>(byte);
            const auto is = [](bool holds) { return static_cast<std::uint8_t>(holds); };
            feeds += is(c == '\n');
            isSpecial |= (is(c < ' ') & is(c != '\n') & is(c != '\r') & is(c != '\t')) | is(c == '&');
        }
        lines += feeds;
    }
    return isSpecial != 0 ? std::nullopt : std::optional(lines);
}

} // namespace

XmlFeed::XmlFeed(QByteArray bytes) : m_bytes(std::move(bytes))
{
    QIODevice::open(ReadOnly | Unbuffered);
}

void XmlFeed::findText()
{
    constexpr qsizetype worthwhile = 256;
    for (qsizetype tag = m_bytes.indexOf('<', m_at); tag >= 0; tag = m_textEnd) {
        m_textEnd = m_bytes.indexOf('<', tag + 1);
        if (m_textEnd - tag < worthwhile)
            continue;
        const QByteArrayView element = QByteArrayView(m_bytes).sliced(tag, m_textEnd - tag);
        const qsizetype close = element.indexOf('>');
        if ((element.startsWith("<data") || element.startsWith("<chunk")) && close > 0 && element[close - 1] != '/' &&
            QByteArrayView(m_bytes).sliced(m_textEnd).startsWith("</")) {
            m_textStart = tag + close + 1;
            return;
        }
    }
    m_textStart = m_textEnd = m_bytes.size();
}

qint64 XmlFeed::readData(char* to, qint64 most)
{
    if (m_at >= m_textStart)
        findText();
    // The > goes alone: a reader that asks for it and then starts an element has read no less and no more.
    const qsizetype end = m_at < m_textStart - 1 ? m_textStart - 1 : m_textStart;
    const qsizetype count = std::min<qsizetype>(most, end - m_at);
    std::memcpy(to, m_bytes.constData() + m_at, count);
    m_at += count;
    return count;
}

std::optional<QByteArray> XmlFeed::takeText()
{
    const QByteArrayView text = QByteArrayView(m_bytes).sliced(m_textStart, m_textEnd - m_textStart);
    const int lines = m_at == m_textStart ? linesOfPlain(text).value_or(0) : 0;
    if (lines == 0)
        return std::nullopt;
    m_at += text.lastIndexOf('\n');
    m_skippedLines += lines - 1;
    return text.toByteArray();
}

} // namespace tile13::tiled
