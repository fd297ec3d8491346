#include "core/engine/load.h"

#include "core/base/dos_path.h"
#include "core/engine/limits.h"
#include "core/engine/mini_xml.h"
#include "core/image/pcx.h"
#include "core/tiled/json.h"
#include "core/tiled/layer_data.h"
#include "core/tiled/read_values.h"

#include <QFileInfo>

namespace tile13::engine {
namespace {

using tiled::Element;

constexpr const char* exportHelp = "export writes a map that the engine loads";

Image loadPcx(const QByteArray& bytes)
{
    Pcx pcx = decodePcx(bytes);
    const PcxHeader& header = pcx.header;
    if (header.version != 5 || header.runLength != 1 || header.bitsPerPixel != 8 || header.planes != 1)
        fail(ProblemKind::EngineLoad,
             "Failed to load tileset: the PCX is not version 5, run-length coded, with one plane of 8 bits",
             exportHelp);
    if (areaOf(header.size()) > maxSheetPixels)
        fail(ProblemKind::SheetTooLarge,
             text("Failed to load tileset: the PCX has {} pixels; the engine takes at most {}",
                  grouped(areaOf(header.size())), grouped(maxSheetPixels)),
             exportHelp);
    if (pcx.runsCrossLines)
        fail(ProblemKind::EngineLoad, "a run of the PCX crosses the end of a line, which the engine misreads",
             exportHelp);
    return std::move(pcx.image);
}

QString asPcx(const QString& imagePath)
{
    const QString extension = QFileInfo(imagePath).suffix();
    return imagePath.chopped(extension.isEmpty() ? 0 : extension.size() + 1) + ".PCX";
}

bool isBlocksLayer(const Element& layer)
{
    return findProperty(tiled::readProperties(layer), QString(blocksProperty)) != nullptr;
}

bool isUndrawn(const QString& tileSetName)
{
    return tileSetName == blocksTileSetName || tileSetName == objectsTileSetName;
}

class Loader {
public:
    Loader(const Disk& disk, const LoadOptions& options) : m_disk(disk), m_options(options) {}

    Loaded load(const QString& path) &&
    {
        const std::optional<File> file = m_disk.file(path);
        if (!file)
            fail(ProblemKind::MissingFile, "there is no such file");
        if (tiled::isJson(*file))
            fail(ProblemKind::EngineLoad, "No <map> tag found: the engine does not read JSON", exportHelp);
        m_path = file->path;
        m_loaded.fileBytes = file->bytes.size();
        noteLongName(QFileInfo(m_path).fileName(), m_path, 0);

        const Element root = readMiniXml(*file, m_loaded.quirks);
        loadSize(root);
        loadTileSets(root);
        loadLayers(root);
        return std::move(m_loaded);
    }

private:
    void note(ProblemKind kind, const QString& file, int line, const QString& message, const QString& help = exportHelp)
    {
        m_loaded.quirks.push_back({kind, file, line, message, help});
    }

    void noteLongName(const QString& name, const QString& holder, int line)
    {
        if (!isDosPath(name))
            note(ProblemKind::LongName, holder, line, text("DOS cannot open \"{}\", which is no 8.3 name", name),
                 "export gives every file an 8.3 name");
    }

    void loadSize(const Element& root)
    {
        if (root.name != u"map")
            root.fail(ProblemKind::EngineLoad, "No <map> tag found");
        if (!root.has("width") || !root.has("height"))
            root.fail(ProblemKind::EngineLoad, "Missing width/height attributes among the first eight of <map>",
                      exportHelp);
        if (const QString orientation = root.string("orientation", "orthogonal"); orientation != u"orthogonal")
            root.fail(ProblemKind::UnsupportedFeature,
                      text("the map is {}; the engine draws only orthogonal maps", orientation));
        m_map.size = {root.integerFrom(1, "width"), root.integerFrom(1, "height")};
        if (areaOf(m_map.size) > maxCells)
            root.fail(ProblemKind::MapTooLarge,
                      text("Out of memory: the map has {} cells; the engine holds at most {}",
                           grouped(areaOf(m_map.size)), grouped(maxCells)),
                      "export --sections splits it");
        m_map.layers = {Raster<Gid>(m_map.size), Raster<Gid>(m_map.size)};
    }

