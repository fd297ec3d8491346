#pragma once

#include "core/tiled/classes.h"

namespace tile13::tiled {

/// The classes that one file defines.
struct ClassFile {
    std::map<std::pair<QString, ClassUse>, Properties> members;
    QString objectTypesFile; ///< That a project names, as it writes it.
    QStringList unread;      ///< The names of its types that are neither classes nor enums.
};

[[nodiscard]] ClassFile parseProject(const File& file);

/// Where classes were kept before Tiled 1.9, in XML or JSON.
[[nodiscard]] ClassFile parseObjectTypes(const File& file);

} // namespace tile13::tiled
