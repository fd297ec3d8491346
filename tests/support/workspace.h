#pragma once

#include "core/pipeline/export.h"
#include "core/targets/tmx/engine_level.h"
#include "core/view/render.h"

#include <QImage>
#include <QTemporaryDir>

#include <gmock/gmock.h>

QT_BEGIN_NAMESPACE
void PrintTo(const QString& string, std::ostream* out); // NOLINT(readability-identifier-naming): GoogleTest's name
QT_END_NAMESPACE

namespace tile13::test {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

MATCHER_P(Mentions, part, "") // NOLINT: GoogleTest's macro
{
    return QString(arg).contains(QString(part));
}

// Fixtures are drawn and saved by Qt, and written out as text, so that they owe nothing to the code under test.

/// A colour that survives 6 bits, and differs for each `number` below 4,096.
[[nodiscard]] QRgb colourOf(int number);

/// A grid of tiles, each in the one colour of its number, counting from `firstColour`.
[[nodiscard]] QImage sheetOf(QSize grid, QSize tile = {8, 8}, int firstColour = 1);
[[nodiscard]] QImage imageOf(QSize size, const QList<QRgb>& pixels);
[[nodiscard]] QImage indexed(const QImage& image);
[[nodiscard]] QByteArray bytesOf(const QImage& image, const char* format = "PNG");

[[nodiscard]] QString mapXml(QSize cells, const QString& body, const QString& attributes = {}, QSize tile = {8, 8});
[[nodiscard]] QString layerXml(const QString& csv, const QString& attributes = "name='Layer'",
                               const QString& inside = {});
[[nodiscard]] QString tilesetXml(const QString& image, int firstGid = 1,
                                 const QString& attributes = "name='Tiles' tilewidth='8' tileheight='8' columns='4'",
                                 const QString& inside = {});
[[nodiscard]] QString repeatedCsv(int count, const std::function<int(int)>& gidAt);
inline constexpr const char* markedAsBlocks = "<properties><property name='blocks' value='true'/></properties>";

[[nodiscard]] QStringList namesOf(const Problems& problems);

/// With transparency as 0, and every colour as VGA would show it.
[[nodiscard]] QImage at6Bits(const QImage& image);

template <typename Value>
[[nodiscard]] std::vector<int> numbersOf(const Raster<Value>& raster)
{
    std::vector<int> numbers;
    for (const Value value : raster.values())
        numbers.push_back(static_cast<int>(value));
    return numbers;
}

struct Outcome {
    int status = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const;
};

/// A temporary folder that starts with tiles.png: 4x4 tiles of 8 pixels, where GID n has colourOf(n).
class Workspace : public testing::Test {
public:
    Workspace();

    [[nodiscard]] QString path(const QString& name) const { return QDir(m_folder.path()).filePath(name); }
    void write(const QString& name, const QByteArray& bytes) const;
    void write(const QString& name, const QString& content) const { write(name, content.toUtf8()); }
    void write(const QString& name, const char* content) const { write(name, QByteArray(content)); }
    void write(const QString& name, const QImage& image) const { write(name, bytesOf(image)); }

    /// map.tmx, with tiles.png as its first tileset.
    void writeMap(QSize cells, const QString& body, const QString& attributes = {}) const;

    /// One cell of one GID, in any folder.
    void writeCell(const QString& name, int gid, const QString& more = {}) const;

    /// Copies a folder of the source tree.
    void copyIn(const QString& source, const QString& folder) const;

    [[nodiscard]] QByteArray read(const QString& name) const;
    [[nodiscard]] QStringList list(const QString& folder, const QString& wildcard = "*") const;
    [[nodiscard]] QMap<QString, QByteArray> contents(const QString& folder) const;

    [[nodiscard]] Result<tiled::Map> readMap(const QString& name = "map.tmx") const;
    [[nodiscard]] view::Snapshot look(view::View view, const SettingWords& flags = {},
                                      const QString& name = "map.tmx") const;

    /// The whole map, where index 0 is transparent.
    [[nodiscard]] QImage picture(view::View view, const SettingWords& flags = {},
                                 const QString& name = "map.tmx") const;

    // NOLINTBEGIN(*-nodiscard): some tests look only at the files
    /// Into the folder "out".
    std::vector<MapReport> exportMaps(const QStringList& names, const SettingWords& flags = {},
                                      WriteMode mode = {}) const;
    MapReport exportMap(const SettingWords& flags = {}, WriteMode mode = {}) const;
    // NOLINTEND(*-nodiscard)

    /// What the engine holds of the export of map.tmx.
    [[nodiscard]] engine::TileMap loaded(const SettingWords& flags = {}) const;

    /// What the engine draws from an exported TMX, read back from the disk.
    [[nodiscard]] QImage exportedPicture(const QString& stem = "MAP", const QString& dialect = "source",
                                         const QString& palette = {}) const;

    /// In the project's folder.
    [[nodiscard]] Outcome run(const QString& program, const QStringList& arguments) const;
    [[nodiscard]] Outcome tile13(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
};

/// A file of the source tree.
[[nodiscard]] QString sourcePath(const QString& name);

} // namespace tile13::test
