#include "core/pipeline/prepare.h"

#include "core/level/art_cycles.h"
#include "core/level/half_order.h"
#include "core/level/hopeless.h"
#include "core/level/read_level.h"

namespace tile13 {
namespace {

/// Every target holds a tile's side in a byte.
void requireTileSize(QSize tile)
{
    if (std::max(tile.width(), tile.height()) > UINT8_MAX)
        fail(ProblemKind::TileTooLarge,
             text("the map's tiles are {}x{}; DOS takes at most {} a side", tile.width(), tile.height(), UINT8_MAX));
}

void take(const ProjectMap& map, Until until, BuildCache& cache, const Visibility& visibility, Prepared& prepared)
{
    const Settings settings = orFail(map.settings);
    const auto keep = [&prepared](Level level) {
        prepared.problems = level.problems;
        prepared.level = std::make_shared<const Level>(std::move(level));
    };
    const bool mustFit = until == Until::Files && !settings.sections;
    const auto requireHope = [mustFit](QSize cells) {
        if (mustFit && areaOf(cells) > hopelessCells)
            failAsHopeless(text("{}x{} cells", cells.width(), cells.height()));
    };
    keep(orFail(readLevel(map, settings, prepared.inputs, cache.files(), requireHope)));
    if (until == Until::Level)
        return;

    auto scenery = std::make_unique<Scenery>(*prepared.level, mustFit);
    keep(withHalvesSettled(*prepared.level, *scenery));
    if (!visibility.isEmpty()) {
        keep(withVisibility(*prepared.level, visibility));
        scenery = std::make_unique<Scenery>(*prepared.level, mustFit);
    }
    if (until == Until::Halves)
        return;

    keep(withCyclesOfArt(*prepared.level, scenery->scene()));
    const Doors doors = doorsOf(*prepared.level, prepared.inputs);
    prepared.doors = doors.maps;
    append(prepared.problems, doors.problems);
    requireTileSize(prepared.level->map->tileSize);
    prepared.draft = targetOf(settings).draft(prepared.level, *scenery);
    append(prepared.problems, prepared.draft->problems);
}

} // namespace

std::shared_ptr<const Prepared> BuildCache::find(const QString& path, ContentHash recipe) const
{
    std::unique_lock lock(m_mutex);
    const auto [keptRecipe, prepared] = m_maps.value(path);
    lock.unlock();
    Inputs read;
    const auto exists = [](const QString& door) { return QFileInfo::exists(door); };
    return prepared && keptRecipe == recipe && prepared->inputs.now(read) == prepared->inputs &&
                   std::ranges::all_of(prepared->doors, exists)
               ? prepared
               : nullptr;
}

void BuildCache::dropIfChanged(const QString& path, const Inputs& now)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto kept = m_maps.value(path).second;
        kept && kept->inputs.hashes().value(path) != now.hashes().value(path))
        m_maps.remove(path);
}

void BuildCache::keep(const QString& path, ContentHash recipe, std::shared_ptr<const Prepared> prepared)
{
    const std::scoped_lock lock(m_mutex);
    if (m_keepsMaps)
        m_maps[path] = {recipe, std::move(prepared)};
}

std::shared_ptr<const Prepared> prepare(const ProjectMap& map, Until until, BuildCache& cache,
                                        const Visibility& visibility)
{
    const bool isReusable = map.settings && map.copy.isEmpty() && visibility.isEmpty();
    const ContentHash recipe = map.recipe();
    if (std::shared_ptr<const Prepared> known = isReusable ? cache.find(map.path, recipe) : nullptr)
        return known;

    const auto prepared = std::make_shared<Prepared>();
    if (const Result<void> done = attempt(map.path, [&] { take(map, until, cache, visibility, *prepared); }); !done)
        addError(prepared->problems, done.error());
    cache.files()->sweepAfterMany();
    if (isReusable && prepared->draft)
        cache.keep(map.path, recipe, prepared);
    return prepared;
}

} // namespace tile13
