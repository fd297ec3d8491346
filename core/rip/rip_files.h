#pragma once

#include "core/base/inputs.h"
#include "core/output/output_folder.h"
#include "core/rip/near_duplicates.h"
#include "core/rip/self_check.h"

namespace tile13::rip {

struct Request {
    QStringList pictures;
    QString folder;
    Options options;

    /// A tileset to start from. One that an earlier rip left in the folder is added to, unless `fresh`.
    QString into;
    bool fresh = false;
    bool tileSizeIsGiven = false; ///< Otherwise it is that tileset's.
    bool listsNearDuplicates = false;
    WriteMode mode;
};

struct Report {
    Library library;
    std::vector<NearDuplicate> nearDuplicates;
    Problems problems;

    // Names within the folder. Empty if the library is over its limit.
    QString tileset;
    QString palette;
    QStringList pages;
    QStringList maps;
    QStringList levels;
    Difference difference;
};

[[nodiscard]] Result<std::vector<Source>> readSources(const QStringList& paths, Inputs& inputs);

/// Rips pictures into a folder, and checks what it wrote. Too many tiles are an error among the report's problems.
[[nodiscard]] Result<Report> ripFiles(const Request& request);

[[nodiscard]] QJsonObject toJson(const Report& report);

} // namespace tile13::rip
