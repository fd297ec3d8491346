#include "core/rip/tiled_output.h"

#include "core/tiled/document.h"
#include "core/tiled/read_values.h"
#include "core/tiled/write_map.h"
#include "core/tiled/xml.h"

namespace tile13::rip {
namespace {

using tiled::Element;

constexpr const char* editedProperty = "ripped-edited";

/// The first child that `matches`, or else `fresh`, put at `place`.
template <typename Matches>
Element& childOr(Element& parent, Matches matches, Element fresh, std::ptrdiff_t place)
{
    std::vector<Element>& children = parent.children;
    const auto found = std::ranges::find_if(children, matches);
    return found != children.end() ? *found : *children.insert(children.begin() + place, std::move(fresh));
}

Element& childNamed(Element& parent, const char* name)
{
    return childOr(
        parent, [name](const Element& child) { return child.name == QLatin1String(name); }, {.name = name}, 0);
}

void setProperty(Element& tileset, const char* name, const char* type, const QString& value)
{
    Element& list = childNamed(tileset, "properties");
    childOr(
        list, [name](const Element& property) { return property.string("name") == QLatin1String(name); },
        {.name = "property", .attributes = {{"name", name}, {"type", type}}}, std::ssize(list.children))
        .set("value", value);
}

} // namespace

QByteArray tsxOf(const Library& library, QSize sheetSize, const Seed* seed, bool hasEdits)
{
    const QSize tile = library.options.tileSize;
    const QSize grid = (seed ? seed->layout : tiled::Tileset{.tileSize = tile}).gridOf(sheetSize);
    Element tileset = seed ? seed->tileset : tiled::tilesetElement("Tiles", 0, tile, grid, sheetFile);
    tileset.set("tilecount", areaOf(grid)).set("columns", grid.width());
    childNamed(tileset, "image")
        .set("source", sheetFile)
        .set("width", sheetSize.width())
        .set("height", sheetSize.height());
    setProperty(tileset, tileCountProperty, "int", QString::number(library.tiles.size()));
    if (hasEdits)
        setProperty(tileset, editedProperty, "bool", "true");
    return tiled::writeXml(tileset);
}

bool isMarkedAsEdited(const File& tileset)
{
    const auto isMarked = [&] {
        return findProperty(readProperties(tiled::parseDocument(tileset)), QString(editedProperty)) != nullptr;
    };
    return attempt(tileset.path, isMarked).value_or(false);
}

std::vector<ColourCycle> keptCycles(const Library& library, const Image& picture, const Image& sheet)
{
    std::vector<ColourCycle> kept;
    if (library.keepsIndices && sheet.isIndexed())
        std::ranges::copy_if(picture.cycles, std::back_inserter(kept), [&](const ColourCycle& cycle) {
            const auto entries = [&](const Image& image) {
                return std::span(image.table).subspan(cycle.first, cycle.last - cycle.first + 1);
            };
            return std::ranges::equal(entries(picture), entries(sheet), {}, toRgb6, toRgb6);
        });
    return kept;
}

QByteArray tmxOf(const RippedPicture& picture, QSize tile, std::span<const ColourCycle> cycles)
{
    Element map = tiled::mapElement(picture.cells.size(), tile);
    if (!cycles.empty())
        tiled::addProperties(map, {{.name = cycleProperty, .value = cyclesText(cycles)}});
    map.add({.name = "tileset"}).set("firstgid", 1).set("source", tilesetFile);
    map.add(tiled::csvLayer("Picture", mapped(picture.cells, [](tiled::Gid gid) { return gid.raw; })));
    return tiled::writeXml(map);
}

} // namespace tile13::rip
