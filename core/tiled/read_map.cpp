#include "core/tiled/read_map.h"

#include "core/base/numbering.h"
#include "core/base/parallel.h"
#include "core/tiled/document.h"
#include "core/tiled/layer_data.h"
#include "core/tiled/read_tileset.h"
#include "core/tiled/read_values.h"

#include <QScopeGuard>
#include <QVersionNumber>

namespace tile13::tiled {
namespace {

constexpr std::array<Named<RenderOrder>, 4> renderOrders{{{"right-down", {false, false}},
                                                          {"right-up", {false, true}},
                                                          {"left-down", {true, false}},
                                                          {"left-up", {true, true}}}};

constexpr std::array<Named<LayerKind>, 3> layerKinds{
    {{"layer", LayerKind::Tiles}, {"imagelayer", LayerKind::Image}, {"objectgroup", LayerKind::Objects}}};

constexpr std::array<Named<BlendMode>, 13> blendModes{{{"normal", BlendMode::Normal},
                                                       {"add", BlendMode::Add},
                                                       {"multiply", BlendMode::Multiply},
                                                       {"screen", BlendMode::Screen},
                                                       {"overlay", BlendMode::Overlay},
                                                       {"darken", BlendMode::Darken},
                                                       {"lighten", BlendMode::Lighten},
                                                       {"color-dodge", BlendMode::ColourDodge},
                                                       {"color-burn", BlendMode::ColourBurn},
                                                       {"hard-light", BlendMode::HardLight},
                                                       {"soft-light", BlendMode::SoftLight},
                                                       {"difference", BlendMode::Difference},
                                                       {"exclusion", BlendMode::Exclusion}}};

/// Tiled subtracts it from the view's centre up to 1.10, as its manual says, and adds it from 1.11 on.
QPointF readParallaxOrigin(const Element& map)
{
    const QPointF origin(map.real("parallaxoriginx", 0), map.real("parallaxoriginy", 0));
    const bool isAdded = QVersionNumber::fromString(map.string("tiledversion")) >= QVersionNumber(1, 11);
    return isAdded ? QPointF() - origin : origin;
}

Rgba multiplied(Rgba one, Rgba other)
{
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>(((a * b) + 127) / 255); };
    return {times(one.r, other.r), times(one.g, other.g), times(one.b, other.b), times(one.a, other.a)};
}

Style readStyle(const Element& element, const Style& parent)
{
    // Before Tiled 0.15 an image layer had a position and no offset.
    const bool positioned = element.name == u"imagelayer" && !element.has("offsetx") && !element.has("offsety");
    const Style style{.visible = element.flag("visible", true) && parent.visible,
                      .opacity = parent.opacity * std::clamp(element.real("opacity", 1), 0.0, 1.0),
                      .tint = multiplied(parent.tint, readColour(element, "tintcolor").value_or(white)),
                      .offset = parent.offset + QPointF(element.real(positioned ? "x" : "offsetx", 0),
                                                        element.real(positioned ? "y" : "offsety", 0)),
                      .parallax = {parent.parallax.x() * element.real("parallaxx", 1),
                                   parent.parallax.y() * element.real("parallaxy", 1)},
                      .blendMode = element.choice("mode", blendModes)};
    if (std::max(style.offset.manhattanLength(), style.parallax.manhattanLength()) > maxMapSidePixels)
        element.fail(ProblemKind::PastLimit, text("the offset or parallax of \"{}\" is past {}", element.string("name"),
                                                  grouped(maxMapSidePixels)));
    return style;
}

CellRect chunkRect(const Element& chunk)
{
    return {chunk.integer("x"), chunk.integer("y"), chunk.integerFrom(1, "width"), chunk.integerFrom(1, "height")};
}

/// Tiled holds an infinite map in blocks of 16x16 cells, whatever size of chunk it writes.
CellRect wholeBlocks(const CellRect& cells)
{
    constexpr QSize block(16, 16);
    return pixelsOf(cellsUnder(cells, block), block);
}

void requireWithinLimits(const Element& element, const CellRect& cells, QSize tile)
{
    if (areaOf(cells.size()) > maxMapCells)
        element.fail(ProblemKind::PastLimit,
                     text("{}x{} cells are past the limit of {}", cells.width(), cells.height(), grouped(maxMapCells)));
    const auto reach = [](int first, int last, int side) {
        return std::int64_t{std::max(std::abs(first), std::abs(last) + 1)} * side;
    };
    if (std::max(reach(cells.left(), cells.right(), tile.width()), reach(cells.top(), cells.bottom(), tile.height())) >
        maxMapSidePixels)
        element.fail(ProblemKind::PastLimit,
                     text("the cells reach more than {} pixels from the origin", grouped(maxMapSidePixels)));
}

std::vector<Gid> distinctGidsOf(const SparseRaster<Gid>& cells)
{
    Numbering seen;
    cells.forEachRun(cells.rect(), [&seen](Cell /*first*/, std::span<const Gid> run) {
        seen.addAll(run, [](Gid gid) { return gid.raw; });
    });
    std::vector<Gid> gids;
    for (const Numbering::Key key : seen.keys())
        if (const Gid gid{Numbering::low(key)})
            gids.push_back(gid);
    return gids;
}

class MapReader {
public:
    MapReader(const QString& path, const QString& name, Reading& reading, Classes classes)
        : m_path(path), m_map{.path = name}, m_references(path, name, reading, std::move(classes))
    {
    }

