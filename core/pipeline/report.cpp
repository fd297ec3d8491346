#include "core/pipeline/report.h"

#include "core/pipeline/build.h"

#include <QJsonArray>

namespace tile13 {
namespace {

QJsonObject factsOf(const BuiltMap& built, const Settings& settings)
{
    const Compiled& compiled = *built.compiled;
    QJsonArray outputs;
    for (const Section& section : compiled.sections) {
        const CellRect cells = compiled.outline.sections[outputs.size()];
        QJsonObject output = section.facts;
        output[targetOf(settings).fileKey] = built.levelFiles[outputs.size()];
        if (hasPaletteFile(settings))
            output["palette"] = built.paletteFile;
        output["x"] = cells.x();
        output["y"] = cells.y();
        output["width"] = cells.width();
        output["height"] = cells.height();
        output["bytes"] = section.bytes.size();
        outputs.append(output);
    }
    QJsonObject facts = compiled.facts;
    facts["outputs"] = outputs;
    return facts;
}

QString summaryOf(const BuiltMap& built, const Settings& settings)
{
    const bool isCut = built.levelFiles.size() > 1;
    QString files = built.levelFiles.first();
    if (isCut)
        files += text(" to {} ({} sections)", built.levelFiles.last(), built.levelFiles.size());
    if (hasPaletteFile(settings))
        files += ", " + built.paletteFile;
    QStringList shares;
    for (const Share& share : built.compiled->budget)
        shares << text("{} {} ({}%)", QString(share.key).replace('_', ' '), grouped(share.used), share.percent());
    return text("{}\n  {}\n  {}{}", files, built.compiled->method, isCut ? "at most: " : "", shares.join(", "));
}

} // namespace

MapReport reportOn(const BuiltMap& built, const QString& folder)
{
    MapReport report{built.map->path, folder, built.problems};
    if (const std::optional<Problem> refusal = built.compiled ? built.compiled->refusal : std::nullopt)
        report.problems.push_back(*refusal);
    if (built.succeeded()) {
        report.levelFiles = built.levelFiles;
        report.sections = built.compiled->outline.sections;
        report.summary = summaryOf(built, *built.map->settings);
        report.facts = factsOf(built, *built.map->settings);
    }
    return report;
}

QJsonObject toJson(const MapReport& report)
{
    QJsonObject json = report.facts;
    json["source"] = displayPath(report.source);
    json["folder"] = displayPath(report.folder);
    json["ok"] = report.succeeded();
    json["outputs"] = json["outputs"].toArray();
    json["written"] = QJsonArray::fromStringList(report.written);
    json["problems"] = toJson(report.problems);
    return json;
}

QString summarise(const MapReport& report)
{
    return text("{}{} -> {}", displayPath(report.source), report.written.isEmpty() ? " (unchanged)" : "",
                report.summary);
}

} // namespace tile13
