#include "core/base/installation.h"
#include "tests/support/workspace.h"

#include <QJsonArray>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace tile13::test {
namespace {

using CommandLine = Workspace;

TEST_F(CommandLine, WrongUsageExitsWith2AndBadInputWith1)
{
    writeMap({1, 1}, layerXml("1"));
    for (const char* usage :
         {"", "exprot", "export map.tmx", "export map.tmx -o out --engine turbo", "export map.tmx -o out --reserve 9-1",
          "dump", "dump map.tmx --view x", "render map.tmx -o a.gif", "render map.tmx -o a.png --camera 1",
          "render map.tmx -o a.png --full --camera 1,1", "rip tiles.png -o out --tile 0x0"})
        EXPECT_EQ(tile13(QProcess::splitCommand(QString(usage))).status, 2) << usage;
    const Outcome missing = tile13({"dump", "gone.tmx"});
    EXPECT_EQ(missing.status, 1);
    EXPECT_EQ(missing.out, "");
    EXPECT_THAT(missing.err, Mentions("gone.tmx: error:"));
}

TEST_F(CommandLine, ExportWalksFoldersButSkipsItsOwnOutputAndOtherJson)
{
    write("a/b/deep.TMX", mapXml({2, 3}, tilesetXml("../../tiles.png")));
    write("package.json", "{\"name\": \"game\"}");
    for (int run = 0; run < 2; ++run) {
        const QJsonArray maps = tile13({"export", ".", "-o", "out", "--json", "-j", "2"}).json()["maps"].toArray();
        ASSERT_EQ(maps.size(), 1);
        EXPECT_EQ(maps[0]["source"], QDir::toNativeSeparators("a/b/deep.TMX"));
        EXPECT_EQ(maps[0]["outputs"][0]["tmx"], "DEEP.TMX");
        EXPECT_EQ(maps[0]["outputs"][0]["palette"], "DEEP.PAL");
    }
}

TEST_F(CommandLine, AJsonMapThatIsCutShortIsNotTakenForOtherJson)
{
    writeMap({1, 1}, layerXml("1"));
    write("cave.json", R"({ "height":9, "layers":[{"data":[1, 2,)");
    const Outcome outcome = tile13({"check", "."});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, Mentions("cave.json:1: error"));
}

TEST_F(CommandLine, AnEditorsCopyTakesTheNamesOfItsOriginal)
{
    writeMap({1, 1}, layerXml("1"));
    write("copy.tmx", read("map.tmx").replace(">1<", ">2<"));
    EXPECT_EQ(tile13({"export", "map.tmx", "-o", "out"}).status, 0);
    EXPECT_EQ(tile13({"export", "copy.tmx", "--as", "map.tmx", "-o", "out"}).status, 0);
    EXPECT_EQ(exportedPicture().pixel(0, 0), colourOf(2));
    EXPECT_EQ(tile13({"export", "map.tmx", "-o", "out"}).status, 0);
    EXPECT_EQ(exportedPicture().pixel(0, 0), colourOf(1));
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("MAP.TMX"));
    EXPECT_THAT(tile13({"export", "copy.tmx", "--as", "map.tmx", "-o", ".", "--force"}).err,
                Mentions("overwrites-input"));
}

TEST_F(CommandLine, CheckFailsOnWarningsOnlyWhenStrict)
{
    writeMap({1, 1}, layerXml("2147483649"));
    EXPECT_EQ(tile13({"check", "map.tmx", "--strict"}).status, 0);
    EXPECT_EQ(tile13({"check", "map.tmx", "--view", "as-is"}).status, 0);
    const Outcome strict = tile13({"check", "map.tmx", "--view", "as-is", "--strict", "--json"});
    EXPECT_EQ(strict.status, 1);
    EXPECT_THAT(strict.out, testing::AllOf(Mentions("flipped-tiles"), Mentions("memory_peak")));
}

