#include "core/pipeline/build.h"

#include "core/base/dos_path.h"
#include "core/base/parallel.h"
#include "core/image/palette.h"
#include "core/pipeline/layer_names.h"

#include <deque>

namespace tile13 {
namespace {

/// A map on its way through a build: one that was asked for, or one that has a say in those.
struct Item {
    BuiltMap built;
    bool isAsked = false;
    std::shared_ptr<const Prepared> prepared; ///< Held only until it is compiled.
    bool isInSharedPalette = false;
    bool hasStarted = false;
    int sections = 0; ///< 0 until it has been compiled.
    QStringList unmatchedNames;

    [[nodiscard]] bool sharesPalette() const { return built.map->sharesPalette(); }
};

/// A level names other files, and their names depend on how those maps come out: a door to a map in sections leads to
/// the first. So each map is compiled with the likely names, and again in the rare case that they turn out wrong.
class Builder {
public:
    Builder(const Project& project, std::span<const ProjectMap* const> maps, const BuildOptions& options)
        : m_project(project), m_options(options), m_names(project.names)
    {
        for (const ProjectMap* map : maps)
            m_asked.emplace_back(&itemOf(*map))->isAsked = true;
    }

    Build run() &&
    {
        if (m_options.until == Until::Files && std::ranges::any_of(m_asked, &Item::sharesPalette))
            chooseSharedPalette();
        std::vector<Item*> pending = m_asked;
        constexpr int mostRounds = 6;
        for (int round = 0; round < mostRounds && !pending.empty(); ++round) {
            parallelFor(pending.size(), [&](std::size_t i) { advance(*pending[i]); });
            pending = settleNames();
        }
        warnOfLayerNames();
        requireNotStopped();

        Build build{.names = m_names, .inputs = m_inputs};
        for (Item& item : m_items) {
            build.inputs.add(item.built.inputs);
            if (item.isAsked)
                build.maps.push_back(std::move(item.built));
        }
        return build;
    }

private:
    void requireNotStopped() const
    {
        if (m_options.stop.stop_requested())
            fail(ProblemKind::Cancelled, "it was cancelled, and nothing was written");
    }

    Item& itemOf(const ProjectMap& map)
    {
        Item*& item = m_bySource[map.source];
        if (!item)
            item = &m_items.emplace_back(Item{{&map}});
        return *item;
    }

    [[nodiscard]] std::shared_ptr<const Prepared> prepared(const Item& item) const
    {
        requireNotStopped();
        return prepare(*item.built.map, m_options.until, *m_options.cache,
                       item.isAsked ? m_options.visibility : Visibility());
    }

    void chooseSharedPalette()
    {
        for (const ProjectMap& map : m_project.maps)
            if (map.sharesPalette())
                itemOf(map);
        std::vector<Item*> sharers(m_bySource.cbegin(), m_bySource.cend());
        std::erase_if(sharers, std::not_fn(&Item::sharesPalette));
        const std::vector<std::optional<PaletteNeeds>> needs = parallelMap(sharers.size(), [&](std::size_t i) {
            Item& item = *sharers[i];
            const std::shared_ptr<const Prepared> own = prepared(item);
            item.built.inputs = own->inputs;
            item.prepared = item.isAsked ? own : nullptr;
            item.isInSharedPalette = own->draft.has_value();
            return own->draft ? std::optional(own->draft->needs) : std::nullopt;
        });
        std::vector<const PaletteNeeds*> levels;
        for (const std::optional<PaletteNeeds>& own : needs)
            if (own)
                levels.push_back(&*own);
        if (!levels.empty())
            m_sharedPalette = std::make_shared<const ChosenPalette>(levels);
        m_sharedPaletteFile = freeSharedPaletteFile();
    }

