#include "core/project/project.h"

#include "core/base/dos_path.h"
#include "core/project/find_maps.h"
#include "core/project/settings_file.h"
#include "core/project/tiled_files.h"

namespace tile13 {
namespace {

using Found = MapFinder::Found;

/// What the maps of one folder have in common.
struct Home {
    Result<SettingsFile> file;
    Result<Settings> settings;
    QString tiledProject;
};

Home homeOf(const QString& map, const SettingWords& flags, Inputs& inputs)
{
    const Result<SettingsFile> file = findSettingsFile(map, inputs);
    return {file, file.and_then([&](const SettingsFile& found) { return settingsFrom(found.under(flags)); }),
            findTiledProject(QFileInfo(map).path(), inputs)};
}

template <typename Convert>
SettingWords withPaths(SettingWords words, Convert convert)
{
    for (const SettingKey& key : settingKeys())
        if (key.kind == SettingKey::Kind::Path && !words.value(key.name).value(0).isEmpty())
            words[key.name] = {convert(words[key.name].first())};
    return words;
}

class ProjectOpener {
public:
    ProjectOpener(const Selection& selection, Inputs& inputs, std::optional<WriteMode> mode)
        : m_selection(selection), m_inputs(inputs), m_mode(mode),
          m_finder(inputs, selection.includesExported ? MapFinder::Exported::Include : MapFinder::Exported::Skip)
    {
    }

    std::vector<Project> open() &&
    {
        const std::vector<Found> chosen = findChosen();
        for (const Found& map : chosen)
            m_members[folderOf(map)].push_back(member(map, true));
        for (const Found& map : findRelatives(chosen))
            if (const auto members = m_members.find(folderOf(map)); members != m_members.end() && !map.isUnreachable)
                members->second.push_back(member(map, false));

        // In order of their names, so that two exports cannot each hold a folder that the other waits for.
        std::vector<Project> projects;
        projects.reserve(m_members.size());
        for (auto& [folder, members] : m_members)
            projects.push_back(projectOf(folder, std::move(members)));
        return projects;
    }

private:
    const Home& home(const QString& map)
    {
        const QString folder = map.first(map.lastIndexOf('/') + 1);
        return remembered(m_homes, folder, [&] { return homeOf(map, m_selection.flags, m_inputs); });
    }

    QString folderOf(const Found& map)
    {
        const Result<Settings>& settings = home(map.path).settings;
        const QString folder = settings ? settings->output : m_selection.flags.value("output").value(0);
        if (!folder.isEmpty() && !m_folders.contains(folder)) {
            // One spelling stands for all that lead to the same folder.
            const auto same = std::ranges::find(std::as_const(m_folders), realPath(folder), realPath);
            m_folders.insert(folder, QString(same != m_folders.cend() ? *same : folder));
        }
        return m_folders.value(folder);
    }

    std::vector<Found> findChosen()
    {
        const bool isCopy = !m_selection.original.isEmpty();
        for (const QString& path : isCopy ? QStringList{m_selection.original} : m_selection.paths)
            m_finder.add(path);
        std::vector<Found> chosen = m_finder.take();
        if (chosen.empty())
            failOn(m_selection.paths.value(0), ProblemKind::NoMaps, "there is no TMX or JSON map here");
        return chosen;
    }

    std::vector<Found> findRelatives(std::span<const Found> chosen)
    {
        // An output folder is full of exports, and the manifest tells of any source that has one.
        for (const auto& [folder, members] : m_members)
            if (!folder.isEmpty() && !members.front().source.startsWith(realPath(folder) + '/'))
                m_finder.skip(folder);
        QSet<const Home*> searched;
        for (const Found& map : chosen) {
            const Home& own = home(map.path);
            if (searched.contains(&own))
                continue;
            searched << &own;
            // What is wrong with the rest of a project is no problem of the maps that were asked for.
            static_cast<void>(attempt({}, [&] {
                if (own.file && own.file->exists)
                    m_finder.add(QFileInfo(own.file->path).path());
                else if (!own.tiledProject.isEmpty())
                    m_finder.add(own.tiledProject);
                m_finder.search(QFileInfo(map.path).path(), MapFinder::Reach::Folder);
            }));
        }
        return m_finder.take();
    }

    ProjectMap member(const Found& found, bool isChosen)
    {
        const Home& own = home(found.path);
        ProjectMap map{found.path, {}, found.realPath, own.tiledProject, own.settings, isChosen};
        if (isChosen && !m_selection.original.isEmpty())
            map.copy = absolutePath(m_selection.paths.first());
        if (found.isUnreachable)
            map.settings = tl::unexpected(Problem{.kind = ProblemKind::UnreadableFile,
                                                  .file = found.path,
                                                  .message = "the name is not in UTF-8, so tile13 cannot open it",
                                                  .help = "rename it"});
        return map;
    }

    [[nodiscard]] std::shared_ptr<OutputFolder> openFolder(const QString& path) const
    {
        if (path.isEmpty())
            return nullptr;
        const Result<std::shared_ptr<OutputFolder>> folder = attempt(
            path, [&] { return std::make_shared<OutputFolder>(path, m_mode.value_or(WriteMode{.dryRun = true})); });
        // A map can be looked at whatever has become of its folder.
        return m_mode ? orFail(folder) : folder.value_or(nullptr);
    }

