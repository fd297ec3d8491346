#include "core/base/game.h"
#include "core/engine/draw.h"
#include "core/image/pcx.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

using namespace engine;

class Engine : public Workspace {
protected:
    Engine()
    {
        // Tile n is all index n + 1, but for a hole at its top left.
        IndexedImage sheet({32, 32});
        forEachCell(sheet.rect(), [&](Cell at) {
            sheet[at] = paletteIndex((at.x % 8) + (at.y % 8) == 0 ? 0 : 1 + (at.y / 8 * 4) + (at.x / 8));
        });
        write("TILES.PCX", encodePcx(sheet, {}));
    }

    [[nodiscard]] Result<Loaded> load(const LoadOptions& options = {Dialect::Manual}) const
    {
        Inputs inputs;
        return loadTileMap(path("map.tmx"), realDisk(inputs), options);
    }
};

TEST_F(Engine, LaterLayersWinWithinEachHalfAndTheDialectsSwapTheHalves)
{
    writeMap({3, 1}, layerXml("1,1,0") + layerXml("0,2,0", "visible='0'") + "<objectgroup/>" + layerXml("3,3,3") +
                         layerXml("0,0,4") + "<group>" + layerXml("9,9,9") + "</group>");
    const TileMap manual = orFail(load()).map;
    EXPECT_THAT(numbersOf(manual.layers.front), ElementsAre(1, 2, 0));
    EXPECT_THAT(numbersOf(manual.layers.back), ElementsAre(3, 3, 4));
    EXPECT_THAT(numbersOf(orFail(load({Dialect::Source})).map.layers.front), ElementsAre(3, 3, 4));
}

TEST_F(Engine, WithoutAnObjectGroupAllIsFront)
{
    writeMap({3, 1}, layerXml("2147483649,7"));
    const TileMap map = orFail(load()).map;
    EXPECT_THAT(numbersOf(map.layers.front), ElementsAre(65535, 7, 0));
    EXPECT_THAT(numbersOf(map.layers.back), ElementsAre(0, 0, 0));
}

TEST_F(Engine, Tile15OfEightColumnsIsAt96And16)
{
    TileSet tileSet{.firstGid = Gid{1}, .tileSize = {16, 16}, .columns = 8};

    tileSet.setImage(std::make_shared<Image>(Image{IndexedImage({128, 128})}));
    EXPECT_EQ(tileSet.sourceOf(Gid{15}), QRect(96, 16, 16, 16));
    EXPECT_EQ(tileSet.sourceOf(Gid{65}), std::nullopt);
}

TEST_F(Engine, BlocksCountFromTheBlocksTilesetWhichLikeObjectsTakesNoSlot)
{
    writeMap({4, 1}, tilesetXml("none.png", 241, "name='Blocks'") +
                         "<tileset firstgid='300' name='Objects'><tile id='0'/></tileset>" +
                         layerXml("241,242,0,5", "", markedAsBlocks));
    const TileMap map = orFail(load()).map;
    EXPECT_EQ(map.tileSets.size(), 1U);
    EXPECT_THAT(numbersOf(map.blocks), ElementsAre(1, 2, 0, 0));
    EXPECT_THAT(numbersOf(map.layers.front), ElementsAre(0, 0, 0, 0));
    EXPECT_TRUE(isBlockType(map, {1, 0}, BlockType::Platform));
    EXPECT_FALSE(isBlockType(map, {1, 0}, BlockType::Wall));
    EXPECT_FALSE(isBlockType(map, {4, 0}, BlockType::None));
    EXPECT_EQ(orFail(load({Dialect::Source})).map.tileSets.size(), 1U);
}

TEST_F(Engine, AReferenceOverridesTheAttributesOfItsTsx)
{
    write("SETS/T.TSX",
          "<tileset name='T' tilewidth='8' tileheight='8' columns='4'><image source='../tiles.png'/></tileset>");
    write("map.tmx", mapXml({1, 1}, "<tileset firstgid='7' source='sets\\t.tsx' columns='2'/>"));
    const TileSet tileSet = orFail(load()).map.tileSets[0];
    EXPECT_EQ(tileSet.firstGid, Gid{7});
    EXPECT_EQ(tileSet.columns, 2);
}