TEST_F(CommandLine, RenderDrawsAnIndexedScreenFromTheCameraAndSparesItsInputs)
{
    writeMap({2, 2}, layerXml("1,2,3,4") + layerXml("0,0,0,1", "visible='0'", markedAsBlocks));
    ASSERT_EQ(tile13({"render", "map.tmx", "-o", "a.png", "--camera", "1,1"}).status, 0);
    const QImage screen(path("a.png"));
    EXPECT_EQ(screen.size(), QSize(320, 200));
    EXPECT_EQ(screen.format(), QImage::Format_Indexed8);
    EXPECT_EQ(screen.pixel(7, 7), at6Bits(sheetOf({1, 1}, {1, 1}, 4)).pixel(0, 0));
    EXPECT_EQ(screen.pixelIndex(8, 8), 0);

    ASSERT_EQ(tile13({"render", "map.tmx", "-o", "a.png", "--full", "--scale", "5", "--aspect", "--blocks", "--layers",
                      "front"})
                  .status,
              0);
    const QImage marked(path("a.png"));
    EXPECT_EQ(marked.size(), QSize(80, 96));
    EXPECT_EQ(marked.pixel(40, 48), qRgb(255, 85, 85));
    EXPECT_EQ(marked.pixelIndex(0, 0), 0);

    for (const char* view : {"export", "as-is", "tiled"})
        EXPECT_THAT(tile13({"render", "map.tmx", "-o", "tiles.png", "--view", view}).err, Mentions("overwrites-input"));
}

TEST_F(CommandLine, ACommandForOneMapDoesNotPickItFromAFolder)
{
    writeMap({2, 2}, layerXml("1,2,3,4"));
    EXPECT_THAT(tile13({"render", ".", "-o", "a.png"}).err, Mentions("expected FILE"));
    EXPECT_FALSE(QFileInfo::exists(path("a.png")));
    EXPECT_EQ(tile13({"dump", "."}).status, 2);
}

TEST_F(CommandLine, DumpPrintsJsonAndProperCsv)
{
    writeMap({2, 1}, layerXml("0,2147483654", "name='a,\"b\"'") + layerXml("0,2", "name='B'", markedAsBlocks) +
                         "<objectgroup name='O'><object id='4' name='two&#10;lines' x='1.5'><properties><property "
                         "name='n' type='int' value='3'/></properties><point/></object></objectgroup>");
    const QJsonObject json = tile13({"dump", "map.tmx", "--view", "tiled"}).json();
    EXPECT_EQ(json["back"], (QJsonArray{0, 2147483654.0}));
    EXPECT_EQ(json["blocks"], (QJsonArray{0, 2}));
    EXPECT_EQ(tile13({"dump", "map.tmx", "--format", "tiles"}).out.section('\n', 1, 1),
              R"("a,""b""",1,0,8,0,6,Tiles,5,8,8,8,8,H,,1)");
    EXPECT_EQ(tile13({"dump", "map.tmx", "--format", "objects"}).out.section('\n', 1),
              "O,4,\"two\nlines\",,point,1.5,0,0,0,0,1,,,,,,\"{\"\"n\"\":3}\"\n");
}

TEST_F(CommandLine, WatchExportsChangedAndNewMaps)
{
    write("levels/one.tmx", mapXml({1, 1}, tilesetXml("../tiles.png") + layerXml("1")));
    QProcess watching;
    watching.start(programPath("tile13"), {"export", path("levels"), "-o", path("out"), "--watch"});
    const auto eventually = [&](const char* file, const char* part) {
        return QTest::qWaitFor([&] { return read(file).contains(part); }, 20'000);
    };
    ASSERT_TRUE(eventually("out/ONE.TMX", "\n1\n"));
    write("levels/one.tmx", read("levels/one.tmx").replace(">1<", ">7<"));
    EXPECT_TRUE(eventually("out/ONE.TMX", "\n7\n"));
    write("levels/two.tmx", read("levels/one.tmx"));
    EXPECT_TRUE(eventually("out/TWO.TMX", "\n7\n"));
    watching.kill();
    watching.waitForFinished();
}

TEST_F(CommandLine, TiledExportsThroughTheExtension)
{
    if (QStandardPaths::findExecutable("tiled").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    writeMap({2, 1}, layerXml("3,2147483652", "name='L' width='2' height='1'"));
    ASSERT_EQ(tile13({"install-extension"}).status, 0);
    QDir(path("")).mkdir("out");
    const Outcome tiled = run("tiled", {"--export-map", "tile13", "map.tmx", "out/cave.dos"});
    ASSERT_EQ(tiled.status, 0) << tiled.err.toStdString();
    EXPECT_EQ(exportedPicture("CAVE"), at6Bits(sheetOf({2, 1}, {8, 8}, 3)));
    EXPECT_THAT(list("out", ".*"), IsEmpty());
}

} // namespace
} // namespace tile13::test
