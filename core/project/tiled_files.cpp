#include "core/project/tiled_files.h"

#include "core/tiled/json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tile13 {
namespace {

QJsonObject readJson(const QString& path, Inputs& inputs)
{
    return inFile(path, [&] { return tiled::parseJsonText(inputs.read(path).bytes).object(); });
}

QString existing(const QString& holder, const QString& reference)
{
    const QString path = pathBeside(holder, reference);
    return findFile(path).value_or(path);
}

} // namespace

std::vector<WorldMap> readWorld(const QString& path, Inputs& inputs)
{
    const QJsonObject world = readJson(path, inputs);
    std::vector<WorldMap> maps;
    for (const QJsonValue map : world["maps"].toArray())
        maps.push_back({existing(path, map["fileName"].toString()),
                        {map["x"].toInt(), map["y"].toInt(), map["width"].toInt(), map["height"].toInt()}});
    for (const QJsonValue pattern : world["patterns"].toArray()) {
        const QRegularExpression expression(pattern["regexp"].toString());
        const QSize step(pattern["multiplierX"].toInt(1), pattern["multiplierY"].toInt(1));
        const QPoint offset(pattern["offsetX"].toInt(), pattern["offsetY"].toInt());
        const QSize size(pattern["mapWidth"].toInt(step.width()), pattern["mapHeight"].toInt(step.height()));
        for (const FolderEntry& entry : inputs.search(QFileInfo(path).path(), {".tmx", ".tmj", ".json"}))
            if (const QRegularExpressionMatch match = expression.match(entry.name); match.hasMatch())
                maps.push_back(
                    {pathBeside(path, entry.name),
                     {pixelOf({match.captured(1).toInt(), match.captured(2).toInt()}, step) + offset, size}});
    }
    return maps;
}

TiledProject readTiledProject(const QString& path, Inputs& inputs)
{
    const QJsonObject json = readJson(path, inputs);
    TiledProject project;
    for (const QJsonValue folder : json["folders"].toArray())
        project.folders << existing(path, folder.toString());
    if (project.folders.isEmpty())
        project.folders << QFileInfo(path).path();
    if (const QString rules = json["automappingRulesFile"].toString(); !rules.isEmpty())
        project.rulesFile = pathBeside(path, rules);
    return project;
}

QString findTiledProject(const QString& folder, Inputs& inputs)
{
    for (QString at = folder, previous; at != previous; previous = std::exchange(at, QFileInfo(at).path()))
        if (const std::vector<FolderEntry> found = inputs.search(at, {".tiled-project"}); !found.empty())
            return QDir(at).filePath(found.front().name);
    return {};
}

QStringList ruleMapsOf(const QString& rulesFile, Inputs& inputs)
{
    QStringList maps;
    QStringList lists{rulesFile};
    for (qsizetype i = 0; i < lists.size(); ++i) {
        const File list = inputs.find(lists[i]).value_or(File());
        for (const QString& line : decodeText(list.bytes).split('\n')) {
            const QString name = line.trimmed();
            if (name.isEmpty() || name.startsWith('#') || name.startsWith("//") || name.startsWith('['))
                continue;
            const QString path = existing(list.path, name);
            if (QStringList& kind = name.endsWith(".txt", Qt::CaseInsensitive) ? lists : maps; !kind.contains(path))
                kind << path;
        }
    }
    return maps;
}

} // namespace tile13
