#include "core/tiled/read_map.h"
#include "tests/support/workspace.h"

#include <QStringEncoder>
#include <QUrl>

#include <libdeflate.h>
#include <zstd.h>

namespace tile13::test {
namespace {

using Reader = Workspace;

std::vector<std::uint32_t> gidsOf(const tiled::Layer& layer)
{
    std::vector<std::uint32_t> gids;
    for (const Raster<tiled::Gid> cells = cropped(*layer.cells, layer.cells->rect());
         const tiled::Gid gid : cells.values())
        gids.push_back(gid.raw);
    return gids;
}

QByteArray compressed(const QByteArray& bytes, const QString& method)
{
    QByteArray out(bytes.size() + 100, 0);
    if (method == u"zstd")
        return out.first(static_cast<qsizetype>(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1)));
    if (method == u"gzip") {
        const std::shared_ptr<libdeflate_compressor> compressor(libdeflate_alloc_compressor(1),
                                                                libdeflate_free_compressor);
        return out.first(static_cast<qsizetype>(
            libdeflate_gzip_compress(compressor.get(), bytes.data(), bytes.size(), out.data(), out.size())));
    }
    return method == u"zlib" ? qCompress(bytes).sliced(4) : bytes;
}

QString base64Layer(const QByteArray& bytes, const QString& method)
{
    return text("<layer><data encoding='base64' compression='{}'>\n {}\n</data></layer>", method,
                QString(compressed(bytes, method).toBase64()));
}

TEST_F(Reader, EveryEncodingGivesTheSameCells)
{
    QString layers = layerXml("\n 1, <!-- a note -->0,\r\n2147483650 ,\n") +
                     "<layer><data><tile gid='1'/><tile/><tile gid='2147483650'/></data></layer>";
    for (const char* method : {"", "zlib", "gzip", "zstd"})
        layers += base64Layer(QByteArray::fromHex("01000000 00000000 02000080"), method);
    writeMap({3, 1}, layers);
    const tiled::Map map = orFail(readMap());
    ASSERT_EQ(map.layers.size(), 6U);
    for (const tiled::Layer& layer : map.layers)
        EXPECT_THAT(gidsOf(layer), ElementsAre(1, 0, 0x80000002));
}

TEST_F(Reader, EncodingsOfTheTextChangeNothing)
{
    const QString xml = mapXml({1, 1}, layerXml("0", "name='Café'"));
    const auto declaring = [&](const char* encoding) { return QString(xml).replace("UTF-8", encoding); };
    for (const QByteArray& bytes :
         {QByteArray("\xEF\xBB\xBF" + xml.toUtf8()), QString(xml).replace("\n", "\r\n").toUtf8(),
          declaring("ISO-8859-1").toLatin1(),
          QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(declaring("UTF-16")))}) {
        write("map.tmx", bytes);
        EXPECT_EQ(orFail(readMap()).layers[0].name, "Café");
    }
}

TEST_F(Reader, PathsAreRelativeToTheirFileWithEitherSlashAndAnyCase)
{
    write("Art/Sheets/Rock.png", sheetOf({1, 1}, {8, 8}, 77));
    write("Art/rock.tsx",
          "<tileset tilewidth='8' tileheight='8'><image source='sheets\\ROCK.PNG' width='999'/></tileset>");
    write("map.tmx", mapXml({1, 1}, "<tileset firstgid='1' source='ART\\Rock.tsx'/>" + layerXml("1")));
    EXPECT_EQ(picture(view::View::Tiled).pixel(0, 0), colourOf(77));
}

TEST_F(Reader, GroupsAddOffsetsAndMultiplyTheRest)
{
    writeMap({1, 1}, "<group offsetx='3' opacity='0.5' parallaxx='2' tintcolor='#ff8000' visible='0'>" +
                         layerXml("1", "offsetx='4' opacity='0.5' parallaxx='0.25' tintcolor='#80ffff'") + "</group>");
    const tiled::Style style = orFail(readMap()).layers[0].style;
    EXPECT_EQ(style.offset.x(), 7);
    EXPECT_EQ(style.opacity, 0.25);
    EXPECT_EQ(style.parallax.x(), 0.5);
    EXPECT_EQ(style.tint, (Rgba{128, 128, 0, 255}));
    EXPECT_FALSE(style.visible);
}

