#include "core/pipeline/export.h"

#include "core/base/installation.h"
#include "core/base/parallel.h"
#include "core/image/palette.h"
#include "core/image/pcx.h"
#include "core/image/png.h"
#include "core/pipeline/build.h"

#include <QJsonArray>

namespace tile13 {
namespace {

constexpr const char* playerFile = "PLAY.COM";

/// The chosen maps, and those in the folder whose files may have to change with theirs.
std::vector<const ProjectMap*> affectedMaps(const Project& project)
{
    QSet<QString> chosen;
    bool sharesPalette = false;
    std::vector<const ProjectMap*> maps;
    for (const ProjectMap& map : project.maps) {
        const ManifestEntry entry = project.manifest().entries.value(map.source);
        const auto mayBeRenamed = [&](const QString& door) {
            const ProjectMap* to = chosen.contains(door) ? project.find(door) : nullptr;
            return to && to->settings &&
                   (to->settings->sections ||
                    entry.doors[door] != project.names.stemOf(door) + targetOf(*to->settings).extension);
        };
        if (map.isChosen) {
            chosen << map.source;
            sharesPalette = sharesPalette || map.sharesPalette();
        }
        const bool follows = (sharesPalette && map.sharesPalette() && !entry.sharedPalette().isEmpty()) ||
                             std::any_of(entry.doors.keyBegin(), entry.doors.keyEnd(), mayBeRenamed);
        if (map.isChosen || (follows && !map.hasExportOfOtherTarget))
            maps.push_back(&map);
    }
    return maps;
}

class FolderExport {
public:
    FolderExport(const Project& project, WriteMode mode, BuildOptions options)
        : m_project(project), m_folder(*project.folder)
    {
        options.keepsLevels = false;
        options.onCompiled = [this](Compiled& compiled) { encodePictures(compiled); };
        if (!mode.force)
            options.findUpToDate = [this](const ProjectMap& map) { return findUpToDate(map); };
        m_build = orFail(build(project, affectedMaps(project), options));
    }

    [[nodiscard]] const Inputs& inputs() const { return m_build.inputs; }

    void deliver(const Inputs& inputs, std::vector<MapReport>& reports)
    {
        // Maps that share a palette go in together, and every other map on its own.
        std::vector<Delivery> deliveries(1);
        std::vector<std::size_t> deliveryOf(m_build.maps.size());
        std::vector<MapReport> own;
        for (std::size_t i = 0; i < m_build.maps.size(); ++i) {
            const BuiltMap& built = m_build.maps[i];
            own.push_back(built.isUpToDate ? recall(built) : reportOn(built, m_folder.path()));
            if (built.isUpToDate || !own.back().succeeded())
                continue;
            deliveryOf[i] = built.map->sharesPalette() ? 0 : deliveries.size();
            deliveries.resize(std::max(deliveries.size(), deliveryOf[i] + 1));
            add(built, own.back(), deliveries[deliveryOf[i]]);
        }

        const std::vector<Result<Written>> results = m_folder.deliver(deliveries, inputs);
        for (std::size_t i = 0; i < own.size(); ++i) {
            const ProjectMap& map = *m_build.maps[i].map;
            if (const Delivery& delivery = deliveries[deliveryOf[i]]; delivery.entries.contains(map.source))
                conclude(own[i], results[deliveryOf[i]], delivery.entries[map.source]);
            append(own[i].problems, map.notes);
            if (map.isChosen || !own[i].written.isEmpty())
                reports.push_back(std::move(own[i]));
        }
    }

private:
    using Pictures = std::map<QString, Result<QByteArray>>;

    [[nodiscard]] std::optional<Inputs> findUpToDate(const ProjectMap& map) const
    {
        const ManifestEntry entry = m_project.manifest().entries.value(map.source);
        if (!map.copy.isEmpty() || entry.recipe != map.recipe() || !entry.inputs.contains(m_folder.relative(map.path)))
            return std::nullopt;
        Inputs inputs;
        for (const auto& [path, hash] : entry.inputs.asKeyValueRange())
            if (inputs.hashAt(m_folder.absolute(path), true) != hash)
                return std::nullopt;
        const auto exists = [this](const QString& source) { return QFileInfo::exists(m_folder.absolute(source)); };
        const bool hasItsName = entry.stems.value(0) == m_project.names.stemOf(map.source);
        return hasItsName && std::all_of(entry.doors.keyBegin(), entry.doors.keyEnd(), exists) && m_folder.holds(entry)
                   ? std::optional(inputs)
                   : std::nullopt;
    }

