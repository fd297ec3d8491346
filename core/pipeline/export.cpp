#include "core/pipeline/export.h"

#include "core/base/dos_path.h"
#include "core/base/parallel.h"
#include "core/image/palette.h"
#include "core/image/pcx.h"
#include "core/image/png.h"
#include "core/project/dos_names.h"
#include "core/targets/tmx/object_xml.h"

#include <QJsonArray>

#include <mutex>

namespace tile13 {
namespace {

/// One map on its way through a batch.
struct Item {
    Job job;
    QString source; ///< As the manifest names it.
    Settings settings;
    MapReport report;
    std::optional<Draft> draft;
    std::optional<ExportedMap> exported;
    QMap<QString, QByteArray> pictureFiles;

    /// Runs a step, unless one has failed before.
    template <typename Step>
    void run(Step step)
    {
        if (report.succeeded())
            if (const Result<void> done = attempt(job.path, step); !done)
                reject(done.error());
    }

    void reject(const Problem& problem)
    {
        std::erase_if(report.problems, [&](const Problem& known) { return known.message == problem.message; });
        report.problems.push_back(problem);
        report.outcome = {};
        exported.reset();
    }
};

class BatchRun {
public:
    explicit BatchRun(const Batch& batch) : m_batch(batch), m_folder(batch.folder, batch.mode)
    {
        for (const QString& path : batch.maps)
            m_items.push_back({.job = {path, batch.flags, batch.cache},
                               .source = m_folder.relative(batch.original.isEmpty() ? path : batch.original),
                               .report = {path}});
    }

    BatchReport run() &&
    {
        parallelFor(m_items.size(), [this](std::size_t i) { start(m_items[i]); });
        finishSharers();
        requireNotStopped();

        BatchReport report;
        for (const Item& item : m_items)
            report.inputs.add(item.job.inputs);
        if (!m_batch.original.isEmpty())
            static_cast<void>(report.inputs.find(m_batch.original)); // So that it is not overwritten.
        deliver(report.inputs);
        for (Item& item : m_items)
            report.maps.push_back(std::move(item.report));
        return report;
    }

private:
    void requireNotStopped() const
    {
        if (m_batch.stop.stop_requested())
            fail(ProblemKind::Cancelled, "the export was cancelled, and nothing was written");
    }

    void start(Item& item)
    {
        requireNotStopped();
        item.run([&] {
            item.settings = orFail(item.job.readSettings());
            if (recallUnchanged(item))
                return;
            Level level = orFail(item.job.readLevel(item.settings));
            if (item.settings.sharesPalette)
                item.draft = orFail(draftExport(std::move(level)));
            else
                accept(item, orFail(convert(std::move(level))));
        });

        m_batch.cache->sweepAfterMany();
        const std::scoped_lock lock(m_progress);
        if (m_batch.onProgress)
            m_batch.onProgress(++m_done, static_cast<int>(m_items.size()));
    }

    /// All that shapes a map's files besides the content of its inputs.
    [[nodiscard]] ContentHash recipeOf(const Settings& settings) const
    {
        return hashOf(text("{} {} {} {} {} [{}] {} [{}] {} {} {} {}", TILE13_VERSION,
                           nameOf(engine::dialectNames, settings.dialect), settings.swapsHalves,
                           settings.palette.isEmpty() ? QString() : m_folder.relative(settings.palette),
                           settings.reserved.to_string(), settings.blocksLayers.join('\n'), settings.blocksFromShapes,
                           settings.markerLayers.join('\n'), nameOf(tileModeNames, settings.tiles), settings.sections,
                           settings.png, settings.sharesPalette)
                          .toUtf8());
    }

    bool recallUnchanged(Item& item) const
    {
        const ManifestEntry entry = m_folder.manifest().entries.value(item.source);
        if (m_batch.mode.force || item.settings.sharesPalette || entry.recipe != recipeOf(item.settings) ||
            !entry.inputs.contains(m_folder.relative(item.job.path)))
            return false;
        Inputs inputs;
        for (auto input = entry.inputs.begin(); input != entry.inputs.end(); ++input)
            if (attempt({}, [&] {
                    return inputs.read(m_folder.absolute(input.key())).hash;
                }).value_or(ContentHash::Missing) != *input)
                return false;
        if (!m_folder.holds(entry))
            return false;

        item.job.inputs.add(inputs);
        item.report.outcome = entry.report;
        for (const QJsonValue json : item.report.outcome.take("problems").toArray()) {
            Problem& problem = item.report.problems.emplace_back(problemFromJson(json.toObject()));
            problem.file = m_folder.absolute(problem.file);
        }
        return true;
    }

    static void accept(Item& item, ExportedMap exported)
    {
        item.report.problems = exported.problems;
        if (exported.refusal)
            fail(*exported.refusal);
        const std::vector pictures(exported.pictures.begin(), exported.pictures.end());
        exported.pictures.clear();
        std::mutex adding;
        parallelFor(pictures.size(), [&](std::size_t i) {
            const auto& [stem, image] = pictures[i];
            QMap<QString, QByteArray> files{{pictureFile(stem), encodePcx(*image)}};
            if (item.settings.png)
                files[pictureFile(stem, "PNG")] = encodePng(*image);
            const std::scoped_lock lock(adding);
            insertEach(item.pictureFiles, files);
        });
        item.exported = std::move(exported);
    }

