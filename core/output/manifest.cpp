#include "core/output/manifest.h"

#include "core/base/dos_path.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tile13 {
namespace {

constexpr int formatVersion = 1;

[[noreturn]] void failDamaged(const QString& why)
{
    fail(ProblemKind::BadManifest, "the folder's manifest is damaged: " + why,
         "restore it, or start a new one with --force");
}

QString toJson(ContentHash hash)
{
    return QString::number(static_cast<qulonglong>(hash), 16);
}

ContentHash hashFrom(const QJsonValue& json)
{
    return ContentHash{json.toString().toULongLong(nullptr, 16)};
}

QJsonObject toJson(const FileHashes& hashes)
{
    QJsonObject json;
    for (auto file = hashes.begin(); file != hashes.end(); ++file)
        json[file.key()] = toJson(*file);
    return json;
}

FileHashes hashesFrom(const QJsonObject& json)
{
    FileHashes hashes;
    for (auto file = json.begin(); file != json.end(); ++file)
        hashes[file.key()] = hashFrom(*file);
    return hashes;
}

ManifestEntry entryFrom(const QJsonObject& json)
{
    ManifestEntry entry{.files = hashesFrom(json["files"].toObject()),
                        .content = hashFrom(json["content"]),
                        .recipe = hashFrom(json["recipe"]),
                        .inputs = hashesFrom(json["inputs"].toObject()),
                        .report = json["report"].toObject(),
                        .summary = json["summary"].toString()};
    if (!json.contains("content"))
        entry.content = entry.inputs.value(json["source"].toString());
    const QJsonObject doors = json["doors"].toObject();
    for (auto door = doors.begin(); door != doors.end(); ++door)
        entry.doors[door.key()] = door->toString();
    const QJsonObject flags = json["flags"].toObject();
    for (auto flag = flags.begin(); flag != flags.end(); ++flag)
        entry.flags[flag.key()] = flag->toVariant().toStringList();
    for (const QJsonValue name : json["names"].toArray()) {
        entry.stems << name.toString();
        if (dosStem(entry.stems.last()) != entry.stems.last())
            failDamaged(text("\"{}\" is not a name that tile13 gives", entry.stems.last()));
    }
    return entry;
}

} // namespace

QStringList ManifestEntry::levels() const
{
    QStringList names = files.keys();
    names.removeIf(
        [](const QString& name) { return !name.endsWith(".TMX") && !name.endsWith(".T13") && !name.endsWith(".LVL"); });
    return names;
}

QString ManifestEntry::sharedPalette() const
{
    for (const QString& name : files.keys())
        if (isExported() && name.endsWith(".PAL") && !stems.contains(name.chopped(4)))
            return name;
    return {};
}

Result<Manifest> decodeManifest(const File& file)
{
    return attempt(file.path, [&] {
        QJsonParseError error;
        const QJsonObject json = QJsonDocument::fromJson(decodeText(file.bytes).toUtf8(), &error).object();
        if (error.error != QJsonParseError::NoError)
            failDamaged(error.errorString());
        if (json["format"].toInt() > formatVersion)
            fail(ProblemKind::NewerManifest,
                 text("the folder's manifest has format {}; this tile13 knows format {}", json["format"].toInt(),
                      formatVersion),
                 "upgrade tile13, or write to another folder");
        if (json["format"].toInt() < 1)
            failDamaged("it has no format number");

        Manifest manifest;
        for (const QJsonValue source : json["sources"].toArray())
            manifest.entries[source["source"].toString()] = entryFrom(source.toObject());
        const QJsonObject owned = json["owned"].toObject();
        for (auto name = owned.begin(); name != owned.end(); ++name)
            for (const QJsonValue hash : name->toArray())
                manifest.owned[name.key()] << hashFrom(hash);
        return manifest;
    });
}

QByteArray encodeManifest(const Manifest& manifest)
{
    QJsonArray sources;
    for (auto entry = manifest.entries.begin(); entry != manifest.entries.end(); ++entry) {
        QJsonObject doors;
        for (auto door = entry->doors.begin(); door != entry->doors.end(); ++door)
            doors[door.key()] = *door;
        QJsonObject flags;
        for (auto flag = entry->flags.begin(); flag != entry->flags.end(); ++flag)
            flags[flag.key()] = QJsonArray::fromStringList(*flag);
        sources.append(QJsonObject{{"source", entry.key()},
                                   {"names", QJsonArray::fromStringList(entry->stems)},
                                   {"files", toJson(entry->files)},
                                   {"recipe", toJson(entry->recipe)},
                                   {"inputs", toJson(entry->inputs)},
                                   {"content", toJson(entry->content)},
                                   {"doors", doors},
                                   {"flags", flags},
                                   {"summary", entry->summary},
                                   {"report", entry->report}});
    }
    QJsonObject owned;
    for (auto name = manifest.owned.begin(); name != manifest.owned.end(); ++name) {
        QJsonArray hashes;
        for (const ContentHash hash : *name)
            hashes.append(toJson(hash));
        owned[name.key()] = hashes;
    }
    return QJsonDocument(QJsonObject{{"format", formatVersion}, {"sources", sources}, {"owned", owned}}).toJson();
}

} // namespace tile13
