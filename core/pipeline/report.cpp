#include "core/pipeline/report.h"

#include "core/engine/limits.h"
#include "core/targets/tmx/object_xml.h"

#include <QJsonArray>

namespace tile13 {

QJsonObject outcomeOf(const ExportedMap& exported, const QStringList& maps, const QString& palette)
{
    QJsonArray outputs;
    for (const Section& section : exported.sections) {
        QJsonArray sheets;
        for (const QString& stem : section.sheets)
            sheets.append(pictureFile(stem));
        QJsonObject output{{"tmx", maps[outputs.size()]},    {"palette", palette},
                           {"x", section.cells.x()},         {"y", section.cells.y()},
                           {"width", section.cells.width()}, {"height", section.cells.height()},
                           {"bytes", section.tmx.size()},    {"sheets", sheets},
                           {"tiles", section.tiles},         {"objects", section.objects}};
        if (!exported.backdrop.isEmpty())
            output["backdrop"] = pictureFile(exported.backdrop);
        outputs.append(output);
    }
    return {{"outputs", outputs},
            {"mode", exported.keepsGids ? "keep" : "bake"},
            {"reason", exported.reason},
            {"colours", exported.colours},
            {"max_colours", exported.availableColours},
            {"max_tiles", exported.tileCapacity}};
}

QJsonObject toJson(const MapReport& report)
{
    QJsonObject json = report.outcome;
    json["source"] = displayPath(report.source);
    json["ok"] = report.succeeded();
    json["outputs"] = json["outputs"].toArray();
    json["written"] = QJsonArray::fromStringList(report.written);
    json["problems"] = toJson(report.problems);
    return json;
}

QString summarise(const MapReport& report)
{
    const QJsonObject& outcome = report.outcome;
    const QJsonArray outputs = outcome["outputs"].toArray();
    const auto share = [](const char* what, std::int64_t used, std::int64_t limit) {
        return text("{} ({}%)", counted(used, what), (used * 100) / std::max<std::int64_t>(limit, 1));
    };
    const auto most = [&](auto figure) {
        std::int64_t largest = 0;
        for (const QJsonValue output : outputs)
            largest = std::max<std::int64_t>(largest, figure(output));
        return largest;
    };
    QString files = outputs[0]["tmx"].toString();
    if (outputs.size() > 1)
        files += text(" to {} ({} sections)", outputs.last()["tmx"].toString(), outputs.size());
    const QStringList shares{
        share("byte", most([](const QJsonValue& output) { return output["bytes"].toInt(); }), engine::maxXmlBytes),
        share("cell", most([](const QJsonValue& output) { return output["width"].toInt() * output["height"].toInt(); }),
              engine::maxCells),
        share("sheet", most([](const QJsonValue& output) { return output["sheets"].toArray().size(); }),
              engine::maxTileSets),
        share("sheet tile", most([](const QJsonValue& output) { return output["tiles"].toInt(); }),
              outcome["max_tiles"].toInt()),
        share("palette colour", outcome["colours"].toInt(), outcome["max_colours"].toInt())};
    return text("{} -> {}, {}{}\n  {}: {}\n  {}{}", displayPath(report.source), files, outputs[0]["palette"].toString(),
                report.written.isEmpty() ? " (unchanged)" : "", outcome["mode"].toString(),
                outcome["reason"].toString(), outputs.size() > 1 ? "at most " : "", shares.join(", "));
}

} // namespace tile13
