#pragma once

#include "core/base/problem.h"
#include "core/engine/dialect.h"
#include "core/image/colour.h"
#include "core/project/selection.h"

#include <QDir>
#include <QMap>
#include <QStringList>

#include <bitset>

namespace tile13 {

enum class TileMode : std::uint8_t { Auto, Keep, Bake };

inline constexpr std::array<Named<TileMode>, 3> tileModeNames{
    {{"auto", TileMode::Auto}, {"keep", TileMode::Keep}, {"bake", TileMode::Bake}}};

enum class TargetKind : std::uint8_t { Tmx, T13 };

inline constexpr std::array<Named<TargetKind>, 2> targetNames{{{"tmx", TargetKind::Tmx}, {"t13", TargetKind::T13}}};

using PaletteEntries = std::bitset<paletteSize>;

/// All that the user can say about how a map is read and exported.
struct Settings {
    SettingWords words; ///< All the rest, as it was said.
    TargetKind target = TargetKind::Tmx;
    engine::Dialect dialect = engine::Dialect::Source;
    std::optional<bool> swapsHalves; ///< Nothing leaves it to the map's layout.
    QString palette;
    PaletteEntries reserved;
    QStringList blocksLayers;
    bool blocksFromShapes = false;
    QStringList markerLayers;
    TileMode tiles = TileMode::Auto;
    bool tileData = false;
    int memoryKilobytes = 480;
    bool sections = false;
    bool sharesPalette = false;
    bool png = false;
    bool player = false;
    QString output;

    /// Where the layers before the first object group go, unless the halves are swapped.
    [[nodiscard]] Half firstHalf() const { return engine::firstHalf(dialect); }
    [[nodiscard]] bool hasTileData() const { return tileData || target == TargetKind::T13; }
    [[nodiscard]] bool recognisesLayout() const { return !swapsHalves && dialect == engine::Dialect::Source; }
};

/// The one description of a setting, from which its flag, its TOML key and its control are all made.
struct SettingKey {
    enum class Kind : std::uint8_t { Switch, Word, Number, Path, List };

    const char* name;
    Kind kind;
    const char* placeholder; ///< For a Word, its choices between bars, the default first.
    const char* help;
    void (*apply)(Settings&, const QStringList&);
    bool onlyForWriting = false;
};

[[nodiscard]] std::span<const SettingKey> settingKeys();
[[nodiscard]] const SettingKey* findSettingKey(QStringView name);

/// All that the settings say about a map's files, as one text. Paths count from `folder`.
[[nodiscard]] QString recipeOf(const Settings& settings, const QDir& folder);

/// The defaults, changed by `words`.
[[nodiscard]] Result<Settings> settingsFrom(const SettingWords& words);

} // namespace tile13
