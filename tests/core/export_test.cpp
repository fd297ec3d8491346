#include "core/image/pcx.h"
#include "tests/support/workspace.h"

#include <QJsonArray>
#include <QPainter>

namespace tile13::test {
namespace {

using view::View;

class Export : public Workspace {
protected:
    /// One tile of one row of pixels.
    void writeStrip(const QImage& strip, const QString& attributes = {}) const
    {
        write("strip.png", strip);
        write("map.tmx",
              mapXml({1, 1},
                     tilesetXml("strip.png", 1, text("tilewidth='{}' tileheight='{}'", strip.width(), strip.height())) +
                         layerXml("1"),
                     attributes, strip.size()));
    }

    /// GID 17 is half a tile.
    void writeHalfTile(const QString& layers, QRgb colour = colourOf(40)) const
    {
        QImage half(8, 8, QImage::Format_ARGB32);
        half.fill(0);
        QPainter(&half).fillRect(0, 0, 4, 8, QColor::fromRgba(colour));
        write("half.png", half);
        writeMap({1, 1}, tilesetXml("half.png", 17) + layers);
    }
};

TEST_F(Export, TheFirstObjectGroupSplitsTheHalvesEvenIfHiddenAndNested)
{
    writeMap({2, 1}, layerXml("1,0") + "<group visible='0'><objectgroup/></group>" + layerXml("0,2") +
                         layerXml("9,9", "visible='0'"));
    EXPECT_THAT(numbersOf(loaded().layers.back), ElementsAre(1, 0));
    EXPECT_THAT(numbersOf(loaded().layers.front), ElementsAre(0, 2));
    EXPECT_THAT(numbersOf(loaded({{"engine", {"manual"}}}).layers.back), ElementsAre(0, 2));
    EXPECT_THAT(numbersOf(loaded({{"swap-halves", {"true"}}}).layers.back), ElementsAre(0, 2));
}

TEST_F(Export, AFrontThatHidesBackIsReportedWithBothRemedies)
{
    writeMap({1, 1}, layerXml("1") + "<objectgroup/>" + layerXml("2"));
    EXPECT_THAT(exportMap({{"engine", {"manual"}}}).problems.at(0).help,
                testing::AllOf(Mentions("--engine source"), Mentions("--swap-halves")));
}

TEST_F(Export, AutoKeepsTheGidsUnlessTheMergeLosesArt)
{
    writeHalfTile(layerXml("17") + layerXml("5"));
    EXPECT_EQ(exportMap().facts["mode"].toString(), "keep");
    EXPECT_THAT(numbersOf(loaded().layers.back), ElementsAre(5));

    writeHalfTile(layerXml("5") + layerXml("17"));
    EXPECT_EQ(exportMap().facts["mode"].toString(), "bake");
    EXPECT_EQ(exportedPicture().pixel(0, 0), colourOf(40));
    EXPECT_EQ(exportedPicture().pixel(7, 0), colourOf(5));

    EXPECT_THAT(namesOf(exportMap({{"tiles", {"keep"}}}).problems), ElementsAre("merge-loses-art"));
    EXPECT_EQ(exportedPicture().pixel(7, 0), 0U);
}

TEST_F(Export, KeepRefusesWhatTheEngineWouldLoadWrongly)
{
    writeMap({1, 1}, layerXml("2147483649"));
    EXPECT_THAT(namesOf(exportMap({{"tiles", {"keep"}}}).problems), ElementsAre("cannot-keep"));
}

TEST_F(Export, BakeNumbersTheCommonestTileFirst)
{
    writeMap({6, 1}, layerXml("7,9,9,9,3,3"));
    EXPECT_THAT(numbersOf(loaded({{"tiles", {"bake"}}}).layers.back), ElementsAre(3, 1, 1, 1, 2, 2));
}

TEST_F(Export, ATranslucentFrontIsBlendedIntoBackOrElseCutAtHalf)
{
    writeHalfTile(layerXml("15") + "<objectgroup/>" + layerXml("17"), qRgba(0, 0, 0, 85));
    EXPECT_THAT(numbersOf(loaded().layers.front), ElementsAre(0));
    EXPECT_EQ(picture(View::Export).pixel(0, 0), qRgb(170, 8, 170));

    writeStrip(imageOf({2, 1}, {qRgba(255, 255, 255, 127), qRgba(255, 255, 255, 128)}));
    EXPECT_EQ(picture(View::Export), imageOf({2, 1}, {0, 0xFFFFFFFF}));
}

TEST_F(Export, OnlyTransparencyGetsIndexZeroWhichHoldsTheBackground)
{
    writeStrip(imageOf({3, 1}, {0, 0xFF000000, 0xFFFFFFFF}), "backgroundcolor='#0080ff'");
    exportMap();
    EXPECT_THAT(numbersOf(loaded().tileSets[0].image->indices), ElementsAre(0, 1, 2));
    EXPECT_EQ(read("out/MAP.PAL"), QByteArray::fromHex("00203f 000000 3f3f3f").leftJustified(768, 0));
}

TEST_F(Export, IndexedArtKeepsItsIndicesEvenWhereTwoShareAColour)
{
    QImage strip(4, 1, QImage::Format_Indexed8);
    strip.setColorTable({colourOf(1), colourOf(2), colourOf(3), colourOf(3)});
    for (int x = 0; x < 4; ++x)
        strip.setPixel(x, 0, 3 - x);
    writeStrip(strip);
    for (const char* mode : {"keep", "bake"})
        EXPECT_THAT(numbersOf(loaded({{"tiles", {mode}}}).tileSets[0].image->indices), ElementsAre(3, 2, 1, 4));
}

TEST_F(Export, IndexZeroOfASourcePcxIsTransparent)
{
    write("dos.pcx", encodePcx(IndexedImage({2, 1}, {paletteIndex(0), paletteIndex(1)}), {white, white}));
    write("map.tmx",
          mapXml({1, 1}, tilesetXml("dos.pcx", 1, "tilewidth='2' tileheight='1'") + layerXml("1"), "", {2, 1}));
    EXPECT_EQ(picture(View::Export), imageOf({2, 1}, {0, 0xFFFFFFFF}));
}

TEST_F(Export, UpTo255ColoursAreExactAndMoreAreQuantised)
{
    writeStrip(sheetOf({15, 17}, {1, 1}));
    EXPECT_EQ(picture(View::Export), sheetOf({15, 17}, {1, 1}));
    writeStrip(sheetOf({16, 16}, {1, 1}));
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("quantised"));
}

TEST_F(Export, ShownColoursStayExactWhenCoveredOnesOverflowThePalette)
{
    write("shown.png", sheetOf({20, 10}, {1, 1}));
    write("covered.png", sheetOf({20, 10}, {1, 1}, 1000));
    const QString size = "tilewidth='20' tileheight='10'";
    write("map.tmx", mapXml({1, 1},
                            tilesetXml("shown.png", 1, size) + tilesetXml("covered.png", 2, size) + layerXml("2") +
                                "<objectgroup/>" + layerXml("1"),
                            "", {20, 10}));
    EXPECT_EQ(picture(View::Export), sheetOf({20, 10}, {1, 1}));
}

TEST_F(Export, AFixedPaletteIsWrittenAsItIsAndReservedEntriesGoUnused)
{
    const QByteArray palette = QByteArray::fromHex("010203 3f0000 3e0000 00003f").leftJustified(768, 0);
    write("game.pal", palette);
    writeStrip(imageOf({2, 1}, {qRgb(255, 0, 0), qRgb(9, 9, 240)}));
    const SettingWords flags{{"palette", {path("game.pal")}}, {"reserve", {"1-1"}}};
    exportMap(flags);
    EXPECT_EQ(read("out/MAP.PAL"), palette);
    EXPECT_THAT(numbersOf(loaded(flags).tileSets[0].image->indices), ElementsAre(2, 3));
    EXPECT_THAT(numbersOf(loaded({{"reserve", {"0-99", "101"}}}).tileSets[0].image->indices),
                testing::UnorderedElementsAre(100, 102));
}

TEST_F(Export, AStillImageLayerBecomesTheBackdrop)
{
    write("sky.png", sheetOf({2, 1}, {160, 200}, 30));
    for (const char* placing : {"", "offsetx='-160' offsety='-100'"}) {
        writeMap({1, 1},
                 text("<imagelayer parallaxx='0' parallaxy='0' {}><image source='sky.png'/></imagelayer>", placing) +
                     layerXml("0"));
        const QJsonObject facts = exportMap({{"png", {"true"}}}).facts;
        EXPECT_EQ(at6Bits(QImage(path("out/" + facts["outputs"][0]["backdrop"].toString().replace("PCX", "PNG")))),
                  sheetOf({2, 1}, {160, 200}, 30));
        EXPECT_EQ(exportedPicture().pixel(0, 0), 0U);
    }
}

TEST_F(Export, ABlockIsItsTilesIndexPlusOneInAnyTilesetEvenWhenHidden)
{
    writeMap({3, 1}, tilesetXml("tiles.png", 500) + layerXml("500,2147484149,0", "name='Collision [x]' visible='0'"));
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("collision-layer"));
    const SettingWords flags{{"blocks-layer", {"coll*[x]"}}};
    EXPECT_THAT(namesOf(exportMap(flags).problems), ElementsAre("blocks-tileset"));
    EXPECT_THAT(numbersOf(loaded(flags).blocks), ElementsAre(1, 2, 0));
}

