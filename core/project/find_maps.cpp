#include "core/project/find_maps.h"

#include "core/output/manifest.h"

#include <QDir>
#include <QJsonDocument>

namespace tile13 {
namespace {

bool isMap(const QFileInfo& file)
{
    const QString suffix = file.suffix().toLower();
    if (suffix != u"json")
        return suffix == u"tmx" || suffix == u"tmj";
    // Games keep all manner of JSON. A map that is cut short should still be reported, and it has only its first keys.
    const QString content = decodeText(readFile(file.filePath()).value_or(QByteArray()));
    const bool hasLayers = content.contains(u"\"layers\"");
    if (hasLayers && (content.contains(u"\"tilelayer\"") || content.contains(u"\"tilesets\"")))
        return true;
    return (hasLayers || content.contains(u"\"compressionlevel\"")) &&
           QJsonDocument::fromJson(content.toUtf8()).isNull();
}

/// The TMX files that export wrote in a folder. A ripped one is a source.
QStringList exportedIn(const QDir& folder)
{
    const QString path = folder.filePath(manifestName);
    const Result<Manifest> manifest = readFile(path).and_then([&](const QByteArray& bytes) {
        return decodeManifest({path, bytes});
    });
    QStringList names;
    for (const ManifestEntry& entry : manifest.value_or(Manifest()).entries)
        if (entry.isExported())
            names += entry.files.keys();
    return names;
}

void search(const QDir& folder, Exported exported, FoundMaps& found)
{
    found.folders << folder.path();
    const QStringList skipped = exported == Exported::Skip ? exportedIn(folder) : QStringList();
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::DirsLast)) {
        if (entry.isDir() && !entry.isSymLink())
            search(entry.filePath(), exported, found);
        else if (entry.isFile() && isMap(entry) && !skipped.contains(entry.fileName().toUpper()))
            found.maps << entry.filePath();
    }
}

} // namespace

FoundMaps findMaps(const QStringList& paths, Exported exported)
{
    FoundMaps found;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            search(absolutePath(path), exported, found);
        else
            found.maps << absolutePath(path);
    }
    found.maps.removeDuplicates();
    return found;
}

} // namespace tile13