    void loadTileSets(const Element& root)
    {
        int slots = 0;
        for (const Element* element : root.all("tileset")) {
            const bool isFull =
                (m_options.dialect == Dialect::Source ? slots++ : std::ssize(m_map.tileSets)) >= maxTileSets;
            if (isFull)
                noteUnseen(*element);
            else if (element->has("source"))
                loadExternalTileSet(*element);
            else
                loadTileSet(*element, m_path);
        }
        if (m_map.tileSets.empty())
            root.fail(ProblemKind::EngineLoad, "No tilesets found: the engine needs one besides Blocks and Objects");
    }

    void noteUnseen(const Element& tileset)
    {
        const QString name = tileset.string("name", tileset.string("source"));
        if (name != objectsTileSetName)
            note(ProblemKind::FifthTileset, m_path, tileset.line,
                 text("the engine stops after four {}tilesets, and never sees \"{}\"",
                      m_options.dialect == Dialect::Source ? "" : "visual ", name));
    }

    void loadExternalTileSet(const Element& reference)
    {
        const QString source = reference.string("source");
        noteLongName(source, m_path, reference.line);
        const std::optional<File> file = m_disk.file(pathBeside(m_path, source));
        if (!file)
            reference.fail(ProblemKind::MissingFile, text("Failed to load tileset: \"{}\" does not exist", source));

        Element element = readMiniXml(*file, m_loaded.quirks);
        const bool byManual = m_options.dialect == Dialect::Manual;
        for (const auto& [name, value] : reference.attributes)
            if (byManual ? name != u"source" : name == u"firstgid" && element.attributes.size() < maxAttributes)
                element.set(name, value);
        if (!element.has("firstgid") && !isUndrawn(element.string("name")))
            reference.fail(
                ProblemKind::ExternalTileset,
                text("Failed to load tileset: \"{}\" has eight attributes, which leaves no room for firstgid", source),
                exportHelp);
        inFile(file->path, [&] { loadTileSet(element, byManual ? file->path : m_path); });
    }

    void loadTileSet(const Element& element, const QString& holder)
    {
        const QString name = element.string("name");
        const auto required = [&](const char* attribute) {
            if (!element.has(attribute))
                element.fail(ProblemKind::EngineLoad,
                             text("Failed to load tileset \"{}\": {} is not among its first eight attributes, past "
                                  "which the ninth attribute and on are lost",
                                  name, attribute),
                             exportHelp);
            return element.integerFrom(0, attribute);
        };
        const auto byte = [&](const char* attribute) {
            const int value = required(attribute) & 0xFF;
            if (value == 0)
                element.fail(ProblemKind::EngineLoad,
                             text("tileset \"{}\" has {}=\"{}\", which is 0 as a byte and crashes the engine", name,
                                  attribute, element.string(attribute)),
                             exportHelp);
            return value;
        };
        if (name == blocksTileSetName)
            m_map.blocksFirstGid = static_cast<Gid>(element.integer("firstgid", 0) & maxGid);
        if (isUndrawn(name))
            return;
        const auto firstGid = static_cast<Gid>(required("firstgid") & maxGid);

        const Element* image = element.child("image");
        if (!image || !image->has("source"))
            element.fail(ProblemKind::ImageCollection,
                         text("Failed to load tileset \"{}\": it has no single image", name), exportHelp);
        if (required("firstgid") > maxFirstGid)
            note(
                ProblemKind::HighFirstgid, holder, element.line,
                text("tileset \"{}\" starts at GID {}; the engine needs less than 32,768", name, required("firstgid")));
        const QSize tileSize{byte("tilewidth"), byte("tileheight")};
        TileSet tileSet{name, firstGid, tileSize, byte("columns"), pathBeside(holder, image->string("source"))};
        loadSheet(tileSet, *image, holder);
        m_map.tileSets.push_back(std::move(tileSet));
    }

