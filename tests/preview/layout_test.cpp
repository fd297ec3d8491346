#include "preview/viewport/level_view.h"
#include "tests/support/window.h"

#include <QDockWidget>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace tile13::test {
namespace {

class Layout : public WindowTest {
protected:
    Layout() { writeLevel(); }

    [[nodiscard]] int scale() { return window().viewport().monitorRect().width() / 320; }
    [[nodiscard]] bool showsPanels() { return child<QDockWidget>("Problems").isVisible(); }
};

TEST_F(Layout, ThePanelsGiveWayToThePicture)
{
    open();
    for (const auto& [size, wanted] :
         {std::pair(QSize(960, 1000), 3), {{683, 700}, 2}, {{1366, 768}, 3}, {{1920, 1000}, 4}}) {
        window().resize(size);
        EXPECT_TRUE(eventually([this, least = wanted] { return scale() == least && showsPanels(); })) << size.width();
        EXPECT_EQ(window().size(), size);
    }
    window().resize(683, 520);
    EXPECT_TRUE(eventually([this] { return scale() == 2 && !showsPanels(); }));
    press(Qt::Key_H);
    EXPECT_TRUE(showsPanels());
}

TEST_F(Layout, APanelHasItsTitleOnItsTabOrOnItsBarButNotOnBoth)
{
    open();
    auto& problems = child<QDockWidget>("Problems");
    EXPECT_NE(problems.titleBarWidget(), nullptr);
    trigger("Budget");
    EXPECT_TRUE(eventually([&] { return problems.titleBarWidget() == nullptr; }));
}

TEST_F(Layout, ALayoutStoredBeforeThereWereLevelsOrAToolbarOpensWhole)
{
    QMainWindow old;
    for (const char* name : {"Minimap", "Inspector", "Layers", "Palette", "Sheets", "Problems", "Budget"}) {
        auto* dock = new QDockWidget(&old);
        dock->setObjectName(name);
        old.addDockWidget(dock->objectName() == u"Layers" ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
    }
    old.show();
    old.findChild<QDockWidget*>("Sheets")->hide();
    QSettings().setValue("layout", old.saveState());
    open();
    EXPECT_EQ(window().dockWidgetArea(&child<QDockWidget>("Layers")), Qt::LeftDockWidgetArea);
    EXPECT_TRUE(child<QDockWidget>("Sheets").isHidden());
    EXPECT_THAT(window().tabifiedDockWidgets(&child<QDockWidget>("Minimap")),
                ElementsAre(&child<QDockWidget>("Levels")));
    EXPECT_EQ(window().toolBarArea(&child<QToolBar>()), Qt::TopToolBarArea);
    EXPECT_TRUE(child<QToolBar>().isVisible());
}

TEST_F(Layout, EveryToolHasAnIconOrAWordAndATooltipAndDoesItsWork)
{
    open();
    for (const QAction* action : child<QToolBar>().actions()) {
        EXPECT_TRUE(action->isSeparator() || !action->icon().isNull() || action->objectName().startsWith("target"));
        EXPECT_TRUE(action->isSeparator() || action->toolTip().contains(action->whatsThis().toHtmlEscaped()));
    }
    QTest::mouseClick(child<QToolBar>().widgetForAction(&child<QAction>("grid")), Qt::LeftButton);
    EXPECT_TRUE(window().gameScreen().display().grid);
}

TEST_F(Layout, ZoomGoesInWholeStepsAndADragReachesThePicturesEdge)
{
    open();
    press(Qt::Key_Equal, Qt::ControlModifier);
    press(Qt::Key_Equal, Qt::ControlModifier);
    EXPECT_EQ(scale(), 4);
    QTest::mousePress(&window().viewport(), Qt::LeftButton, {}, {10, 10});
    QTest::mouseMove(&window().viewport(), {500, 400});
    QTest::mouseRelease(&window().viewport(), Qt::LeftButton, {}, {500, 400});
    EXPECT_EQ(shownAt({4, 4}), colourOf(1));
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(scale(), 2);
}

TEST_F(Layout, TheWholeLevelShowsTheScreensRectangleWhichCanBeDragged)
{
    open();
    press(Qt::Key_M);
    auto& level = dynamic_cast<preview::LevelView&>(child<QWidget>("levelView"));
    const auto at = [&](QPoint pixel) { return level.projection().map(pixel); };
    const QImage picture = level.grab().toImage();
    EXPECT_EQ(picture.pixel(at({470, 310})), colourOf(2));
    EXPECT_EQ(picture.pixel(at({320, 100})), qRgb(255, 255, 255));
    QTest::mousePress(&level, Qt::LeftButton, {}, at({100, 100}));
    QTest::mouseMove(&level, at({180, 140}));
    QTest::mouseRelease(&level, Qt::LeftButton, {}, at({180, 140}));
    EXPECT_EQ(camera(), QPoint(80, 40));
    press(Qt::Key_Right);
    EXPECT_EQ(camera(), QPoint(88, 40));
}

TEST_F(Layout, ALevelOpensOnItsPlayerOrElseOnItsArt)
{
    const auto art = [](int i) { return i % 200 > 150 && i / 200 > 70 ? 1 + (i % 15) : 1; };
    writeMap({200, 100}, layerXml(repeatedCsv(20'000, art)));
    open();
    EXPECT_TRUE(QRect(151 * 8, 71 * 8, 400, 240).contains(window().gameScreen().area().center()));

    write("other.tmx", read("map.tmx").replace(
                           "</map>", "<objectgroup><object type='Player' x='400' y='300'/></objectgroup></map>"));
    open("other.tmx");
    EXPECT_EQ(camera(), QPoint(240, 200));
    press(Qt::Key_Right, Qt::ShiftModifier);
    press(Qt::Key_Right, Qt::ShiftModifier);
    press(Qt::Key_W);
    EXPECT_TRUE(eventually([this] { return window().gameScreen().area().contains(400, 300); }));
}

} // namespace
} // namespace tile13::test
