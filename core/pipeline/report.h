#pragma once

#include "core/output/output_folder.h"
#include "core/targets/tmx/exported_map.h"

namespace tile13 {

/// What came of exporting one map.
struct MapReport {
    QString source;
    Problems problems;

    /// The figures and file names, as `export --json` prints them and the manifest keeps them. Empty on failure.
    QJsonObject outcome;
    Written written;

    [[nodiscard]] bool succeeded() const { return !hasAny(problems, Severity::Error); }
};

/// `maps` names each section's TMX.
[[nodiscard]] QJsonObject outcomeOf(const ExportedMap& exported, const QStringList& maps, const QString& palette);

[[nodiscard]] QJsonObject toJson(const MapReport& report);

/// A few lines on a map that was exported: its files, how its tiles were made, and its share of each limit.
[[nodiscard]] QString summarise(const MapReport& report);

} // namespace tile13
