#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

using LevelProblems = Workspace;
using Baking = Workspace;

TEST_F(Baking, ABlendModeInFrontChangesBackAndHidesNothing)
{
    write("tiles.png", imageOf({16, 8}, QList<QRgb>(128, qRgb(200, 100, 40))));
    write("grey.png", imageOf({8, 8}, QList<QRgb>(64, qRgb(128, 128, 255))));
    writeMap({2, 1},
             tilesetXml("grey.png", 17) + layerXml("1,0") + "<objectgroup/>" + layerXml("17,17", "mode='multiply'"));
    for (const char* target : {"tmx", "t13"}) {
        const view::Snapshot snapshot = look(view::View::Export, {{"target", {target}}});
        EXPECT_THAT(snapshot.problems, IsEmpty());
        EXPECT_EQ(snapshot.dos->tileAt(Half::Front, {0, 0}), 0);
        EXPECT_EQ(picture(view::View::Export, {{"target", {target}}}).copy(7, 0, 2, 1),
                  at6Bits(imageOf({2, 1}, {qRgb(100, 50, 40), qRgb(128, 128, 255)})));
    }
}

TEST_F(Baking, AMapTakesTheCyclesOfItsArtUnlessItHasItsOwn)
{
    // Deluxe Paint's chunky format: 2x1, and a cycle of entries 1 to 2 at 16,384, which is 60 steps a second.
    write(
        "art.lbm",
        QByteArray::fromHex(
            "464f524d 00000050 50424d20 424d4844 00000014 0002 0001 0000 0000 08 00 00 00 0000 0101 0140 00c8"
            "434d4150 00000009 000000 ff0000 00ff00 00 43524e47 00000008 0000 4000 0001 01 02 424f4459 00000002 0102"));
    const QString art = tilesetXml("art.lbm", 1, "tilewidth='2' tileheight='1'") + layerXml("1");
    write("map.tmx", mapXml({1, 1}, art, "", {2, 1}));
    exportMap();
    EXPECT_THAT(read("out/MAP.TMX"), Mentions(R"(name="cycle" value="1-2@17")"));
    write("map.tmx",
          mapXml({1, 1}, "<properties><property name='cycle' value='2-1@500'/></properties>" + art, "", {2, 1}));
    EXPECT_THAT(look(view::View::Export).level->cycles, ElementsAre(ColourCycle{1, 2, 500, true}));
}

