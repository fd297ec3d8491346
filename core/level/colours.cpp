#include "core/level/colours.h"

#include "core/image/quantise.h"

#include <QVarLengthArray>

#include <cmath>

namespace tile13 {
namespace {

constexpr std::size_t colourKeys = 1 << 18;

constexpr Numbering::Number keyOf(Rgb6 colour)
{
    return (colour.r << 12) | (colour.g << 6) | colour.b;
}

std::vector<PaletteIndex> listOf(const PaletteEntries& entries)
{
    return mapped(indicesWhere(paletteSize, [&](std::size_t entry) { return entries[entry]; }), paletteIndex);
}

/// A palette while it is being filled.
class Chooser {
public:
    Chooser(const Census& census, const PaletteRules& rules)
        : m_census(census), m_rules(rules), m_palette(rules.start), m_open(~rules.reserved)
    {
        m_palette.resize(paletteSize);
        m_open[0] = rules.zeroIsColour;
        if (!rules.isFixed)
            m_open &= ~(m_cycled = rules.cycled & m_open);
        if (!rules.isFixed && !rules.zeroIsColour)
            m_palette[0] = rules.background;
        if (rules.isFixed)
            takeFixed();
        else
            choose();
    }

    [[nodiscard]] const Palette& palette() const { return m_palette; }
    [[nodiscard]] std::vector<PaletteIndex> taken() const { return listOf(m_taken); }
    [[nodiscard]] Palette takenColours() const
    {
        return mapped(taken(), [this](PaletteIndex index) { return m_palette[toInt(index)]; });
    }
    [[nodiscard]] int available() const
    {
        return static_cast<int>((m_rules.isFixed ? m_taken : m_open | m_cycled).count());
    }

    [[nodiscard]] std::optional<PaletteIndex> keptIndex(Ink ink) const
    {
        const std::optional<PaletteIndex> index = ink.index();
        const int entry = index ? toInt(*index) : paletteSize;
        const bool agrees = entry < std::ssize(m_rules.start) && m_rules.start[entry] == ink.colour();
        return agrees && ((m_keepsIndices && m_open[entry]) || m_cycled[entry]) ? index : std::nullopt;
    }

private:
    struct Wanted {
        Palette shown;
        std::vector<WeightedColour> all;
    };

    [[nodiscard]] std::size_t room() const { return (m_open & ~m_taken).count(); }

    /// The colours that no taken entry has, in an order that does not depend on the map's.
    [[nodiscard]] Wanted wanted() const
    {
        std::bitset<colourKeys> present;
        for (const Rgb6 colour : takenColours())
            present.set(keyOf(colour));
        std::vector<Numbering::Key> order;
        for (Numbering::Number i = 0; i < m_census.size(); ++i)
            if (const Ink ink = m_census.ink(i); !present[keyOf(ink.colour())] && !keptIndex(ink))
                order.push_back(Numbering::pair(keyOf(ink.colour()), i));
        std::ranges::sort(order);

        Wanted wanted;
        for (const Numbering::Key entry : order) {
            const std::size_t i = Numbering::low(entry);
            const Rgb6 colour = m_census.ink(i).colour();
            const Usage usage = m_census.usage(i);
            if (wanted.all.empty() || wanted.all.back().colour != colour)
                wanted.all.push_back({colour});
            wanted.all.back().weight += usage.weight();
            if (usage.shown > 0 && (wanted.shown.empty() || wanted.shown.back() != colour))
                wanted.shown.push_back(colour);
        }
        return wanted;
    }

    void takeFixed()
    {
        const std::size_t size = m_rules.start.size();
        m_taken = m_open & ~(PaletteEntries().set() << size);
        // Entry 0 cannot be drawn, so where the palette is short its colour gets a twin past the end.
        const std::vector<PaletteIndex> spare = listOf(m_open & ~m_taken);
        if (!spare.empty() &&
            (m_taken.none() || std::ranges::count(wanted().all, m_palette[0], &WeightedColour::colour) > 0)) {
            m_palette[toInt(spare.front())] = m_palette[0];
            m_taken.set(toInt(spare.front()));
        }
    }

    void choose()
    {
        for (std::size_t i = 0; i < m_census.size(); ++i)
            if (const std::optional<PaletteIndex> index = keptIndex(m_census.ink(i)); index && m_open[toInt(*index)])
                m_taken.set(toInt(*index));
        Wanted colours = wanted();
        if (colours.shown.size() > room() && m_taken.any()) {
            // The picture comes before the indices.
            m_keepsIndices = false;
            m_taken.reset();
            colours = wanted();
        }
        if (colours.all.size() <= room()) {
            place(mapped(colours.all, &WeightedColour::colour));
            return;
        }
        if (colours.shown.size() <= room())
            place(colours.shown);
        Palette rest = quantise(colours.all, takenColours(), room());
        std::ranges::sort(rest, {}, keyOf);
        place(rest);
    }

