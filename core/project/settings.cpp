#include "core/project/settings.h"

#include <algorithm>

namespace tile13 {
namespace {

using Kind = SettingKey::Kind;

constexpr std::array<Named<bool>, 2> switchNames{{{"true", true}, {"false", false}}};

template <auto Member, const auto& Table = switchNames>
void setChoice(Settings& settings, const QStringList& words)
{
    const auto choices = mapped<QStringList>(Table, [](const auto& entry) { return entry.name; });
    const qsizetype chosen = choices.indexOf(words.value(0).trimmed().toLower());
    if (chosen < 0)
        fail(ProblemKind::BadSetting, text("\"{}\" is not one of {}", words.value(0), choices.join(", ")));
    settings.*Member = Table[chosen].value;
}

template <QString Settings::*Member>
void setPath(Settings& settings, const QStringList& words)
{
    settings.*Member = words.value(0);
}

template <QStringList Settings::*Member>
void setList(Settings& settings, const QStringList& words)
{
    settings.*Member = words;
}

void setReserved(Settings& settings, const QStringList& words)
{
    for (const QString& range : words.join(',').split(',', Qt::SkipEmptyParts)) {
        const QStringList ends = range.split('-');
        bool hasFirst = false;
        bool hasLast = false;
        const int first = ends.first().toInt(&hasFirst);
        const int last = ends.last().toInt(&hasLast);
        if (!hasFirst || !hasLast || ends.size() > 2 || first > last || last >= paletteSize)
            fail(ProblemKind::BadSetting, text("\"{}\" is not a range within 0-255, such as 240-255", range));
        for (int entry = first; entry <= last; ++entry)
            settings.reserved.set(entry);
    }
    if ((~settings.reserved >> 1).none())
        fail(ProblemKind::BadSetting, "no entry is left for the art");
}

void setMemory(Settings& settings, const QStringList& words)
{
    constexpr int least = 16;
    constexpr int most = 640;
    settings.memoryKilobytes = words.value(0).toInt();
    if (settings.memoryKilobytes < least || settings.memoryKilobytes > most)
        fail(ProblemKind::BadSetting, text("\"{}\" is not a number from {} to {}", words.value(0), least, most));
}

constexpr std::array<SettingKey, 16> keys{{
    {"target", Kind::Word, "tmx|t13", "Files for Dynart's engine (default), or for tile13's runtime",
     setChoice<&Settings::target, targetNames>},
    {"engine", Kind::Word, "source|manual", "Follow the engine's release 1.0.0 (default) or its manual",
     setChoice<&Settings::dialect, engine::dialectNames>},
    {"swap-halves", Kind::Switch, "", "Exchange the layers before and after the first object group",
     setChoice<&Settings::swapsHalves>},
    {"palette", Kind::Path, "FILE", "Use this palette: raw, JASC, GIMP, ACT or an indexed picture",
     setPath<&Settings::palette>},
    {"reserve", Kind::List, "A-B", "Leave these palette entries to the game", setReserved},
    {"blocks-layer", Kind::List, "NAME", "Treat the tile layers of this name as blocks; * and ? match",
     setList<&Settings::blocksLayers>},
    {"blocks-from-shapes", Kind::Switch, "", "Make blocks from the collision shapes of tiles",
     setChoice<&Settings::blocksFromShapes>},
    {"marker-layer", Kind::List, "NAME", "Turn the tiles of these layers into objects; * and ? match",
     setList<&Settings::markerLayers>},
    {"tiles", Kind::Word, "auto|keep|bake", "Keep the GIDs, bake new tiles, or keep where that is exact (default)",
     setChoice<&Settings::tiles, tileModeNames>},
    {"tile-data", Kind::Switch, "", "Write each tile's class, properties and animation into the TMX",
     setChoice<&Settings::tileData>},
    {"memory", Kind::Number, "KB", "The DOS memory that a .T13 may take (default: 480)", setMemory},
    {"sections", Kind::Switch, "", "Cut a map that is over a limit into several", setChoice<&Settings::sections>},
    {"shared-palette", Kind::Switch, "", "Choose one palette for all the maps of the project",
     setChoice<&Settings::sharesPalette>},
    {"png", Kind::Switch, "", "Add PNG twins of the sheets, so that Tiled opens the result", setChoice<&Settings::png>,
     true},
    {"player", Kind::Switch, "", "Add PLAY.COM, which plays .T13 levels in DOS", setChoice<&Settings::player>, true},
    {"output", Kind::Path, "DIR", "The folder to write to", setPath<&Settings::output>, true},
}};

} // namespace

std::span<const SettingKey> settingKeys()
{
    return keys;
}

const SettingKey* findSettingKey(QStringView name)
{
    return firstWith(keys, name, [](const SettingKey& key) { return QLatin1String(key.name); });
}

QString recipeOf(const Settings& settings, const QDir& folder)
{
    QString recipe;
    for (const SettingKey& key : keys)
        for (const QString& word : settings.words.value(key.name))
            if (key.name != QLatin1String("output"))
                recipe += text("{}={}\n", key.name, key.kind == Kind::Path ? folder.relativeFilePath(word) : word);
    return recipe;
}

Result<Settings> settingsFrom(const SettingWords& words)
{
    Settings settings{words};
    for (const SettingKey& key : keys) {
        if (!words.contains(key.name))
            continue;
        if (Result<void> applied = attempt({}, [&] { key.apply(settings, words[key.name]); }); !applied) {
            applied.error().message.prepend(text("{}: ", key.name));
            return tl::unexpected(applied.error());
        }
    }
    return settings;
}

} // namespace tile13
