#include "tests/support/workspace.h"

#include "core/base/installation.h"
#include "core/tiled/read_map.h"
#include "preview/qt_image.h"

#include <QBuffer>
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

QT_BEGIN_NAMESPACE
void PrintTo(const QString& string, std::ostream* out) // NOLINT(readability-identifier-naming)
{
    *out << '"' << string.toStdString() << '"';
}
QT_END_NAMESPACE

namespace tile13::test {

QRgb colourOf(int number)
{
    const auto level = [](int step) { return (step * 16) | 12 | (step / 4); };
    return qRgb(level(number % 16), level(number / 16 % 16), level(15 - (number / 256)));
}

QImage sheetOf(QSize grid, QSize tile, int firstColour)
{
    QImage sheet(grid.width() * tile.width(), grid.height() * tile.height(), QImage::Format_ARGB32);
    forEachCell(sheet.rect(), [&](Cell pixel) {
        sheet.setPixel(pixel.point(),
                       colourOf(firstColour + (pixel.y / tile.height() * grid.width()) + (pixel.x / tile.width())));
    });
    return sheet;
}

QImage imageOf(QSize size, const QList<QRgb>& pixels)
{
    return QImage(reinterpret_cast<const uchar*>(pixels.constData()), size.width(), size.height(),
                  QImage::Format_ARGB32)
        .copy();
}

QImage indexed(const QImage& image)
{
    QList<QRgb> table;
    QImage result(image.size(), QImage::Format_Indexed8);
    forEachCell(image.rect(), [&](Cell at) {
        if (!table.contains(image.pixel(at.point())))
            result.setColorTable(table << image.pixel(at.point()));
        result.setPixel(at.point(), table.indexOf(image.pixel(at.point())));
    });
    return result;
}

QByteArray bytesOf(const QImage& image, const char* format)
{
    QBuffer buffer;
    EXPECT_TRUE(image.save(&buffer, format));
    return buffer.data();
}

QString mapXml(QSize cells, const QString& body, const QString& attributes, QSize tile)
{
    return text("<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='orthogonal' width='{}' height='{}' "
                "tilewidth='{}' tileheight='{}' {}>\n{}</map>\n",
                cells.width(), cells.height(), tile.width(), tile.height(), attributes, body);
}

QString layerXml(const QString& csv, const QString& attributes, const QString& inside)
{
    return text("<layer {}>{}<data encoding='csv'>{}</data></layer>\n", attributes, inside, csv);
}

QString tilesetXml(const QString& image, int firstGid, const QString& attributes, const QString& inside)
{
    return text("<tileset firstgid='{}' {}><image source='{}'/>{}</tileset>\n", firstGid, attributes, image, inside);
}

QString repeatedCsv(int count, const std::function<int(int)>& gidAt)
{
    QStringList values;
    for (int i = 0; i < count; ++i)
        values << QString::number(gidAt(i));
    return values.join(',');
}

QStringList namesOf(const Problems& problems)
{
    QStringList names;
    for (const Problem& problem : problems)
        names << problem.name();
    return names;
}

QImage at6Bits(const QImage& image)
{
    QImage result = image.convertToFormat(QImage::Format_ARGB32);
    forEachCell(result.rect(), [&](Cell at) {
        const QRgb pixel = result.pixel(at.point());
        result.setPixel(at.point(),
                        qAlpha(pixel) < 128 ? 0 : 0xFF000000 | (pixel & 0xFCFCFC) | ((pixel >> 6) & 0x030303));
    });
    return result;
}

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Workspace::Workspace()
{
    write("tiles.png", sheetOf({4, 4}));
}

void Workspace::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

void Workspace::writeMap(QSize cells, const QString& body, const QString& attributes) const
{
    write("map.tmx", mapXml(cells, tilesetXml("tiles.png") + body, attributes));
}

void Workspace::writeCell(const QString& name, int gid, const QString& more) const
{
    write(name, mapXml({1, 1}, tilesetXml(QString("../").repeated(name.count('/')) + "tiles.png") +
                                   layerXml(QString::number(gid), "name='Layer' width='1' height='1'") + more));
}

void Workspace::copyIn(const QString& source, const QString& folder) const
{
    const QDir from(sourcePath(source));
    for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        write(folder + '/' + from.relativeFilePath(file), orFail(readFile(file)));
    }
}

QByteArray Workspace::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList Workspace::list(const QString& folder, const QString& wildcard) const
{
    return QDir(path(folder)).entryList({wildcard}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

QMap<QString, QByteArray> Workspace::contents(const QString& folder) const
{
    QMap<QString, QByteArray> files;
    for (const QString& name : list(folder))
        files[name] = read(folder + '/' + name);
    return files;
}

Result<tiled::Map> Workspace::readMap(const QString& name) const
{
    Inputs inputs;
    return tiled::readMap(path(name), inputs);
}

view::Snapshot Workspace::look(view::View view, const SettingWords& flags, const QString& name) const
{
    return view::takeSnapshot({{path(name)}, flags}, view, view::Depth::Inspect);
}

QImage Workspace::picture(view::View view, const SettingWords& flags, const QString& name) const
{
    const view::Snapshot snapshot = look(view, flags, name);
    if (!snapshot.hasPicture()) {
        ADD_FAILURE() << describe(snapshot.problems.front()).toStdString();
        return {};
    }
    Image image = orFail(view::render(snapshot, {.full = true}));
    if (image.isIndexed())
        image.table.front() = {};
    return preview::toQImage(image).convertToFormat(QImage::Format_ARGB32);
}

std::vector<MapReport> Workspace::exportMaps(const QStringList& names, const SettingWords& flags, WriteMode mode) const
{
    Selection selection{.flags = flags};
    selection.flags["output"] = {path("out")};
    for (const QString& name : names)
        selection.paths << path(name);
    const Result<ExportReport> report = ::tile13::exportMaps(selection, mode);
    return report ? report->maps : std::vector<MapReport>{{.problems = {report.error()}}};
}

engine::TileMap Workspace::loaded(const SettingWords& flags) const
{
    return dynamic_cast<const tmx::EngineLevel&>(*look(view::View::Export, flags).dos).loaded.front().map;
}

MapReport Workspace::exportMap(const SettingWords& flags, WriteMode mode) const
{
    return exportMaps({"map.tmx"}, flags, mode).front();
}

QImage Workspace::exportedPicture(const QString& stem, const QString& dialect, const QString& palette) const
{
    return picture(view::View::AsIs,
                   {{"engine", {dialect}}, {"palette", {path("out/" + (palette.isEmpty() ? stem + ".PAL" : palette))}}},
                   "out/" + stem + ".TMX");
}

Outcome Workspace::run(const QString& program, const QStringList& arguments) const
{
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(120'000)) << program.toStdString();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Outcome Workspace::tile13(const QStringList& arguments) const
{
    return run(programPath("tile13"), arguments);
}

QString sourcePath(const QString& name)
{
    return QDir::cleanPath(TILE13_SOURCE_DIR "/" + name);
}

} // namespace tile13::test
