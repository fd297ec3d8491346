#include "preview/viewport/monitor.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>

namespace tile13::test {
namespace {

using Viewport = WindowTest;

constexpr QRgb nothing = 0xFF000000;
constexpr QPoint inFront(4, 4);
constexpr QPoint inBack(100, 100);

TEST_F(Viewport, Keys1And2HideBackAndFront)
{
    writeLevel();
    open();
    EXPECT_EQ(shownAt(inFront), colourOf(1));
    EXPECT_EQ(shownAt(inBack), colourOf(2));
    press(Qt::Key_1);
    EXPECT_EQ(shownAt(inBack), nothing);
    EXPECT_EQ(shownAt(inFront), colourOf(1));
    press(Qt::Key_2);
    EXPECT_EQ(shownAt(inFront), nothing);
}

TEST_F(Viewport, EachOverlayHasAKeyAndLeavesTheFrameAlone)
{
    writeLevel(2, tilesetXml("tiles.png", 17, "tilewidth='8' tileheight='8'",
                             "<tile id='0'><objectgroup><object width='5' height='5'/></objectgroup></tile>") +
                      layerXml(repeatedCsv(2400, [](int i) { return i == 1 ? 19 : 17 * (i == 0); })) +
                      layerXml(repeatedCsv(2400, [](int i) { return i == 70; }), "visible='0'", markedAsBlocks) +
                      "<objectgroup><object name='door' x='50' y='50' width='9' height='9'/></objectgroup>");
    write("tile13.toml", "swap-halves = true");
    open();
    const QImage plain = shown();
    const IndexedImage frame = window().gameScreen().frame().indices;
    for (const Qt::Key key : {Qt::Key_B, Qt::Key_G, Qt::Key_L, Qt::Key_O, Qt::Key_C, Qt::Key_D}) {
        press(key);
        EXPECT_NE(shown(), plain) << key;
        EXPECT_EQ(window().gameScreen().frame().indices, frame);
        press(key);
        EXPECT_EQ(shown(), plain) << key;
    }
    press(Qt::Key_B);
    EXPECT_NE(shownAt({81, 9}), colourOf(2));
    EXPECT_EQ(shownAt({91, 11}), colourOf(2));
    EXPECT_THAT(view::differingCells(*window().gameScreen().snapshot(), {0, 0, 40, 25}), ElementsAre(Cell{1, 0}));
}

TEST_F(Viewport, GidsAreTiledsOrTheExportedOnes)
{
    writeLevel(9);
    write("tile13.toml", "tiles = 'bake'");
    open();
    press(Qt::Key_G);
    const QImage tiledNumbers = shown();
    press(Qt::Key_G, Qt::ShiftModifier);
    EXPECT_NE(shown(), tiledNumbers);
    EXPECT_EQ(window().gameScreen().snapshot()->gidAt(view::GidKind::Tiled, Half::Back, {1, 0}).number(), 9);
    EXPECT_EQ(window().gameScreen().snapshot()->gidAt(view::GidKind::Engine, Half::Back, {1, 0}).number(), 1);
}

TEST_F(Viewport, TheThreeViewsAreOnKeys)
{
    writeMap({1, 1}, layerXml("1") + layerXml("2", "visible='0'") + "<objectgroup/>" + layerXml("3"));
    write("tile13.toml", "engine = 'manual'");
    open();
    EXPECT_EQ(shownAt(inFront), colourOf(1));
    press(Qt::Key_A);
    EXPECT_EQ(shownAt(inFront), colourOf(2));
    press(Qt::Key_T);
    EXPECT_EQ(shownAt(inFront), colourOf(3));
    press(Qt::Key_E);
    EXPECT_EQ(shownAt(inFront), colourOf(1));
}

TEST_F(Viewport, ArrowsScrollByTileScreenOrPixelAndStopOrWrapAtTheEdges)
{
    writeLevel();
    open();
    press(Qt::Key_Left);
    press(Qt::Key_Right);
    press(Qt::Key_Down);
    EXPECT_EQ(camera(), QPoint(8, 8));
    press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(camera(), QPoint(160, 8));
    press(Qt::Key_Home);
    press(Qt::Key_R);
    press(Qt::Key_Left);
    EXPECT_EQ(camera(), QPoint(472, 0));
    EXPECT_EQ(shownAt({12, 4}), colourOf(1));

    press(Qt::Key_S);
    QTest::keyPress(window().windowHandle(), Qt::Key_Down);
    EXPECT_TRUE(eventually([this] { return camera().y() > 8; }));
    QTest::keyRelease(window().windowHandle(), Qt::Key_Down);
    EXPECT_EQ(camera().y() % 2, 1);
}

TEST_F(Viewport, DraggingScrolls)
{
    writeLevel();
    open();
    QTest::mousePress(&window().viewport(), Qt::LeftButton, {}, placeOf({100, 100}));
    QTest::mouseMove(&window().viewport(), placeOf({60, 84}));
    QTest::mouseRelease(&window().viewport(), Qt::LeftButton, {}, placeOf({60, 84}));
    EXPECT_EQ(camera(), QPoint(40, 16));
}

TEST_F(Viewport, ACheckerboardHasEvenPixelsAndAClickNamesTheRightCell)
{
    QImage checker(8, 8, QImage::Format_RGB32);
    forEachCell(checker.rect(), [&](Cell at) { checker.setPixel(at.point(), colourOf(1 + ((at.x + at.y) % 2))); });
    write("tiles.png", checker);
    writeMap({40, 25}, layerXml(repeatedCsv(1000, [](int) { return 1; }), "name='&lt;b>Floor'"));
    open();
    const QImage screen = window().grab().toImage();
    const int scale = window().viewport().monitorRect().width() / 320;
    const QPoint middle = window().viewport().mapTo(&window(), placeOf({160, 100})) * window().devicePixelRatio();
    for (const QPoint step : {QPoint(scale, 0), QPoint(0, scale)})
        for (int at = -95 * scale; at < 95 * scale; ++at)
            ASSERT_NE(screen.pixel(middle + (step / scale * at)), screen.pixel(middle + (step / scale * at) + step));

    QTest::mouseClick(&window().viewport(), Qt::LeftButton, {}, placeOf({313, 193}));
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QGuiApplication::clipboard()->text(),
                testing::AllOf(Mentions("Cell 39, 24"), Mentions("<b>Floor (Back, on top)"),
                               Mentions("GID 1: Tiles, ID 0"), Mentions("DAC")));
    EXPECT_EQ(child<QLabel>("inspection").text(), QGuiApplication::clipboard()->text());
}

TEST_F(Viewport, TheInspectorFollowsTheMapAsItScrollsUnderThePointer)
{
    writeLevel();
    open();
    // From elsewhere, since a pointer that stays where an earlier test left it sends no event.
    for (const QPoint pixel : {QPoint(4, 4), QPoint(84, 44)})
        QTest::mouseMove(window().windowHandle(), window().viewport().mapTo(&window(), placeOf(pixel)));
    press(Qt::Key_Right);
    EXPECT_THAT(child<QLabel>("inspection").text(), Mentions("Cell 11, 5"));
}

TEST_F(Viewport, ArrowsScrollFromAFloatingPanel)
{
    writeLevel();
    open();
    auto& panel = child<QDockWidget>("Minimap");
    panel.setFloating(true);
    QTest::keyClick(&panel, Qt::Key_Right);
    EXPECT_EQ(camera(), QPoint(8, 0));
}

TEST_F(Viewport, AWrongBackgroundIsADifference)
{
    writeMap({1, 1}, layerXml("0"), "backgroundcolor='#0000ff'");
    open();
    EXPECT_THAT(view::differingCells(*window().gameScreen().snapshot(), {0, 0, 1, 1}), IsEmpty());
    press(Qt::Key_A);
    EXPECT_THAT(view::differingCells(*window().gameScreen().snapshot(), {0, 0, 1, 1}), ElementsAre(Cell{0, 0}));
}

TEST_F(Viewport, FourByThreeBlendsOnlyTheRowsThatTwoPixelsShare)
{
    writeLevel();
    open();
    press(Qt::Key_4);
    EXPECT_EQ(shown().width() * 3, shown().height() * 4);

    QImage monitor(1, 3, QImage::Format_RGB32);
    QPainter painter(&monitor);
    preview::paintEnlarged(painter, imageOf({1, 2}, {qRgb(0, 0, 0), qRgb(200, 100, 0)}), monitor.size());
    EXPECT_EQ(monitor.convertToFormat(QImage::Format_ARGB32),
              imageOf({1, 3}, {qRgb(0, 0, 0), qRgb(100, 50, 0), qRgb(200, 100, 0)}));
}

TEST_F(Viewport, ABackdropShowsWhereNothingIsDrawn)
{
    writeLevel(0);
    open();
    window().gameScreen().setBackdrop(RgbaImage({320, 200}, Rgba{60, 12, 255, 255}));
    EXPECT_EQ(shownAt(inBack), colourOf(3));
    EXPECT_EQ(shownAt(inFront), colourOf(1));
}

class Walk : public WindowTest {
protected:
    Walk()
    {
        // A floor at row 20, a platform at row 18 and a wall at column 8.
        const auto block = [](int i) { return i / 60 == 20 || i % 60 == 8 ? 1 : 2 * (i / 60 == 18); };
        writeLevel(2, layerXml(repeatedCsv(2400, block), "", markedAsBlocks) +
                          "<objectgroup><object name='Player' x='20' y='160'/></objectgroup>");
        open();
    }

