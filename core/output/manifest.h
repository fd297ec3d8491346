#pragma once

#include "core/base/files.h"

#include <QJsonObject>
#include <QStringList>

namespace tile13 {

inline constexpr const char* manifestName = "TILE13.MAN";

/// What one source has in an output folder.
struct ManifestEntry {
    QStringList stems; ///< The names that it has been given: its own, then those of its sections.
    FileHashes files;

    ContentHash content = ContentHash::Missing; ///< Of the source itself, by which it is known when it moves.

    /// What the files were made from, and what was said of them, so that an unchanged map need not be converted.
    ContentHash recipe = ContentHash::Missing;
    FileHashes inputs;
    QMap<QString, QString> doors; ///< The file that stands for each source that it leads to.
    /// Those that it was exported with, for when another map's export has to write it again.
    QMap<QString, QStringList> flags;
    QJsonObject report;
    QString summary;

    /// Else it is a rip's, or a killed export has only claimed its names.
    [[nodiscard]] bool isExported() const { return !report.isEmpty(); }

    /// Its TMX, T13 or binary level files, by name.
    [[nodiscard]] QStringList levels() const;

    /// The palette that it shares with other maps, or nothing.
    [[nodiscard]] QString sharedPalette() const;

    friend bool operator==(const ManifestEntry&, const ManifestEntry&) = default;
};

/// Paths in it are relative to its folder.
struct Manifest {
    QMap<QString, ManifestEntry> entries; ///< By source.

    /// The files that we wrote. A name has two hashes while the file is being replaced.
    QMap<QString, QList<ContentHash>> owned;

    friend bool operator==(const Manifest&, const Manifest&) = default;
};

[[nodiscard]] Result<Manifest> decodeManifest(const File& file);
[[nodiscard]] QByteArray encodeManifest(const Manifest& manifest);

} // namespace tile13
