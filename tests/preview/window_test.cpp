#include "core/base/installation.h"
#include "preview/export/user_command.h"
#include "preview/rip/picture_view.h"
#include "preview/rip/rip_page.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStatusBar>
#include <QThread>
#include <QTreeWidget>

namespace tile13::test {
namespace {

class Window : public WindowTest {
protected:
    void drop(const QString& name)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path(name))});
        QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &data, {}, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QDropEvent event({50, 50}, Qt::CopyAction, &data, {}, {});
        QCoreApplication::sendEvent(&window(), &event);
        settle();
    }
};

TEST_F(Window, TheSampleLooksAsInTiled)
{
    window().openPaths({});
    click("Open the Sample");
    const view::Snapshot& sample = *window().gameScreen().snapshot();
    EXPECT_THAT(view::differingCells(sample, sample.bounds()), IsEmpty());
}

TEST_F(Window, ADroppedMapOpensOrShowsWhyNot)
{
    writeLevel();
    drop("map.tmx");
    EXPECT_EQ(shownAt({100, 100}), colourOf(2));
    write("iso.tmx", read("map.tmx").replace("orthogonal", "isometric"));
    drop("iso.tmx");
    EXPECT_THAT(child<QLabel>("failure").text(), Mentions("isometric"));
    EXPECT_TRUE(shown().isNull());
    EXPECT_THAT(QSettings().value("recent").toStringList(), ElementsAre(path("iso.tmx"), path("map.tmx")));
}

TEST_F(Window, AProblemLeadsToItsCellAndItsRemedyIsOneClick)
{
    writeLevel(2, layerXml(repeatedCsv(2400, [](int i) { return i == 2399 ? 3 : 0; }), "name='Collision'"));
    open();
    click("Use \"Collision\" as collision");
    EXPECT_EQ(window().gameScreen().snapshot()->blockAt({59, 39}), BlockType{3});
    QTest::mouseClick(&child<QWidget>("blocks-tileset"), Qt::LeftButton, {}, {2, 2});
    EXPECT_EQ(camera(), QPoint(160, 120));
    EXPECT_THAT(child<QLabel>("inspection").text(), Mentions("Cell 59, 39"));
}

TEST_F(Window, UntickingALayerHidesItInThePreviewButNotInTheExport)
{
    writeLevel();
    open();
    auto& layers = dynamic_cast<QTreeWidget&>(panel("Layers"));
    QTreeWidgetItem* under = layers.findItems("Under", Qt::MatchRecursive).value(0);
    EXPECT_EQ(under->parent()->text(0), "Back");
    layers.setCurrentItem(under);
    QTest::keyClick(&layers, Qt::Key_Space);
    settle();
    EXPECT_EQ(shownAt({100, 100}), 0xFF000000);
    window().exportJob().exportTo(path("out"));
    settle();
    EXPECT_EQ(exportedPicture().pixel(100, 100), colourOf(2));
}

TEST_F(Window, WhileAnotherMapLoadsTheLastOnesLayersAreGone)
{
    writeLevel();
    writeCell("other.tmx", 1);
    open();
    const auto& layers = dynamic_cast<QTreeWidget&>(panel("Layers"));
    window().openMap().open(path("other.tmx"));
    EXPECT_EQ(layers.topLevelItemCount(), 0);
    settle();
    EXPECT_GT(layers.topLevelItemCount(), 0);
}

TEST_F(Window, AnObjectsSpriteIsBehindFrontAsInTheGame)
{
    writeMap({40, 25}, layerXml(repeatedCsv(1000, [](int) { return 2; })) +
                           "<objectgroup><object gid='5' x='80' y='88' width='16' height='8'/></objectgroup>" +
                           layerXml(repeatedCsv(1000, [](int i) { return i == 411 ? 7 : 0; })));
    open();
    EXPECT_EQ(shownAt({84, 84}), colourOf(5));
    EXPECT_EQ(shownAt({92, 84}), colourOf(7));
}

TEST_F(Window, AHiddenLayerStaysHiddenWhenAnotherIsAdded)
{
    writeLevel();
    open();
    auto& layers = dynamic_cast<QTreeWidget&>(panel("Layers"));
    layers.setCurrentItem(layers.findItems("Under", Qt::MatchRecursive).value(0));
    QTest::keyClick(&layers, Qt::Key_Space);
    const QString lowest = layerXml(repeatedCsv(2400, [](int) { return 5; }), "name='Lowest'");
    QByteArray map = read("map.tmx");
    write("map.tmx", map.insert(map.indexOf("<layer"), lowest.toUtf8()));
    EXPECT_TRUE(eventually([this] { return shownAt({100, 100}) == colourOf(5); }));
}