    [[nodiscard]] QRect probe() { return window().gameScreen().probe().value_or(QRect()); }

    template <typename Holds>
    void holdUntil(Qt::Key key, Holds holds)
    {
        QTest::keyPress(window().windowHandle(), key);
        EXPECT_TRUE(eventually(holds));
        QTest::keyRelease(window().windowHandle(), key);
    }
};

TEST_F(Walk, AJumpPassesUpThroughAPlatformAndLandsOnIt)
{
    press(Qt::Key_J);
    EXPECT_EQ(probe().bottom(), 159);
    holdUntil(Qt::Key_Space, [this] { return probe().bottom() < 159; });
    EXPECT_TRUE(eventually([this] { return probe().bottom() < 140; }));
    EXPECT_TRUE(eventually([this] { return probe().bottom() == 143; }));
    QTest::qWait(200);
    EXPECT_EQ(probe().bottom(), 143);
    EXPECT_EQ(camera(), QPoint(0, 40));
    EXPECT_NE(shownAt(probe().center() - camera()), colourOf(2));
}

TEST_F(Walk, FromAboveAWallStopsTheProbe)
{
    press(Qt::Key_W);
    QTest::keyPress(window().windowHandle(), Qt::Key_Right);
    EXPECT_TRUE(eventually([this] { return probe().right() >= 63; }));
    QTest::qWait(200);
    EXPECT_EQ(probe().right(), 63);
}

} // namespace
} // namespace tile13::test