TEST_F(Export, BlocksTakeOneOfTheFourSlotsExceptByTheManual)
{
    writeMap({4, 1}, tilesetXml("tiles.png", 17) + tilesetXml("tiles.png", 33) + tilesetXml("tiles.png", 49) +
                         tilesetXml("tiles.png", 65, "name='Blocks' tilewidth='8' tileheight='8'") +
                         layerXml("1,17,33,49") + layerXml("65,66,0,0", "", markedAsBlocks));
    const engine::TileMap manual = loaded({{"engine", {"manual"}}});
    EXPECT_THAT(numbersOf(manual.layers.front), ElementsAre(1, 17, 33, 49));
    EXPECT_THAT(numbersOf(manual.blocks), ElementsAre(1, 2, 0, 0));

    EXPECT_EQ(exportMap().facts["mode"], "bake");
    EXPECT_EQ(read("out/MAP.TMX").count("<tileset "), 2);
    EXPECT_EQ(exportedPicture().pixel(24, 0), colourOf(1));
    EXPECT_THAT(numbersOf(loaded().blocks), ElementsAre(1, 2, 0, 0));
}

TEST_F(Export, CollisionShapesCanBecomeBlocks)
{
    write("map.tmx",
          mapXml({3, 1},
                 tilesetXml(
                     "tiles.png", 1, "tilewidth='8' tileheight='8'",
                     "<tile id='0'><objectgroup><object x='-0.5' width='9' height='8'/></objectgroup></tile>"
                     "<tile id='1'><objectgroup><object type='platform' width='8' height='2'/></objectgroup></tile>") +
                     layerXml("3,1,2")));
    EXPECT_THAT(numbersOf(loaded({{"blocks-from-shapes", {"true"}}}).blocks), ElementsAre(0, 1, 2));
}

