#include "core/tiled/xml.h"

#include <QBuffer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace tile13::tiled {
namespace {

[[noreturn]] void failAt(const QXmlStreamReader& xml, ProblemKind kind, const QString& message)
{
    fail({.kind = kind, .line = static_cast<int>(xml.lineNumber()), .message = message});
}

Gid gidOfTile(const QXmlStreamReader& xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const QStringView value = attributes.value(QLatin1String("gid"));
    bool isNumber = true;
    const Gid gid{value.isEmpty() ? 0 : value.toUInt(&isNumber)};
    if (!isNumber)
        failAt(xml, ProblemKind::BadLayerData, text("\"{}\" is not a GID", value.toString()));
    return gid;
}

Element readElement(QXmlStreamReader& xml, int depth)
{
    if (depth > maxNesting)
        failAt(xml, ProblemKind::PastLimit, text("elements are nested more than {} deep", maxNesting));
    Element element{.name = xml.qualifiedName().toString(), .line = static_cast<int>(xml.lineNumber())};
    const QXmlStreamAttributes attributes = xml.attributes();
    element.attributes.reserve(attributes.size());
    for (const QXmlStreamAttribute& attribute : attributes)
        element.attributes.push_back({attribute.qualifiedName().toString(), attribute.value().toString()});

    const bool holdsCells = element.name == u"data" || element.name == u"chunk";
    const bool holdsText = element.name == u"property" || element.name == u"text" || element.name == u"item";
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.hasError()) {
        if (xml.isStartElement() && holdsCells && xml.qualifiedName() == u"tile") {
            element.cells.push_back(gidOfTile(xml));
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            element.add(readElement(xml, depth + 1));
        } else if (xml.isCharacters() && holdsCells) {
            element.payload += xml.text().toLatin1();
        } else if (xml.isCharacters() && holdsText) {
            element.text += xml.text();
        } else if (xml.isComment() && holdsCells) {
            // Keeps the line numbers of messages true.
            element.payload.append(xml.text().count(u'\n'), '\n');
        }
    }
    if (!element.children.empty())
        element.text.clear();
    return element;
}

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
            fail({.kind = ProblemKind::PastLimit,
                  .line = static_cast<int>(bytes.first(tag).count('\n')) + 1,
                  .message = text("an element has more than {} attributes", grouped(mostAttributes))});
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
    // From a device the reader decodes a little at a time, and not the whole file into a second copy.
    QBuffer device;
    device.setData(bytes);
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&device);
    xml.setNamespaceProcessing(false);

    Element root = xml.readNextStartElement() ? readElement(xml, 1) : Element();
    while (!xml.atEnd())
        xml.readNext();
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        failAt(xml, ProblemKind::BadXml, "the file is cut short");
    if (xml.hasError())
        failAt(xml, ProblemKind::BadXml, text("not valid XML at column {}: {}", xml.columnNumber(), xml.errorString()));
    return root;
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
