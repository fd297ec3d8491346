#include "core/tiled/xml.h"

#include "core/tiled/xml_feed.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace tile13::tiled {
namespace {

class ElementReader {
public:
    explicit ElementReader(const QByteArray& bytes) : m_feed(bytes), m_xml(&m_feed)
    {
        m_xml.setNamespaceProcessing(false);
    }

    Element read() &&
    {
        Element root = m_xml.readNextStartElement() ? readElement(1) : Element();
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            failHere(ProblemKind::BadXml, "the file is cut short");
        if (m_xml.hasError())
            failHere(ProblemKind::BadXml,
                     text("not valid XML at column {}: {}", m_xml.columnNumber(), m_xml.errorString()));
        return root;
    }

private:
    [[nodiscard]] int line() const { return static_cast<int>(m_xml.lineNumber()) + m_feed.skippedLines(); }

    [[noreturn]] void failHere(ProblemKind kind, const QString& message) const { failAt(line(), kind, message); }

    [[nodiscard]] Gid gidOfTile() const
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView value = attributes.value(QLatin1String("gid"));
        bool isNumber = true;
        const Gid gid{value.isEmpty() ? 0 : value.toUInt(&isNumber)};
        if (!isNumber)
            failHere(ProblemKind::BadLayerData, text("\"{}\" is not a GID", value.toString()));
        return gid;
    }

    Element readElement(int depth)
    {
        if (depth > maxNesting)
            failHere(ProblemKind::PastLimit, text("elements are nested more than {} deep", maxNesting));
        Element element{.name = m_xml.qualifiedName().toString(), .line = line()};
        const QXmlStreamAttributes attributes = m_xml.attributes();
        element.attributes.reserve(attributes.size());
        for (const QXmlStreamAttribute& attribute : attributes)
            element.attributes.push_back({attribute.qualifiedName().toString(), attribute.value().toString()});
        readContent(element, depth);
        return element;
    }

    void readContent(Element& element, int depth)
    {
        const bool holdsCells = element.name == u"data" || element.name == u"chunk";
        const bool holdsText = element.name == u"property" || element.name == u"text" || element.name == u"item";
        if (std::optional<QByteArray> plain = holdsCells ? m_feed.takeText() : std::nullopt) {
            element.payload = *std::move(plain);
            m_xml.skipCurrentElement();
            return;
        }
        while (m_xml.readNext() != QXmlStreamReader::EndElement && !m_xml.hasError()) {
            if (m_xml.isStartElement() && holdsCells && m_xml.qualifiedName() == u"tile") {
                element.cells.push_back(gidOfTile());
                m_xml.skipCurrentElement();
            } else if (m_xml.isStartElement()) {
                element.add(readElement(depth + 1));
            } else if (m_xml.isCharacters() && holdsCells) {
                element.payload += m_xml.text().toLatin1();
            } else if (m_xml.isCharacters() && holdsText) {
                element.text += m_xml.text();
            } else if (m_xml.isComment() && holdsCells) {
                // Keeps the line numbers of messages true.
                element.payload.append(m_xml.text().count(u'\n'), '\n');
            }
        }
        if (!element.children.empty())
            element.text.clear();
    }

    XmlFeed m_feed;
    QXmlStreamReader m_xml;
};

/// Of the tag that `rest` is the inside of.
int attributesOf(QByteArrayView rest)
{
    int values = 0;
    char quote = 0;
    for (const char c : rest) {
        if (c == '<' || (c == '>' && quote == 0))
            break;
        if (quote == 0 && (c == '"' || c == '\'')) {
            quote = c;
            ++values;
        } else if (c == quote) {
            quote = 0;
        }
    }
    return values;
}

/// Qt compares each pair of an element's attributes, so it must not get to see very many.
void requireFewAttributes(const QByteArray& bytes)
{
    constexpr int mostAttributes = 1'000;
    for (qsizetype tag = bytes.indexOf('<'); tag >= 0 && tag + 1 < bytes.size(); tag = bytes.indexOf('<', tag + 1)) {
        if (bytes[tag + 1] != '!' && attributesOf(QByteArrayView(bytes).sliced(tag + 1)) > mostAttributes)
            failAt(static_cast<int>(bytes.first(tag).count('\n')) + 1, ProblemKind::PastLimit,
                   text("an element has more than {} attributes", grouped(mostAttributes)));
    }
}

/// XML 1.0 has no way to write most control characters, which a JSON map can hold.
QString writable(QString value)
{
    for (qsizetype i = 0; i < value.size(); ++i)
        if (const char16_t c = value.at(i).unicode();
            (c < u' ' && c != u'\t' && c != u'\n' && c != u'\r') || c >= 0xFFFE)
            value[i] = QChar::ReplacementCharacter;
    return value;
}

void write(QXmlStreamWriter& xml, const Element& element)
{
    xml.writeStartElement(element.name);
    for (const auto& [name, value] : element.attributes)
        xml.writeAttribute(name, writable(value));
    if (!element.children.empty() || !element.payload.isEmpty())
        xml.writeCharacters(QStringLiteral("\n"));
    else if (!element.text.isEmpty())
        xml.writeCharacters(writable(element.text));
    if (!element.payload.isEmpty())
        xml.device()->write(element.payload);
    for (const Element& child : element.children)
        write(xml, child);
    xml.writeEndElement();
    xml.writeCharacters(QStringLiteral("\n"));
}

} // namespace

Element parseXml(const QByteArray& bytes)
{
    requireFewAttributes(bytes);
    return ElementReader(bytes).read();
}

QByteArray writeElement(const Element& element)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    write(xml, element);
    return bytes;
}

QByteArray writeXml(const Element& root)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + writeElement(root);
}

} // namespace tile13::tiled
