#include "core/level/half_order.h"

#include "core/level/canvas.h"
#include "core/level/columns.h"
#include "core/level/roles.h"

#include <bit>

namespace tile13 {
namespace {

/// Pixels of the two halves.
struct Overlap {
    Halves<double> drawn;
    Halves<double> hidden; ///< Under opaque ones of the other half, if that lay on top.
};

/// A bit for each pixel of each stack, made when first needed.
class Masks {
public:
    struct Word {
        std::uint64_t drawn = 0;
        std::uint64_t opaque = 0;
    };

    Masks(const Stacks& stacks, QSize tile) : m_stacks(stacks), m_canvas(tile, false), m_masks(stacks.size()) {}

    const std::vector<Word>& of(Stacks::Number stack)
    {
        std::vector<Word>& mask = m_masks[stack];
        if (mask.empty()) {
            // What is drawn in a blend mode lets the rest show through.
            m_canvas.clear();
            m_stacks.forEachSprite(stack, {}, [this](const tiled::Sprite& sprite, QPoint at) {
                if (sprite.mode == BlendMode::Normal)
                    m_canvas.draw(sprite, at);
            });
            const std::span<const Rgba> pixels = m_canvas.pixels.values();
            mask.resize((pixels.size() + 63) / 64);
            for (std::size_t i = 0; i < pixels.size(); ++i) {
                mask[i / 64].drawn |= static_cast<std::uint64_t>(pixels[i].a > 0) << (i % 64);
                mask[i / 64].opaque |= static_cast<std::uint64_t>(pixels[i].a == opaque) << (i % 64);
            }
        }
        return mask;
    }

private:
    const Stacks& m_stacks;
    Canvas m_canvas;
    std::vector<std::vector<Word>> m_masks;
};

/// Most maps settle it this way, with no pixel looked at.
bool showsMostOfBack(const Stacks& back, const Stacks& front)
{
    std::int64_t drawn = 0;
    std::int64_t clear = 0;
    back.cells().forEachRun(back.cells().rect(), [&](Cell first, std::span<const Stacks::Number> run) {
        for (auto above = front.cells().runAt(first).begin(); const Stacks::Number stack : run) {
            drawn += static_cast<int>(stack != Stacks::empty);
            clear += static_cast<int>(*above++ == Stacks::empty) & static_cast<int>(back.isSolid(stack));
        }
    });
    return 2 * clear > drawn;
}

Overlap overlapOf(const Stacks& back, const Stacks& front, QSize tile)
{
    struct Pair {
        Halves<Stacks::Number> stacks;
        double cells = 0;
    };
    std::vector<Pair> pairs;
    forEachRunOfColumns(std::array{&back.cells(), &front.cells()},
                        [&](Cell first, std::span<const Numbering::Number> run) {
                            for (QPoint cell = first.point(); const Numbering::Number pair : run) {
                                if (pair == pairs.size())
                                    pairs.push_back({{front.cells().valueAt(cell), back.cells().valueAt(cell)}});
                                ++pairs[pair].cells;
                                ++cell.rx();
                            }
                        });
    Halves<Masks> masks{{front, tile}, {back, tile}};
    Overlap overlap;
    for (const auto& [stacks, cells] : pairs) {
        const Halves<std::span<const Masks::Word>> words{masks.front.of(stacks.front), masks.back.of(stacks.back)};
        for (const Half half : drawingOrder) {
            for (auto above = words[other(half)].begin(); const Masks::Word& word : words[half]) {
                overlap.drawn[half] += cells * std::popcount(word.drawn);
                overlap.hidden[half] += cells * std::popcount(word.drawn & above++->opaque);
            }
        }
    }
    return overlap;
}

Level swapped(Level level)
{
    level.firstHalf = other(level.firstHalf);
    level.roles = rolesOf(*level.map, level.settings, level.firstHalf);
    level.problems.push_back({.kind = ProblemKind::HalvesSwapped,
                              .file = level.map->path,
                              .message = "the layers above the first object layer would hide all the rest and the "
                                         "player, so they are taken for Back",
                              .help = "--no-swap-halves stacks them as Tiled does",
                              .remedies = {{"swap-halves", "false"}}});
    return level;
}

} // namespace

Level withHalvesSettled(Level level, Scenery& scenery)
{
    if (level.shown({Role::Front}).empty())
        return level;
    const std::vector<const Stacks*> stacks = scenery.stacksOf(flatPlanesOf(level));
    if (showsMostOfBack(*stacks.front(), *stacks.back()))
        return level;

    const auto [drawn, hidden] = overlapOf(*stacks.front(), *stacks.back(), level.map->tileSize);
    if (level.settings.recognisesLayout() && 10 * hidden.back >= 9 * drawn.back && drawn.front > drawn.back)
        return swapped(std::move(level));
    if (2 * hidden.back > drawn.back)
        level.problems.push_back(frontHidesBack(level, hidden.back / drawn.back));
    return level;
}

Problem frontHidesBack(const Level& level, double share)
{
    const Settings& settings = level.settings;
    const bool isSwapped = settings.swapsHalves.value_or(false);
    Problem problem =
        level.warning(ProblemKind::FrontHidesBack, nullptr, text("Front hides {:.0f}% of Back", share * 100));
    if (settings.dialect == engine::Dialect::Manual && !isSwapped) {
        problem.message += ": by the engine's manual, the layers before the first object group are drawn last";
        problem.help = "--engine source stacks the halves as Tiled does; --swap-halves exchanges them for this engine";
        problem.remedies = {{"engine", "source"}, {"swap-halves", "true"}};
    } else {
        problem.help = text("move layers across the first object group, or exchange the halves with --{}swap-halves",
                            isSwapped ? "no-" : "");
        problem.remedies = {{"swap-halves", isSwapped ? "false" : "true"}};
    }
    return problem;
}

} // namespace tile13
