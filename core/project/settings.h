#pragma once

#include "core/base/problem.h"
#include "core/engine/dialect.h"
#include "core/image/colour.h"

#include <QMap>
#include <QStringList>

#include <bitset>

namespace tile13 {

enum class TileMode : std::uint8_t { Auto, Keep, Bake };

inline constexpr std::array<Named<TileMode>, 3> tileModeNames{
    {{"auto", TileMode::Auto}, {"keep", TileMode::Keep}, {"bake", TileMode::Bake}}};

using PaletteEntries = std::bitset<paletteSize>;

/// All that the user can say about how a map is read and exported.
struct Settings {
    engine::Dialect dialect = engine::Dialect::Manual;
    bool swapsHalves = false;
    QString palette;
    PaletteEntries reserved;
    QStringList blocksLayers;
    bool blocksFromShapes = false;
    QStringList markerLayers;
    TileMode tiles = TileMode::Auto;
    bool sections = false;
    bool sharesPalette = false;
    bool png = false;
    QString output;
};

/// Settings in words, by the key that the flag and tile13.toml share. Paths are absolute.
using SettingWords = QMap<QString, QStringList>;

/// The one description of a setting, from which its flag, its TOML key and its control are all made.
struct SettingKey {
    enum class Kind : std::uint8_t { Switch, Word, Path, List };

    const char* name;
    Kind kind;
    const char* placeholder; ///< For a Word, its choices between bars.
    const char* help;
    bool onlyForWriting = false;
    void (*apply)(Settings&, const QStringList&);
};

[[nodiscard]] std::span<const SettingKey> settingKeys();
[[nodiscard]] const SettingKey* findSettingKey(QStringView name);

/// The defaults, changed by `words`.
[[nodiscard]] Result<Settings> settingsFrom(const SettingWords& words);

} // namespace tile13
