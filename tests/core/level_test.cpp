#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

using LevelProblems = Workspace;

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
    write("tile13.toml", "tiles = 3");
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("bad-setting"));
    EXPECT_EQ(attempt({}, []() -> int { throw std::bad_alloc(); }).error().name(), "out-of-memory");
}

} // namespace

} // namespace tile13::test