    void finishSharers()
    {
        std::vector<Item*> sharers;
        std::vector<Draft*> drafts;
        for (Item& item : m_items) {
            if (item.draft) {
                sharers.push_back(&item);
                drafts.push_back(&*item.draft);
            }
        }
        if (drafts.empty())
            return;
        const Colours colours = chooseColours(drafts);
        parallelFor(sharers.size(), [&](std::size_t i) {
            sharers[i]->run([&] { accept(*sharers[i], orFail(finishExport(std::move(*drafts[i]), colours))); });
        });
    }

    /// SHARED.PAL, unless maps outside `sharers` need that file as it is.
    QString sharedPaletteName(std::span<Item* const> sharers, const QByteArray& palette, const DosNames& names)
    {
        QMap<QString, ManifestEntry> others = m_folder.manifest().entries;
        for (const Item* item : sharers)
            others.remove(item->source);
        const auto isFree = [&](const QString& stem) {
            return !names.isOfSource(stem) &&
                   std::ranges::all_of(std::as_const(others), [&](const ManifestEntry& entry) {
                       return entry.files.value(stem + ".PAL", hashOf(palette)) == hashOf(palette);
                   });
        };
        QString stem = "SHARED";
        for (int number = 2; !isFree(stem); ++number)
            stem = dosStem(text("SHARED{}", number));
        if (stem != u"SHARED")
            sharers.front()->report.problems.push_back(
                {ProblemKind::PaletteNotShared, sharers.front()->job.path, 0,
                 text("other maps in the folder need SHARED.PAL as it is, so this palette is {}.PAL", stem),
                 "export all the maps together, and delete the TMX of any that you have dropped"});
        return stem + ".PAL";
    }

    void addTo(Delivery& delivery, Item& item, const ExportedMap& exported, const QString& sharedPalette,
               DosNames& names)
    {
        const int sections = static_cast<int>(exported.sections.size());
        const QStringList stems = names.stemsOf(item.source, sections > 1 ? sections : 0);
        const QString palette = sharedPalette.isEmpty() ? stems.first() + ".PAL" : sharedPalette;
        QStringList maps;
        for (const Section& section : exported.sections) {
            maps << stems[sections > 1 ? maps.size() + 1 : 0] + ".TMX";
            delivery.add(item.source, maps.last(), section.tmx);
        }
        delivery.add(item.source, palette, encodePal(exported.palette));
        for (auto file = item.pictureFiles.cbegin(); file != item.pictureFiles.cend(); ++file)
            delivery.add(item.source, file.key(), *file);

        ManifestEntry& entry = delivery.entries[item.source];
        entry.stems = stems;
        entry.recipe = recipeOf(item.settings);
        const FileHashes& inputs = item.job.inputs.hashes();
        for (auto input = inputs.begin(); input != inputs.end(); ++input)
            if (!input.key().endsWith(settingsFileName)) // The recipe covers it.
                entry.inputs[m_folder.relative(input.key())] = *input;
        Problems problems = item.report.problems;
        for (Problem& problem : problems)
            problem.file = m_folder.relative(problem.file);
        entry.report = item.report.outcome = outcomeOf(exported, maps, palette);
        entry.report["problems"] = toJson(problems);
    }

    void deliver(const Inputs& inputs)
    {
        // Maps that share a palette go in together, and every other map on its own.
        std::vector<std::vector<Item*>> groups(1);
        QStringList sources;
        QMap<QString, FileHashes> read;
        for (Item& item : m_items) {
            if (item.exported) {
                (item.settings.sharesPalette ? groups.front() : groups.emplace_back()).push_back(&item);
                sources << item.source;
                read[item.source] = item.job.inputs.hashes();
            }
        }
        std::erase_if(groups, [](const std::vector<Item*>& group) { return group.empty(); });
        m_folder.followMoves(read);
        DosNames names(m_folder.manifest());
        names.admit(sources);

        std::vector<Delivery> deliveries(groups.size());
        for (std::size_t i = 0; i < groups.size(); ++i) {
            QString sharedPalette;
            for (Item* item : groups[i]) {
                if (const std::optional<ExportedMap>& exported = item->exported) {
                    if (item->settings.sharesPalette && sharedPalette.isEmpty())
                        sharedPalette = sharedPaletteName(groups[i], encodePal(exported->palette), names);
                    addTo(deliveries[i], *item, *exported, sharedPalette, names);
                }
            }
        }
        const std::vector<Result<Written>> results = m_folder.deliver(deliveries, inputs);
        for (std::size_t i = 0; i < groups.size(); ++i) {
            for (Item* item : groups[i]) {
                item->run([&] { item->report.written = orFail(results[i]); });
                item->report.written.removeIf(
                    [&](const QString& name) { return !deliveries[i].entries[item->source].files.contains(name); });
            }
        }
    }

    const Batch& m_batch;
    OutputFolder m_folder;
    std::vector<Item> m_items;
    std::mutex m_progress;
    int m_done = 0;
};

} // namespace

Result<BatchReport> exportMaps(const Batch& batch)
{
    return attempt(batch.folder, [&] { return BatchRun(batch).run(); });
}

} // namespace tile13
