#include "core/project/tiled_files.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

class Projects : public Workspace {
protected:
    static QString doorTo(const QString& map)
    {
        return text("<objectgroup><object id='1'><properties><property name='to' type='file' "
                    "value='{}'/></properties></object></objectgroup>",
                    map);
    }

    /// But for the manifest, which lists only what has been exported.
    [[nodiscard]] QMap<QString, QByteArray> freshExport(const QStringList& paths) const
    {
        QDir(path("out")).removeRecursively();
        exportMaps(paths);
        QMap<QString, QByteArray> files = contents("out");
        files.remove("TILE13.MAN");
        return files;
    }
};

TEST_F(Projects, OneMapComesOutAsWithTheWholeProjectInAnyOrder)
{
    write("game/tile13.toml", "shared-palette = true\ntiles = 'bake'");
    writeCell("game/a/cave.tmx", 1, doorTo("../b/cave.tmx"));
    writeCell("game/b/cave.tmx", 2, doorTo("../a/cave.tmx"));
    const auto whole = freshExport({"game"});
    EXPECT_EQ(freshExport({"game/b", "game/a"}), whole);
    const auto alone = freshExport({"game/b/cave.tmx"});
    EXPECT_THAT(alone.keys(), testing::IsSupersetOf({"CAVE-2.TMX", "SHARED.PAL"}));
    EXPECT_FALSE(alone.contains("CAVE.TMX"));
    for (const QString& name : alone.keys())
        EXPECT_EQ(alone[name], whole[name]) << name.toStdString();
}

TEST_F(Projects, AChangeToTheSharedPaletteRewritesTheOtherMaps)
{
    write("tile13.toml", "shared-palette = true\ntiles = 'bake'");
    writeCell("one.tmx", 3);
    writeCell("two.tmx", 2);
    exportMaps({"one.tmx", "two.tmx"});
    writeCell("one.tmx", 1);
    EXPECT_EQ(exportMaps({"one.tmx"}).size(), 2U);
    EXPECT_THAT(list("out", "*.PAL"), ElementsAre("SHARED.PAL"));
    EXPECT_EQ(exportedPicture("ONE", "source", "SHARED.PAL").pixel(0, 0), colourOf(1));
    EXPECT_EQ(exportedPicture("TWO", "source", "SHARED.PAL").pixel(0, 0), colourOf(2));
}

TEST_F(Projects, ThePreviewHasTheIndicesOfTheExportUnderASharedPalette)
{
    write("tile13.toml", "shared-palette = true\ntiles = 'bake'");
    writeCell("one.tmx", 1);
    writeCell("two.tmx", 2);
    exportMaps({"one.tmx", "two.tmx"});
    const view::FrameRequest cell{.area = {0, 0, 8, 8}};
    const IndexedImage previewed = view::drawFrame(look(view::View::Export, {}, "two.tmx"), cell).indices;
    // The redder of the two colours comes second.
    EXPECT_EQ(toInt(previewed.at(0, 0)), 2);
    EXPECT_EQ(previewed, view::drawFrame(look(view::View::AsIs, {}, "out/TWO.TMX"), cell).indices);
}

TEST_F(Projects, TheSharedPaletteStaysForAMapThatCannotBeExportedAgain)
{
    write("tile13.toml", "shared-palette = true\ntiles = 'bake'");
    writeCell("one.tmx", 1);
    writeCell("two.tmx", 2);
    exportMaps({"one.tmx", "two.tmx"});
    write("two.tmx", "<map");
    EXPECT_THAT(namesOf(exportMaps({"one.tmx"})[0].problems), ElementsAre("palette-not-shared"));
    EXPECT_THAT(read("out/ONE.TMX"), Mentions(R"(name="palette" value="SHARED2.PAL")"));
    EXPECT_EQ(exportedPicture("TWO", "source", "SHARED.PAL").pixel(0, 0), colourOf(2));

    writeCell("two.tmx", 2);
    exportMaps({"two.tmx"});
    EXPECT_THAT(list("out", "*.PAL"), ElementsAre("SHARED.PAL"));
}