TEST_F(Engine, Release100TakesOnlyFirstGidFromAReferenceAndFindsItsImageBesideTheMap)
{
    const QString image = "><image source='tiles.png'/></tileset>";
    write("SETS/T.TSX", "<tileset name='T' tilewidth='8' tileheight='8' columns='4'" + image);
    write("map.tmx", mapXml({1, 1}, "<tileset firstgid='7' source='sets/t.tsx' columns='2'/>"));
    const TileSet tileSet = orFail(load({})).map.tileSets[0];
    EXPECT_EQ(tileSet.firstGid, Gid{7});
    EXPECT_EQ(tileSet.columns, 4);

    write("SETS/T.TSX", "<tileset a='' b='' c='' d='' name='T' tilewidth='8' tileheight='8' columns='4'" + image);
    EXPECT_EQ(load({}).error().name(), "external-tileset");
}

TEST_F(Engine, Release100ReadsFourTilesetElementsWhateverTheirNames)
{
    writeMap({1, 1}, tilesetXml("none.png", 17, "name='Blocks'") + tilesetXml("tiles.png", 33) +
                         "<tileset firstgid='49' name='Objects'/>" + tilesetXml("tiles.png", 65));
    EXPECT_EQ(orFail(load({})).map.tileSets.size(), 2U);
    EXPECT_THAT(namesOf(orFail(load({})).quirks), ElementsAre("fifth-tileset"));
    EXPECT_EQ(orFail(load({Dialect::Manual})).map.tileSets.size(), 3U);
}

TEST_F(Engine, TheGameGetsEachObjectGroupOrOnlyTheLastWithEntitiesUndecoded)
{
    writeMap({1, 1}, "<objectgroup name='A'/><objectgroup name='B &amp; C'/>");
    QStringList names;
    const auto note = [&](const tiled::Element& group) { names << group.string("name"); };
    ASSERT_TRUE(load({Dialect::Manual, note}));
    ASSERT_TRUE(load({Dialect::Source, note}));
    EXPECT_THAT(names, ElementsAre("A", "B &amp; C", "B &amp; C"));
}

