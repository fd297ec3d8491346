#include "core/view/snapshot.h"

#include "core/base/parallel.h"
#include "core/level/read_level.h"
#include "core/targets/tmx/budget.h"
#include "core/view/as_is.h"
#include "core/view/quirks.h"

namespace tile13::view {
namespace {

/// A step that fails leaves its problem, once, and the others go on.
template <typename Step>
void step(Snapshot& snapshot, Step run)
{
    if (const Result<void> done = attempt(snapshot.path, run); !done)
        addError(snapshot.problems, done.error());
}

void addScene(Snapshot& snapshot, Depth depth)
{
    const Level& level = *snapshot.level;
    const std::vector<std::size_t> layers =
        level.shown({Role::Front, Role::Back, Role::Backdrop, Role::Blocks, Role::Markers});
    snapshot.scene = std::make_shared<const tiled::Scene>(level.map, layers, depth != Depth::Check);
}

void addBuilt(Snapshot& snapshot, const BuiltMap& built, const BuiltMap& pictured, Depth depth)
{
    snapshot.dosName = built.levelFiles.value(0);
    snapshot.level = pictured.level;
    snapshot.problems = built.problems;
    if (const std::optional<Problem> refusal = built.compiled ? built.compiled->refusal : std::nullopt)
        snapshot.problems.emplace_back(*refusal).severity =
            depth == Depth::Picture ? Severity::Warning : Severity::Error;
    if (pictured.compiled)
        step(snapshot, [&] { snapshot.dos = targetOf(snapshot.settings).load(*pictured.compiled, snapshot.settings); });
    if (snapshot.dos && built.compiled && depth != Depth::Picture) {
        snapshot.budget = built.compiled->budget;
        append(snapshot.budget, snapshot.dos->costs());
    }
    if (snapshot.level && (snapshot.view == View::Tiled || depth == Depth::Inspect))
        step(snapshot, [&] { addScene(snapshot, depth); });
}

void addAsIs(Snapshot& snapshot, const ProjectMap& map, Depth depth, const std::shared_ptr<tiled::Cache>& cache)
{
    std::shared_ptr<const tmx::EngineLevel> engine;
    step(snapshot, [&] {
        snapshot.dos = engine = loadAsIs(map.path, orFail(map.settings), snapshot.inputs, cache);
        snapshot.problems = engine->loaded.front().quirks;
    });
    // The engine loads some files that Tiled refuses, and knows nothing of export's settings.
    const Settings plain{.dialect = snapshot.settings.dialect};
    if (Result<Level> level =
            depth == Depth::Picture ? tl::unexpected(Problem()) : readLevel(map, plain, snapshot.inputs, cache)) {
        snapshot.level = std::make_shared<const Level>(*std::move(level));
        std::ranges::copy_if(snapshot.level->problems, std::back_inserter(snapshot.problems),
                             [](const Problem& problem) { return problem.kind == ProblemKind::CollisionLayer; });
        append(snapshot.problems, documentQuirks(*snapshot.level));
    }
    if (engine)
        append(snapshot.problems, loadedQuirks(*engine, snapshot.level.get(), map.path));
    if (engine && depth != Depth::Picture) {
        snapshot.budget = tmx::limitShares(engine->loaded.front(), plain.dialect, engine->tileSize);
        append(snapshot.budget, engine->costs());
    }
    if (snapshot.level && depth == Depth::Inspect)
        static_cast<void>(attempt({}, [&] { addScene(snapshot, depth); }));
    // No setting but the dialect changes the user's own file.
    for (Problem& problem : snapshot.problems)
        std::erase_if(problem.remedies, [](const Remedy& remedy) { return remedy.setting != u"engine"; });
}

} // namespace

tiled::Gid Snapshot::gidAt(GidKind kind, Half half, Cell cell) const
{
    if (kind == GidKind::Engine || view == View::AsIs)
        return tiled::Gid::of(dos ? dos->tileAt(half, cell) : 0);
    return level->winnerAt(half, cell).value_or(Winner()).gid;
}

Result<void> takeSnapshots(const Project& project, View view, Depth depth, const BuildOptions& options,
                           const std::function<void(std::size_t, Snapshot)>& take)
{
    return attempt({}, [&] {
        const std::vector<const ProjectMap*> maps = project.chosen();
        BuildOptions own = options;
        own.until = view == View::Tiled && depth != Depth::Inspect ? Until::Halves : Until::Files;
        own.keepsLevels = view == View::Tiled || depth != Depth::Check;
        const Visibility visibility = std::exchange(own.visibility, {});
        const Build built = view == View::AsIs ? Build() : orFail(build(project, maps, own));
        own.visibility = visibility;
        const Build pictured = view == View::AsIs || visibility.isEmpty() ? Build() : orFail(build(project, maps, own));

        parallelFor(maps.size(), [&](std::size_t i) {
            Snapshot snapshot{.path = maps[i]->path, .view = view, .settings = maps[i]->settings.value_or(Settings())};
            if (view == View::AsIs)
                addAsIs(snapshot, *maps[i], depth, options.cache->files());
            else
                addBuilt(snapshot, built.maps[i], (pictured.maps.empty() ? built : pictured).maps[i], depth);
            snapshot.inputs.add(maps.size() == 1 || view == View::AsIs ? built.inputs : built.maps[i].inputs);
            snapshot.inputs.add(pictured.inputs);
            std::ranges::stable_sort(snapshot.problems, std::greater{}, &Problem::severity);
            take(i, std::move(snapshot));
        });
    });
}

Snapshot takeSnapshot(const Selection& selection, View view, Depth depth, const BuildOptions& options)
{
    Snapshot snapshot{.path =
                          absolutePath(selection.original.isEmpty() ? selection.paths.value(0) : selection.original),
                      .view = view};
    Inputs inputs;
    step(snapshot, [&] {
        Project project = orFail(openProjects(selection, inputs)).front();
        for (ProjectMap& map : std::span(project.maps).subspan(1))
            map.isChosen = false;
        orFail(takeSnapshots(project, view, depth, options,
                             [&](std::size_t /*index*/, Snapshot taken) { snapshot = std::move(taken); }));
    });
    snapshot.inputs.add(inputs);
    return snapshot;
}

} // namespace tile13::view