TEST_F(Window, TheMinimapMovesTheScreen)
{
    writeLevel();
    open();
    QTest::mouseClick(&panel("Minimap"), Qt::LeftButton);
    EXPECT_NEAR(camera().x(), 80, 8);
    EXPECT_NEAR(camera().y(), 60, 8);
}

TEST_F(Window, APaletteEntryLightsUpItsPixelsAndARangeCycles)
{
    writeLevel();
    write("tile13.toml", "tiles = 'bake'");
    open();
    panel("Palette");
    auto& swatches = child<QWidget>("swatches");
    const auto swatch = [&](int entry) { return QPoint((swatches.width() / 16 * entry) + 2, 2); };
    QTest::mouseClick(&swatches, Qt::LeftButton, {}, swatch(1));
    EXPECT_GT(qGray(shownAt({4, 4})), qGray(colourOf(1)));
    EXPECT_LT(qGray(shownAt({100, 100})), qGray(colourOf(2)));
    QTest::mouseClick(&swatches, Qt::LeftButton, Qt::ShiftModifier, swatch(2));
    click("Cycle the range");
    EXPECT_TRUE(eventually([this] { return shownAt({100, 100}) == colourOf(1); }));
    EXPECT_TRUE(eventually([this] { return shownAt({100, 100}) == colourOf(2); }));
}

TEST_F(Window, SheetsAndBudgetFollowTheFile)
{
    writeLevel();
    open();
    const QImage sheets = panel("Sheets").grab().toImage();
    const QImage budget = panel("Budget").grab().toImage();
    writeLevel(12);
    EXPECT_TRUE(eventually(
        [&] { return panel("Sheets").grab().toImage() != sheets && panel("Budget").grab().toImage() != budget; }));
}

