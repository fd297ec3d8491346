#pragma once

#include "core/base/inputs.h"
#include "core/tiled/map.h"

namespace tile13::tiled {

/// What a class can be given to. Two classes may share a name if they share no use.
enum class ClassUse : std::uint8_t { Property, Map, Layer, Object, Tile };

/// The classes of a Tiled project. A map holds only the members that differ from theirs, and in JSON without types.
class Classes {
public:
    Classes() = default;

    /// Those of a .tiled-project, and of the object types file that it names. Defaults that name files will be
    /// relative to the file `root`.
    Classes(const QString& project, QString root, Inputs& inputs, Cache& cache);

    /// Gives the members of each class value, at any depth, the types that their class declares.
    void typeMembers(Properties& properties) const;

    /// Adds the members of `className` that `properties` lacks, and likewise completes each class value.
    void addDefaults(Properties& properties, const QString& className, ClassUse use) const;

    [[nodiscard]] const Problems& warnings() const { return m_warnings; }

private:
    struct Source {
        QString path;
        std::shared_ptr<const ClassFile> classes;
    };

    struct Found {
        const Properties* members = nullptr;
        const QString* path = nullptr;
    };

    class Completer;

    [[nodiscard]] Found find(const QString& className, ClassUse use) const;

    QString m_root;
    std::vector<Source> m_sources; ///< The first that has a class counts.
    Problems m_warnings;
};

} // namespace tile13::tiled
