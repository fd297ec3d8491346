#include "core/project/find_maps.h"

#include "core/output/manifest.h"
#include "core/output/ownership.h"
#include "core/project/tiled_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tile13 {
namespace {

QStringList searchedEndings()
{
    return {"/", ".tmx", ".tmj", ".json"};
}

QString endsOf(const QString& path)
{
    constexpr qint64 endBytes = 32'768;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray head = file.read(endBytes);
    file.seek(std::max(file.pos(), file.size() - endBytes));
    return decodeText(head + file.read(endBytes));
}

/// Tells export's TMX files from sources. A ripped one is a source.
class Exports {
public:
    explicit Exports(const QDir& folder) : m_folder(folder), m_hasManifest(folder.exists(manifestName))
    {
        const QString path = folder.filePath(manifestName);
        const Result<Manifest> manifest = readFile(path).and_then([&](const QByteArray& bytes) {
            return decodeManifest({path, bytes});
        });
        for (const ManifestEntry& entry : manifest.value_or(Manifest()).entries)
            for (const QString& name : entry.isExported() ? entry.levels() : QStringList())
                m_listed << name;
    }

    [[nodiscard]] bool has(const QString& name) const
    {
        if (m_listed.contains(name.toUpper()) || !name.endsWith(u".TMX"))
            return m_listed.contains(name.toUpper());
        // The manifest may be lost. Tiled indents what it saves, and only export names sheets in this way.
        static const QRegularExpression sheet(R"re(\n<tileset [^\n]*\n<image source="[0-9A-Z]{8}\.P(CX|NG)")re");
        const QByteArray bytes = readFile(m_folder.filePath(name)).value_or("?");
        return (m_hasManifest && isRemnant(bytes, {})) || sheet.match(QString::fromLatin1(bytes)).hasMatch();
    }

private:
    QDir m_folder;
    bool m_hasManifest;
    QSet<QString> m_listed;
};

} // namespace

bool isMapFile(const QString& path)
{
    if (!path.endsWith(u".json", Qt::CaseInsensitive))
        return path.endsWith(u".tmx", Qt::CaseInsensitive) || path.endsWith(u".tmj", Qt::CaseInsensitive);
    // Games keep all manner of JSON, some of it large, and a map has its telling keys near its ends.
    const auto isLikeMap = [](const QString& content) {
        return content.contains(u"\"layers\"") &&
               (content.contains(u"\"tilelayer\"") || content.contains(u"\"tilesets\""));
    };
    const QString ends = endsOf(path);
    if (isLikeMap(ends) || !(ends.contains(u"\"layers\"") || ends.contains(u"\"compressionlevel\"")))
        return isLikeMap(ends);
    // A map that is cut short should still be reported, and it has only its first keys.
    const QString content = decodeText(readFile(path).value_or(QByteArray()));
    return isLikeMap(content) || QJsonDocument::fromJson(content.toUtf8()).isNull();
}

void MapFinder::add(const QString& path)
{
    const QString given = findFile(absolutePath(path)).value_or(absolutePath(path));
    if (QFileInfo(given).isDir()) {
        search(given, Reach::Below);
    } else if (given.endsWith(".world", Qt::CaseInsensitive)) {
        for (const WorldMap& map : readWorld(given, m_inputs))
            note({map.path, realPath(map.path)});
    } else if (given.endsWith(".tiled-project", Qt::CaseInsensitive)) {
        const TiledProject project = readTiledProject(given, m_inputs);
        for (const QString& map : project.rulesFile.isEmpty() ? QStringList() : ruleMapsOf(project.rulesFile, m_inputs))
            m_ruleMaps << map;
        for (const QString& folder : project.folders)
            search(folder, Reach::Below);
    } else {
        m_named << given;
        // It may be a folder that is away for a moment.
        if (!QFileInfo::exists(given))
            static_cast<void>(m_inputs.search(given, searchedEndings()));
        note({given, realPath(given)});
    }
}

void MapFinder::search(const QString& folder, Reach reach)
{
    const QDir real(realPath(folder));
    if (m_seen.contains(real.path()))
        return;
    if (reach == Reach::Below)
        m_seen << real.path();

    const QDir given(folder);
    if (given.exists("rules.txt"))
        for (const QString& map : ruleMapsOf(given.filePath("rules.txt"), m_inputs))
            m_ruleMaps << map;
    const std::vector<FolderEntry> entries = m_inputs.search(folder, searchedEndings());
    const std::optional<Exports> exports = m_exported == Exported::Skip ? std::optional(Exports(given)) : std::nullopt;

    const QString givenPrefix = given.filePath(".").chopped(1);
    const QString realPrefix = real.filePath(".").chopped(1);
    for (const FolderEntry& entry : entries) {
        const QString path = givenPrefix + entry.name;
        if (entry.isUnreachable || (!entry.isFolder && isMapFile(path) && !(exports && exports->has(entry.name))))
            note({path, entry.isLink ? realPath(path) : realPrefix + entry.name, entry.isUnreachable});
    }
    for (const FolderEntry& entry : entries)
        if (reach == Reach::Below && entry.isFolder && !entry.isLink && !entry.isUnreachable)
            search(given.filePath(entry.name), reach);
}

void MapFinder::note(const Found& map)
{
    if (!m_seen.contains(map.realPath))
        m_found.push_back(map);
    m_seen << map.realPath;
}

std::vector<MapFinder::Found> MapFinder::take()
{
    std::erase_if(m_found,
                  [this](const Found& map) { return m_ruleMaps.contains(map.path) && !m_named.contains(map.path); });
    return std::exchange(m_found, {});
}

} // namespace tile13
