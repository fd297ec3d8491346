#pragma once

#include "core/pipeline/prepare.h"

#include <functional>
#include <stop_token>

namespace tile13 {

struct BuildOptions {
    std::shared_ptr<BuildCache> cache = std::make_shared<BuildCache>(false);
    Until until = Until::Files;
    bool keepsLevels = true; ///< They are most of the memory that a large build holds.
    Visibility visibility;   ///< For the maps that are asked for.
    std::stop_token stop;

    /// Called from any thread, one call at a time, as each map is done.
    std::function<void(int done, int total)> onProgress;

    /// Called from any thread for each map that has been compiled and not refused. It may take the pictures' pixels.
    std::function<void(Compiled&)> onCompiled;

    /// The inputs of a map whose export in the project's folder is up to date, or nothing. Such a map is built only if
    /// a file that it names has to change its name. Called from any thread.
    std::function<std::optional<Inputs>(const ProjectMap&)> findUpToDate;
};

/// What became of one map. What is missing has failed, or was not asked for.
struct BuiltMap {
    const ProjectMap* map = nullptr;
    std::shared_ptr<const Level> level;
    std::shared_ptr<Compiled> compiled;
    bool isUpToDate = false;
    Problems problems;
    Inputs inputs;

    QStringList levelFiles; ///< For each section.
    QString paletteFile;
    QMap<QString, QString> doors; ///< The file that stands for each source that it leads to.

    [[nodiscard]] bool succeeded() const { return isUpToDate || (compiled && !compiled->refusal); }
};

struct Build {
    std::vector<BuiltMap> maps;
    DosNames names; ///< The project's, with those of sections and of maps that doors lead to.
    Inputs inputs;  ///< Of every map that had a say.
};

/// The one way from a project to bytes, on all cores. A map that fails does not stop the rest; the problem returned
/// is that it was cancelled. The project must outlive the result.
[[nodiscard]] Result<Build> build(const Project& project, std::span<const ProjectMap* const> maps,
                                  const BuildOptions& options);

} // namespace tile13