TEST_F(Engine, EachOfTheManualsLoadErrorsIsReported)
{
    write("BIG.PCX", encodePcx(IndexedImage({256, 256}), {}));
    const QString tiles = tilesetXml("tiles.png");
    const std::vector<std::pair<QString, const char*>> cases{
        {"<tileset/>", "No <map> tag found"},
        {"<map width='1'/>", "Missing width/height attributes"},
        {mapXml({1, 1}, ""), "No tilesets found"},
        {mapXml({1, 1}, tilesetXml("gone.png")), "Failed to load tileset"},
        {mapXml({1, 1}, tilesetXml("big.png")), "65,536 pixels"},
        {mapXml({1, 1},
                tilesetXml("tiles.png", 1, "a='' b='' c='' d='' e='' tilewidth='8' tileheight='8' columns='4'")),
         "columns is not among its first eight"},
        {mapXml({1, 1}, tiles + "<layer><data encoding='base64'>AQAAAA==</data></layer>"), "Unsupported encoding"},
        {mapXml({182, 181}, tiles), "Out of memory"},
        {mapXml({1, 1}, tiles + layerXml("1,1")), "overwrite the engine's memory"},
        {mapXml({1, 1}, tiles).leftJustified(65'501), "65,501 bytes"}};
    for (const auto& [xml, message] : cases) {
        write("map.tmx", xml);
        EXPECT_THAT(load().error().message, Mentions(message));
    }
    write("map.tmx", mapXml({1, 1}, tiles).leftJustified(65'500));
    EXPECT_TRUE(load());
}

TEST_F(Engine, AWindowIsDrawnClippedWithIndexZeroLeftAlone)
{
    writeMap({3, 2}, layerXml("1,2,3,4,0,6"));
    IndexedImage frame({12, 10}, paletteIndex(99));
    drawLayer(orFail(load()).map, Half::Front, {1, 0, 50, 50}, frame);
    EXPECT_THAT(numbersOf(cropped(frame, {0, 0, 12, 1})), ElementsAre(99, 2, 2, 2, 2, 2, 2, 2, 99, 3, 3, 3));
    EXPECT_THAT(numbersOf(cropped(frame, {6, 9, 6, 1})), ElementsAre(99, 99, 6, 6, 6, 6));
}

TEST_F(Engine, AGidOutsideItsImageIsStripedAndReported)
{
    writeMap({1, 1}, layerXml("17"));
    const view::Snapshot snapshot = look(view::View::AsIs);
    EXPECT_THAT(namesOf(snapshot.problems), Contains("gid-outside-image"));
    const IndexedImage frame = view::drawFrame(snapshot, {.area = {0, 0, 8, 8}}).indices;
    EXPECT_NE(frame.at(0, 0), frame.at(2, 0));
}

TEST_F(Engine, EachQuirkThatBitesIsNamed)
{
    write("long-sheet-name.png", sheetOf({4, 4}));
    write("big.png", sheetOf({1, 1}, {256, 256}));
    write("OTHER.PCX", encodePcx(IndexedImage({32, 32}, paletteIndex(1)), {white, white}));
    const QString tileset = "name='T' tilewidth='8' tileheight='8' columns='4'";
    const std::vector<std::pair<QString, const char*>> cases{
        {layerXml("2147483649"), "flipped-tiles"},
        {layerXml("1", "visible='0'"), "hidden-layer"},
        {layerXml("1", "opacity='0.5'"), "layer-style"},
        {"<group>" + layerXml("1") + "</group>", "grouped-layer"},
        {"<imagelayer><image source='tiles.png'/></imagelayer>", "image-layer"},
        {layerXml("1") + "<objectgroup/>" + layerXml("2"), "front-hides-back"},
        {tilesetXml("tiles.png", 17, "tilewidth='4' tileheight='4' columns='8'") + layerXml("1") + layerXml("17"),
         "merge-loses-art"},
        {tilesetXml("tiles.png", 17, "tilewidth='4' tileheight='4' columns='8'") + layerXml("17"), "tile-size"},
        {tilesetXml("tiles.png", 17, tileset + " spacing='1'") + layerXml("17"), "margin-spacing"},
        {tilesetXml("tiles.png", 17, "tilewidth='8' tileheight='8' columns='3'"), "stale-columns"},
        {tilesetXml("tiles.png", 40'000), "high-firstgid"},
        {tilesetXml("tiles.png", 17).repeated(4), "fifth-tileset"},
        {tilesetXml("long-sheet-name.png", 17), "long-name"},
        {tilesetXml("long-sheet-name.png", 17), "missing-pcx"},
        {layerXml("1", "", markedAsBlocks), "wrong-blocks"},
        {tilesetXml("tiles.png", 17, tileset, "<tileoffset x='1'/>") + layerXml("17"), "tile-offset"},
        {"<tileset firstgid='17' name='C'/>", "image-collection"},
        {"<layer><data encoding='base64'>AQAAAA==</data></layer>", "not-csv"},
        {layerXml(""), "short-layer"},
        {tilesetXml("big.png", 17), "sheet-too-large"},
        {tilesetXml("other.png", 17), "palette-differs"},
        {tilesetXml("tiles.png", 17, "columns='256' tilewidth='8' tileheight='8'"), "engine-load"},
        {"<objectgroup><object id='1' name='a' type='b' gid='1' x='0' y='0' width='1' height='1' "
         "rotation='9'/></objectgroup>",
         "ninth-attribute"},
        {"<objectgroup name='" + QString(256, 'x') + "'/>", "long-value"},
        {"<objectgroup name='&lt;'/>", "undecoded-entity"}};
    for (const auto& [body, name] : cases) {
        writeMap({1, 1}, body);
        EXPECT_THAT(namesOf(look(view::View::AsIs).problems), Contains(name));
    }
    writeMap({1, 1}, "<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk></data></layer>",
             "infinite='1'");
    EXPECT_THAT(namesOf(look(view::View::AsIs).problems), Contains("infinite-map"));

    writeMap({1, 1}, "<objectgroup><object/></objectgroup><objectgroup/>" + layerXml("1") + layerXml("2"));
    EXPECT_THAT(look(view::View::AsIs, {{"engine", {"manual"}}}).problems, IsEmpty());
    EXPECT_THAT(namesOf(look(view::View::AsIs).problems), ElementsAre("object-group-lost"));
}

TEST_F(Engine, TheBudgetCountsFourBytesACellOneForBlocksAndEveryPixel)
{
    const QString cells = repeatedCsv(64 * 64, [](int i) { return i % 64 < 10 ? 1 + (i % 2) : 0; });
    writeMap({64, 64}, layerXml(cells) + layerXml(cells, "", markedAsBlocks));
    const QJsonObject budget = toJson(look(view::View::AsIs).budget);
    EXPECT_EQ(budget["memory_rest"]["used"], 16'384 + 4'096 + (32 * 32));
    EXPECT_EQ(budget["memory_peak"]["used"], 21'504 + (2 * read("map.tmx").size()) + cells.size());
    EXPECT_EQ(budget["tiles"]["used"], 2);
    EXPECT_EQ(budget["busiest_screen"]["used"], 10 * 25);
}

} // namespace
} // namespace tile13::test
