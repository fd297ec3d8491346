#include "preview/panels/inspector.h"

#include "core/tiled/shapes.h"
#include "preview/widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tile13::preview {
namespace {

using exporter::Role;

QString fateOf(const exporter::Level& level, std::size_t layer, Cell cell)
{
    const Role role = level.roles[layer];
    if (role != Role::Front && role != Role::Back)
        return role == Role::Blocks ? "blocks" : "marker";
    const Half half = role == Role::Front ? Half::Front : Half::Back;
    const std::optional<exporter::Winner> winner = level.winnerAt(half, cell);
    if (!level.map->layers[layer].style.visible)
        return nameOf(engine::halfNames, half) + ", hidden";
    return nameOf(engine::halfNames, half) + (winner && winner->layer == layer ? ", wins the merge" : ", underneath");
}

QStringList describeLayers(const exporter::Level& level, Cell cell)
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
    }
    return lines;
}

QStringList describeObjects(const exporter::Level& level, QPoint pixel)
{
    constexpr double reach = 2;
    QStringList lines;
    for (const exporter::ObjectGroup& group : level.groups)
        for (const tiled::Object& object : group.objects)
            if (tiled::outlineOf(object).bounds().adjusted(-reach, -reach, reach, reach).contains(pixel))
                lines << text("Object {}: {}", object.id, QStringList{object.name, object.type}.join(' ').trimmed());
    return lines;
}

QString describePixel(const Stage& stage, QPoint pixel)
{
    for (const QPoint copy :
         view::copiesCovering(stage.snapshot()->pixelBounds(), stage.screen(), stage.display().wraps)) {
        if (!stage.screen().contains(pixel + copy))
            continue;
        const Cell at = Cell::at(pixel + copy - stage.screen().topLeft());
        if (const Image& frame = stage.frame(); !frame.isIndexed())
            return text("Colour {}, {}, {}, alpha {}", frame.pixels[at].r, frame.pixels[at].g, frame.pixels[at].b,
                        frame.pixels[at].a);
        const int index = toInt(stage.frame().indices[at]);
        const Rgb6 dac = stage.snapshot()->engine->palette[index];
        return text("Palette index {}, DAC {}, {}, {}", index, dac.r, dac.g, dac.b);
    }
    return "The pixel is off the screen";
}

QString describeBlock(engine::BlockType type)
{
    constexpr std::array names{" (none)", " (wall)", " (platform)"};
    return text("Block type {}{}", toInt(type), toInt(type) < std::ssize(names) ? names[toInt(type)] : "");
}

} // namespace

QString describeFocus(const Stage& stage)
{
    const std::optional<QPoint> pixel = stage.focus();
    if (!pixel || !stage.snapshot())
        return {};
    const view::Snapshot& snapshot = *stage.snapshot();
    const Cell cell = cellAt(*pixel, snapshot.tileSize());
    QStringList lines{text("Cell {}, {}   pixel {}, {}", cell.x, cell.y, pixel->x(), pixel->y()),
                      describePixel(stage, *pixel), describeBlock(snapshot.blockAt(cell))};
    if (snapshot.engine)
        lines << text("{} GIDs: Front {}, Back {}", snapshot.view == view::View::AsIs ? "Engine's" : "Exported",
                      toInt(snapshot.engine->gidAt(Half::Front, cell)),
                      toInt(snapshot.engine->gidAt(Half::Back, cell)));
    if (snapshot.level)
        lines << QString() << describeLayers(*snapshot.level, cell) << describeObjects(*snapshot.level, *pixel);
    return lines.join('\n');
}

Inspector::Inspector(const Stage& stage) : m_stage(stage), m_text(plainLabel())
{
    m_text->setObjectName("inspection");
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_text, 1);
    addButton(layout, tr("Copy"), this, [this] { QGuiApplication::clipboard()->setText(describeFocus(m_stage)); });
    connect(&stage, &Stage::focusChanged, this, &Inspector::refresh);
    connect(&stage, &Stage::frameChanged, this, &Inspector::refresh);
}

void Inspector::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Inspector::refresh()
{
    const QString description = isVisible() ? describeFocus(m_stage) : QString();
    m_text->setText(description.isEmpty() ? tr("Point at a cell to inspect it. A click holds it.") : description);
}

} // namespace tile13::preview
