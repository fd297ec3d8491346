#include "core/tiled/references.h"

#include "core/image/decode.h"
#include "core/tiled/json.h"
#include "core/tiled/layer_data.h"
#include "core/tiled/read_values.h"
#include "core/tiled/xml.h"

#include <QFileInfo>

namespace tile13::tiled {
namespace {

constexpr std::array<Named<QPointF>, 10> anchors{{{"unspecified", {0, 1}},
                                                  {"topleft", {0, 0}},
                                                  {"top", {0.5, 0}},
                                                  {"topright", {1, 0}},
                                                  {"left", {0, 0.5}},
                                                  {"center", {0.5, 0.5}},
                                                  {"right", {1, 0.5}},
                                                  {"bottomleft", {0, 1}},
                                                  {"bottom", {0.5, 1}},
                                                  {"bottomright", {1, 1}}}};
constexpr std::array<Named<bool>, 2> renderSizes{{{"tile", false}, {"grid", true}}};
constexpr std::array<Named<bool>, 2> fillModes{{{"stretch", false}, {"preserve-aspect-fit", true}}};

std::optional<QByteArray> embeddedImage(const Element& image)
{
    if (const Element* data = image.child("data"))
        return decodeBase64(*data, data->payload);
    if (const QString source = image.string("source"); source.startsWith("data:"))
        return decodeBase64(image, source.section(',', 1).toLatin1());
    return std::nullopt;
}

void rebaseFiles(Properties& properties, const QString& from, const QString& to)
{
    for (Property& property : properties) {
        if (property.type == u"file")
            property.value = rebased(property.value, from, to);
        rebaseFiles(property.members, from, to);
    }
}

/// The tile is the last in line: it gives what neither the instance nor the template does.
void inheritFromTile(Object& object, TileRef tile)
{
    if (const Tile* details = tile.tileset->tile(tile.id)) {
        if (object.type.isEmpty())
            object.type = details->type;
        for (const Property& property : details->properties)
            if (!findProperty(object.properties, property.name))
                object.properties.push_back(property);
    }
    if (object.size.isEmpty())
        if (const std::optional<TileSource> source = tile.tileset->sourceOf(tile.id))
            object.size = source->rect.size();
}

Object ownObject(const Element& element, const QString& holder, std::span<const MapTileset> tilesets, Object inherited)
{
    Object object = readObject(element, std::move(inherited));
    bool isNumber = false;
    const Gid gid{element.string("gid", "0").toUInt(&isNumber)};
    if (!isNumber)
        element.failAttribute("gid", "a GID");
    if (gid) {
        object.tile = tileOf(tilesets, gid);
        object.flips = gid.flips();
        if (!object.tile)
            fail({.kind = ProblemKind::UnknownTile,
                  .file = holder,
                  .line = element.line,
                  .message = text("object {} has GID {}, which belongs to no tileset", object.id, gid.number())});
    }
    return object;
}

} // namespace

Element parseDocument(const File& file)
{
    return orFail(attempt(file.path, [&] {
        if (file.bytes.isEmpty())
            fail(ProblemKind::WrongDocument, "the file is empty");
        if (isImage(file.bytes))
            fail(ProblemKind::WrongDocument, "this is a picture, not a file of Tiled's");
        return isJson(file) ? parseJson(file.bytes) : parseXml(file.bytes);
    }));
}

void requireRoot(const Element& root, const char* name)
{
    if (root.name != QLatin1String(name))
        root.fail(ProblemKind::WrongDocument, text("this file holds a <{}>, not a <{}>", root.name, name));
}

Result<File> References::open(const Element& element, const char* attribute, const QString& holder, const char* kind)
{
    return attempt(holder, [&] {
        std::optional<File> file = m_inputs.find(pathBeside(holder, element.string(attribute)));
        if (!file)
            element.fail(ProblemKind::MissingFile,
                         text("the {} \"{}\" does not exist", kind, element.string(attribute)),
                         "paths are relative to the file that holds them");
        return *std::move(file);
    });
}

std::shared_ptr<const ImageFile> References::picture(const Element& parent, const QString& holder)
{
    const Element* image = parent.child("image");
    if (!image)
        return nullptr;
    // The key applies to sheets and image layers, but not to the tiles of a collection.
    const std::optional<Rgba> key = parent.name == u"tile" ? std::nullopt : readColour(*image, "trans");
    if (const std::optional<QByteArray> bytes = embeddedImage(*image))
        return std::make_shared<ImageFile>(File{holder, *bytes, hashOf(*bytes)}, "embedded", key, m_cache);
    const QString source = image->string("source");
    if (source.isEmpty())
        return nullptr;

    Result<File> file = open(*image, "source", holder, "image");
    if (!file)
        m_warnings.emplace_back(file.error()).severity = Severity::Warning;
    return std::make_shared<ImageFile>(std::move(file), QFileInfo(pathBeside(holder, source)).completeBaseName(), key,
                                       m_cache);
}

Tile References::tile(const Element& element, const QString& holder)
{
    Tile tile{.type = readType(element), .properties = readProperties(element), .picture = picture(element, holder)};
    rebaseFiles(tile.properties, holder, m_root);
    if (element.has("width") || element.has("x") || element.has("y"))
        tile.part =
            QRect(element.integer("x", 0), element.integer("y", 0), element.integerFrom(1, "width", maxMapSidePixels),
                  element.integerFrom(1, "height", maxMapSidePixels));
    if (const Element* shapes = element.child("objectgroup"))
        for (const Element* shape : shapes->all("object"))
            tile.collisionShapes.push_back(readObject(*shape));
    if (const Element* animation = element.child("animation"))
        for (const Element* frame : animation->all("frame"))
            tile.animation.push_back({frame->integerFrom(0, "tileid"), frame->integerFrom(0, "duration", 0)});
    return tile;
}

Tileset References::tileset(const Element& element, const QString& holder)
{
    Tileset tileset{.name = element.string("name"),
                    .margin = element.integerFrom(0, "margin", 0),
                    .spacing = element.integerFrom(0, "spacing", 0),
                    .objectAnchor = element.choice("objectalignment", anchors),
                    .scalesToGrid = element.choice("tilerendersize", renderSizes),
                    .keepsAspect = element.choice("fillmode", fillModes),
                    .sheet = picture(element, holder)};
    if (tileset.sheet)
        tileset.tileSize = {element.integerFrom(1, "tilewidth"), element.integerFrom(1, "tileheight")};
    if (const Element* offset = element.child("tileoffset"))
        tileset.offset = {offset->integer("x", 0), offset->integer("y", 0)};
    for (const Element* child : element.all("tile"))
        tileset.tiles[child->integerFrom(0, "id")] = tile(*child, holder);
    return tileset;
}

std::shared_ptr<const Tileset> References::externalTileset(const Element& reference, const QString& holder)
{
    const File file = orFail(open(reference, "source", holder, "tileset"));
    std::shared_ptr<const Tileset>& known = m_tilesets[file.path];
    if (!known) {
        known = orFail(attempt(file.path, [&] {
            const auto root = m_cache->documents.get(file.hash, [&] { return parseDocument(file); });
            requireRoot(*root, "tileset");
            if (root->has("source"))
                root->fail(
                    ProblemKind::CircularReference,
                    text("a tileset's own file must define it, but this one refers to \"{}\"", root->string("source")));
            return std::make_shared<const Tileset>(tileset(*root, file.path));
        }));
    }
    return known;
}

std::vector<MapTileset> References::tilesets(const Element& parent, const QString& holder)
{
    std::vector<MapTileset> found;
    for (const Element* element : parent.all("tileset"))
        found.push_back({element->integerFrom(1, "firstgid"),
                         element->has("source") ? externalTileset(*element, holder)
                                                : std::make_shared<const Tileset>(tileset(*element, holder))});
    std::ranges::stable_sort(found, {}, &MapTileset::firstGid);
    return found;
}

const Object& References::objectTemplate(const Element& instance, const QString& holder)
{
    const QString path = pathBeside(holder, instance.string("template"));
    if (const auto known = m_templates.find(path); known != m_templates.end())
        return known->second;

    const File file = orFail(open(instance, "template", holder, "template"));
    return m_templates[path] = orFail(attempt(file.path, [&] {
               const Element root = parseDocument(file);
               requireRoot(root, "template");
               const Element* element = root.child("object");
               if (!element)
                   root.fail(ProblemKind::WrongDocument, "the template holds no object");
               if (element->has("template"))
                   element->fail(ProblemKind::CircularReference,
                                 text("a template cannot use a template, but this one refers to \"{}\"",
                                      element->string("template")));
               const std::vector<MapTileset> own = tilesets(root, file.path);
               for (const MapTileset& entry : own)
                   m_templateTilesets.push_back(entry.tileset);
               Object object = ownObject(*element, file.path, own, {});
               rebaseFiles(object.properties, file.path, m_root);
               return object;
           }));
}

Object References::object(const Element& element, const QString& holder, std::span<const MapTileset> tilesets)
{
    Object object =
        ownObject(element, holder, tilesets, element.has("template") ? objectTemplate(element, holder) : Object());
    if (const std::optional<TileRef> tile = object.tile)
        inheritFromTile(object, *tile);
    return object;
}

} // namespace tile13::tiled
