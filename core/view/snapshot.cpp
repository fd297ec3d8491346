#include "core/view/snapshot.h"

#include "core/view/quirks.h"

namespace tile13::view {
namespace {

class SnapshotBuilder {
public:
    SnapshotBuilder(Job& job, View view, Depth depth) : m_job(job), m_depth(depth), m_snapshot{view} {}

    Snapshot take(const Visibility& visibility) &&
    {
        step([&] {
            m_snapshot.settings = orFail(m_job.readSettings());
            if (m_snapshot.view == View::AsIs)
                takeAsIs();
            else
                takeConverted(orFail(m_job.readLevel(m_snapshot.settings)));
        });
        if (m_snapshot.engine && m_depth != Depth::Picture)
            m_snapshot.budget = budgetOf(*m_snapshot.engine);
        std::ranges::stable_sort(m_snapshot.problems, std::greater{}, &Problem::severity);
        if (m_snapshot.level && !visibility.isEmpty())
            retakeWith(visibility);
        return std::move(m_snapshot);
    }

private:
    /// A step that fails leaves its problem, once, and the others go on.
    template <typename Step>
    void step(Step run)
    {
        if (const Result<void> done = attempt(m_job.path, run); !done) {
            std::erase_if(m_snapshot.problems,
                          [&](const Problem& known) { return known.message == done.error().message; });
            m_snapshot.problems.push_back(done.error());
        }
    }

    void addScene()
    {
        const Level& level = *m_snapshot.level;
        m_snapshot.scene = std::make_shared<const tiled::Scene>(
            level.map, level.shown({Role::Front, Role::Back, Role::Backdrop, Role::Blocks, Role::Markers}),
            m_depth == Depth::Inspect);
    }

    void addExport()
    {
        const ExportedMap exported = orFail(convert(*m_snapshot.level));
        m_snapshot.problems = exported.problems;
        if (const std::optional<Problem>& refusal = exported.refusal)
            m_snapshot.problems.emplace_back(*refusal).severity =
                m_depth == Depth::Picture ? Severity::Warning : Severity::Error;
        m_snapshot.engine = std::make_shared<const EngineView>(orFail(loadExported(exported, *m_snapshot.level)));
    }

    void takeConverted(Level level)
    {
        const bool isTiled = m_snapshot.view == View::Tiled;
        m_snapshot.problems = level.problems;
        m_snapshot.level = std::make_shared<const Level>(std::move(level));
        if (!isTiled || m_depth == Depth::Inspect)
            step([this] { addExport(); });
        if (isTiled || m_depth == Depth::Inspect)
            step([this] { addScene(); });
    }

    void takeAsIs()
    {
        step([this] {
            m_snapshot.engine = std::make_shared<const EngineView>(orFail(loadAsIs(m_job, m_snapshot.settings)));
            m_snapshot.problems = m_snapshot.engine->parts.front().loaded.quirks;
        });
        // The engine loads some files that Tiled refuses, and knows nothing of export's settings.
        if (m_depth != Depth::Picture) {
            if (Result<Level> level = m_job.readLevel({.dialect = m_snapshot.settings.dialect})) {
                m_snapshot.level = std::make_shared<const Level>(*std::move(level));
                std::ranges::copy_if(
                    m_snapshot.level->problems, std::back_inserter(m_snapshot.problems),
                    [](const Problem& problem) { return problem.kind == ProblemKind::CollisionLayer; });
                append(m_snapshot.problems, documentQuirks(*m_snapshot.level));
            }
        }
        if (m_snapshot.engine)
            append(m_snapshot.problems, loadedQuirks(*m_snapshot.engine, m_snapshot.level.get(), m_job.path));
        if (m_snapshot.level && m_depth == Depth::Inspect)
            static_cast<void>(attempt({}, [this] { addScene(); }));
        // No setting but the dialect changes the user's own file.
        for (Problem& problem : m_snapshot.problems)
            std::erase_if(problem.remedies, [](const Remedy& remedy) { return remedy.setting != u"engine"; });
    }

    void retakeWith(const Visibility& visibility)
    {
        if (m_snapshot.view == View::AsIs)
            return;
        tiled::Map map = *m_snapshot.level->map;
        for (std::size_t i = 0; i < map.layers.size(); ++i)
            map.layers[i].style.visible = visibility.value(i, map.layers[i].style.visible);
        Level level = *m_snapshot.level;
        level.map = std::make_shared<const tiled::Map>(std::move(map));
        const Problems problems = m_snapshot.problems;
        takeConverted(std::move(level));
        m_snapshot.problems = problems;
    }

    Job& m_job;
    Depth m_depth;
    Snapshot m_snapshot;
};

} // namespace

tiled::Gid Snapshot::gidAt(GidKind kind, Half half, Cell cell) const
{
    if (kind == GidKind::Engine || view == View::AsIs)
        return tiled::Gid::of(engine ? toInt(engine->gidAt(half, cell)) : 0);
    return level->winnerAt(half, cell).value_or(Winner()).gid;
}

Snapshot takeSnapshot(Job& job, View view, Depth depth, const Visibility& visibility)
{
    return SnapshotBuilder(job, view, depth).take(visibility);
}

} // namespace tile13::view
