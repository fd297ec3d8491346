#include "core/base/dos_path.h"
#include "core/project/dos_names.h"
#include "tests/support/workspace.h"

#include <QRegularExpression>

namespace tile13::test {
namespace {

class Folder : public Workspace {
protected:
    static SettingWords baking() { return {{"tiles", {"bake"}}}; }
    static SettingWords sharing() { return {{"tiles", {"bake"}}, {"shared-palette", {"true"}}}; }
};

TEST(DosNames, AreShortPlainAndNeverADevice)
{
    EXPECT_EQ(dosStem("cave"), "CAVE");
    EXPECT_EQ(dosStem("Forêt d'été"), "FORET_DE");
    EXPECT_EQ(dosStem("underground_12"), "UNDERG12");
    EXPECT_EQ(dosStem("con"), "CON_");
    EXPECT_EQ(dosStem("地図"), "MAP");
}

TEST_F(Folder, ClashingNamesStayWithTheirSourcesInAnyLaterOrder)
{
    writeCell("a/cave.tmx", 1);
    writeCell("b/cave.tmx", 2);
    exportMaps({"b/cave.tmx"});
    exportMaps({"a/cave.tmx", "b/cave.tmx"});
    EXPECT_EQ(exportedPicture("CAVE").pixel(0, 0), colourOf(2));
    EXPECT_EQ(exportedPicture("CAVE-2").pixel(0, 0), colourOf(1));
    EXPECT_THAT(read("out/TILE13.MAN"), testing::AllOf(Mentions("\"../a/cave.tmx\""), Not(Mentions(path("")))));
}

TEST(DosNames, SectionsCountFrom1UnderAPrefixOfTheirOwn)
{
    DosNames names;
    names.admit({"level101.tmx", "level102.tmx", "dungeon_north.tmx", "dungeons.tmx"});
    EXPECT_THAT(names.stemsOf("level101.tmx", 2), ElementsAre("LEVEL101", "LEV101_1", "LEV101_2"));
    EXPECT_THAT(names.stemsOf("level102.tmx", 2), ElementsAre("LEVEL102", "LEV102_1", "LEV102_2"));
    EXPECT_THAT(names.stemsOf("dungeon_north.tmx", 2), ElementsAre("DUNGEON_", "DUNGEO_1", "DUNGEO_2"));
    EXPECT_THAT(names.stemsOf("dungeons.tmx", 2), ElementsAre("DUNGEONS", "DUNG-2_1", "DUNG-2_2"));
    EXPECT_EQ(names.stemsOf("dungeons.tmx", 3).last(), "DUNG-2_3");
    EXPECT_THAT(names.stemsOf("level101.tmx", 10).sliced(9), ElementsAre("LEV101_9", "LEV01_10"));
}

TEST_F(Folder, AnyMapsFixedPaletteIsTheSharedOne)
{
    writeCell("one.tmx", 1);
    writeCell("x/two.tmx", 2);
    write("x/tile13.toml", "palette = 'grey.pal'");
    write("x/grey.pal", QByteArray(768, 9));
    EXPECT_THAT(namesOf(exportMaps({"one.tmx", "x/two.tmx"}, sharing())[0].problems), ElementsAre("off-palette"));
    EXPECT_EQ(read("out/SHARED.PAL"), QByteArray(768, 9));
}

TEST_F(Folder, AMapThatIsDeletedWithItsExportIsForgotten)
{
    writeCell("one.tmx", 1);
    writeCell("two.tmx", 2);
    exportMaps({"one.tmx", "two.tmx"}, sharing());
    QFile::remove(path("two.tmx"));
    QFile::remove(path("out/TWO.TMX"));
    EXPECT_THAT(exportMaps({"one.tmx"}, sharing())[0].problems, IsEmpty());
    EXPECT_THAT(list("out", "*.PAL"), ElementsAre("SHARED.PAL"));
    EXPECT_EQ(list("out", "*.PCX").size(), 1);
}

TEST_F(Folder, AFileOfOursThatAnotherMapReadsIsNotRemoved)
{
    writeCell("one.tmx", 1);
    writeCell("two.tmx", 1);
    exportMaps({"one.tmx"});
    exportMaps({"two.tmx"}, {{"palette", {path("out/ONE.PAL")}}});
    exportMaps({"one.tmx"}, sharing());
    EXPECT_THAT(list("out", "*.PAL"), Contains("ONE.PAL"));
}

TEST_F(Folder, IdenticalSheetsAreWrittenOnceAndOutliveOneOfTheirMaps)
{
    writeCell("one.tmx", 1);
    writeCell("two.tmx", 1);
    exportMaps({"one.tmx", "two.tmx"}, baking());
    EXPECT_EQ(list("out", "*.PCX").size(), 1);

    for (const int gid : {2, 3}) {
        writeCell("one.tmx", gid);
        exportMaps({"one.tmx"}, baking());
    }
    EXPECT_EQ(exportedPicture("TWO").pixel(0, 0), colourOf(1));
    EXPECT_EQ(list("out", "*.PCX").size(), 2);
}

TEST_F(Folder, OneBadMapDoesNotStopTheRestOrLoseItsEarlierExport)
{
    writeCell("bad.tmx", 1);
    writeCell("good.tmx", 2);
    exportMaps({"bad.tmx"});
    write("bad.tmx", "<map");
    const auto reports = exportMaps({"bad.tmx", "good.tmx"});
    EXPECT_FALSE(reports[0].succeeded());
    EXPECT_EQ(exportedPicture("BAD").pixel(0, 0), colourOf(1));
    EXPECT_EQ(exportedPicture("GOOD").pixel(0, 0), colourOf(2));
}

TEST_F(Folder, OnlyWhatHasChangedOrIsMissingIsWritten)
{
    writeMap({1, 1}, layerXml("1", "name='Solid'"));
    const MapReport first = exportMap();
    const MapReport again = exportMap();
    EXPECT_THAT(again.written, IsEmpty());
    EXPECT_EQ(again.facts, first.facts);
    EXPECT_EQ(describe(again.problems.at(0)), describe(first.problems.at(0)));

    QFile::remove(path("out/MAP.PAL"));
    EXPECT_THAT(exportMap().written, ElementsAre("MAP.PAL"));
    // A hash that cannot be read is not that of a missing file.
    write("out/TILE13.MAN", QString(read("out/TILE13.MAN"))
                                .replace(QRegularExpression(R"("MAP.PAL": "\w+")"), R"("MAP.PAL": "?")")
                                .toUtf8());
    QFile::remove(path("out/MAP.PAL"));
    EXPECT_THAT(exportMap().written, ElementsAre("MAP.PAL"));
    write("tiles.png", sheetOf({4, 4}, {8, 8}, 100));
    exportMap();
    EXPECT_EQ(exportedPicture().pixel(0, 0), colourOf(100));
    write("tile13.toml", "engine = 'manual'");
    EXPECT_THAT(exportMap().written, ElementsAre("MAP.TMX"));
}

TEST_F(Folder, AUsersFileIsOverwrittenOnlyWithForce)
{
    writeCell("map.tmx", 1);
    write("out/map.pal", "mine");
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("foreign-file"));
    EXPECT_EQ(contents("out"), (QMap<QString, QByteArray>{{"map.pal", "mine"}}));
    EXPECT_TRUE(exportMap({}, {.force = true}).succeeded());
    EXPECT_EQ(read("out/map.pal").size(), 768);

