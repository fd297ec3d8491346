#include "core/tiled/references.h"

#include "core/image/decode.h"
#include "core/tiled/document.h"
#include "core/tiled/layer_data.h"
#include "core/tiled/map_picture.h"
#include "core/tiled/placement.h"
#include "core/tiled/read_map.h"
#include "core/tiled/read_tileset.h"
#include "core/tiled/read_values.h"

#include <QDir>

namespace tile13::tiled {
namespace {

std::optional<QByteArray> embeddedImage(const Element& image)
{
    if (const Element* data = image.child("data"))
        return decodeBase64(*data, data->payload);
    if (const QString source = image.string("source"); source.startsWith("data:"))
        return decodeBase64(image, source.section(',', 1).toLatin1());
    return std::nullopt;
}

bool isMapFile(const File& file)
{
    return !isImage(file.bytes) && QDir::match("*.tmx *.tmj *.json *.xml", QFileInfo(file.path).fileName());
}

void resolveGid(Object& object, const Element& element, std::span<const MapTileset> tilesets)
{
    // Old versions of Tiled wrote a flipped GID as a negative number in JSON.
    bool isNumber = false;
    const qint64 number = element.string("gid", "0").toLongLong(&isNumber);
    if (!isNumber || !(std::in_range<std::int32_t>(number) || std::in_range<std::uint32_t>(number)))
        element.failAttribute("gid", "a GID");
    const Gid gid{static_cast<std::uint32_t>(number)};
    if (!gid)
        return;
    object.tile = tileOf(tilesets, gid);
    object.flips = gid.flips();
    if (!object.tile)
        element.fail(ProblemKind::UnknownTile,
                     text("object {} has GID {}, which belongs to no tileset", object.id, gid.number()));
}

/// The tile gives what neither the instance nor the template does. The object's own class gives the defaults.
void inheritFromTile(Object& object, const Tile& tile)
{
    if (object.type.isEmpty())
        object.type = tile.type;
    for (const Property& property : tile.properties)
        if (!property.isDefault && !findProperty(object.properties, property.name))
            object.properties.push_back(property);
}

/// Makes the object's box that of the picture which Tiled draws for it.
void fitToPicture(Object& object, TileRef tile)
{
    const Tileset& tileset = *tile.tileset;
    // Otherwise the picture fills the box whatever its size, and need not be decoded yet.
    const bool needsPicture = object.size.isEmpty() || tileset.keepsAspect || !tileset.offset.isNull();
    const std::optional<TileSource> source = needsPicture ? tileset.sourceOf(tile.id) : std::nullopt;
    const QSizeF natural = source ? QSizeF(source->rect.size()) : object.size;
    const QSizeF box(object.size.width() != 0 ? object.size.width() : natural.width(),
                     object.size.height() != 0 ? object.size.height() : natural.height());
    const QRectF drawn = source ? Placement(tileset, natural, box).rect : QRectF({0, -box.height()}, box);
    const QPointF anchor(tileset.objectAnchor.x() * box.width(), (tileset.objectAnchor.y() - 1) * box.height());
    object.corner = drawn.topLeft() - anchor;
    object.size = drawn.size();
}

} // namespace

Result<File> References::open(const Element& element, const char* attribute, const QString& holder, const char* kind)
{
    return attempt(nameOf(holder), [&] {
        const QString reference = element.string(attribute);
        std::optional<File> file = m_reading.inputs.find(referredPath(holder, reference));
        if (!file)
            element.fail(ProblemKind::MissingFile,
                         text("the {} \"{}\" does not exist", kind, rebased(reference, holder, nameOf(holder))),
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
        return std::make_shared<ImageFile>(File{nameOf(holder), *bytes, hashOf(*bytes)}, "embedded", key,
                                           m_reading.cache);
    const QString source = image->string("source");
    if (source.isEmpty())
        return nullptr;

    Result<File> file = open(*image, "source", holder, "image");
    if (file && isMapFile(*file)) {
        if (m_reading.openMaps.contains(realPath(file->path)))
            fail({.kind = ProblemKind::CircularReference,
                  .file = nameOf(holder),
                  .line = image->line,
                  .message = text("the image \"{}\" is a map that is drawn with this very image", source)});
        return mapPicture(*file, key);
    }
    if (!file)
        m_warnings.emplace_back(file.error()).severity = Severity::Warning;
    return std::make_shared<ImageFile>(std::move(file), baseNameOf(referredPath(holder, source)), key, m_reading.cache);
}

std::shared_ptr<const ImageFile> References::mapPicture(const File& file, std::optional<Rgba> key)
{
    return remembered(m_reading.mapPictures, {file.path, wordOf(key.value_or(Rgba{}))}, [&] {
        const QString name = baseNameOf(file.path);
        Result<Map> map = readMap(file, m_reading);
        if (!map && map.error().kind == ProblemKind::CircularReference)
            fail(map.error());
        if (!map)
            return std::make_shared<ImageFile>(tl::unexpected(map.error()), name, key, m_reading.cache);
        append(m_warnings, map->warnings);
        return std::make_shared<ImageFile>(
            file, name, key, nullptr,
            [shared = std::make_shared<const Map>(*std::move(map))] { return pictureOf(shared); });
    });
}

std::shared_ptr<const Tileset> References::externalTileset(const Element& reference, const QString& holder)
{
    const Result<File> file = open(reference, "source", holder, "tileset");
    if (!file) {
        const QString source = reference.string("source");
        return std::make_shared<const Tileset>(Tileset{.name = baseNameOf(referredPath(holder, source)),
                                                       .flaw = file.error(),
                                                       .isBuiltIn = source.startsWith(":/")});
    }
    const auto read = [&] {
        const auto root = m_reading.cache->documents.get(file->hash, [&] { return parseDocument(*file); });
        requireRoot(*root, "tileset");
        if (root->has("source"))
            root->fail(
                ProblemKind::CircularReference,
                text("a tileset's own file must define it, but this one refers to \"{}\"", root->string("source")));
        return std::make_shared<const Tileset>(readTileset(*root, file->path, *this));
    };
    return remembered(m_tilesets, file->path, [&] { return inFile(file->path, read); });
}

std::vector<MapTileset> References::tilesets(const Element& parent, const QString& holder)
{
    std::vector<MapTileset> found;
    for (const Element* element : parent.all("tileset"))
        found.push_back({element->integerFrom(1, "firstgid"),
                         element->has("source")
                             ? externalTileset(*element, holder)
                             : std::make_shared<const Tileset>(readTileset(*element, holder, *this))});
    std::ranges::stable_sort(found, {}, &MapTileset::firstGid);
    return found;
}

References::Template& References::templateOf(const Element& instance, const QString& holder)
{
    const QString path = referredPath(holder, instance.string("template"));
    if (const auto known = m_templates.find(path); known != m_templates.end())
        return known->second;

    const File file = orFail(open(instance, "template", holder, "template"));
    const auto read = [&] {
        const auto root = m_reading.cache->documents.get(file.hash, [&] { return parseDocument(file); });
        requireRoot(*root, "template");
        const Element* element = root->child("object");
        if (!element)
            root->fail(ProblemKind::WrongDocument, "the template holds no object");
        if (element->has("template"))
            element->fail(
                ProblemKind::CircularReference,
                text("a template cannot use a template, but this one refers to \"{}\"", element->string("template")));
        return Template{file.path, root, ownObject(*element, file.path, {})};
    };
    return m_templates[path] = inFile(file.path, read);
}

const Object& References::templateWithTile(const Element& instance, const QString& holder)
{
    Template& known = templateOf(instance, holder);
    if (const Element& element = *known.root->child("object");
        !known.object.tile && element.string("gid", "0") != u"0") {
        inFile(known.path, [&] {
            const std::vector<MapTileset> own = tilesets(*known.root, known.path);
            for (const MapTileset& entry : own)
                m_templateTilesets.push_back(entry.tileset);
            resolveGid(known.object, element, own);
        });
    }
    return known.object;
}

Properties References::properties(const Element& element, const QString& holder, Properties inherited) const
{
    Properties own = readProperties(element);
    // Only its type tells that a member names a file.
    m_classes.typeMembers(own);
    rebaseFiles(own, holder, m_root);
    return overridden(std::move(inherited), std::move(own));
}

Object References::ownObject(const Element& element, const QString& holder, Object inherited) const
{
    Object object = readObject(element, std::move(inherited));
    object.properties = properties(element, holder, std::move(object.properties));
    return object;
}

Object References::object(const Element& element, const QString& holder, std::span<const MapTileset> tilesets)
{
    Object object = ownObject(element, holder, element.has("template") ? templateWithTile(element, holder) : Object());
    resolveGid(object, element, tilesets);
    if (const std::optional<TileRef> tile = object.tile) {
        if (const Tile* details = tile->tileset->tile(tile->id))
            inheritFromTile(object, *details);
        fitToPicture(object, *tile);
    }
    m_classes.addDefaults(object.properties, object.type, ClassUse::Object);
    return object;
}

Object References::shape(const Element& element, const QString& holder)
{
    Object shape = ownObject(element, holder, element.has("template") ? templateOf(element, holder).object : Object());
    shape.tile.reset();
    m_classes.addDefaults(shape.properties, shape.type, ClassUse::Object);
    return shape;
}

} // namespace tile13::tiled