TEST_F(Window, AMapOverTheLimitsPreviewsWithItsSectionsOutlined)
{
    writeMap({200, 200}, layerXml(repeatedCsv(40'000, [](int) { return 1; })));
    open();
    EXPECT_EQ(shownAt({100, 100}), colourOf(1));
    EXPECT_EQ(shown().pixel(0, 100), qRgb(255, 200, 0));
    click("Cut into sections");
    EXPECT_THAT(window().openMap().latest()->problems, IsEmpty());
}

TEST_F(Window, TheDialogExportsSavesItsSettingsAndThenEverySaveCanExport)
{
    writeLevel();
    open();
    press(Qt::Key_E, Qt::ControlModifier);
    child<QLineEdit>("output").setText(path("out"));
    click("More Choices");
    click("Add PNG pictures, so that Tiled opens the result");
    click("Export This Level");
    EXPECT_EQ(exportedPicture().pixel(100, 100), colourOf(2));
    EXPECT_EQ(list("out", "*.PNG").size(), 1);
    click("Save to tile13.toml");
    EXPECT_EQ(read("tile13.toml"), "format = 1\npng = true\noutput = \"out\"\n");
    click("Close");

    trigger("Export on Every Save");
    writeLevel(7);
    EXPECT_TRUE(eventually([this] { return read("out/MAP.TMX").contains("7,7"); }));

    write("other/tile13.toml", "");
    write("other/map.tmx", mapXml({1, 1}, ""));
    open("other/map.tmx");
    write("other/map.tmx", mapXml({2, 1}, ""));
    EXPECT_TRUE(eventually([this] { return window().statusBar()->currentMessage().startsWith("Not done"); }));
}

TEST_F(Window, AnExportThatFollowsASaveLeavesTheDialogsLogAlone)
{
    writeLevel();
    write("tile13.toml", "output = 'out'");
    open();
    window().exportJob().setExportsOnSave(true);
    press(Qt::Key_E, Qt::ControlModifier);
    child<QLineEdit>("memory").setText("1");
    click("Export This Level");

    writeLevel(7);
    EXPECT_TRUE(eventually([this] { return window().statusBar()->currentMessage().startsWith("Exported"); }));
    EXPECT_THAT(child<QPlainTextEdit>().toPlainText(), Mentions("is not a number from 16 to 640"));
}

TEST_F(Window, F5ExportsAndThenStartsTheUsersCommand)
{
    writeLevel();
    write("tile13.toml", "output = 'my $game; {name}'");
    QSettings().setValue("runCommand",
                         text("\"{}\" render {{map}} --view as-is -o {{name}}.png", programPath("tile13")));
    open();
    press(Qt::Key_F5);
    EXPECT_TRUE(eventually([this] { return QFileInfo::exists(path("my $game; {name}/MAP.TMX.png")); }));
    EXPECT_THAT(preview::commandWords("dosbox -c \"mount c {folder}\"", "a b", "X.TMX"),
                ElementsAre("dosbox", "-c", "mount c a b"));
}

TEST_F(Window, ASaveWithNoFolderAndARunThatCannotStartEachNameTheirProblem)
{
    QList<QStringList> outcomes;
    QObject::connect(&window().exportJob(), &preview::ExportJob::finished, &window(),
                     [&](const std::vector<MapReport>& reports) { outcomes << namesOf(reports.front().problems); });
    writeLevel();
    open();
    window().exportJob().setExportsOnSave(true);
    writeLevel(3);
    EXPECT_TRUE(eventually([&] { return outcomes.contains(QStringList{"no-folder"}); }));

    write("tile13.toml", "output = 'out'");
    EXPECT_TRUE(eventually([&] { return outcomes.contains(QStringList()); }));
    QSettings().setValue("runCommand", path("no-such-game"));
    press(Qt::Key_F5);
    EXPECT_TRUE(eventually([&] { return outcomes.contains(QStringList{"run-failed"}); }));

    QSettings().remove("runCommand");
    window().exportJob().setExportsOnSave(false);
    const ScopedPath withoutDosBox(path("out"));
    press(Qt::Key_F5);
    EXPECT_THAT(child<QMessageBox>().text(), Mentions("Install DOSBox"));
}

/// On Windows a request is not sent until it is read, so the listener's thread must go on meanwhile.
void fromElsewhere(const std::function<void()>& ask)
{
    const std::unique_ptr<QThread> thread(QThread::create(ask));
    thread->start();
    while (!thread->wait(1))
        QCoreApplication::processEvents();
}

TEST_F(Window, ClosingEitherOfTwoWindowsLeavesTheOtherReachable)
{
    for (const std::size_t closed : {0, 1}) {
        std::optional<std::size_t> reached;
        std::array<std::optional<preview::RequestListener>, 2> windows;
        for (std::size_t i = 0; i < windows.size(); ++i)
            windows[i].emplace([&reached, i](const preview::OpenRequest& /*request*/) { reached = i; });
        windows[closed].reset();
        fromElsewhere([this] { EXPECT_TRUE(eventually([this] { return preview::handOver({{path("map.tmx")}}); })); });
        EXPECT_TRUE(eventually([&] { return reached == 1 - closed; }));
    }
}

TEST_F(Window, DesktopHabitsWorkAndTheLayoutIsRemembered)
{
    writeLevel();
    open();
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->image(), shown());
    press(Qt::Key_F11);
    EXPECT_TRUE(window().isFullScreen());
    trigger("Always on Top");
    EXPECT_TRUE(window().windowFlags().testFlag(Qt::WindowStaysOnTopHint));
    trigger("Dark Theme");
    EXPECT_LT(QApplication::palette().window().color().lightness(), 100);
    trigger("Light Theme");
    EXPECT_GT(QApplication::palette().window().color().lightness(), 200);

    trigger("Minimap");
    reopenWindow();
    open();
    EXPECT_FALSE(child<QDockWidget>("Minimap").isVisible());
    EXPECT_TRUE(child<QDockWidget>("Inspector").isVisible());
}

TEST_F(Window, PreviewingAgainReusesTheOpenWindow)
{
    writeLevel();
    const preview::RequestListener listener([this](const preview::OpenRequest& request) { window().open(request); });
    fromElsewhere([this] { EXPECT_EQ(tile13({"map.tmx", "--engine", "manual"}).status, 0); });
    ASSERT_TRUE(eventually([this] { return window().gameScreen().snapshot() != nullptr; }));
    EXPECT_EQ(window().gameScreen().snapshot()->settings.dialect, engine::Dialect::Manual);
}

TEST_F(Window, ADroppedPictureIsRippedLiveSavedAndOpened)
{
    const QImage art = sheetOf({2, 1}, {32, 16});
    write("art.png", art);
    drop("art.png");
    const auto pictureIn = [this](const char* name) {
        return dynamic_cast<preview::PictureView&>(child<QWidget>(name)).image();
    };
    ASSERT_TRUE(eventually([&] { return !pictureIn("rebuilt").isNull(); }));
    EXPECT_EQ(at6Bits(pictureIn("rebuilt")), art);
    EXPECT_EQ(pictureIn("original").pixel(0, 0), colourOf(1));
    EXPECT_EQ(pictureIn("original").pixel(16, 0), 0xFF000000);
    EXPECT_EQ(pictureIn("page").pixel(16, 0), colourOf(2));

    QTest::keyClick(&child<QSpinBox>("offsetX"), Qt::Key_Up);
    EXPECT_TRUE(eventually([this] { return child<QLabel>("ripStatus").text().startsWith("5 of 240"); }));
    child<preview::RipPage>().saveTo(path("out"));
    EXPECT_TRUE(eventually([this] { return child<QLabel>("ripStatus").text().startsWith("Saved"); }));
    click("Open the Result");
    EXPECT_EQ(shownAt({50, 4}), colourOf(2));
    EXPECT_LE(window().centralWidget()->minimumSizeHint().width(), 320);
}

} // namespace
} // namespace tile13::test
