#include "core/image/pcx.h"
#include "core/rip/rip_files.h"
#include "tests/support/dice.h"
#include "tests/support/workspace.h"

#include <QPainter>
#include <QStandardPaths>

namespace tile13::test {
namespace {

using view::View;

/// A tile of noise that is the same for the same `number`.
QImage noise(int number, QSize size = {16, 16})
{
    Dice dice(number);
    QImage tile(size, QImage::Format_ARGB32);
    forEachCell(tile.rect(), [&](Cell at) { tile.setPixel(at.point(), colourOf(dice.between(1, 50))); });
    tile.setPixel(0, 0, colourOf(51 + (number % 200)));
    return tile;
}

QImage mosaic(int columns, const QList<QImage>& tiles)
{
    const QSize tile = tiles.first().size();
    QImage picture(columns * tile.width(), static_cast<int>(tiles.size()) / columns * tile.height(),
                   QImage::Format_ARGB32);
    QPainter painter(&picture);
    for (int i = 0; i < tiles.size(); ++i)
        painter.drawImage(i % columns * tile.width(), i / columns * tile.height(), tiles[i]);
    return picture;
}

QImage distinctTiles(int count)
{
    QList<QImage> tiles;
    for (int i = 0; i < count; ++i)
        tiles << noise(i);
    return mosaic(1, tiles);
}

class Rip : public Workspace {
protected:
    // NOLINTNEXTLINE(*-nodiscard): some tests look only at the files
    rip::Report rip(const QImage& picture, rip::Request request = {}, const QString& name = "art.png") const
    {
        write(name, picture);
        request.pictures << path(name);
        request.folder = path("out");
        return orFail(rip::ripFiles(request));
    }

