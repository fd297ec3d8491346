#include "core/tiled/class_file.h"

#include "core/tiled/document.h"
#include "core/tiled/json.h"
#include "core/tiled/read_values.h"
#include "core/tiled/xml.h"

#include <QJsonArray>

namespace tile13::tiled {
namespace {

constexpr std::array<Named<ClassUse>, 5> uses{{{"property", ClassUse::Property},
                                               {"map", ClassUse::Map},
                                               {"layer", ClassUse::Layer},
                                               {"object", ClassUse::Object},
                                               {"tile", ClassUse::Tile}}};

Properties membersIn(Element list)
{
    list.name = "properties";
    return readProperties({.children = {std::move(list)}});
}

void addObjectType(ClassFile& classes, const QString& name, const Properties& members)
{
    for (const ClassUse use : {ClassUse::Object, ClassUse::Tile})
        classes.members[{name, use}] = members;
}

} // namespace

ClassFile parseProject(const File& file)
{
    const QJsonObject project = parseJsonText(file.bytes).object();
    ClassFile classes{.objectTypesFile = project["objectTypesFile"].toString()};
    for (const QJsonValue type : project["propertyTypes"].toArray()) {
        const QString kind = type["type"].toString("enum");
        if (kind != u"class" && kind != u"enum")
            classes.unread << type["name"].toString();
        if (kind != u"class")
            continue;
        const Properties members = membersIn(propertiesFrom(type["members"].toArray()));
        // Before Tiled 1.9 a class was only a type of property.
        for (const QJsonValue name : type["useAs"].toArray({"property"}))
            if (const std::optional<ClassUse> use = valueNamed(uses, name.toString()))
                classes.members.try_emplace({type["name"].toString(), *use}, members);
    }
    return classes;
}

ClassFile parseObjectTypes(const File& file)
{
    ClassFile classes;
    if (isJson(file)) {
        for (const QJsonValue type : parseJsonText(file.bytes).array())
            addObjectType(classes, type["name"].toString(), membersIn(propertiesFrom(type["properties"].toArray())));
        return classes;
    }
    Element root = parseXml(file.bytes);
    requireRoot(root, "objecttypes");
    for (Element& type : root.children) {
        for (Element& property : type.children)
            property.set("value", property.string("default"));
        addObjectType(classes, type.string("name"), membersIn(type));
    }
    return classes;
}

} // namespace tile13::tiled
