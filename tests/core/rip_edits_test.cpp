#include "tests/core/ripping.h"

namespace tile13::test {
namespace {

/// A folder with one ripped tile, which the user edits before ripping again.
class RipEdits : public Rip {
protected:
    RipEdits() { rip(noise(1)); }

    [[nodiscard]] QImage sheet() const { return QImage(path("out/TILES.PNG")); }
    [[nodiscard]] QImage colours() const { return sheet().convertToFormat(QImage::Format_ARGB32); }

    void editTileset(const char* before, const char* after) const
    {
        ASSERT_THAT(read("out/TILES.TSX"), Mentions(before));
        write("out/TILES.TSX", read("out/TILES.TSX").replace(before, after));
    }

    /// What stops a rip of `picture`, which must leave the folder as it was.
    [[nodiscard]] QString refusalOf(const QImage& picture, bool fresh = false) const
    {
        const QMap<QString, QByteArray> before = contents("out");
        write("art.png", picture);
        const auto report = rip::ripFiles({.pictures = {path("art.png")}, .folder = path("out"), .fresh = fresh});
        EXPECT_EQ(contents("out"), before);
        return report ? "none" : describe(report.error());
    }
};

TEST_F(RipEdits, PaintedPixelsKeepEveryBitAndTheirAlpha)
{
    QImage painted = colours();
    painted.setPixel(1, 0, qRgba(201, 33, 77, 64));
    painted.setPixel(2, 0, qRgb(1, 2, 3));
    painted.setPixel(40, 5, qRgba(9, 9, 9, 1));
    write("out/TILES.PNG", painted);
    rip(noise(2), {}, "b.png");
    EXPECT_EQ(colours().copy(0, 0, 48, 16), painted.copy(0, 0, 48, 16));
    EXPECT_EQ(rebuilt("B"), noise(2));
}

TEST_F(RipEdits, AnIndexedSheetKeepsItsIndicesAndColoursUntilItsPaletteIsFull)
{
    QImage painted = sheet();
    painted.setColor(200, qRgb(1, 2, 3));
    painted.setColor(201, qRgb(1, 2, 3));
    painted.setPixel(0, 0, 200);
    painted.setPixel(1, 0, 201);
    write("out/TILES.PNG", painted);
    const QImage before = colours().copy(0, 0, 16, 16);

    rip(sheetOf({4, 4}, {4, 4}, 900), {}, "b.png");
    EXPECT_EQ(sheet().pixelIndex(1, 0), 201);
    EXPECT_EQ(colours().copy(0, 0, 16, 16), before);
    EXPECT_EQ(rebuilt("B"), sheetOf({4, 4}, {4, 4}, 900));

    EXPECT_THAT(namesOf(rip(sheetOf({16, 16}, {1, 1}, 1000), {}, "c.png").problems), ElementsAre("quantised"));
    EXPECT_EQ(colours().copy(0, 0, 16, 16), before);
    EXPECT_EQ(rebuilt("C"), sheetOf({16, 16}, {1, 1}, 1000));
}

TEST_F(RipEdits, TheSheetsLayoutAndColourKeyStay)
{
    QImage spaced(37, 18, QImage::Format_ARGB32);
    spaced.fill(colourOf(999));
    QPainter(&spaced).drawImage(1, 1, noise(1));
    write("out/TILES.PNG", spaced);
    editTileset("width=\"320\"", qPrintable(text("width='37' trans='{:06x}'", colourOf(999) & 0xFFFFFF)));
    editTileset("<tileset ", "<tileset margin='1' spacing='3' ");

    const QImage art = mosaic(3, {noise(2), noise(3), noise(1)});
    rip(art, {}, "b.png");
    EXPECT_EQ(rebuilt("B"), art);
    EXPECT_EQ(colours().copy(0, 0, 20, 18), spaced.copy(0, 0, 20, 18));
    EXPECT_EQ(sheet().size(), QSize(37, 37));
    EXPECT_THAT(refusalOf(sheetOf({1, 1}, {16, 16}, 999)), Mentions("makes transparent"));
}

TEST_F(RipEdits, AnEmptyPlaceThatAnAnimationOrAMapUsesIsNotFilled)
{
    editTileset("</tileset>", "<tile id='0'><animation><frame tileid='2' duration='9'/></animation></tile></tileset>");
    rip(noise(2), {}, "b.png");
    EXPECT_EQ(read("out/B.LVL").back(), 3);
    write("out/B.TMX", read("out/B.TMX").replace("\n4\n", "\n9\n"));
    rip(noise(3), {}, "c.png");
    EXPECT_EQ(read("out/C.LVL").back(), 9);
}

TEST_F(RipEdits, AnEditedMapStopsARipOfItsPicture)
{
    write("out/ART.TMX", read("out/ART.TMX").replace("Picture", "Mine"));
    EXPECT_THAT(refusalOf(noise(2)), testing::AllOf(Mentions("ART.TMX"), Mentions("[foreign-file]")));
}

TEST_F(RipEdits, AFreshRipStopsForEditsEvenAfterAnotherHasCarriedThemOver)
{
    editTileset("</tileset>", "<tile id='0' type='Lava'/></tileset>");
    EXPECT_THAT(refusalOf(noise(2), true), Mentions("[foreign-file]"));
    rip(noise(2));
    EXPECT_THAT(refusalOf(noise(3), true), Mentions("[foreign-file]"));
    rip(noise(3), {.fresh = true, .mode = {.force = true}});
    EXPECT_THAT(read("out/TILES.TSX"), Not(Mentions("Lava")));
}

TEST_F(RipEdits, ASheetThatCannotBeKeptExactlyStopsTheRip)
{
    const QImage ripped = colours();
    write("out/TILES.PNG", ripped.convertToFormat(QImage::Format_RGBA64));
    EXPECT_THAT(refusalOf(noise(2)), Mentions("16 bits"));
    write("out/TILES.PNG", ripped.copy(0, 0, 336, 16));
    EXPECT_THAT(refusalOf(noise(2)), Mentions("[sheet-grown]"));

    QImage signature = ripped.copy(0, 0, 320, 20);
    signature.setPixel(3, 18, colourOf(7));
    write("out/TILES.PNG", signature);
    EXPECT_THAT(refusalOf(distinctTiles(30)), Mentions("below the last whole row"));

    write("out/TILES.TSX", "<tileset><tile id='0'><image source='TILES.PNG'/></tile></tileset>");
    EXPECT_THAT(refusalOf(noise(2)), Mentions("[image-collection]"));
}

} // namespace
} // namespace tile13::test