TEST_F(Export, WhatTheEngineWouldLoseOfAnObjectBecomesAProperty)
{
    const QString story(300, 's');
    const QString points = QString("10,20 ").repeated(60).trimmed();
    writeMap({1, 1}, text("<objectgroup offsetx='5'><object id='1' name='a' type='b' gid='1' x='1' y='8' width='8' "
                          "height='8' rotation='90'><properties><property name='story' value='{}'/>"
                          "</properties></object><object id='2'><polyline points='{}'/></object></objectgroup>",
                          story, points));
    exportMap();
    const tiled::Map map = orFail(readMap("out/MAP.TMX"));
    const std::vector<tiled::Object>& objects = map.layers[0].objects;
    EXPECT_EQ(objects[0].position, QPointF(6, 8));
    EXPECT_EQ(findProperty(objects[0].properties, u"rotation")->value, "90");
    EXPECT_EQ(findProperty(objects[0].properties, u"story")->value, story);
    EXPECT_EQ(findProperty(objects[1].properties, u"polyline.points")->value, points);
    EXPECT_THAT(look(View::AsIs, {}, "out/MAP.TMX").problems, IsEmpty());
}

TEST_F(Export, ATileObjectHasItsPictureInACollectionThatStandsLast)
{
    write("coin.png", sheetOf({1, 1}, {4, 6}, 60));
    writeMap({1, 1}, "<tileset firstgid='300' name='Objects'><tile id='3'><image source='coin.png'/></tile></tileset>"
                     "<objectgroup name='Loot'><object id='1' gid='303' x='2' y='8'/></objectgroup><objectgroup "
                     "name='Exits'><object id='2'/></objectgroup>");
    for (const char* dialect : {"manual", "source"}) {
        exportMap({{"engine", {dialect}}});
        const tiled::Map map = orFail(readMap("out/MAP.TMX"));
        EXPECT_THAT(read("out/MAP.TMX"), Mentions(R"(gid="303" x="2" y="8")"));
        EXPECT_EQ(map.tilesets.back().tileset->pictureOf(3)->pixels({0, 0, 1, 1}).at(0, 0), (Rgba{207, 60, 255, 255}));
        EXPECT_THAT(QString(read("out/MAP.TMX")).section("<tileset ", -1), Mentions(R"(name="Objects" tilewidth)"));
    }
    const tiled::Map source = orFail(readMap("out/MAP.TMX"));
    ASSERT_EQ(source.layers.size(), 1U);
    EXPECT_EQ(findProperty(source.layers[0].objects.at(1).properties, u"group")->value, "Exits");
}

