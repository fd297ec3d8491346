#include "core/tiled/map_picture.h"
#include "core/tiled/shapes.h"
#include "tests/core/pictures.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

using view::View;

/// Each case is drawn by Tiled's rules, and by the engine from the export.
class TiledDrawing : public Workspace {
protected:
    void expectPicture(const QImage& expected) const
    {
        EXPECT_EQ(at6Bits(picture(View::Tiled)), expected);
        EXPECT_EQ(picture(View::Export, {{"engine", {"source"}}}), expected);
    }

    static QImage colours(QSize size, const QList<int>& numbers)
    {
        QList<QRgb> pixels;
        for (const int number : numbers)
            pixels << (number == 0 ? 0 : colourOf(number));
        return imageOf(size, pixels);
    }
};

TEST_F(TiledDrawing, ATileIsTransposedAndThenMirrored)
{
    write("one.png", sheetOf({2, 2}, {1, 1}));
    write("map.tmx", mapXml({4, 1},
                            tilesetXml("one.png", 1, "tilewidth='2' tileheight='2'") +
                                layerXml("536870913,2684354561,1610612737,268435457"),
                            "", {2, 2}));
    expectPicture(colours({8, 2}, {1, 3, 3, 1, 2, 4, 1, 2, 2, 4, 4, 2, 1, 3, 3, 4}));
}

TEST_F(TiledDrawing, ColumnsComeFromTheRealImage)
{
    write("a.png", sheetOf({33, 33}, {1, 1}));
    write("b.png", sheetOf({17, 9}, {1, 1}));
    write("map.tmx", mapXml({1, 1}, tilesetXml("a.png", 1, "tilewidth='16' tileheight='16' spacing='1' columns='7'") +
                                        tilesetXml("b.png", 9, "tilewidth='8' tileheight='8' margin='1'")));
    const tiled::Map map = orFail(readMap());
    EXPECT_EQ(map.tilesets[0].tileset->sourceOf(3).value_or(tiled::TileSource()).rect, QRect(17, 17, 16, 16));
    EXPECT_EQ(map.tilesets[1].tileset->sheetGrid(), QSize(2, 1));
}

TEST_F(TiledDrawing, AGidBelongsToTheHighestFirstGidWhateverTheCounts)
{
    write("b.png", sheetOf({1, 1}, {8, 8}, 50));
    writeMap({1, 1}, tilesetXml("b.png", 2) + layerXml("2"));
    expectPicture(sheetOf({1, 1}, {8, 8}, 50));
}

TEST_F(TiledDrawing, ATallTileSpillsUpwards)
{
    write("tall.png", sheetOf({1, 2}));
    write("map.tmx", mapXml({1, 3}, tilesetXml("tall.png", 1, "tilewidth='8' tileheight='16'") + layerXml("0,1,0")));
    expectPicture(sheetOf({1, 2}).copy(0, 0, 8, 24));
}

TEST_F(TiledDrawing, RenderOrderDecidesBetweenOverlappingTiles)
{
    write("wide.png", sheetOf({2, 1}, {2, 1}));
    const QString body = tilesetXml("wide.png", 1, "tilewidth='2' tileheight='1'") + layerXml("1,2,0");
    write("map.tmx", mapXml({3, 1}, body, "", {1, 1}));
    expectPicture(colours({3, 1}, {1, 2, 2}));
    write("map.tmx", mapXml({3, 1}, body, "renderorder='left-down'", {1, 1}));
    expectPicture(colours({3, 1}, {1, 1, 2}));
}

TEST_F(TiledDrawing, AColourKeyAppliesToSheetsButNotToCollections)
{
    write("key.png", imageOf({1, 1}, {colourOf(1)}));
    const QString image = text("<image source='key.png' trans='{:06x}'/>", colourOf(1) & 0xFFFFFF);
    write("map.tmx",
          mapXml({2, 1},
                 "<tileset firstgid='1' tilewidth='1' tileheight='1'>" + image +
                     "</tileset><tileset firstgid='2'><tile id='5'>" + image + "</tile></tileset>" + layerXml("1,7"),
                 "", {1, 1}));
    expectPicture(colours({2, 1}, {0, 1}));
}

TEST_F(TiledDrawing, APartOfAnEmbeddedImageIsFittedToTheGrid)
{
    const QString data = bytesOf(sheetOf({4, 1}, {1, 1})).toBase64();
    write("map.tmx", mapXml({1, 1},
                            "<tileset firstgid='1' tilerendersize='grid' fillmode='preserve-aspect-fit'><tile id='0' "
                            "x='1' y='0' width='2' height='1'><image format='png'><data encoding='base64'>" +
                                data + "</data></image></tile></tileset>" + layerXml("1"),
                            "", {4, 4}));
    expectPicture(colours({4, 4}, {0, 0, 0, 0, 2, 2, 3, 3, 2, 2, 3, 3, 0, 0, 0, 0}));
}

TEST_F(TiledDrawing, AnImageLayerRepeatsFromItsOffset)
{
    write("strip.png", sheetOf({2, 1}, {1, 1}));
    write("map.tmx",
          mapXml({4, 2}, "<imagelayer offsetx='1' offsety='1' repeatx='1'><image source='strip.png'/></imagelayer>", "",
                 {1, 1}));
    expectPicture(colours({4, 2}, {0, 0, 0, 0, 2, 1, 2, 1}));
}

