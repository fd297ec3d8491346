#include "core/image/pcx.h"
#include "core/rip/likeness.h"
#include "tests/core/pictures.h"
#include "tests/core/ripping.h"

#include <QStandardPaths>

#include <numeric>

namespace tile13::test {
namespace {

using view::View;

TEST_F(Rip, TilesAreNumberedByFirstAppearanceAcrossPicturesOnOnePage)
{
    write("first.png", mosaic(2, {noise(7), noise(7), noise(3), noise(3)}));
    rip(mosaic(2, {noise(5), noise(3)}), {.pictures = {path("first.png")}});
    EXPECT_EQ(read("out/FIRST.LVL"),
              "T13L" + QByteArray::fromHex("01 01 0000 0200 0200 1000 1000 03000000  00 00 01 01"));
    EXPECT_EQ(read("out/ART.LVL").sliced(20), QByteArray::fromHex("02 01"));
    EXPECT_EQ(decodePcx(read("out/TILES.PCX")).header.size(), QSize(320, 200));
}

TEST_F(Rip, PastTheLimitNothingIsWrittenAndPast256CellsHave16Bits)
{
    EXPECT_THAT(describe(rip(distinctTiles(241), {.options = {.maxTiles = 240}}).problems.at(0)),
                testing::AllOf(Mentions("241 tiles"), Mentions("--max-tiles"), Mentions("[too-many-tiles]")));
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
    EXPECT_THAT(namesOf(report.problems), ElementsAre("padded"));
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
    EXPECT_THAT(namesOf(reduced.problems), ElementsAre("reduced"));
    EXPECT_THAT(reduced.problems.at(0).message, Mentions("1 of 1,024 pixels"));
    EXPECT_EQ(rebuilt(), at6Bits(mosaic(4, {noise(1), noise(2), noise(1), noise(1)})));
}

TEST_F(Rip, TiledDrawsARippedMapAsItsPictureEvenInTooManyColours)
{
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    for (const QImage& art : {distinctTiles(30), sheetOf({16, 16}, {2, 2}), sheetOf({32, 32}, {1, 1})}) {
        rip(art, {.options = {.scale = QSize(1, 1)}, .fresh = true});
        ASSERT_EQ(run("tmxrasterizer", {"--no-smoothing", "out/ART.TMX", "tiled.png"}).status, 0);
        EXPECT_EQ(at6Bits(QImage(path("tiled.png"))), at6Bits(art));
    }
}

TEST_F(Rip, TheSampleRipsBackToItself)
{
    const QImage art = picture(View::Export, {}, sourcePath("resources/sample/ridge.tmx"));
    rip(art);
    EXPECT_EQ(picture(View::Export, {}, "out/ART.TMX"), art);
}

TEST_F(Rip, APublicLevelRipsBackToItself)
{
    const QString level = sourcePath("../shared/corpus/tiled/examples/orthogonal-outside.tmx");
    if (!QFileInfo::exists(level))
        GTEST_SKIP() << "the public corpus is absent";
    const QImage art = picture(View::Export, {}, level);
    rip(art);
    EXPECT_EQ(picture(View::Export, {}, "out/ART.TMX"), art);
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

TEST_F(Rip, WithNoLimitItFillsMorePagesAndSaysSo)
{
    EXPECT_THAT(rip(distinctTiles(240)).problems, IsEmpty());
    const rip::Report report = rip(distinctTiles(241));
    EXPECT_THAT(namesOf(report.problems), ElementsAre("more-pages"));
    EXPECT_THAT(report.pages, ElementsAre("TILES.PCX", "TILES2.PCX"));
}

TEST_F(Rip, AnEnlargementIsUndoneEvenWhereItsEdgesAreCutOff)
{
    const QImage art = mosaic(2, {noise(1), noise(2)});
    for (const QImage& large : {art.scaled(96, 48), indexed(art.scaled(128, 64).copy(3, 1, 123, 62))}) {
        EXPECT_THAT(namesOf(rip(large, {.fresh = true}).problems), ElementsAre("enlarged"));
        EXPECT_EQ(rebuilt(), art);
    }
    EXPECT_THAT(rip(art.scaled(96, 48), {.options = {.scale = QSize(1, 1)}, .fresh = true}).problems, IsEmpty());
    EXPECT_EQ(rebuilt(), art.scaled(96, 48));
}

TEST_F(Rip, AScreenshotComesBackAsOneScreenWhateverItsAspectOrItsArt)
{
    const auto sizeFrom = [this](const QImage& picture) {
        return rip(picture, {.mode = {.dryRun = true}}).library.pictures.at(0).source.image->size();
    };
    EXPECT_EQ(sizeFrom(noise(1, {320, 200}).scaled(640, 200)), QSize(320, 200));
    EXPECT_EQ(sizeFrom(noise(1, {160, 100}).scaled(640, 400)), QSize(320, 200));
    EXPECT_EQ(sizeFrom(noise(1, {160, 100}).scaled(320, 200)), QSize(320, 200));
    // Tiles of one colour each, and a few stripes, are no enlargement.
    EXPECT_EQ(sizeFrom(sheetOf({10, 10}, {16, 16})), QSize(160, 160));
    EXPECT_EQ(sizeFrom(sheetOf({4, 4}, {4, 4})), QSize(16, 16));
}

TEST_F(Rip, AScreenshotAt4To3LosesItsRepeatedRowsAndNoOthers)
{
    const QImage screen = noise(1, {320, 200});
    for (const QSize size : {QSize(640, 480), QSize(960, 720), QSize(1280, 960)}) {
        EXPECT_THAT(namesOf(rip(screen.scaled(size), {.options = {.offset = QPoint()}, .fresh = true}).problems),
                    Contains("enlarged"));
        EXPECT_EQ(rebuilt().copy(screen.rect()), screen);
    }
    for (const QImage& other : {noise(1, {320, 240}), noise(1, {320, 210})}) {
        const rip::Report report =
            rip(other.scaled(960, 720), {.options = {.tileSize = {32, 32}}, .fresh = true, .mode = {.dryRun = true}});
        EXPECT_NE(report.library.pictures.at(0).source.image->size(), screen.size());
    }
}

TEST_F(Rip, ACropComesBeforeTheEnlargementAndAColourCanBeTransparent)
{
    QImage art = noise(1);
    QImage window = noise(2, {50, 50});
    QPainter(&window).drawImage(QRect(5, 7, 32, 32), art);
    write("window.png", window);
    const QString colour = QColor(art.pixel(0, 0)).name();
    ASSERT_EQ(tile13({"rip", "window.png", "-o", "out", "--crop", "5,7,32x32", "--transparent", colour}).status, 0);
    art.setPixel(0, 0, 0);
    EXPECT_EQ(rebuilt("WINDOW"), art);
    EXPECT_THAT(tile13({"rip", "window.png", "-o", "out", "--crop", "50,0,9x9"}).err,
                testing::AllOf(Mentions("window.png"), Mentions("50x50"), Mentions("[bad-setting]")));
}

TEST_F(Rip, AnLbmsCyclesBecomeTheMapsUnlessItLosesItsIndices)
{
    write("sea.lbm", "FORM" + QByteArray::fromHex("00000000") + "PBM BMHD" +
                         QByteArray::fromHex("00000014 0002 0001 00000000 08000000 00000000 00000000") + "CMAP" +
                         QByteArray::fromHex("0000000c 000000 000040 000080 0000c0") + "CRNG" +
                         QByteArray::fromHex("00000008 0000 0800 0003 01 03") + "BODY" +
                         QByteArray::fromHex("00000002 0102"));
    ASSERT_TRUE(rip::ripFiles({.pictures = {path("sea.lbm")}, .folder = path("out")}));
    EXPECT_THAT(read("out/SEA.TMX"), Mentions(R"(name="cycle" value="3-1@133")"));
    EXPECT_THAT(namesOf(rip(noise(1), {.pictures = {path("sea.lbm")}, .fresh = true}).problems), Contains("animation"));
    EXPECT_THAT(read("out/SEA.TMX"), Not(Mentions("cycle")));
}

TEST_F(Rip, FilesThatDoNotRebuildThePictureFailTheCheck)
{
    const rip::Library library = rip(mosaic(2, {noise(1), noise(2)})).library;
    write("out/ART.LVL", read("out/ART.LVL").chopped(1) + '\0');
    const auto check = [&] {
        return checkFiles(library, paint(library), {path("out/TILES.PCX")}, {path("out/ART.LVL")});
    };
    EXPECT_EQ(attempt({}, check).error().name(), "rip-check");
}

/// Tiles of 8x8 that are a few others with some pixels changed.
rip::Library speckledLibrary(int count)
{
    Dice dice(1);
    QList<QImage> tiles;
    for (int i = 0; i < count; ++i) {
        QImage& tile = tiles.emplace_back(noise(dice.between(0, 4), {8, 8}));
        for (int specks = dice.between(0, 4); specks > 0; --specks)
            tile.setPixel(dice.between(0, 7), dice.between(0, 1), colourOf(dice.between(1, 3)));
    }
    const rip::Source source{"art", std::make_shared<Image>(orFail(decode(bytesOf(mosaic(1, tiles)))))};
    return orFail(rip::ripPictures({&source, 1}, {.tileSize = {8, 8}}));
}

/// By trying them all: the least `cost` of a pixel, summed, to any other tile below `end`, and the first that has it.
template <typename Cost>
std::pair<int, TileNumber> closestOfAll(const rip::Library& library, TileNumber tile, std::size_t end, Cost cost)
{
    std::pair<int, TileNumber> best{INT_MAX, 0};
    const std::span<const Ink> own = library.tiles[tile].values();
    for (TileNumber other = 0; other < end; ++other)
        if (other != tile)
            best = std::min(best, {std::inner_product(own.begin(), own.end(), library.tiles[other].values().begin(), 0,
                                                      std::plus{}, cost),
                                   other});
    return best;
}

TEST(RipIndexes, NearDuplicatesAreThoseThatComparingAllPairsFinds)
{
    const rip::Library library = speckledLibrary(300);
    std::vector<std::tuple<TileNumber, TileNumber, int>> expected;
    for (TileNumber tile = 0; tile < library.tiles.size(); ++tile)
        if (const auto [pixels, other] = closestOfAll(library, tile, tile, std::not_equal_to{}); pixels <= 2)
            expected.emplace_back(tile, other, pixels);
    ASSERT_GT(expected.size(), 50U);
    decltype(expected) found;
    for (const rip::NearDuplicate& pair : findNearDuplicates(library))
        found.emplace_back(pair.tile, pair.original, pair.pixels);
    EXPECT_EQ(found, expected);
}

TEST(RipIndexes, TheClosestTileIsTheOneThatComparingAllPairsFinds)
{
    const rip::Library library = speckledLibrary(200);
    rip::LikenessIndex index(library.tiles);
    const auto left = static_cast<TileNumber>(library.tiles.size() / 2);
    for (TileNumber tile = left; tile < library.tiles.size(); ++tile)
        index.remove(tile);
    const auto cost = [](Ink one, Ink other) { return squaredDistance(one.colour(), other.colour()); };
    for (TileNumber tile = 0; tile < library.tiles.size(); ++tile)
        EXPECT_EQ(index.closestTo(tile).tile, closestOfAll(library, tile, left, cost).second) << tile;
}

} // namespace
} // namespace tile13::test