TEST_F(Reader, AnInstanceOverridesItsTemplateWhichOverridesItsTile)
{
    write("own.tsx", "<tileset name='Own' tilewidth='8' tileheight='8'><image source='tiles.png'/><tile id='2' "
                     "class='Crate'><properties>"
                     "<property name='a' value='tile'/><property name='b' value='tile'/><property name='c' "
                     "value='tile'/></properties></tile></tileset>");
    write(
        "t/crate.tx",
        "<template><tileset firstgid='5' source='../own.tsx'/><object name='box' gid='7'><properties>"
        "<property name='a' value='template'/><property name='b' value='template'/></properties></object></template>");
    writeMap({1, 1}, "<objectgroup><object id='1' template='t/crate.tx' x='3'><properties><property name='a' "
                     "value='instance'/></properties></object></objectgroup>");
    const tiled::Map map = orFail(readMap());
    const tiled::Object& object = map.layers[0].objects[0];
    EXPECT_EQ(object.name, "box");
    EXPECT_EQ(object.type, "Crate");
    EXPECT_EQ(object.size, QSizeF(8, 8));
    EXPECT_EQ(object.tile.value_or(tiled::TileRef()).id, 2);
    EXPECT_EQ(findProperty(object.properties, u"a")->value, "instance");
    EXPECT_EQ(findProperty(object.properties, u"b")->value, "template");
    EXPECT_EQ(findProperty(object.properties, u"c")->value, "tile");
}

TEST_F(Reader, AFileThatATemplateNamesIsFoundFromTheMap)
{
    write("t/door.tx", "<template><object><properties><property name='sound' type='file' "
                       "value='open.wav'/></properties></object></template>");
    writeMap({1, 1}, "<objectgroup><object id='1' template='t/door.tx'/></objectgroup>");
    EXPECT_EQ(orFail(readMap()).layers[0].objects[0].properties.at(0).value, "t/open.wav");
}

TEST_F(Reader, JsonExportsAsItsTmxDoes)
{
    write("set.tsj",
          R"({"name":"Tiles","tilewidth":8,"tileheight":8,"image":"tiles.png","tiles":[{"id":1,"type":"Gem"}]})");
    write("gem.tj",
          R"({"type":"template","tileset":{"firstgid":1,"source":"set.tsj"},"object":{"gid":2,"width":8,"height":8}})");
    write(
        "map.tmj",
        R"({"width":2,"height":1,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"source":"set.tsj"}],"layers":[
        {"type":"group","opacity":0.75,"layers":[{"type":"tilelayer","data":[1,2147483651]}]},
        {"type":"objectgroup","name":"O","objects":[{"id":1,"template":"gem.tj","x":1.5,"y":8},
            {"id":2,"polygon":[{"x":0,"y":0},{"x":2,"y":1}],"properties":[{"name":"n","type":"int","value":4},
                {"name":"l","type":"list","value":[{"type":"bool","value":true}]}]}]}]})");
    write("map.tmx",
          mapXml({2, 1},
                 tilesetXml("tiles.png", 1, "name='Tiles' tilewidth='8' tileheight='8'", "<tile id='1' type='Gem'/>") +
                     "<group opacity='0.75'>" + layerXml("1,2147483651") +
                     "</group><objectgroup name='O'><object id='1' gid='2' x='1.5' y='8'/><object "
                     "id='2'><properties><property name='n' type='int' value='4'/>"
                     "<property name='l' type='list'><item type='bool' value='true'/></property></properties><polygon "
                     "points='0,0 2,1'/></object></objectgroup>"));
    exportMaps({"map.tmx", "map.tmj"});
    EXPECT_THAT(read("out/MAP.TMX"), Mentions("<item type=\"bool\" value=\"true\"/>"));
    EXPECT_EQ(read("out/MAP-2.TMX").replace("MAP-2.PAL", "MAP.PAL"), read("out/MAP.TMX"));
}

TEST_F(Reader, GzipAndZlibAreToldByTheDataAndNotByTheLabel)
{
    const QByteArray cell = QByteArray::fromHex("05000000");
    writeMap({1, 1}, base64Layer(cell, "zlib").replace("'zlib'", "'gzip'") +
                         base64Layer(cell, "gzip").replace("'gzip'", "'zlib'"));
    for (const tiled::Layer& layer : orFail(readMap()).layers)
        EXPECT_THAT(gidsOf(layer), ElementsAre(5));
}

TEST_F(Reader, APathMayBeTheUrlOfAFile)
{
    write("my art/é.png", sheetOf({1, 1}, {8, 8}, 77));
    const QString url = QUrl::fromLocalFile(path("my art/é.png")).toEncoded();
    write("map.tmx", mapXml({1, 1}, "<properties><property name='f' type='file' value='" + url + "'/></properties>" +
                                        tilesetXml(url) + layerXml("1")));
    EXPECT_EQ(picture(view::View::Tiled).pixel(0, 0), colourOf(77));
    EXPECT_EQ(orFail(readMap()).properties.at(0).value, "my art/é.png");
}

