#pragma once

#include "core/level/palette_needs.h"
#include "core/level/scenery.h"
#include "core/targets/dos_level.h"

#include <map>

namespace tile13 {

/// What DOS calls the files that a level refers to.
struct FileNames {
    QString palette;
    QMap<QString, QString> doors; ///< By the value of the property.
};

/// One file of a level.
struct Section {

    QByteArray bytes;
    QJsonObject facts; ///< What `export --json` says of it in this target.
};

/// All that a target makes of a level, before the sections have their names.
struct Compiled {
    DosOutline outline;
    std::vector<Section> sections; ///< For each of the outline's.

    /// By the name of their file, whose ending is its format.
    std::map<QString, std::shared_ptr<const Image>> pictures;

    QString method; ///< How the tiles were made, in a line.
    QJsonObject facts;
    Budget budget; ///< Of the fullest sections, or of the whole level where it is refused.
    Problems problems;

    /// Set where the level needs sections and the settings forbid them. It can still be previewed.
    std::optional<Problem> refusal;
};

/// A level that a target has settled in all but what it shares with others: the palette and the names.
struct Draft {
    PaletteNeeds needs;
    Problems problems;
    std::function<Compiled(const Colours& colours, const FileNames& names)> compile;
};

/// A kind of file that DOS loads. It turns levels into bytes and back, and knows no disk.
struct Target {
    const char* extension;
    const char* fileKey; ///< Under which `export --json` names a section's file.
    bool needsPaletteFile;
    Draft (*draft)(std::shared_ptr<const Level> level, Scenery& scenery);
    std::unique_ptr<DosLevel> (*load)(const Compiled& compiled, const Settings& settings);
};

[[nodiscard]] const Target& targetOf(const Settings& settings);

/// A shared palette always has a file, for the game's own art.
[[nodiscard]] inline bool hasPaletteFile(const Settings& settings)
{
    return settings.sharesPalette || targetOf(settings).needsPaletteFile;
}

} // namespace tile13
