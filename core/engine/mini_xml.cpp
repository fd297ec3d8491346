#include "core/engine/mini_xml.h"

#include "core/engine/limits.h"
#include "core/tiled/write_map.h"
#include "core/tiled/xml.h"

#include <QStringConverter>

namespace tile13::engine {
namespace {

/// One kind of loss in one file: how often, and the first time.
struct Loss {
    int count = 0;
    int line = 0;
    QString example;

    void add(const tiled::Element& element, const QString& attribute)
    {
        if (count++ == 0) {
            line = element.line;
            example = text("{} of <{}>", attribute, element.name);
        }
    }
};

struct Losses {
    Loss dropped;
    Loss cut;
    Loss entities;
};

void applyLimits(tiled::Element& element, Losses& losses)
{
    if (element.attributes.size() > maxAttributes) {
        // Tiled writes more than eight on every <map>, and the engine needs none of the later ones.
        if (element.name != u"map")
            losses.dropped.add(element, element.attributes[maxAttributes].name);
        element.attributes.resize(maxAttributes);
    }
    for (auto& [name, value] : element.attributes) {
        const QByteArray written = tiled::escaped(value);
        if (written.size() > maxValueBytes)
            losses.cut.add(element, name);
        if (written.contains('&'))
            losses.entities.add(element, name);
        value = QString::fromUtf8(written.left(maxValueBytes));
    }
    for (tiled::Element& child : element.children)
        applyLimits(child, losses);
}

} // namespace

tiled::Element readMiniXml(const File& file, Problems& quirks)
{
    return within(file.path, [&] {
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
        const auto report = [&](ProblemKind kind, const Loss& loss, const QString& what, const char* help) {
            if (loss.count > 0)
                quirks.push_back({kind,
                                  file.path,
                                  loss.line,
                                  text("{}; the first is {}", what, loss.example),
                                  help,
                                  {.count = loss.count}});
        };
        report(ProblemKind::NinthAttribute, losses.dropped,
               text("the engine drops all after the eighth attribute of {}", counted(losses.dropped.count, "element")),
               "export turns them into properties");
        report(ProblemKind::LongValue, losses.cut,
               text("the engine cuts {} at 255 bytes", counted(losses.cut.count, "value")),
               "export moves them into the text of a property");
        report(ProblemKind::UndecodedEntity, losses.entities,
               text("the game gets {} with entities such as &amp; undecoded", counted(losses.entities.count, "value")),
               "avoid & < > and \" in names and properties, or decode them in the game");
        return root;
    });
}

} // namespace tile13::engine