    [[nodiscard]] QImage rebuilt(const QString& stem = "ART") const
    {
        return at6Bits(picture(View::Tiled, {}, "out/" + stem + ".TMX"));
    }
};

TEST_F(Rip, TilesAreNumberedByFirstAppearanceAcrossPicturesOnOnePage)
{
    write("first.png", mosaic(2, {noise(7), noise(7), noise(3), noise(3)}));
    rip(mosaic(2, {noise(5), noise(3)}), {.pictures = {path("first.png")}});
    EXPECT_EQ(read("out/FIRST.LVL"),
              "T13L" + QByteArray::fromHex("01 01 0000 0200 0200 1000 1000 03000000  00 00 01 01"));
    EXPECT_EQ(read("out/ART.LVL").sliced(20), QByteArray::fromHex("02 01"));
    EXPECT_EQ(decodePcx(read("out/TILES.PCX")).header.size, QSize(320, 200));
}

TEST_F(Rip, PastTheLimitNothingIsWrittenAndPast256CellsHave16Bits)
{
    EXPECT_THAT(describe(rip(distinctTiles(241)).problems.at(0)),
                testing::AllOf(Mentions("241 tiles"), Mentions("--max-tiles")));
    EXPECT_FALSE(QFileInfo::exists(path("out")));
    EXPECT_THAT(rip(distinctTiles(256), {.options = {.maxTiles = 300}}).pages, ElementsAre("TILES.PCX", "TILES2.PCX"));
    EXPECT_EQ(read("out/ART.LVL").size(), 20 + 256);
    rip(distinctTiles(257), {.options = {.maxTiles = 300}});
    EXPECT_EQ(read("out/ART.LVL").last(4), QByteArray::fromHex("ff00 0001"));
}

TEST_F(Rip, IndexedArtKeepsItsIndicesAndZeroIsAColourUnlessToldOtherwise)
{
    QImage art(16, 16, QImage::Format_Indexed8);
    art.setColorTable({colourOf(9), colourOf(5), colourOf(5)});
    art.fill(2);
    art.setPixel(0, 0, 0);
    art.setPixel(1, 0, 1);
    rip(art);
    EXPECT_THAT(numbersOf(cropped(decodePcx(read("out/TILES.PCX")).image.indices, {0, 0, 3, 1})), ElementsAre(0, 1, 2));
    EXPECT_EQ(picture(View::Export, {}, "out/ART.TMX"), at6Bits(art));
    rip(art, {.options = {.zeroIsTransparent = true}, .fresh = true});
    EXPECT_EQ(rebuilt().pixel(0, 0), 0U);
}

TEST_F(Rip, AMirrorImageIsAnotherTileUnlessMirrorsAreMatched)
{
    const QImage art = mosaic(3, {noise(1), noise(1).mirrored(true, false), noise(1).mirrored(true, true)});
    EXPECT_EQ(rip(art).library.tiles.size(), 3U);
    EXPECT_EQ(rip(art, {.options = {.matchesMirrors = true}, .fresh = true}).library.tiles.size(), 1U);
    EXPECT_EQ(read("out/ART.LVL").sliced(20), QByteArray::fromHex("0000 0080 00c0"));
    EXPECT_EQ(rebuilt(), at6Bits(art));
}

TEST_F(Rip, AShiftedGridIsFoundAndThePaddingReported)
{
    Dice dice(1);
    QList<QImage> tiles;
    for (int i = 0; i < 100; ++i)
        tiles << noise(dice.between(0, 3));
    const QImage art = mosaic(10, tiles).copy(5, 13, 150, 140);
    const rip::Report report = rip(art, {.options = {.offset = std::nullopt}});
    EXPECT_EQ(report.library.offsetOf(report.library.pictures[0]), QPoint(11, 3));
    EXPECT_THAT(report.problems.at(0).message, Mentions("5 left, 13 above, 5 right and 7 below"));
    EXPECT_EQ(rebuilt().copy(5, 13, 150, 140), at6Bits(art));
}

TEST_F(Rip, ChangedArtAddsTilesWithoutRenumberingOrLosingTheTilesetsNotes)
{
    const QImage old = mosaic(2, {noise(1), noise(2)});
    rip(old, {}, "old.png");
    write("out/TILES.TSX", read("out/TILES.TSX").replace("</tileset>", "<tile id='1' type='Lava'/></tileset>"));
    rip(mosaic(2, {noise(3), noise(2)}));
    EXPECT_EQ(read("out/ART.LVL").sliced(20), QByteArray::fromHex("02 01"));
    EXPECT_EQ(rebuilt("OLD"), at6Bits(old));
    EXPECT_THAT(read("out/TILES.TSX"), Mentions("Lava"));
}

TEST_F(Rip, AnotherTilesetKeepsItsNumbersDuplicatesIncluded)
{
    write("sheet.png", mosaic(3, {noise(1), noise(1), noise(2)}));
    rip(mosaic(3, {noise(4), noise(2), noise(1)}), {.into = path("sheet.png")});
    EXPECT_EQ(read("out/ART.LVL").sliced(20), QByteArray::fromHex("03 02 00"));
}

TEST_F(Rip, NoLaterRipTakesTilesFromTheFoldersLevelsUnlessItIsFresh)
{
    write("sheet.png", noise(1));
    write("other.png", noise(2));
    rip(noise(3), {.into = path("sheet.png")});
    rip(noise(4), {.into = path("sheet.png")}, "b.png");
    EXPECT_EQ(rebuilt(), at6Bits(noise(3)));
    EXPECT_EQ(read("out/B.LVL").sliced(20), QByteArray::fromHex("02"));

    rip::Request request{.pictures = {path("b.png")}, .folder = path("out"), .into = path("other.png")};
    EXPECT_EQ(rip::ripFiles(request).error().name(), "would-renumber");
    request.into.clear();
    QFile::remove(path("out/TILES.TSX"));
    EXPECT_EQ(rip::ripFiles(request).error().name(), "would-renumber");
    request.fresh = true;
    EXPECT_EQ(orFail(rip::ripFiles(request)).library.tiles.size(), 1U);
}

TEST_F(Rip, TransparentZeroLeavesEarlierLevelsAsTheyWere)
{
    const QImage sky = indexed(sheetOf({1, 1}, {16, 16}));
    rip(sky);
    rip(sky, {.options = {.zeroIsTransparent = true}}, "tree.png");
    EXPECT_EQ(rebuilt().pixel(0, 0), colourOf(1));
    EXPECT_EQ(rebuilt("TREE").pixel(0, 0), 0U);
}

TEST_F(Rip, TheFoldersOwnSheetIsNotOverwrittenWhenItIsOneOfThePictures)
{
    rip(noise(1));
    write("b.png", noise(2));
    EXPECT_EQ(rip::ripFiles({.pictures = {path("out/TILES.PNG"), path("b.png")}, .folder = path("out")}).error().name(),
              "overwrites-input");
}

TEST_F(Rip, AnotherTilesetLosesItsOffsetAndKeepsTheFilesThatItNames)
{
    write("sheet.png", noise(1));
    write(
        "sheet.tsx",
        "<tileset name='S' tilewidth='16' tileheight='16'><tileoffset x='3' y='3'/><image source='sheet.png'/>"
        "<tile id='0'><properties><property name='sound' type='file' value='step.wav'/></properties></tile></tileset>");
    rip(noise(2), {.into = path("sheet.tsx")});
    EXPECT_EQ(rebuilt(), at6Bits(noise(2)));
    EXPECT_THAT(read("out/TILES.TSX"), Mentions("\"../step.wav\""));
}

TEST_F(Rip, NearDuplicatesAreListedAndMergedFirstWithTheErrorStated)
{
    QImage speck = noise(1);
    speck.setPixel(3, 3, colourOf(300));
    const rip::Report listed = rip(mosaic(4, {noise(1), noise(2), speck, noise(1)}),
                                   {.options = {.maxTiles = 2}, .listsNearDuplicates = true});
    ASSERT_EQ(listed.nearDuplicates.size(), 1U);
    EXPECT_EQ(listed.nearDuplicates[0].tile, 2U);
    EXPECT_EQ(listed.nearDuplicates[0].pixels, 1);

    const rip::Report reduced =
        rip(mosaic(4, {noise(1), noise(2), speck, noise(1)}), {.options = {.maxTiles = 2, .reduces = true}});
    EXPECT_THAT(reduced.problems.at(0).message, Mentions("1 of 1,024 pixels"));
    EXPECT_EQ(rebuilt(), at6Bits(mosaic(4, {noise(1), noise(2), noise(1), noise(1)})));
}

TEST_F(Rip, TiledDrawsARippedMapAsItsPictureEvenInTooManyColours)
{
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    for (const QImage& art : {distinctTiles(30), sheetOf({16, 16}, {2, 2}), sheetOf({32, 32}, {1, 1})}) {
        rip(art, {.fresh = true});
        ASSERT_EQ(run("tmxrasterizer", {"--no-smoothing", "out/ART.TMX", "tiled.png"}).status, 0);
        EXPECT_EQ(at6Bits(QImage(path("tiled.png"))), at6Bits(art));
    }
}

TEST_F(Rip, ARenderedLevelRipsBackToItself)
{
    QStringList levels{sourcePath("resources/sample/ridge.tmx")};
    if (const QString corpus = sourcePath("../shared/corpus/tiled/examples/orthogonal-outside.tmx");
        QFileInfo::exists(corpus))
        levels << corpus;
    for (const QString& level : levels) {
        const QImage art = picture(View::Export, {}, level);
        rip(art, {.options = {.maxTiles = 1000}, .fresh = true});
        EXPECT_EQ(picture(View::Export, {}, "out/ART.TMX"), art);
    }
}

TEST_F(Rip, RandomPicturesAreRebuiltExactlyFromExactlyTheirDistinctTiles)
{
    for (int seed = 0; seed < 25; ++seed) {
        Dice dice(seed);
        const QSize tile{dice.between(1, 24), dice.between(1, 24)};
        const int columns = dice.between(1, 9);
        QList<QImage> tiles;
        QSet<int> distinct;
        for (int count = columns * dice.between(1, 9); count > 0; --count)
            tiles << noise(*distinct.insert(dice.between(0, 30)), tile);
        const QImage art = mosaic(columns, tiles);
        const rip::Report report = rip(seed % 2 == 0 ? art : indexed(art), {.options = {tile}, .fresh = true});
        EXPECT_EQ(std::ssize(report.library.tiles), distinct.size()) << seed;
        EXPECT_EQ(rebuilt(), at6Bits(art)) << seed;
    }
}

} // namespace
} // namespace tile13::test
