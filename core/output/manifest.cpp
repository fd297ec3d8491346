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

QJsonValue hashToJson(ContentHash hash)
{
    return QString::number(static_cast<qulonglong>(hash), 16);
}

ContentHash hashFrom(const QJsonValue& json)
{
    return ContentHash{json.toString().toULongLong(nullptr, 16)};
}

template <typename Value, typename Convert = std::identity>
QJsonObject objectOf(const QMap<QString, Value>& map, Convert convert = {})
{
    QJsonObject json;
    for (const auto& [key, value] : map.asKeyValueRange())
        json[key] = convert(value);
    return json;
}

template <typename Convert>
auto mapFrom(const QJsonValue& json, Convert convert)
{
    const QJsonObject object = json.toObject();
    QMap<QString, std::invoke_result_t<Convert, QJsonValue>> map;
    for (auto member = object.begin(); member != object.end(); ++member)
        map[member.key()] = convert(*member);
    return map;
}

ManifestEntry entryFrom(const QJsonValue& json)
{
    const auto textFrom = [](const QJsonValue& value) { return value.toString(); };
    const auto wordsFrom = [&](const QJsonValue& list) { return mapped<QStringList>(list.toArray(), textFrom); };
    ManifestEntry entry{.stems = wordsFrom(json["names"]),
                        .files = mapFrom(json["files"], hashFrom),
                        .content = hashFrom(json["content"]),
                        .recipe = hashFrom(json["recipe"]),
                        .inputs = mapFrom(json["inputs"], hashFrom),
                        .doors = mapFrom(json["doors"], textFrom),
                        .flags = mapFrom(json["flags"], wordsFrom),
                        .report = json["report"].toObject(),
                        .summary = json["summary"].toString()};
    if (json["content"].isUndefined())
        entry.content = entry.inputs.value(json["source"].toString());
    for (const QString& stem : std::as_const(entry.stems))
        if (dosStem(stem) != stem)
            failDamaged(text("\"{}\" is not a name that tile13 gives", stem));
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

        const auto hashesFrom = [](const QJsonValue& list) {
            return mapped<QList<ContentHash>>(list.toArray(), hashFrom);
        };
        Manifest manifest{.owned = mapFrom(json["owned"], hashesFrom)};
        for (const QJsonValue source : json["sources"].toArray())
            manifest.entries[source["source"].toString()] = entryFrom(source);
        return manifest;
    });
}

QByteArray encodeManifest(const Manifest& manifest)
{
    QJsonArray sources;
    for (const auto& [source, entry] : manifest.entries.asKeyValueRange())
        sources.append(QJsonObject{{"source", source},
                                   {"names", QJsonArray::fromStringList(entry.stems)},
                                   {"files", objectOf(entry.files, hashToJson)},
                                   {"recipe", hashToJson(entry.recipe)},
                                   {"inputs", objectOf(entry.inputs, hashToJson)},
                                   {"content", hashToJson(entry.content)},
                                   {"doors", objectOf(entry.doors)},
                                   {"flags", objectOf(entry.flags, QJsonArray::fromStringList)},
                                   {"summary", entry.summary},
                                   {"report", entry.report}});
    const QJsonObject owned =
        objectOf(manifest.owned, [](const auto& hashes) { return mapped<QJsonArray>(hashes, hashToJson); });
    return QJsonDocument(QJsonObject{{"format", formatVersion}, {"sources", sources}, {"owned", owned}}).toJson();
}

} // namespace tile13
