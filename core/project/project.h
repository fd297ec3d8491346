#pragma once

#include "core/output/output_folder.h"
#include "core/project/dos_names.h"
#include "core/project/settings.h"

#include <memory>

namespace tile13 {

struct ProjectMap {
    QString path;
    QString copy;   ///< The file to read in its place, if any.
    QString source; ///< The same by every link, and what the manifest calls it.
    QString tiledProject;
    Result<Settings> settings;
    bool isChosen = false; ///< Else it only shares names and a palette with those that are.
    Problems notes;
    SettingWords flags; ///< Those in its settings, as the manifest records them.
    bool hasExportOfOtherTarget = false;

    [[nodiscard]] bool sharesPalette() const { return settings && settings->sharesPalette; }
    /// All that shapes its files, but for the content of its inputs and the names of other maps.
    [[nodiscard]] ContentHash recipe() const;
};

/// A game: the maps that go to one folder, with their settings and their DOS names.
///
/// Besides those that were asked for, it has all that lie under their tile13.toml or in their .tiled-project or, with
/// neither, beside them, and all that the folder has exports of. So a map comes out the same alone as with the rest.
struct Project {
    SettingWords flags;
    std::vector<ProjectMap> maps; ///< The chosen ones first, in the order given.
    DosNames names;

    /// Null where no folder is set. Unless it is open for a dry run, it is locked for as long as this lives.
    std::shared_ptr<OutputFolder> folder;

    [[nodiscard]] std::vector<const ProjectMap*> chosen() const;
    [[nodiscard]] const Manifest& manifest() const;
    [[nodiscard]] QString sourceOf(const QString& path) const
    {
        return folder ? folder->sourceOf(path) : realPath(path);
    }
    [[nodiscard]] const ProjectMap* find(const QString& source) const
    {
        return firstWith(maps, source, &ProjectMap::source);
    }

    /// A map outside the project, such as one that a door leads to, as the project would have it.
    [[nodiscard]] ProjectMap guest(const QString& path, Inputs& inputs) const;
};

/// One project for each output folder that the chosen maps have. With a `mode` the folders are opened for writing.
/// `inputs` learns of every file and folder that was asked for, even when this fails.
[[nodiscard]] Result<std::vector<Project>> openProjects(const Selection& selection, Inputs& inputs,
                                                        std::optional<WriteMode> mode = {});

} // namespace tile13