    /// SHARED.PAL, unless a map that cannot be exported again needs that file as it is.
    [[nodiscard]] QString freeSharedPaletteFile() const
    {
        const ContentHash palette =
            hashOf(m_sharedPalette ? encodePal(m_sharedPalette->colours().palette()) : QByteArray());
        const QMap<QString, ManifestEntry>& entries = m_project.manifest().entries;
        const auto isFree = [&](const QString& stem) {
            return !m_names.isOfSource(stem) &&
                   std::all_of(entries.keyBegin(), entries.keyEnd(), [&](const QString& source) {
                       const Item* item = m_bySource.value(source);
                       const bool isRewritten =
                           item && item->isInSharedPalette &&
                           (item->built.map->isChosen || !item->built.map->hasExportOfOtherTarget) &&
                           (item->sections == 0 || item->built.succeeded());
                       return isRewritten || entries[source].files.value(stem + ".PAL", palette) == palette;
                   });
        };
        QString stem = "SHARED";
        for (int number = 2; !isFree(stem); ++number)
            stem = dosStem(text("SHARED{}", number));
        return stem + ".PAL";
    }

    [[nodiscard]] QString paletteFileOf(const Item& item) const
    {
        return item.isInSharedPalette ? m_sharedPaletteFile : m_names.stemOf(item.built.map->source) + ".PAL";
    }

    /// The file that a door of `from` to `source` names, as far as is known.
    [[nodiscard]] QString doorFile(const Item& from, const QString& source) const
    {
        const Item* item = m_bySource.value(source);
        if (item && !item->built.levelFiles.isEmpty())
            return item->built.levelFiles.first();
        const QString stem = m_names.stemOf(source);
        return (stem.isEmpty() ? dosStem(baseNameOf(source)) : stem) +
               targetOf(from.built.map->settings.value_or(Settings())).extension;
    }

    void advance(Item& item)
    {
        const ProjectMap& map = *item.built.map;
        const bool isFirstTime = !std::exchange(item.hasStarted, true);
        const bool mayBeUpToDate = isFirstTime && m_options.findUpToDate && !map.sharesPalette();
        if (const std::optional<Inputs> known = mayBeUpToDate ? m_options.findUpToDate(map) : std::nullopt) {
            const ManifestEntry entry = m_project.manifest().entries.value(map.source);
            item.built.isUpToDate = true;
            item.built.inputs = *known;
            item.built.doors = entry.doors;
            item.built.paletteFile = paletteFileOf(item);
            item.sections = static_cast<int>(entry.levels().size());
        } else {
            compile(item, item.prepared ? *std::exchange(item.prepared, nullptr) : *prepared(item));
        }
        const std::scoped_lock lock(m_progress);
        if (m_options.onProgress && item.isAsked && isFirstTime)
            m_options.onProgress(++m_done, static_cast<int>(m_asked.size()));
    }

    void compile(Item& item, const Prepared& own) const
    {
        BuiltMap& built = item.built;
        built.isUpToDate = false;
        built.level = m_options.keepsLevels ? own.level : nullptr;
        built.compiled = nullptr;
        built.problems = own.problems;
        built.inputs = own.inputs;
        built.doors.clear();
        item.unmatchedNames = own.level ? unmatchedLayerNames(*own.level) : QStringList();
        if (!own.draft || m_options.until != Until::Files)
            return;
        const Draft& draft = *own.draft;

        requireNotStopped();
        FileNames names{built.paletteFile = paletteFileOf(item)};
        for (const auto& [value, path] : own.doors.asKeyValueRange()) {
            const QString source = m_project.sourceOf(path);
            names.doors[value] = built.doors[source] = doorFile(item, source);
        }
        const Result<void> done = attempt(built.map->path, [&] { paint(item, draft, names); });
        item.sections = built.compiled ? static_cast<int>(built.compiled->sections.size()) : 1;
        if (!done)
            addError(built.problems, done.error());
        if (item.isInSharedPalette && built.paletteFile != u"SHARED.PAL")
            built.problems.push_back(
                {ProblemKind::PaletteNotShared, built.map->path, 0,
                 text("other maps in the folder need SHARED.PAL as it is, so this palette is {}", built.paletteFile),
                 "mend the maps that fail to export, and delete the export of any that you have dropped"});
    }