TEST_F(Reader, OlderJsonKeepsItsTypesAndItsTilesProperties)
{
    write("map.json", R"({"width":1,"height":1,"tilewidth":8,"tileheight":8,
        "properties":{"speed":2},"propertytypes":{"speed":"float"},
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"tiles.png","tiles":{"1":{"type":"Gem"}},
                     "tileproperties":{"2":{"glow":"#ff00ff00"}},"tilepropertytypes":{"2":{"glow":"color"}}}],
        "layers":[{"type":"objectgroup","objects":[{"gid":-2147483645}]}]})");
    const tiled::Map map = orFail(readMap("map.json"));
    EXPECT_EQ(map.properties.at(0).type, "float");
    EXPECT_EQ(map.detailsOf({2})->type, "Gem");
    EXPECT_EQ(map.layers[0].objects[0].properties.at(0).type, "color");
    EXPECT_TRUE(map.layers[0].objects[0].flips.horizontal);
}

TEST_F(Reader, ATilesetThatNothingUsesMayBeMissing)
{
    writeMap({1, 1}, "<tileset firstgid='20' source='gone.tsx'/><tileset firstgid='30' source=':/automap-tiles.tsx'/>" +
                         layerXml("1"));
    const Problems problems = exportMap().problems;
    ASSERT_THAT(namesOf(problems), ElementsAre("missing-file"));
    EXPECT_THAT(describe(problems[0]), Mentions("warning: the tileset \"gone.tsx\""));
    EXPECT_THAT(list("out"), Contains("MAP.TMX"));
}

TEST_F(Reader, ASheetWithOtherColumnsThanWhenItWasSavedIsAWarningWhereItIsUsed)
{
    const auto warnings = [this](int savedWidth, const char* cell) {
        write("map.tmx", mapXml({1, 1}, text("<tileset firstgid='1' tilewidth='8' tileheight='8'><image "
                                             "source='tiles.png' width='{}' height='8'/></tileset>",
                                             savedWidth) +
                                            layerXml(cell)));
        return namesOf(orFail(readMap()).warnings);
    };
    EXPECT_THAT(warnings(24, "5"), ElementsAre("sheet-grown"));
    EXPECT_THAT(warnings(24, "0"), IsEmpty());
    EXPECT_THAT(warnings(39, "5"), IsEmpty());
}

TEST_F(Reader, WhatAMapThatStandsForAnImageReadsIsWatched)
{
    write("meta.tmx", mapXml({1, 1}, tilesetXml("tiles.png") + layerXml("1")));
    write("map.tmx", mapXml({1, 1}, tilesetXml("meta.tmx") + layerXml("1")));
    Inputs inputs;
    ASSERT_TRUE(tiled::readMap(path("map.tmx"), inputs));
    EXPECT_THAT(inputs.paths(), Contains(path("tiles.png")));
}

struct Broken {
    const char* what;
    QString xml;
    const char* problem;
    int line;
    const char* file = "map.tmx";
};

TEST_F(Reader, ABrokenFileIsNamedWithItsPlace)
{
    write("self.tsx", "<tileset source='self.tsx'/>");
    write("self.tx", "<template>\n<object template='self.tx'/></template>");
    write("other.tmx", mapXml({1, 1}, tilesetXml("map.tmx")));
    const QString tiles = tilesetXml("tiles.png");
    const std::vector<Broken> cases{
        {"cut short", mapXml({1, 1}, layerXml("1")).chopped(12), "bad-xml", 3},
        {"a word in CSV", mapXml({2, 1}, layerXml("1,\n<!--\n-->two")), "bad-layer-data", 5},
        {"a negative GID", mapXml({1, 1}, layerXml("-1")), "bad-layer-data", 3},
        {"too few cells", mapXml({2, 1}, layerXml("1")), "bad-layer-data", 3},
        {"zero tile size", mapXml({1, 1}, "", "", {0, 8}), "bad-attribute", 2},
        {"isometric", mapXml({1, 1}, "").replace("orthogonal", "isometric"), "unsupported-feature", 2},
        {"a blend mode", mapXml({1, 1}, tiles + layerXml("1", "mode='smudge'")), "bad-attribute", 4},
        {"missing image", mapXml({1, 1}, tilesetXml("gone.png") + layerXml("1")), "missing-file", 3},
        {"missing tileset", mapXml({1, 1}, "<tileset firstgid='1' source='gone.tsx'/>" + layerXml("1")), "missing-file",
         3},
        {"missing tileset of an object",
         mapXml({1, 1}, "<tileset firstgid='1' source='gone.tsx'/><objectgroup><object gid='1'/></objectgroup>"),
         "missing-file", 3},
        {"image loop", mapXml({1, 1}, tilesetXml("other.tmx")), "circular-reference", 3, "other.tmx"},
        {"tileset loop", mapXml({1, 1}, "<tileset firstgid='1' source='self.tsx'/>"), "circular-reference", 1,
         "self.tsx"},
        {"template loop", mapXml({1, 1}, "<objectgroup><object template='self.tx'/></objectgroup>"),
         "circular-reference", 2, "self.tx"},
        {"too many cells", mapXml({9000, 9000}, layerXml("1")), "past-limit", 3},
        {"too deep", mapXml({1, 1}, QString("<group>").repeated(300)), "past-limit", 3},
        {"inflates too far", mapXml({1, 1}, base64Layer(QByteArray(1 << 20, 0), "zlib")), "bad-layer-data", 3},
        {"empty", "", "wrong-document", 0},
        {"bad JSON", "{\n\"layers\": [,\n", "bad-json", 2}};
    for (const Broken& broken : cases) {
        write("map.tmx", broken.xml);
        const Problem problem = exportMap().problems.back();
        EXPECT_EQ(problem.name(), broken.problem) << broken.what;
        EXPECT_EQ(problem.line, broken.line) << broken.what;
        EXPECT_EQ(problem.file, path(broken.file)) << broken.what;
    }
    EXPECT_FALSE(QFileInfo::exists(path("out")));
}