    void loadSheet(TileSet& tileSet, const Element& image, const QString& holder)
    {
        const QString pcx = asPcx(image.string("source"));
        noteLongName(pcx, holder, image.line);
        if (std::shared_ptr<const Image> sheet = m_disk.sheet(pathBeside(holder, pcx)))
            tileSet.setImage(std::move(sheet));
        else if (!m_options.allowsMissingSheets)
            image.fail(ProblemKind::MissingFile,
                       text("Failed to load tileset \"{}\": \"{}\" does not exist", tileSet.name, pcx), exportHelp);
        else
            note(ProblemKind::MissingPcx, holder, image.line,
                 text("the engine needs \"{}\", which does not exist; \"{}\" stands in", pcx, image.string("source")));
    }

    void loadLayers(const Element& root)
    {
        const std::vector<const Element*> groups = root.all("objectgroup");
        Half half = firstHalf(m_options.dialect);
        for (const Element& element : root.children) {
            if (element.name == u"layer") {
                loadLayer(element, half);
            } else if (element.name == u"objectgroup") {
                half = other(firstHalf(m_options.dialect));
                if (m_options.onObjectGroup && (m_options.dialect == Dialect::Manual || &element == groups.back()))
                    m_options.onObjectGroup(element);
            }
        }
    }

    std::vector<tiled::Gid> readCells(const Element& layer)
    {
        const Element* data = layer.child("data");
        if (!data)
            return {};
        const QString name = layer.string("name");
        if (data->string("encoding") != u"csv") {
            const char* help = "in Tiled, set Map Properties > Tile Layer Format to CSV; or export";
            if (m_options.dialect == Dialect::Manual)
                data->fail(ProblemKind::NotCsv, text("Unsupported encoding: layer \"{}\" is not CSV", name), help);
            note(ProblemKind::NotCsv, m_path, data->line, text("the engine skips layer \"{}\", which is not CSV", name),
                 help);
            return {};
        }
        m_loaded.longestLayerText = std::max<std::int64_t>(m_loaded.longestLayerText, data->payload.size());
        const std::int64_t expected = areaOf(m_map.size);
        std::vector<tiled::Gid> cells = tiled::parseCsv(*data);
        if (std::ssize(cells) > expected)
            data->fail(ProblemKind::BadLayerData,
                       text("layer \"{}\" has {} cells for the map's {}, and would overwrite the engine's memory", name,
                            grouped(std::ssize(cells)), grouped(expected)));
        if (std::ssize(cells) < expected && !data->child("chunk"))
            note(ProblemKind::ShortLayer, m_path, data->line,
                 text("layer \"{}\" has {} of the map's {} cells; the engine leaves the rest empty", name,
                      grouped(std::ssize(cells)), grouped(expected)),
                 "Tiled refuses such a file: restore the missing cells");
        return cells;
    }

    void loadLayer(const Element& layer, Half half)
    {
        const std::vector<tiled::Gid> cells = readCells(layer);
        const bool holdsBlocks = isBlocksLayer(layer);
        if (holdsBlocks && m_map.blocks.isEmpty())
            m_map.blocks = Raster<BlockType>(m_map.size);
        const std::span<Gid> merged = m_map.layers[half].values();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const Gid gid = clampedGid(cells[i].raw);
            if (!holdsBlocks)
                merged[i] = gid != Gid::Empty ? gid : merged[i];
            else if (const std::optional<BlockType> type = blockTypeOf(gid, m_map.blocksFirstGid))
                m_map.blocks.values()[i] = *type;
        }
    }

    const Disk& m_disk;
    const LoadOptions& m_options;
    QString m_path;
    Loaded m_loaded;
    TileMap& m_map = m_loaded.map;
};

} // namespace

Disk realDisk(Inputs& inputs)
{
    return {.file = [&inputs](const QString& path) { return inputs.find(path); },
            .sheet = [&inputs](const QString& path) -> std::shared_ptr<const Image> {
                const std::optional<File> file = inputs.find(path);
                if (!file)
                    return nullptr;
                return std::make_shared<const Image>(inFile(file->path, [&] { return loadPcx(file->bytes); }));
            }};
}

Result<Loaded> loadTileMap(const QString& path, const Disk& disk, const LoadOptions& options)
{
    return attempt(path, [&] { return Loader(disk, options).load(path); });
}

} // namespace tile13::engine