TEST_F(Projects, MapsThatSharePaletteButNotBackgroundOrFixedColoursAreTold)
{
    write("tile13.toml", "shared-palette = true");
    writeCell("one.tmx", 1);
    write("two.tmx", mapXml({1, 1}, tilesetXml("tiles.png") + layerXml("1"), "backgroundcolor='#ff0000'"));
    EXPECT_THAT(namesOf(exportMaps({"two.tmx"})[0].problems), ElementsAre("shared-background"));

    for (const char* folder : {"a", "b"}) {
        writeCell(text("{}/{}.tmx", folder, folder), 1);
        write(text("{}/tile13.toml", folder), "shared-palette = true\npalette = 'own.pal'");
        write(text("{}/own.pal", folder), QByteArray(768, static_cast<char>(*folder - 'a')));
    }
    EXPECT_THAT(namesOf(exportMaps({"a", "b"})[1].problems), Contains("palette-conflict"));
}

TEST_F(Projects, EachMapGoesToTheFolderOfItsOwnSettings)
{
    for (const char* game : {"a", "b"}) {
        writeCell(text("{}/cave.tmx", game), 1);
        write(text("{}/tile13.toml", game), "output = 'dos'");
    }
    EXPECT_EQ(tile13({"export", "a", "b"}).status, 0);
    EXPECT_THAT(list("a/dos", "*.TMX") + list("b/dos", "*.TMX"), ElementsAre("CAVE.TMX", "CAVE.TMX"));
}

TEST_F(Projects, ALayerNameIsAProblemOnlyWhereNoMapHasIt)
{
    write("tile13.toml", "marker-layer = ['Spawns', 'Spwans']");
    writeCell("one.tmx", 1);
    writeCell("two.tmx", 1, layerXml("0", "name='Spawns'"));
    const Problems alone = exportMaps({"one.tmx"})[0].problems;
    ASSERT_THAT(namesOf(alone), ElementsAre("no-such-layer"));
    EXPECT_THAT(alone[0].message, Mentions("Spwans"));
    EXPECT_EQ(tile13({"check", "."}).err.count("no-such-layer"), 1);
}

TEST_F(Projects, ADoorNamesTheFileOfItsMapEvenBeforeThatIsExported)
{
    writeCell("a/start.tmx", 1, doorTo("../b/The Dark Forest.tmx"));
    writeCell("b/The Dark Forest.tmx", 2);
    writeCell("c/the dark cave.tmx", 3);
    exportMaps({"a"});
    EXPECT_THAT(read("out/START.TMX"), Mentions(R"(type="file" value="THE_DARK.TMX")"));
    exportMaps({"c"});
    exportMaps({"b"});
    EXPECT_EQ(exportedPicture("THE_DARK").pixel(0, 0), colourOf(2));
}