TEST_F(Export, ATileObjectKeepsItsOwnPictureWhereItsTileWasFittedToACell)
{
    write("wide.png", sheetOf({1, 1}, {16, 8}, 60));
    write("map.tmx", mapXml({1, 1}, "<tileset firstgid='1' name='Wide' tilerendersize='grid'><tile id='0'><image "
                                    "source='wide.png'/></tile></tileset>" +
                                        layerXml("1") + "<objectgroup><object id='1' gid='1' y='8'/></objectgroup>"));
    EXPECT_EQ(exportMap().facts["mode"], "keep");
    const tiled::Map map = orFail(readMap("out/MAP.TMX"));
    const tiled::TileRef tile = map.layers.back().objects.at(0).tile.value_or(tiled::TileRef());
    ASSERT_NE(tile.tileset, nullptr);
    EXPECT_EQ(tile.tileset->pictureOf(tile.id)->image().size(), QSize(16, 8));
}

TEST_F(Export, TrueColourArtInTheColourOfEntry0CanBeKept)
{
    write("tiles.png", imageOf({8, 8}, QList<QRgb>(64, qRgb(0, 0, 0))));
    write("black.gpl", "GIMP Palette\n0 0 0\n0 0 0\n");
    writeMap({1, 1}, layerXml("1"));
    EXPECT_EQ(exportMap({{"palette", {path("black.gpl")}}}).facts["mode"], "keep");
}

TEST_F(Export, BlocksMoveWithTheirGroupToTheNearestCell)
{
    writeMap({3, 1},
             "<group offsetx='7' offsety='3'>" + layerXml("1,2,3", "name='Walls'", markedAsBlocks) + "</group>");
    EXPECT_THAT(numbersOf(loaded().blocks), ElementsAre(0, 1, 2));
}

TEST_F(Export, AStillImageOverTheTilesIsReportedAsGoingBehindThem)
{
    writeMap({1, 1},
             layerXml("1") + "<imagelayer parallaxx='0' parallaxy='0'><image source='tiles.png'/></imagelayer>");
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("backdrop-order"));
}

TEST_F(Export, MergedObjectLayersKeepWhatTheySayOfThemselves)
{
    const QString group =
        "<objectgroup name='Foes' visible='{}'><properties><property name='n' value='{}'/></properties></objectgroup>";
    writeMap({1, 1}, QString(group).replace("{}", "0") + QString(group).replace("{}", "1"));
    exportMap({{"engine", {"source"}}});
    QStringList found;
    const tiled::Map map = orFail(readMap("out/MAP.TMX"));
    for (const tiled::Property& property : map.layers.at(0).properties)
        found << property.name + '=' + property.value;
    EXPECT_THAT(found, ElementsAre("Foes.n=0", "Foes.visible=false", "tile13.Foes.n=1"));
}