TEST_F(Baking, AMapThatIsFarTooLargeIsRefusedBeforeItIsAllBaked)
{
    const auto chunk = [](int at) { return text("<chunk x='{0}' y='{0}' width='1' height='1'>1</chunk>", at); };
    writeMap({1, 1}, "<layer><data encoding='csv'>" + chunk(0) + chunk(7'000) + "</data></layer>", "infinite='1'");
    EXPECT_THAT(describe(exportMap().problems.at(0)), testing::AllOf(Mentions("7008x7008"), Mentions("map-too-large")));

    // Each of these cells would be a tile of its own, of 64 KB.
    write("map.tmx", mapXml({64, 64}, "<imagelayer repeatx='1' repeaty='1'><image source='odd.png'/></imagelayer>", "",
                            {128, 128}));
    write("odd.png", sheetOf({67, 67}, {1, 1}));
    EXPECT_THAT(describe(exportMap().problems.at(0)),
                testing::AllOf(Mentions("different tiles"), Mentions("--sections")));
}

TEST_F(LevelProblems, ALayerLooksLikeCollisionByItsNameOrItsTiles)
{
    const auto looksLikeCollision = [this](const QString& layer) {
        writeMap({1, 1}, tilesetXml("tiles.png", 17, "name='marks' tilewidth='8' tileheight='8'") + layer);
        return hasAny(exportMap().problems, ProblemKind::CollisionLayer);
    };
    for (const char* name : {"col", "COL_2", "tileCol", "Solid", "walls", "Collisions"})
        EXPECT_TRUE(looksLikeCollision(layerXml("1", text("name='{}'", name)))) << name;
    for (const char* name : {"Columns", "colour", "Wallpaper", "Protocol"})
        EXPECT_FALSE(looksLikeCollision(layerXml("1", text("name='{}'", name)))) << name;
    EXPECT_TRUE(looksLikeCollision(layerXml("17")));
    EXPECT_FALSE(looksLikeCollision(layerXml("1", "name='Walls'") + layerXml("17", "", markedAsBlocks)));
}

TEST_F(LevelProblems, AnInfiniteMapCoversWholeBlocksWhateverItsChunks)
{
    writeMap({2, 2},
             "<layer><data encoding='csv'><chunk x='-2' y='0' width='2' height='1'>0,1</chunk><chunk x='0' y='16' "
             "width='1' height='1'>2</chunk></data></layer>",
             "infinite='1'");
    EXPECT_EQ(look(view::View::Export).bounds(), CellRect(-16, 0, 32, 32));
}

TEST_F(LevelProblems, ArtThatAnOffsetPushesOutOfTheMapIsReportedAtItsCell)
{
    writeMap({3, 1}, layerXml("1,0,0", "offsetx='4'"));
    EXPECT_THAT(exportMap().problems, IsEmpty());
    writeMap({3, 1}, layerXml("1,0,1", "offsetx='4'"));
    const Problem problem = exportMap().problems.at(0);
    EXPECT_EQ(problem.name(), "art-outside");
    EXPECT_THAT(problem.cells.first, ElementsAre(Cell{2, 0}));
}

TEST_F(LevelProblems, WhatExportCannotDoIsNamed)
{
    write("many.png", sheetOf({16, 17}));
    write("huge.png", sheetOf({1, 1}, {300, 300}));
    const QString size = "tilewidth='8' tileheight='8'";
    const std::vector<std::pair<QString, const char*>> cases{
        {layerXml("1", "parallaxx='0.5'"), "parallax"},
        {tilesetXml("tiles.png", 17, size,
                    "<tile id='0'><animation><frame tileid='0' duration='9'/></animation></tile>") +
             layerXml("17"),
         "animation"},
        {tilesetXml("tiles.png", 17, size, "<tileoffset x='1'/>") + layerXml("1"), "tileset-left-out"},
        {tilesetXml("many.png", 17) + layerXml("272", "", markedAsBlocks), "block-type-too-high"},
        {"<tileset firstgid='17'><tile id='0'><image source='huge.png'/></tile></tileset><objectgroup><object "
         "gid='17'/></objectgroup>",
         "sprite-shrunk"},
        {"<properties><property name='title' value='Tom &amp; Jerry'/></properties>", "undecoded-entity"},
        {"<objectgroup name='R&amp;D'/>", "undecoded-entity"},
        {"<properties><property name='cycle' value='1-4@50'/></properties>" + layerXml("1"), "bad-cycle"}};
    for (const auto& [body, name] : cases) {
        writeMap({1, 1}, body);
        EXPECT_THAT(namesOf(exportMap().problems), Contains(name));
    }
    write("map.tmx", mapXml({1, 1}, "", "", {256, 8}));
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("tile-too-large"));
    QString attributes;
    for (int number = 0; number < 1'000; ++number)
        attributes += text("a{}='>' ", number);
    writeMap({1, 1}, "<x " + attributes + "/>");
    EXPECT_THAT(exportMap().problems, IsEmpty());
    writeMap({1, 1}, "<x " + attributes + "b=''/>");
    EXPECT_THAT(describe(exportMap().problems.at(0)),
                Mentions("map.tmx:4: error: an element has more than 1,000 attributes"));
    write("tile13.toml", "tiles = 3");
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("bad-setting"));
    EXPECT_EQ(attempt({}, []() -> int { throw std::bad_alloc(); }).error().name(), "out-of-memory");
}

} // namespace

} // namespace tile13::test