TEST_F(Reader, AJsonFileThatOpensWithSomethingElseIsBadJsonAndNotBadXml)
{
    write("map.tmj", "// level one\n{}");
    EXPECT_EQ(readMap("map.tmj").error().name(), "bad-json");
}

TEST_F(Reader, OneFaultInManyCellsIsOneMessageWithACountAndTheFirstPlaces)
{
    writeMap({100, 50}, layerXml(repeatedCsv(5000, [](int) { return 99; })));
    const Problems problems = exportMap().problems;
    ASSERT_THAT(namesOf(problems), ElementsAre("unknown-tile"));
    EXPECT_THAT(describe(problems[0]),
                testing::AllOf(Mentions("5,000 cells"), Mentions("(0,0) (1,0)"), Mentions("GID 99")));
}

/// 200 lines of "1,2," and then `last`.
QString longCsv(const QString& last = "3")
{
    return '\n' + QString("1,2,\n").repeated(200) + last + '\n';
}

TEST_F(Reader, LongCellsAreTheSameHoweverTheyAreWritten)
{
    std::vector<std::uint32_t> wanted(401, 3);
    for (std::size_t i = 0; i < 400; ++i)
        wanted[i] = 1 + (i % 2);
    const QString decoy = "<data encoding='csv'>" + longCsv("9") + "</data>";
    for (const QString& cells :
         {longCsv(), longCsv().replace("\n", "\r\n"), longCsv().remove('\n'), longCsv("&#51;"), longCsv("<!-- 4 -->3"),
          QString("<![CDATA[" + longCsv() + "]]>"), QString("<!--" + decoy + "-->" + longCsv())}) {
        const QString map =
            mapXml({401, 1}, text("<layer><data encoding='csv'>{}</data></layer>", cells)).section('\n', 1);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            write("map.tmx", QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(map)));
            EXPECT_EQ(gidsOf(orFail(readMap()).layers.at(0)), wanted) << cells.left(40).toStdString();
        }
    }
    writeMap({1, 1},
             "<properties><property name='p'><![CDATA[" + decoy + "]]></property></properties>" + layerXml("1"));
    EXPECT_EQ(orFail(readMap()).properties.at(0).value, decoy);
}

TEST_F(Reader, ProblemsInAndAfterLongCellsHaveTheirLines)
{
    const auto problemOf = [this](const QString& second, const QString& end) {
        const QString layer = "<layer><data encoding='csv'>{}</data></layer>";
        write("map.tmx", "<map width='401' height='1' tilewidth='8' tileheight='8'>" +
                             QString(layer).replace("{}", longCsv()) + QString(layer).replace("{}", second) + end);
        return readMap().error();
    };
    // Each layer takes 202 line feeds.
    EXPECT_EQ(problemOf(longCsv("x"), "</map>").line, 404);
    EXPECT_EQ(problemOf(longCsv(), "\n<layer opacity='thick'/></map>").line, 406);
    const Problem unclosed = problemOf(longCsv(), "</mop>");
    EXPECT_EQ(unclosed.line, 405);
    EXPECT_THAT(unclosed.message, Mentions("column 21"));
}

} // namespace
} // namespace tile13::test