    Project projectOf(const QString& folder, std::vector<ProjectMap> members)
    {
        Project project{m_selection.flags, std::move(members), DosNames(), openFolder(folder)};
        QStringList sources;
        for (ProjectMap& map : project.maps)
            sources << (map.source = project.folder ? project.folder->relative(map.source) : map.source);
        if (project.folder) {
            if (!m_selection.movedFrom.isEmpty())
                project.folder->move(project.sourceOf(m_selection.movedFrom), sources.first());
            project.folder->followMoves(sources);
            addExported(project, {sources.begin(), sources.end()});
        }
        project.names = DosNames(project.manifest());
        if (!m_selection.name.isEmpty())
            project.names.admitAs(sources.first(), m_selection.name);
        project.names.admit(sources);
        if (!project.folder)
            return project;
        SettingWords flags =
            withPaths(m_selection.flags, [&](const QString& path) { return project.folder->relative(path); });
        flags["output"] = {"."}; // Never empty, which is how an entry without a record of them looks.
        for (ProjectMap& map : project.maps) {
            map.flags = flags;
            recallExport(project, map);
            if (map.isChosen)
                noteName(project, map);
        }
        return project;
    }

    void addExported(Project& project, const QSet<QString>& known)
    {
        const QMap<QString, ManifestEntry>& entries = project.manifest().entries;
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            if (const QString path = project.folder->absolute(entry.key());
                !known.contains(entry.key()) && entry->isExported() && QFileInfo::exists(path))
                project.maps.push_back(member({path, entry.key()}, false));
    }

    /// The flags of one command are for the maps that it names. Another that has an export keeps the flags of that,
    /// unless they differ on what the maps have to agree on.
    void recallExport(const Project& project, ProjectMap& map)
    {
        const auto entry = project.manifest().entries.constFind(map.source);
        if (entry == project.manifest().entries.cend() || !entry->isExported() || !map.settings)
            return;
        const QString level = entry->levels().value(0);
        map.hasExportOfOtherTarget = !level.endsWith(nameOf(targetNames, map.settings->target), Qt::CaseInsensitive);
        if (map.isChosen && map.hasExportOfOtherTarget)
            map.notes.push_back(
                {ProblemKind::TargetChanged, map.path, 0,
                 text("an export for the target {} takes the place of {}, and of the files that only that needs",
                      nameOf(targetNames, map.settings->target), level),
                 "to have both, give each target a folder of its own"});
        if (map.isChosen || entry->flags.isEmpty() || entry->flags == map.flags)
            return;
        const SettingWords flags =
            withPaths(entry->flags, [&](const QString& path) { return project.folder->absolute(path); });
        const Result<Settings> own =
            home(map.path).file.and_then([&](const SettingsFile& file) { return settingsFrom(file.under(flags)); });
        if (own && own->target == map.settings->target && own->sharesPalette == map.settings->sharesPalette) {
            map.settings = own;
            map.flags = entry->flags;
        }
    }

    void noteName(const Project& project, ProjectMap& map) const
    {
        const QString stem = project.names.stemOf(map.source);
        if (!m_selection.name.isEmpty() && dosStem(m_selection.name) != stem)
            map.notes.push_back({ProblemKind::NameKept, map.path, 0,
                                 text("the map is already {} in this folder, and keeps that name", stem)});
        if (const QString gone = project.folder->goneNamesakeOf(map.source); !gone.isEmpty()) {
            const QString path = displayPath(project.folder->absolute(gone));
            map.notes.push_back({ProblemKind::NameKept, map.path, 0,
                                 text("the map is {}, since {} belongs to \"{}\", which has gone", stem,
                                      project.names.stemOf(gone), path),
                                 text("if this is that map, export it once with --moved-from \"{}\"", path)});
        }
    }

    const Selection& m_selection;
    Inputs& m_inputs;
    std::optional<WriteMode> m_mode;
    MapFinder m_finder;
    std::map<QString, Home> m_homes;
    QMap<QString, QString> m_folders;
    std::map<QString, std::vector<ProjectMap>> m_members; ///< By their output folder.
};

} // namespace

std::vector<const ProjectMap*> Project::chosen() const
{
    std::vector<const ProjectMap*> found;
    for (const ProjectMap& map : maps)
        if (map.isChosen)
            found.push_back(&map);
    return found;
}

const Manifest& Project::manifest() const
{
    static const Manifest none;
    return folder ? folder->manifest() : none;
}

ProjectMap Project::guest(const QString& path, Inputs& inputs) const
{
    const Home home = homeOf(path, flags, inputs);
    return {path, {}, sourceOf(path), home.tiledProject, home.settings};
}

ContentHash ProjectMap::recipe() const
{
    const QDir beside = QFileInfo(path).dir();
    return hashOf(text("{} {} {}", TILE13_VERSION,
                       tiledProject.isEmpty() ? QString() : beside.relativeFilePath(tiledProject),
                       recipeOf(settings.value_or(Settings()), beside))
                      .toUtf8());
}

Result<std::vector<Project>> openProjects(const Selection& selection, Inputs& inputs, std::optional<WriteMode> mode)
{
    return attempt({}, [&] { return ProjectOpener(selection, inputs, mode).open(); });
}

} // namespace tile13