    Map read(const Element& root, const std::function<void(QSize)>& onSize) &&
    {
        readHeader(root);
        m_map.tilesets = m_references.tilesets(root, m_path);
        readLayers(root, {});
        if (m_map.infinite && !m_chunkBounds.isEmpty())
            m_map.bounds = wholeBlocks(m_chunkBounds);
        requireWithinLimits(root, m_map.bounds, m_map.tileSize);
        if (m_cellCount > maxCellsInAllLayers)
            root.fail(ProblemKind::PastLimit, text("the layers have {} cells together; the limit is {}",
                                                   grouped(m_cellCount), grouped(maxCellsInAllLayers)));

        if (onSize)
            onSize(m_map.bounds.size());
        parallelFor(m_pending.size(), [this](std::size_t i) { decode(m_pending[i]); });
        if (m_map.infinite)
            trimEmptyBlocks();
        m_map.templateTilesets = m_references.templateTilesets();
        m_map.warnings = m_references.warnings();
        append(m_map.warnings, flawsOfTilesets(m_map));
        return std::move(m_map);
    }

private:
    /// A layer whose size is known. Decoding waits until all sizes have passed the limits.
    struct Pending {
        std::size_t layer;
        const Element* data;
        CellRect bounds;
    };

    void readHeader(const Element& root)
    {
        requireRoot(root, "map");
        if (const QString orientation = root.string("orientation", "orthogonal"); orientation != u"orthogonal")
            root.fail(ProblemKind::UnsupportedFeature,
                      text("the map is {}; the engine draws only orthogonal maps", orientation));
        m_map.type = root.string("class");
        m_map.infinite = root.flag("infinite", false);
        const int leastSide = m_map.infinite ? 0 : 1;
        m_map.bounds = {0, 0, std::max(1, root.integerFrom(leastSide, "width")),
                        std::max(1, root.integerFrom(leastSide, "height"))};
        m_map.tileSize = {root.integerFrom(1, "tilewidth"), root.integerFrom(1, "tileheight")};
        m_map.renderOrder = root.choice("renderorder", renderOrders);
        m_map.background = readColour(root, "backgroundcolor");
        m_map.parallaxOrigin = readParallaxOrigin(root);
        m_map.properties = propertiesOf(root, ClassUse::Map);
    }

    [[nodiscard]] Properties propertiesOf(const Element& element, ClassUse use) const
    {
        Properties properties = m_references.properties(element, m_path);
        m_references.classes().addDefaults(properties, element.string("class"), use);
        return properties;
    }

    void readLayers(const Element& parent, const Style& inherited)
    {
        for (const Element& element : parent.children) {
            if (element.name == u"group")
                readLayers(element, readStyle(element, inherited));
            const std::optional<LayerKind> kind = valueNamed(layerKinds, element.name);
            if (!kind)
                continue;
            Layer layer{.kind = *kind,
                        .id = element.integer("id", 0),
                        .name = element.string("name"),
                        .type = element.string("class"),
                        .line = element.line,
                        .grouped = parent.name == u"group",
                        .style = readStyle(element, inherited),
                        .properties = propertiesOf(element, ClassUse::Layer),
                        .picture = m_references.picture(element, m_path),
                        .repeatsX = element.flag("repeatx", false),
                        .repeatsY = element.flag("repeaty", false),
                        .drawsTopDown = element.string("draworder") != u"index"};
            for (const Element* object : element.all("object"))
                layer.objects.push_back(m_references.object(*object, m_path, m_map.tilesets));
            if (const Element* data = element.child("data"); data && *kind == LayerKind::Tiles)
                measure(element, *data);
            m_map.layers.push_back(std::move(layer));
        }
    }

