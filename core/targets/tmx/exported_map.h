#pragma once

#include "core/targets/tmx/draft.h"

namespace tile13 {

/// One TMX.
struct Section {
    CellRect cells; ///< In Tiled's coordinates.
    QByteArray tmx;
    QStringList sheets; ///< The stems of those that the engine loads.
    int tiles = 0;
    int objects = 0;
};

/// All that export writes for a map, before the TMX and PAL files have their names.
struct ExportedMap {
    std::vector<Section> sections;
    Palette palette;

    /// By the stem of their file. It comes from their content, so that maps share what is identical and can never
    /// disturb each other.
    std::map<QString, std::shared_ptr<const Image>> pictures;
    QString backdrop;

    bool keepsGids = false;
    QString reason;
    int tileCapacity = 0;
    int colours = 0;
    int availableColours = 0;
    Problems problems;

    /// Set where the map needs sections and the settings forbid them. It can still be previewed.
    std::optional<Problem> refusal;
};

[[nodiscard]] Result<ExportedMap> finishExport(Draft draft, const Colours& colours);

/// Every stage, for a level that has a palette to itself.
[[nodiscard]] Result<ExportedMap> convert(Level level);

} // namespace tile13