    write("out/MAP.TMX", "edited by hand");
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("foreign-file"));
}

TEST_F(Folder, AnInputIsNeverOverwritten)
{
    writeCell("out/map.tmx", 1);
    const auto before = contents("out");
    EXPECT_THAT(namesOf(exportMaps({"out/map.tmx"}, {}, {.force = true})[0].problems), ElementsAre("overwrites-input"));
    EXPECT_EQ(contents("out"), before);
}

TEST_F(Folder, ADryRunNamesTheFilesAndWritesNothing)
{
    writeCell("map.tmx", 1);
    EXPECT_THAT(exportMap({}, {.dryRun = true}).written, Contains("MAP.TMX"));
    EXPECT_FALSE(QFileInfo::exists(path("out")));
}

TEST_F(Folder, AWriteThatFailsChangesNoneOfTheMapsFiles)
{
    writeCell("map.tmx", 1);
    exportMap(baking());
    QFile::remove(path("out/MAP.TMX"));
    auto expected = contents("out");
    writeCell("map.tmx", 2);
    // A folder takes the place of the last file, after the export has looked.
    const auto block = [this](int /*done*/, int /*total*/) { QDir(path("out")).mkdir("MAP.TMX"); };
    Inputs inputs;
    const auto report = ::tile13::exportMaps({{path("map.tmx")}, {{"tiles", {"bake"}}, {"output", {path("out")}}}}, {},
                                             inputs, {.onProgress = block});
    EXPECT_THAT(namesOf(report->maps[0].problems), ElementsAre("write-failed"));
    expected["MAP.TMX"] = "";
    EXPECT_EQ(contents("out"), expected);
}

TEST_F(Folder, ACancelledExportWritesNothing)
{
    writeCell("map.tmx", 1);
    std::stop_source stop;
    Inputs inputs;
    const auto report =
        ::tile13::exportMaps({{path("map.tmx")}, {{"output", {path("out")}}}}, {}, inputs,
                             {.stop = stop.get_token(), .onProgress = [&](int, int) { stop.request_stop(); }});
    EXPECT_EQ(report.error().name(), "cancelled");
    EXPECT_FALSE(QFileInfo::exists(path("out")));
}

TEST_F(Folder, AManifestOfFormat1KeepsItsNamesAndANewerOrDamagedOneIsLeftAlone)
{
    writeCell("map.tmx", 1);
    write("out/TILE13.MAN", R"({"format": 1, "sources": [{"source": "../map.tmx", "names": ["FIRST"]}], "owned": {}})");
    EXPECT_THAT(exportMap().written, Contains("FIRST.TMX"));
    write("out/TILE13.MAN", R"({"format": 2})");
    EXPECT_THAT(namesOf(exportMap({}, {.force = true}).problems), ElementsAre("newer-manifest"));
    write("out/TILE13.MAN", R"({"format": 1, "sources": [{"source": "../map.tmx", "names": ["../UP"]}]})");
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("bad-manifest"));
}

} // namespace
} // namespace tile13::test
