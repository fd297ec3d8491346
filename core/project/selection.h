#pragma once

#include <QMap>
#include <QStringList>

namespace tile13 {

/// Settings in words, by the key that the flag and tile13.toml share. Paths are absolute.
using SettingWords = QMap<QString, QStringList>;

/// What the user has asked for.
struct Selection {
    QStringList paths; ///< Maps, folders, and Tiled's projects and worlds.
    SettingWords flags;
    bool includesExported = false;

    // These are about a single map.
    QString original;  ///< The map that it is an editor's copy of, and stands in for.
    QString name;      ///< Its DOS name, if it has none yet.
    QString movedFrom; ///< A map that has gone, whose names it takes over.
};

} // namespace tile13