TEST_F(Export, MarkersBecomeObjectsAndAreNotDrawn)
{
    write("map.tmx", mapXml({2, 1}, tilesetXml("tiles.png", 1, "name='T' tilewidth='8' tileheight='8'",
                                               "<tile id='0' class='Hero'/>") +
                                        layerXml("0,1", "name='Spawns'")));
    exportMap({{"marker-layer", {"spawn?"}}});
    EXPECT_THAT(read("out/MAP.TMX"), Mentions(R"(name="Hero" type="Hero" x="8" y="0" width="8" height="8")"));
    EXPECT_EQ(exportedPicture().pixel(8, 0), 0U);
}

TEST_F(Export, AMapOverALimitIsRefusedWithItsFiguresOrCutIntoAsFewAsFit)
{
    // 90,000 cells of 2 bytes need three files.
    writeMap({300, 300}, layerXml(repeatedCsv(90'000, [](int i) { return 1 + (i % 7); })));
    const Problem refusal = exportMap().problems.at(0);
    EXPECT_THAT(describe(refusal),
                testing::AllOf(Mentions("65,500"), Mentions("90,000 cells"), Mentions("into 3 maps")));
    EXPECT_EQ(exportMap({{"sections", {"true"}}}).facts["outputs"].toArray().size(), 3);
}

TEST_F(Export, AMapOfExactlyTheMostBytesIsOneFile)
{
    const auto writePadded = [this](qsizetype padding) {
        writeMap({9, 9}, "<properties><property name='pad' value='" + QString(padding, 'x') + "'/></properties>" +
                             layerXml(repeatedCsv(81, [](int i) { return i % 16; })) +
                             "<objectgroup><object id='1' x='12.5'/><object id='2'/></objectgroup><objectgroup/>" +
                             layerXml(repeatedCsv(81, [](int i) { return i % 3; }), "", markedAsBlocks));
    };
    write("tile13.toml", "tiles = 'bake'");
    writePadded(1000);
    exportMap();
    const qsizetype room = 65'500 - read("out/MAP.TMX").size();
    writePadded(1000 + room);
    EXPECT_TRUE(exportMap().succeeded());
    EXPECT_EQ(read("out/MAP.TMX").size(), 65'500);
    writePadded(1001 + room);
    EXPECT_FALSE(exportMap().succeeded());
}

TEST_F(Export, SectionsShareOutTheObjectsAndMoveThem)
{
    QString objects;
    for (int id = 1; id <= 3000; ++id)
        objects += text("<object id='{}' name='crate' x='{}' y='{}'/>", id, (id * 7 % 330) - 5, id / 10);
    writeMap({40, 40},
             layerXml(repeatedCsv(1600, [](int) { return 1; })) + "<objectgroup>" + objects + "</objectgroup>");
    const QJsonArray outputs = exportMap({{"sections", {"true"}}}).facts["outputs"].toArray();
    EXPECT_EQ(outputs.size(), 3);
    QSet<int> seen;
    for (const QJsonValue output : outputs) {
        const tiled::Map section = orFail(readMap("out/" + output["tmx"].toString()));
        for (const tiled::Object& object : section.layers.at(1).objects) {
            EXPECT_EQ(object.position + QPoint(output["x"].toInt(), output["y"].toInt()) * 8,
                      QPoint((object.id * 7 % 330) - 5, object.id / 10));
            seen << object.id;
        }
    }
    EXPECT_EQ(seen.size(), 3000);
}

TEST_F(Export, SectionsHaveTheirOwnSheetsWhereFourCannotHoldTheTiles)
{
    // A sheet holds 15 tiles of 64x64.
    write("many.png", sheetOf({10, 10}, {64, 64}));
    write("map.tmx", mapXml({10, 10},
                            tilesetXml("many.png", 1, "tilewidth='64' tileheight='64'") +
                                layerXml(repeatedCsv(100, [](int i) { return i + 1; })),
                            "", {64, 64}));
    EXPECT_EQ(look(View::Export).dos->sections.size(), 2U);
    EXPECT_EQ(picture(View::Export), sheetOf({10, 10}, {64, 64}));
}

} // namespace
} // namespace tile13::test