TEST_F(Projects, ADoorToAMapInSectionsLeadsToTheFirstAndFollowsWhenItGrows)
{
    write("tile13.toml", "sections = true");
    writeCell("start.tmx", 1, doorTo("map.tmx"));
    writeCell("map.tmx", 1);
    exportMaps({"start.tmx", "map.tmx"});
    writeMap({200, 200}, layerXml(repeatedCsv(40'000, [](int) { return 1; })));
    exportMap();
    EXPECT_THAT(read("out/START.TMX"), Mentions(R"(value="MAP_1.TMX")"));
    EXPECT_THAT(freshExport({"start.tmx"})["START.TMX"], Mentions(R"(value="MAP_1.TMX")"));
}

TEST_F(Projects, AMapThatFollowsAnothersExportKeepsItsOwnFlags)
{
    write("two.pal", QByteArray(768, 9));
    writeCell("start.tmx", 1, doorTo("map.tmx"));
    writeCell("map.tmx", 1);
    exportMaps({"start.tmx", "map.tmx"}, {{"palette", {path("two.pal")}}});
    writeMap({200, 200}, layerXml(repeatedCsv(40'000, [](int) { return 1; })));
    exportMap({{"sections", {"true"}}});
    EXPECT_THAT(read("out/START.TMX"), Mentions(R"(value="MAP_1.TMX")"));
    EXPECT_EQ(read("out/START.PAL"), QByteArray(768, 9));
    EXPECT_NE(read("out/MAP.PAL"), QByteArray(768, 9));
}

TEST_F(Projects, ChangingOneMapsTargetSaysSoAndLeavesTheOthersAsTheyAre)
{
    write("tile13.toml", "shared-palette = true");
    writeCell("start.tmx", 1, doorTo("map.tmx"));
    writeCell("map.tmx", 2);
    exportMaps({"start.tmx", "map.tmx"});
    const QImage before = exportedPicture("START", "source", "SHARED.PAL");
    writeCell("map.tmx", 3);
    const std::vector<MapReport> reports = exportMaps({"map.tmx"}, {{"target", {"t13"}}});
    ASSERT_EQ(reports.size(), 1);
    EXPECT_THAT(namesOf(reports.front().problems), Contains("target-changed"));
    EXPECT_THAT(list("out", "*.T??"), ElementsAre("MAP.T13", "START.TMX"));
    EXPECT_EQ(exportedPicture("START", "source", "SHARED.PAL"), before);
}

TEST_F(Projects, ThePlayerStaysUntilItIsTurnedOff)
{
    writeCell("map.tmx", 1);
    exportMap({{"target", {"t13"}}, {"player", {"true"}}});
    exportMap({{"target", {"t13"}}});
    EXPECT_THAT(list("out", "*.COM"), ElementsAre("PLAY.COM"));
    exportMap({{"target", {"t13"}}, {"player", {"false"}}});
    EXPECT_THAT(list("out", "*.COM"), IsEmpty());
}

TEST_F(Projects, AStringThatNamesAMapIsPointedOutAsNoDoor)
{
    writeCell("the cave.tmx", 1);
    const auto naming = [this](const char* value) {
        writeCell(
            "map.tmx", 1,
            text(
                "<objectgroup><object><properties><property name='to' value='{}'/></properties></object></objectgroup>",
                value));
        return exportMap().problems;
    };
    EXPECT_THAT(naming("a note.tmx"), IsEmpty());
    // An export is named by hand, and must not become an input that cannot be written again.
    EXPECT_THAT(naming("out/MAP.TMX"), IsEmpty());
    EXPECT_THAT(describe(naming("the cave.tmx").at(0)),
                testing::AllOf(Mentions("is a string"), Mentions("[missing-link]")));
}

TEST_F(Projects, ADoorToNowhereIsAProblemUntilItsMapArrives)
{
    writeCell("map.tmx", 1, doorTo("next.tmx"));
    const Problem problem = exportMap().problems.at(0);
    EXPECT_EQ(problem.name(), "missing-link");
    EXPECT_THAT(problem.cells.first, ElementsAre(Cell{0, 0}));
    writeCell("next.tmx", 1);
    EXPECT_THAT(exportMap().problems, IsEmpty());
    EXPECT_THAT(read("out/MAP.TMX"), Mentions("NEXT.TMX"));
}

TEST_F(Projects, TiledsProjectsAndWorldsSayWhichMapsThereAre)
{
    for (const char* name :
         {"maps/a.tmx", "maps/rules/grass.tmx", "maps/rules/more/wall.tmx", "maps/r_1_-2.tmx", "drafts/b.tmx"})
        writeCell(name, 1);
    write("maps/rules.txt", "# Automapping\r\n[a*]\r\nrules\\grass.tmx\r\nrules/more/list.txt\r\n");
    write("maps/rules/more/list.txt", "wall.tmx\n../../rules.txt");
    write("game.tiled-project", R"({"folders": ["maps"]})");
    write(
        "maps/all.world",
        R"re({"maps": [{"fileName": "../drafts/b.tmx"}], "patterns": [{"regexp": "r_(\\d+)_(-?\\d+)", "multiplierX": 8, "multiplierY": 8}]})re");
    exportMaps({"game.tiled-project"});
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("A.TMX", "R_1_-2.TMX"));
    EXPECT_EQ(exportMaps({"maps/all.world"}).size(), 2U);

    Inputs inputs;
    EXPECT_EQ(readWorld(path("maps/all.world"), inputs).at(1).pixels, QRect(8, -16, 8, 8));
    QDir(path("")).mkdir("empty");
    EXPECT_THAT(namesOf(exportMaps({"empty"})[0].problems), ElementsAre("no-maps"));
}

TEST_F(Projects, ABuildReusesAMapUntilOneOfItsFilesChanges)
{
    writeCell("map.tmx", 1);
    const BuildOptions options{.cache = std::make_shared<BuildCache>()};
    const auto level = [&] {
        return view::takeSnapshot({{path("map.tmx")}}, view::View::Export, view::Depth::Picture, options).level;
    };
    const auto first = level();
    EXPECT_EQ(level(), first);
    write("tiles.png", sheetOf({4, 4}, {8, 8}, 50));
    EXPECT_NE(level(), first);
}

} // namespace

} // namespace tile13::test
