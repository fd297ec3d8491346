#include "preview/wording.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tile13::preview {
namespace {

struct SettingText {
    const char* caption;
    const char* hint;
};

constexpr std::array<Named<SettingText>, 16> settingTexts{{
    {"output", {"Folder", "Where the game's files go"}},
    {"target", {"Made for", "The DOS code that will load the levels"}},
    {"sections", {"Cut levels that are too big into sections", "Each section is a file that DOS can load"}},
    {"shared-palette", {"Give all levels one palette", "So that sprites look the same in every level"}},
    {"engine", {"Engine version", "The release and its manual differ in which layers go in front"}},
    {"swap-halves", {"Swap Front and Back", "For a map whose scenery lies above its first object layer"}},
    {"palette", {"Palette", "Chosen from the art, unless you give a file"}},
    {"reserve", {"Colours kept for the game", "Palette entries, such as 240-255"}},
    {"blocks-layer", {"Collision layers", "Names, with ; between them"}},
    {"blocks-from-shapes", {"Make collision from the tiles' shapes", "Those of Tiled's collision editor"}},
    {"marker-layer", {"Layers that place objects", "Names, with ; between them"}},
    {"tiles", {"Tile numbers", "Whether the game sees the numbers that Tiled shows"}},
    {"tile-data", {"Include the tiles' classes, properties and animations", "A .T13 always has them"}},
    {"memory", {"Memory for a .T13, in KB", "480, unless you give another"}},
    {"png", {"Add PNG pictures, so that Tiled opens the result", "The game does not need them"}},
    {"player", {"Add PLAY.COM, to try .T13 levels in DOS", "The player that Run starts"}},
}};

constexpr std::array<Named<const char*>, 7> choiceTexts{{{"tmx", "Dynart's engine (.TMX)"},
                                                         {"t13", "tile13's runtime (.T13)"},
                                                         {"source", "Release 1.0.0"},
                                                         {"manual", "As its manual says"},
                                                         {"auto", "Keep them where the picture allows"},
                                                         {"keep", "Always keep them"},
                                                         {"bake", "Always make new tiles"}}};

constexpr std::array<Named<const char*>, 8> remedyTexts{{{"target=t13", "Switch to tile13's runtime"},
                                                         {"target=tmx", "Switch to Dynart's engine"},
                                                         {"sections=true", "Cut into sections"},
                                                         {"engine=source", "Follow release 1.0.0"},
                                                         {"engine=manual", "Follow the engine's manual"},
                                                         {"swap-halves=true", "Swap Front and Back"},
                                                         {"swap-halves=false", "Do not swap Front and Back"},
                                                         {"tiles=bake", "Make new tiles"}}};

/// For those whose help on the command line is a flag that no button stands for.
constexpr std::array<Named<ProblemKind>, 6> ownHints{
    {{"Layers below the first object layer go behind the player, and those above it in front.",
      ProblemKind::FrontHidesBack},
     {"Give it that property in Tiled, or use the button.", ProblemKind::CollisionLayer},
     {"The Budget panel shows what takes the room, and what would help.", ProblemKind::MapTooLarge},
     {"Save all its pictures in indexed colour with one palette, or choose a palette under Export.",
      ProblemKind::BadCycle},
     {"Choose another folder, or allow overwriting under More Choices in the export dialog.", ProblemKind::ForeignFile},
     {"Choose one under File > Export.", ProblemKind::NoFolder}}};

QString asSentence(QString clause)
{
    return clause.isEmpty() ? clause : clause.replace(0, 1, clause.front().toUpper()) + '.';
}

} // namespace

QString sentenceOf(const Problem& problem)
{
    // The card shows the colours themselves.
    static const QRegularExpression score("; the picture scores [^;]* dB$");
    QString message = problem.message;
    if (problem.kind == ProblemKind::Quantised)
        message.replace(" are quantised to ", " have to share ");
    return asSentence(message.remove(score));
}

QString hintOf(const Problem& problem)
{
    if (QString own = nameOf(ownHints, problem.kind); !own.isEmpty())
        return own;
    static const QRegularExpression flag(R"((^|\s)--\w)");
    QStringList clauses = problem.help.split("; ");
    clauses.removeIf([](const QString& clause) { return clause.contains(flag); });
    return asSentence(clauses.join("; "));
}

QString placeOf(const Problem& problem)
{
    return QFileInfo(problem.file).fileName() + (problem.line > 0 ? text(", line {}", problem.line) : QString());
}

QString inPlainWords(const Problem& problem)
{
    const QString title = entryOf(problem.kind).title;
    QStringList lines{problem.file.isEmpty() ? title : text("{} ({})", title, placeOf(problem)), sentenceOf(problem),
                      hintOf(problem)};
    lines.removeAll(QString());
    return lines.join('\n');
}

QString captionOf(const Remedy& remedy)
{
    if (remedy.setting == u"blocks-layer")
        return text("Use \"{}\" as collision", remedy.value);
    const char* own = valueNamed(remedyTexts, QString(remedy.setting + '=' + remedy.value)).value_or(nullptr);
    return own ? own : text("Set {} to {}", remedy.setting, remedy.value);
}

QString captionOf(const SettingKey& key)
{
    return valueNamed(settingTexts, QString(key.name)).value_or(SettingText{key.name, key.help}).caption;
}

QString hintOf(const SettingKey& key)
{
    return valueNamed(settingTexts, QString(key.name)).value_or(SettingText{key.name, key.help}).hint;
}

QString captionOfChoice(const QString& word)
{
    const char* own = valueNamed(choiceTexts, word).value_or(nullptr);
    return own ? own : word;
}

} // namespace tile13::preview