    void measure(const Element& layer, const Element& data)
    {
        CellRect bounds;
        std::int64_t chunkCells = 0;
        std::int64_t storedCells = 0;
        for (const Element* chunk : data.all("chunk")) {
            bounds |= chunkRect(*chunk);
            chunkCells += std::min(areaOf(chunkRect(*chunk).size()), maxCellsInAllLayers);
            storedCells += std::min(areaOf(chunkRect(*chunk).size() + QSize(2 * SparseRaster<Gid>::stripLength, 0)),
                                    maxCellsInAllLayers);
        }
        m_chunkBounds |= bounds;
        if (bounds.isEmpty()) {
            if (m_map.infinite && data.payload.trimmed().isEmpty() && data.cells.empty())
                return;
            bounds = {layer.integer("x", 0), layer.integer("y", 0), layer.integerFrom(1, "width", m_map.bounds.width()),
                      layer.integerFrom(1, "height", m_map.bounds.height())};
        }
        requireWithinLimits(layer, bounds, m_map.tileSize);
        // The empty land between chunks costs only its place in a table.
        const std::int64_t table =
            4 * areaOf({ceilDiv(bounds.width(), SparseRaster<Gid>::stripLength), bounds.height()});
        const std::int64_t area = areaOf(bounds.size());
        m_cellCount += std::max(chunkCells, chunkCells == 0 ? area : std::min(area, storedCells + table));
        m_pending.push_back({m_map.layers.size(), &data, bounds});
    }

    void decode(const Pending& pending)
    {
        Layer& layer = m_map.layers[pending.layer];
        const Element& data = *pending.data;
        const std::vector<const Element*> chunks = data.all("chunk");
        SparseRaster<Gid> cells = chunks.empty()
                                      ? SparseRaster(decodeCells(data, data, pending.bounds.size(), layer.name))
                                      : SparseRaster<Gid>(pending.bounds.size());
        for (const Element* chunk : chunks) {
            const CellRect rect = chunkRect(*chunk);
            const Raster<Gid> own = decodeCells(data, *chunk, rect.size(), layer.name);
            for (int y = 0; y < own.height(); ++y)
                cells.combineRow(Cell::at(rect.topLeft() - pending.bounds.topLeft() + QPoint(0, y)), own.row(y),
                                 [](Gid* to, const Gid* from, int count) { std::copy_n(from, count, to); });
        }
        layer.origin = Cell::at(pending.bounds.topLeft());
        layer.gids = distinctGidsOf(cells);
        layer.cells = std::make_shared<const SparseRaster<Gid>>(std::move(cells));
    }

    void trimEmptyBlocks()
    {
        CellRect used;
        for (const Layer& layer : m_map.layers)
            layer.forEachTile(m_map.bounds, [&used](Cell cell, Gid /*gid*/) {
                if (!used.contains(cell.point()))
                    used |= wholeBlocks({cell.point(), cell.point()});
            });
        if (!used.isEmpty())
            m_map.bounds &= used;
    }

    QString m_path; ///< Of the file itself, which its paths are relative to.
    Map m_map;
    References m_references;
    std::vector<Pending> m_pending;
    CellRect m_chunkBounds;
    std::int64_t m_cellCount = 0;
};

} // namespace

Result<Map> readMap(const QString& path, Inputs& inputs, const std::shared_ptr<Cache>& cache, const Context& context)
{
    Reading reading{inputs, cache};
    return attempt(path, [&] { return orFail(readMap(inputs.read(path), reading, context)); });
}

Result<Map> readMap(File file, Reading& reading, const Context& context)
{
    const QString name = context.original.isEmpty() ? file.path : context.original;
    reading.openMaps << realPath(name);
    const auto close = qScopeGuard([&] { reading.openMaps.removeLast(); });
    return attempt(name, [&] {
        constexpr int deepest = 16;
        if (reading.openMaps.size() > deepest)
            fail(ProblemKind::PastLimit, text("maps that stand for images are nested more than {} deep", deepest));
        // The bytes are let go at once, being as large as the cells that are about to be decoded.
        const Element root = parseDocument({name, std::exchange(file.bytes, {})});
        return MapReader(file.path, name, reading,
                         context.project.isEmpty() ? Classes()
                                                   : Classes(context.project, name, reading.inputs, *reading.cache))
            .read(root, context.onSize);
    });
}

} // namespace tile13::tiled
