#pragma once

#include "core/base/problem.h"
#include "core/output/write_mode.h"

namespace tile13 {

struct BuiltMap;

/// What came of exporting one map. On failure it has only its source, its folder and its problems.
struct MapReport {
    QString source;
    QString folder;
    Problems problems;
    QStringList levelFiles;
    QString summary;   ///< Its files, how its tiles were made, and its share of each limit.
    QJsonObject facts; ///< The same for `export --json`.
    Written written;
    std::vector<CellRect> sections; ///< Only of a map that was not up to date.

    [[nodiscard]] bool succeeded() const { return !hasAny(problems, Severity::Error); }
};

[[nodiscard]] MapReport reportOn(const BuiltMap& built, const QString& folder);
[[nodiscard]] QJsonObject toJson(const MapReport& report);

/// A few lines on a map that was exported.
[[nodiscard]] QString summarise(const MapReport& report);

} // namespace tile13
