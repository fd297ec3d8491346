#include "core/level/doors.h"

#include "core/base/dos_path.h"
#include "core/level/objects.h"
#include "core/project/find_maps.h"

#include <QFileInfo>

namespace tile13 {
namespace {

class DoorFinder {
public:
    DoorFinder(const Level& level, Inputs& inputs) : m_level(level), m_inputs(inputs) {}

    void search(const tiled::Properties& properties, std::optional<Cell> place = {})
    {
        for (const tiled::Property& property : properties) {
            search(property.members, place);
            if (place && property.type.isEmpty())
                noteText(property, *place);
            const QString path = m_doors.maps.contains(property.value) ? QString() : mapNamedBy(property, *m_level.map);
            if (path.isEmpty())
                continue;
            if (const std::optional<QString> found = findFile(path))
                m_doors.maps[property.value] = *found;
            else
                noteMissing(path, property.value, place);
        }
    }

    Doors take() &&
    {
        append(m_doors.problems, m_missing.values());
        return std::move(m_doors);
    }

private:
    /// Tiled makes a new property a string, and it is easy to leave it so. The engine can still open a short name.
    void noteText(const tiled::Property& property, Cell place)
    {
        const QString path = property.value.contains(u".tm", Qt::CaseInsensitive)
                                 ? mapNamedBy({.type = "file", .value = property.value}, *m_level.map)
                                 : QString();
        if (path.isEmpty() || (m_level.settings.target == TargetKind::Tmx && isDosPath(QFileInfo(path).fileName())) ||
            m_inputs.hashAt(path, true) == ContentHash::Missing)
            return;
        if (!m_missing.contains(path))
            m_missing[path] = m_level.warning(ProblemKind::MissingLink, nullptr,
                                              text("the property \"{}\" names the map \"{}\" but is a string, so it is "
                                                   "no door and keeps that name in DOS",
                                                   property.name, property.value),
                                              "in Tiled, convert the property to the type file");
        m_missing[path].cells.add(place);
    }

    void noteMissing(const QString& path, const QString& value, std::optional<Cell> place)
    {
        if (!m_missing.contains(path)) {
            static_cast<void>(m_inputs.find(path)); // So that its arrival is noticed.
            m_missing[path] = m_level.warning(ProblemKind::MissingLink, nullptr,
                                              text("a property leads to the map \"{}\", which does not exist", value),
                                              "paths are relative to the file that holds them");
        }
        if (place)
            m_missing[path].cells.add(*place);
    }

    const Level& m_level;
    Inputs& m_inputs;
    Doors m_doors;
    QMap<QString, Problem> m_missing;
};

} // namespace

Doors doorsOf(const Level& level, Inputs& inputs)
{
    const tiled::Map& map = *level.map;
    DoorFinder finder(level, inputs);
    finder.search(map.properties);
    for (const ObjectGroup& group : level.groups)
        finder.search(map.layers[group.layer].properties);
    for (const ObjectIndex objects(level); const ObjectIndex::Entry& entry : objects.all())
        finder.search(entry.object->properties, Cell::at(entry.cell.point() + map.bounds.topLeft()));
    if (level.settings.hasTileData())
        for (const auto& [firstGid, tileset] : map.tilesets)
            for (const auto& [id, tile] : tileset->tiles)
                finder.search(tile.properties);
    return std::move(finder).take();
}

QString mapNamedBy(const tiled::Property& property, const tiled::Map& holder)
{
    const QString path = property.type == u"file" ? pathBeside(holder.path, property.value) : QString();
    return isMapFile(path) ? path : QString();
}

tiled::Properties withDoorsRenamed(tiled::Properties properties, const QMap<QString, QString>& names)
{
    for (tiled::Property& property : properties) {
        if (property.type == u"file")
            property.value = names.value(property.value, property.value);
        property.members = withDoorsRenamed(std::move(property.members), names);
    }
    return properties;
}

} // namespace tile13