TEST_F(TiledDrawing, AnInfiniteMapHasAllItsChunksAndItsObjectsMoveWithTheOrigin)
{
    QString chunks;
    for (const int x : {-16, 0, 16})
        chunks += text("<chunk x='{}' y='0' width='16' height='16'>{}</chunk>", x,
                       repeatedCsv(256, [x](int) { return 2 + (x / 16); }));
    writeMap({10, 10},
             "<layer><data encoding='csv'>" + chunks +
                 "</data></layer><objectgroup><object id='1' x='-8' y='4'/></objectgroup>",
             "infinite='1'");
    expectPicture(sheetOf({3, 1}, {128, 128}));
    EXPECT_EQ(exportMap().facts.value("outputs")[0]["x"], -16);
    EXPECT_THAT(read("out/MAP.TMX"), Mentions(R"(x="120" y="4")"));
}

TEST_F(TiledDrawing, AScreenPlaysParallaxAndAnimations)
{
    write("map.tmx", mapXml({80, 30},
                            tilesetXml("tiles.png", 1, "tilewidth='8' tileheight='8'",
                                       "<tile id='0'><animation><frame tileid='4' duration='100'/><frame tileid='8' "
                                       "duration='100'/></animation></tile>") +
                                layerXml(repeatedCsv(2400, [](int i) { return i == 10 ? 1 : 0; }), "parallaxx='0.5'"),
                            "parallaxoriginx='160'"));
    const view::Snapshot snapshot = look(View::Tiled);
    const auto pixelAt = [&](int x, int milliseconds) {
        const Rgba pixel =
            view::drawFrame(snapshot, {.area = {40, 0, 320, 200}, .milliseconds = milliseconds}).pixels.at(x, 0);
        return qRgba(pixel.r, pixel.g, pixel.b, pixel.a);
    };
    // The tile is at 80, and moves by half of the 40 pixels that the view's centre is from the origin.
    EXPECT_EQ(pixelAt(59, 0), 0U);
    EXPECT_EQ(pixelAt(60, 0), colourOf(5));
    EXPECT_EQ(pixelAt(60, 350), colourOf(9));
}

/// The largest difference in any channel between our picture of a fixture and tmxrasterizer's.
int differenceFromTiled(const Workspace& workspace, const QString& name)
{
    const QString stem = sourcePath("tests/fixtures/formats/drawing/" + name);
    const QImage ours = shown(tiled::pictureOf(std::make_shared<tiled::Map>(orFail(workspace.readMap(stem + ".tmx")))));
    return largestDifference(ours, QImage(stem + ".png").convertToFormat(QImage::Format_ARGB32));
}

TEST_F(TiledDrawing, FlippedTilesScaledToTheGridShowThePixelsThatTiledPicks)
{
    for (const char* name : {"halved", "two-thirds", "fitted"})
        EXPECT_EQ(differenceFromTiled(*this, name), 0) << name;
}

TEST_F(TiledDrawing, AMapIsASheetWithItsBackgroundOffsetsAndScaledTileObjects)
{
    EXPECT_EQ(differenceFromTiled(*this, "metatiles"), 0);
}

TEST_F(TiledDrawing, ALayerHasItsOwnBlendModeAndNotItsGroups)
{
    // tmxrasterizer blends at 16 bits a channel, and the editor at 8.
    EXPECT_LE(differenceFromTiled(*this, "blended"), 1);
}

TEST_F(TiledDrawing, ARotatedTileObjectInAMapThatStandsForAnImageIsRefused)
{
    write("meta.tmx",
          mapXml({1, 1}, tilesetXml("tiles.png") + "<objectgroup><object gid='1' rotation='9'/></objectgroup>"));
    write("map.tmx", mapXml({1, 1}, tilesetXml("meta.tmx") + layerXml("1")));
    EXPECT_THAT(describe(exportMap().problems.at(0)), testing::AllOf(Mentions("meta.tmx:4"), Mentions("rotated")));
}

TEST_F(TiledDrawing, CollisionShapesComeFromTemplatesAndGoWithThePicture)
{
    write(
        "ledge.tx",
        "<template><tileset firstgid='1' source='set.tsx'/><object type='platform' width='4' height='2'/></template>");
    write("set.tsx", "<tileset tilewidth='8' tileheight='8' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
                     "<tileoffset x='1' y='0'/><image source='tiles.png'/><tile id='0'><objectgroup offsety='1'>"
                     "<object template='ledge.tx' x='1' y='2'/></objectgroup></tile></tileset>");
    write("map.tmx", mapXml({1, 1}, "<tileset firstgid='1' source='set.tsx'/>", "", {32, 16}));
    const tiled::Map map = orFail(readMap());
    EXPECT_EQ(map.detailsOf({1})->collisionShapes.at(0).type, "platform");
    // The picture is doubled and centred, and so with its offset it lies from 10 to 26.
    EXPECT_EQ(collisionOutlines(map, {1}).at(0).bounds(), QRectF(12, 6, 8, 4));
    EXPECT_EQ(collisionOutlines(map, tiled::Gid::of(1, {true})).at(0).bounds(), QRectF(16, 6, 8, 4));
}

TEST_F(TiledDrawing, TheParallaxOriginHasTheSignThatItHadInTheTiledThatSavedIt)
{
    const auto originIn = [this](const char* version) {
        writeMap({1, 1}, "", text("tiledversion='{}' parallaxoriginx='5' parallaxoriginy='-7'", version));
        return orFail(readMap()).parallaxOrigin;
    };
    EXPECT_EQ(originIn("1.9.2"), QPointF(5, -7));
    EXPECT_EQ(originIn("1.11.0"), QPointF(-5, 7));
}

} // namespace
} // namespace tile13::test
