#include "preview/panels/inspector.h"

#include "preview/widgets.h"

#include <QFileInfo>

namespace tile13::preview {
namespace {

QString fateOf(const Level& level, std::size_t layer, Cell cell)
{
    const Role role = level.roles[layer];
    if (role != Role::Front && role != Role::Back)
        return role == Role::Blocks ? "blocks" : "marker";
    const Half half = role == Role::Front ? Half::Front : Half::Back;
    const std::optional<Winner> winner = level.winnerAt(half, cell);
    if (!level.map->layers[layer].style.visible)
        return nameOf(halfNames, half) + ", hidden";
    return nameOf(halfNames, half) + (winner && winner->layer == layer ? ", on top" : ", underneath");
}

QStringList describeProperties(const tiled::Properties& properties, const QString& indent = "    ")
{
    constexpr int longestValue = 200;
    QStringList lines;
    for (const tiled::Property& property : properties)
        lines << text("{}{}: {}", indent, property.name, property.value.left(longestValue))
              << describeProperties(property.members, indent + "    ");
    return lines;
}

QStringList describeData(const QString& type, const tiled::Properties& properties)
{
    return (type.isEmpty() ? QStringList() : QStringList{"    Class " + type}) + describeProperties(properties);
}

QStringList describeLayers(const Level& level, Cell cell)
{
    const tiled::Map& map = *level.map;
    QStringList lines;
    for (std::size_t i = map.layers.size(); i-- > 0;) {
        const tiled::Gid gid = map.layers[i].gidAt(cell);
        if (!gid)
            continue;
        QString tile = text("    GID {}", gid.number());
        if (const std::optional<tiled::TileRef> ref = map.tileOf(gid))
            tile += text(": {}, ID {}", ref->tileset->name, ref->id);
        if (gid.flips().any())
            tile += ", flipped " + tiled::lettersOf(gid.flips());
        lines << text("{} ({})", map.layers[i].name, fateOf(level, i, cell)) << tile;
        if (const tiled::Tile* details = map.detailsOf(gid))
            lines << describeData(details->type, details->properties);
    }
    return lines;
}

QStringList describeObjects(const Level& level, QPoint pixel)
{
    QStringList lines;
    for (const PlacedObject& placed : objectsAt(level, {pixel, pixel})) {
        const tiled::Object& object = *placed.object;
        lines << text("Object {}{}{}", object.id, object.name.isEmpty() ? "" : ": ", object.name)
              << describeData(object.type, object.properties);
    }
    return lines;
}

QString describePixel(const GameScreen& gameScreen, QPoint pixel)
{
    for (const QPoint copy :
         view::copiesCovering(gameScreen.snapshot()->pixelBounds(), gameScreen.area(), gameScreen.display().wraps)) {
        if (!gameScreen.area().contains(pixel + copy))
            continue;
        const Cell at = Cell::at(pixel + copy - gameScreen.area().topLeft());
        if (const Image& frame = gameScreen.frame(); !frame.isIndexed())
            return text("Colour {}, {}, {}, alpha {}", frame.pixels[at].r, frame.pixels[at].g, frame.pixels[at].b,
                        frame.pixels[at].a);
        const int index = toInt(gameScreen.frame().indices[at]);
        const Rgb6 dac = gameScreen.snapshot()->dos->palette[index];
        return text("Palette index {}, DAC {}, {}, {}", index, dac.r, dac.g, dac.b);
    }
    return "The pixel is off the screen";
}

QString describeBlock(BlockType type)
{
    constexpr std::array names{" (none)", " (wall)", " (platform)"};
    return text("Block type {}{}", toInt(type), toInt(type) < std::ssize(names) ? names[toInt(type)] : "");
}

} // namespace

QString describeFocus(const GameScreen& gameScreen)
{
    const std::optional<QPoint> pixel = gameScreen.focus();
    if (!pixel || !gameScreen.snapshot())
        return {};
    const view::Snapshot& snapshot = *gameScreen.snapshot();
    const Cell cell = cellAt(*pixel, snapshot.tileSize());
    QStringList lines{text("Cell {}, {}   pixel {}, {}", cell.x, cell.y, pixel->x(), pixel->y())};
    if (snapshot.level)
        lines << describeObjects(*snapshot.level, *pixel) << describeLayers(*snapshot.level, cell);
    lines << QString() << describeBlock(snapshot.blockAt(cell)) << describePixel(gameScreen, *pixel);
    if (snapshot.dos)
        lines << text("{} GIDs: Front {}, Back {}", snapshot.view == view::View::AsIs ? "Engine's" : "Exported",
                      snapshot.dos->tileAt(Half::Front, cell), snapshot.dos->tileAt(Half::Back, cell));
    return lines.join('\n');
}

Inspector::Inspector(Workbench& workbench) : m_bench(workbench), m_text(plainLabel())
{
    m_text->setObjectName("inspection");
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    m_door = addButton(layout, {}, this, [this] { m_bench.go(m_bench.door()); });
    m_door->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(m_text, 1);
    connect(&workbench.screen, &GameScreen::focusChanged, this, &Inspector::refresh);
    connect(&workbench.screen, &GameScreen::frameChanged, this, &Inspector::refresh);
}

void Inspector::refresh()
{
    const QString description = isVisible() ? describeFocus(m_bench.screen) : QString();
    const std::optional<WayOut> door = isVisible() ? m_bench.door() : std::nullopt;
    m_door->setText(door ? text("Go to {}", withoutMnemonics(QFileInfo(door->map).fileName())) : QString());
    m_door->setVisible(door.has_value());
    m_text->setText(description.isEmpty() ? tr("Point at a cell to inspect it. A click holds it.") : description);
}

} // namespace tile13::preview