    void paint(Item& item, const Draft& draft, const FileNames& names) const
    {
        const auto palette =
            item.isInSharedPalette ? m_sharedPalette : std::make_shared<const ChosenPalette>(std::array{&draft.needs});
        const Fidelity fidelity = palette->colours().fidelityFor(draft.needs.census);
        Compiled& compiled =
            *(item.built.compiled = std::make_shared<Compiled>(draft.compile(palette->colours(), names)));
        compiled.budget.push_back(coloursShare(fidelity.entries));
        compiled.facts["colours"] = fidelity.entries;
        compiled.facts["max_colours"] = palette->colours().available();
        append(item.built.problems, compiled.problems);
        append(item.built.problems, palette->problemsOf(draft.needs, fidelity));
        if (m_options.onCompiled && item.built.succeeded())
            m_options.onCompiled(compiled);
    }

    /// Those that doors lead to and that may come out in sections, if they have not been compiled.
    std::vector<Item*> admitDoors()
    {
        QStringList sources;
        for (const Item* item : m_asked)
            sources += item->built.doors.keys();
        m_names.admit(sources);
        sources.removeDuplicates();

        std::vector<Item*> uncounted;
        for (const QString& source : std::as_const(sources)) {
            const Item* known = m_bySource.value(source);
            const ProjectMap* map = known ? known->built.map : m_project.find(source);
            if (!map)
                map = &m_guests.emplace_back(
                    m_project.guest(m_project.folder ? m_project.folder->absolute(source) : source, m_inputs));
            if (Item& item = itemOf(*map); !item.hasStarted && map->settings && map->settings->sections)
                uncounted.push_back(&item);
        }
        return uncounted;
    }

    /// Names the files of what has been compiled, and returns what must be compiled next.
    std::vector<Item*> settleNames()
    {
        std::vector<Item*> pending = admitDoors();

        for (Item* item : std::as_const(m_bySource)) {
            const ProjectMap& map = *item->built.map;
            const int sections = item->built.succeeded() && item->sections > 1 ? item->sections : 0;
            const QStringList stems = m_names.stemsOf(map.source, sections);
            item->built.levelFiles.clear();
            for (const QString& stem : sections > 0 ? stems.mid(1, sections) : stems.mid(0, 1))
                item->built.levelFiles << stem + targetOf(map.settings.value_or(Settings())).extension;
        }
        if (m_sharedPalette)
            m_sharedPaletteFile = freeSharedPaletteFile();
        if (!pending.empty())
            return pending;

        for (Item* item : m_asked) {
            const QMap<QString, QString>& doors = item->built.doors;
            const auto isRight = [&](const QString& source) { return doors[source] == doorFile(*item, source); };
            if (item->sections > 0 && (item->built.paletteFile != paletteFileOf(*item) ||
                                       !std::all_of(doors.keyBegin(), doors.keyEnd(), isRight)))
                pending.push_back(item);
        }
        return pending;
    }

    /// A layer name that one map lacks is no problem, and one that all lack is a single one.
    void warnOfLayerNames()
    {
        QSet<QString> settled;
        for (Item* item : m_asked) {
            BuiltMap& built = item->built;
            QStringList names = item->unmatchedNames;
            names.removeIf([&](const QString& name) { return settled.contains(name); });
            settled.unite({names.begin(), names.end()});
            for (const QString& name : namesThatNoMapHas(m_project, names, *m_options.cache, built.inputs))
                built.problems.push_back(
                    {ProblemKind::NoSuchLayer, built.map->path, 0, text("no map has a tile layer named \"{}\"", name)});
        }
    }

    const Project& m_project;
    const BuildOptions& m_options;
    DosNames m_names;
    std::vector<Item*> m_asked;
    std::deque<Item> m_items;
    QMap<QString, Item*> m_bySource;
    std::deque<ProjectMap> m_guests;
    Inputs m_inputs;
    std::shared_ptr<const ChosenPalette> m_sharedPalette;
    QString m_sharedPaletteFile;
    std::mutex m_progress;
    int m_done = 0;
};

} // namespace

Result<Build> build(const Project& project, std::span<const ProjectMap* const> maps, const BuildOptions& options)
{
    return attempt({}, [&] { return Builder(project, maps, options).run(); });
}

} // namespace tile13