    /// A colour takes the entry that already holds it, else a free one: past the art's own if it can.
    void place(const Palette& colours)
    {
        const std::size_t startSize = m_rules.start.size();
        Palette homeless;
        for (const Rgb6 colour : colours) {
            std::size_t entry = 0;
            while (entry < startSize && (!m_open[entry] || m_taken[entry] || m_palette[entry] != colour))
                ++entry;
            if (entry < startSize)
                m_taken.set(entry);
            else
                homeless.push_back(colour);
        }
        std::vector<PaletteIndex> free = listOf(m_open & ~m_taken);
        // Upwards from the end of the art's palette, and then downwards through it.
        std::ranges::sort(free, {}, [size = static_cast<int>(startSize)](PaletteIndex index) {
            return toInt(index) >= size ? toInt(index) : (2 * paletteSize) - toInt(index);
        });
        for (std::size_t i = 0; i < homeless.size(); ++i) {
            m_palette[toInt(free[i])] = homeless[i];
            m_taken.set(toInt(free[i]));
        }
    }

    const Census& m_census;
    const PaletteRules& m_rules;
    Palette m_palette;
    PaletteEntries m_open;
    PaletteEntries m_cycled;
    PaletteEntries m_taken;
    bool m_keepsIndices = true;
};

} // namespace

template <typename UsageAt>
void Census::addEach(std::span<const Ink> inks, UsageAt usageAt)
{
    constexpr std::size_t batch = 256;
    QVarLengthArray<Numbering::Number, batch> room(batch);
    const std::span numbers(room.data(), batch);
    for (std::size_t start = 0; start < inks.size(); start += batch) {
        const std::span<const Ink> some = inks.subspan(start, std::min(batch, inks.size() - start));
        m_inks.addEach(
            some.size(), [some](std::size_t i) { return some[i].bits(); },
            [numbers](std::size_t i, Numbering::Number number) { numbers[i] = number; });
        m_shown.resize(m_inks.size());
        m_other.resize(m_inks.size());
        for (std::size_t i = 0; i < some.size(); ++i) {
            const Usage usage = usageAt(start + i);
            m_shown[numbers[i]] += usage.shown;
            m_other[numbers[i]] += usage.other;
        }
    }
}

void Census::add(const InkImage& image, Usage eachPixel)
{
    addEach(image.values(), [eachPixel](std::size_t /*pixel*/) { return eachPixel; });
}

void Census::add(const InkImage& tile, std::uint32_t cells, std::span<const std::uint32_t> covered)
{
    addEach(tile.values(), [=](std::size_t pixel) {
        return Usage{cells - covered[pixel], covered[pixel] * coveredPixel.other};
    });
}

void Census::add(const Census& more)
{
    addEach(mapped(more.m_inks.keys(), [](Numbering::Key key) { return Ink(Numbering::low(key)); }),
            [&](std::size_t i) {
                return Usage{more.m_shown[i], more.m_other[i]};
            });
}

double psnrOf(double squaredError, double pixels)
{
    constexpr double peak = 3 * 63 * 63;
    return 10 * std::log10(peak * pixels / squaredError);
}

Colours::Colours(Census census, const PaletteRules& rules) : m_census(std::move(census))
{
    const Chooser chooser(m_census, rules);
    m_palette = chooser.palette();
    m_candidates = chooser.taken();
    m_available = chooser.available();

    const NearestColour nearest(chooser.takenColours());
    for (std::size_t i = 0; i < m_census.size(); ++i) {
        const std::optional<PaletteIndex> kept = chooser.keptIndex(m_census.ink(i));
        m_indices.push_back(kept ? *kept : m_candidates[nearest(m_census.ink(i).colour())]);
    }
}

PaletteIndex Colours::indexOf(Ink ink) const
{
    const std::optional<Numbering::Number> number = m_census.m_inks.find(ink.bits());
    return number ? m_indices[*number] : nearestTo(ink);
}

PaletteIndex Colours::nearestTo(Ink ink) const
{
    if (m_candidates.empty())
        return PaletteIndex::Transparent;
    return std::ranges::min(m_candidates, {},
                            [&](PaletteIndex index) { return squaredDistance(m_palette[toInt(index)], ink.colour()); });
}

IndexedImage Colours::apply(const InkImage& image) const
{
    IndexedImage indices(image.size());
    const std::span<const Ink> from = image.values();
    const std::span<PaletteIndex> to = indices.values();
    m_census.m_inks.findEach(
        from.size(), [from](std::size_t i) { return from[i].bits(); },
        [to, entries = m_indices.data()](std::size_t i, Numbering::Number number) { to[i] = entries[number]; },
        [&](std::size_t i) { to[i] = nearestTo(from[i]); });
    return indices;
}

Fidelity Colours::fidelityFor(const Census& art) const
{
    // Two inks may have one colour, which counts once.
    std::bitset<colourKeys> colours;
    std::bitset<colourKeys> changed;
    PaletteEntries entries;
    double pixels = 0;
    double error = 0;
    for (std::size_t i = 0; i < art.size(); ++i) {
        const Rgb6 colour = art.ink(i).colour();
        const int entry = toInt(indexOf(art.ink(i)));
        colours.set(keyOf(colour));
        entries.set(entry);
        if (m_palette[entry] != colour)
            changed.set(keyOf(colour));
        const auto shown = static_cast<double>(art.usage(i).shown);
        pixels += shown;
        error += shown * squaredDistance(colour, m_palette[entry]);
    }
    return {.colours = static_cast<int>(colours.count()),
            .entries = static_cast<int>(entries.count()),
            .changed = static_cast<int>(changed.count()),
            .shownPsnr = error > 0 ? psnrOf(error, pixels) : 0};
}

} // namespace tile13