    [[nodiscard]] MapReport recall(const BuiltMap& built) const
    {
        const ManifestEntry entry = m_project.manifest().entries.value(built.map->source);
        MapReport report{built.map->path, m_folder.path(), {}, built.levelFiles, entry.summary, entry.report};
        for (const QJsonValue json : report.facts.take("problems").toArray()) {
            Problem& problem = report.problems.emplace_back(problemFromJson(json.toObject()));
            problem.file = m_folder.absolute(problem.file);
        }
        return report;
    }

    /// Each once, however many maps have it. Its pixels are let go, so that a game is not in memory twice.
    void encodePictures(Compiled& compiled)
    {
        std::vector<std::pair<Pictures::iterator, std::shared_ptr<const Image>>> fresh;
        std::unique_lock lock(m_adding);
        for (auto& [name, image] : compiled.pictures) {
            std::shared_ptr<const Image> pixels = std::move(image);
            if (const auto [file, isNew] = m_pictures.try_emplace(name); isNew)
                fresh.emplace_back(file, std::move(pixels));
        }
        lock.unlock();
        parallelFor(fresh.size(), [&](std::size_t i) {
            auto& [name, file] = *fresh[i].first;
            const Image& image = *fresh[i].second;
            file =
                attempt({}, [&, isPng = name.endsWith(".PNG")] { return isPng ? encodePng(image) : encodePcx(image); });
        });
    }

    void add(const BuiltMap& built, const MapReport& report, Delivery& delivery)
    {
        const ProjectMap& map = *built.map;
        const Compiled& compiled = *built.compiled;
        for (auto name = built.levelFiles.begin(); const Section& section : compiled.sections)
            delivery.add(map.source, *name++, section.bytes);
        if (hasPaletteFile(*map.settings))
            delivery.add(map.source, built.paletteFile, encodePal(compiled.outline.palette));
        for (const auto& [name, image] : compiled.pictures)
            delivery.add(map.source, name, orFail(m_pictures[name]));
        // The player stays until the user says otherwise.
        const bool hasPlayer = map.settings->words.contains("player")
                                   ? map.settings->player
                                   : m_project.manifest().entries.value(map.source).files.contains(playerFile);
        if (hasPlayer && map.settings->target == TargetKind::T13)
            delivery.add(map.source, playerFile, orFail(readFile(resourcePath(QString("dos/") + playerFile))));
        for (const QString& door : built.doors.keys())
            delivery.reserved[door] = m_build.names.stemsOf(door);

        ManifestEntry& entry = delivery.entries[map.source];
        entry.stems = m_build.names.stemsOf(map.source);
        entry.content = built.inputs.hashes().value(map.path);
        entry.recipe = map.recipe();
        for (const auto& [path, hash] : built.inputs.hashes().asKeyValueRange())
            entry.inputs[m_folder.relative(path)] = hash;
        entry.doors = built.doors;
        entry.flags = map.flags;
        Problems problems = report.problems;
        for (Problem& problem : problems)
            problem.file = m_folder.relative(problem.file);
        entry.summary = report.summary;
        entry.report = report.facts;
        entry.report["problems"] = toJson(problems);
    }

    static void conclude(MapReport& report, const Result<Written>& written, const ManifestEntry& entry)
    {
        if (written) {
            report.written = *written;
            report.written.removeIf([&](const QString& name) { return !entry.files.contains(name); });
        } else {
            report = {report.source, report.folder, report.problems};
            addError(report.problems, written.error());
        }
    }

    const Project& m_project;
    OutputFolder& m_folder;
    Build m_build;
    Pictures m_pictures;
    std::mutex m_adding;
};

} // namespace

Result<ExportReport> exportMaps(const Selection& selection, WriteMode mode, Inputs& inputs, const BuildOptions& options)
{
    return attempt({}, [&] {
        const std::vector<Project> projects = orFail(openProjects(selection, inputs, mode));
        ExportReport report;
        std::vector<std::unique_ptr<FolderExport>> exports;
        for (const Project& project : projects) {
            for (const ProjectMap& map : project.maps) {
                if (project.folder || !map.isChosen)
                    continue;
                if (map.settings)
                    return ExportReport{.lacksFolder = true};
                report.maps.push_back({map.path, {}, {map.settings.error()}});
            }
            if (project.folder)
                inputs.add(exports.emplace_back(std::make_unique<FolderExport>(project, mode, options))->inputs());
        }
        if (!selection.original.isEmpty())
            static_cast<void>(inputs.find(selection.original)); // So that it is not overwritten.
        for (const std::unique_ptr<FolderExport>& folder : exports)
            folder->deliver(inputs, report.maps);
        return report;
    });
}

Result<ExportReport> exportMaps(const Selection& selection, WriteMode mode)
{
    Inputs inputs;
    return exportMaps(selection, mode, inputs, {});
}

} // namespace tile13
