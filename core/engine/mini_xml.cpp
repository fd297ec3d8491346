#include "core/engine/mini_xml.h"

#include "core/engine/limits.h"
#include "core/tiled/write_map.h"
#include "core/tiled/xml.h"

#include <QStringConverter>

#include <map>

namespace tile13::engine {
namespace {

/// Each has the line of its first case, whose name is its message so far.
using Losses = std::map<ProblemKind, Problem>;

void applyLimits(tiled::Element& element, Losses& losses)
{
    const auto lose = [&](ProblemKind kind, const QString& attribute) {
        const Problem first{kind, {}, element.line, attribute + " of <" + element.name + '>'};
        ++losses.try_emplace(kind, first).first->second.cells.count;
    };
    // Tiled writes more than eight on every <map>, and the engine needs none of the later ones.
    if (element.attributes.size() > maxAttributes && element.name != u"map")
        lose(ProblemKind::NinthAttribute, element.attributes[maxAttributes].name);
    element.attributes.resize(std::min<std::size_t>(element.attributes.size(), maxAttributes));
    for (auto& [name, value] : element.attributes) {
        const QByteArray written = tiled::escaped(value);
        if (written.size() > maxValueBytes)
            lose(ProblemKind::LongValue, name);
        if (written.contains('&'))
            lose(ProblemKind::UndecodedEntity, name);
        value = QString::fromUtf8(written.left(maxValueBytes));
    }
    for (tiled::Element& child : element.children)
        applyLimits(child, losses);
}

} // namespace

tiled::Element readMiniXml(const File& file, Problems& quirks)
{
    return inFile(file.path, [&] {
        if (file.bytes.size() > maxXmlBytes)
            fail(ProblemKind::MapTooLarge,
                 text("the file has {} bytes; the engine reads at most {}", grouped(file.bytes.size()),
                      grouped(maxXmlBytes)),
                 "export writes only what the engine reads, and --sections splits a map that is still too large");
        if (QStringConverter::encodingForData(file.bytes, u'<').value_or(QStringConverter::Utf8) !=
            QStringConverter::Utf8)
            fail(ProblemKind::EngineLoad,
                 "No <map> tag found: the file is in UTF-16 or UTF-32, and the engine reads bytes", "export the map");

        tiled::Element root = tiled::parseXml(file.bytes);
        Losses losses;
        applyLimits(root, losses);
        const auto report = [&](ProblemKind kind, const char* noun, fmt::format_string<QString> what,
                                const char* help) {
            if (const Problem& first = losses[kind]; first.cells)
                quirks.push_back({kind, file.path, first.line,
                                  text(what, counted(first.cells.count, noun)) + "; the first is " + first.message,
                                  help, first.cells});
        };
        report(ProblemKind::NinthAttribute, "element", "the engine drops all after the eighth attribute of {}",
               "export turns them into properties");
        report(ProblemKind::LongValue, "value", "the engine cuts {} at 255 bytes",
               "export moves them into the text of a property");
        report(ProblemKind::UndecodedEntity, "value", "the game gets {} with entities such as &amp; undecoded",
               "avoid & < > and \" in names and properties, or decode them in the game");
        return root;
    });
}

} // namespace tile13::engine
