#include "core/base/installation.h"
#include "tests/support/window.h"

#include <QLineEdit>
#include <QListWidget>
#include <QStatusBar>

namespace tile13::test {
namespace {

class Game : public WindowTest {
protected:
    Game()
    {
        for (const auto& [name, gid] : {std::pair("level1", 3), {"level2", 4}, {"level10", 5}}) {
            writeLevel(gid, gid == 3 ? doorXml("level10.tmx")
                                     : "<objectgroup><object name='gate' x='470' y='310'/></objectgroup>");
            QFile::rename(path("map.tmx"), path(text("{}.tmx", name)));
        }
        write("land.world", R"({"maps": [{"fileName": "level1.tmx", "x": 0, "y": 0, "width": 480, "height": 320},
                                         {"fileName": "level2.tmx", "x": 480, "y": 0, "width": 480, "height": 320}]})");
        write("game.tiled-project", R"({"folders": ["."]})");
    }

    void openGame(const QString& name)
    {
        open(name);
        EXPECT_TRUE(eventually([this] { return !window().workbench().game.isBusy(); }));
    }

    [[nodiscard]] QListWidget& rows() { return child<QListWidget>("levels"); }
    [[nodiscard]] QString rowText(int row) { return rows().item(row)->data(Qt::AccessibleDescriptionRole).toString(); }
    [[nodiscard]] QString openLevel() { return QFileInfo(window().openMap().path()).completeBaseName(); }
};

TEST_F(Game, AFolderAProjectAndAWorldEachListTheirLevelsAndOpenTheFirst)
{
    for (const auto& [name, count] : {std::pair("", 3), {"game.tiled-project", 3}, {"land.world", 2}}) {
        openGame(name);
        EXPECT_EQ(rows().count(), count) << name;
        EXPECT_EQ(rows().item(1)->text(), "level2");
        EXPECT_EQ(shownAt({100, 100}), colourOf(3));
    }
}

TEST_F(Game, TheListHasEachLevelsPictureNameProblemsAndFullestLimitAndFollowsTheFiles)
{
    openGame("");
    // Two layers of 2,400 cells take 9,600 of the 65,500 bytes, and their tags a little more.
    EXPECT_EQ(rowText(1), "level2.tmx becomes LEVEL2.TMX\nFile bytes: 15%");
    EXPECT_EQ(
        rows().viewport()->grab().toImage().pixel(rows().visualItemRect(rows().item(1)).topLeft() + QPoint(40, 30)),
        colourOf(4));

    write("level2.tmx",
          mapXml({200, 200}, tilesetXml("tiles.png") + layerXml(repeatedCsv(40'000, [](int) { return 1; }))));
    EXPECT_TRUE(eventually(
        [this] { return rowText(1).contains("The level is too big") && rowText(1).contains("File bytes"); }));
    write("more/level3.tmx", mapXml({1, 1}, ""));
    EXPECT_TRUE(eventually([this] { return rows().count() == 4; }));
}

TEST_F(Game, AClickOrAKeyOpensALevelAndTheGameReopensOnIt)
{
    openGame("");
    QTest::mouseClick(rows().viewport(), Qt::LeftButton, {}, rows().visualItemRect(rows().item(1)).center());
    settle();
    EXPECT_EQ(shownAt({100, 100}), colourOf(4));
    press(Qt::Key_PageDown);
    EXPECT_EQ(openLevel(), "level10");
    reopenWindow();
    openGame("");
    EXPECT_EQ(openLevel(), "level10");
}

TEST_F(Game, ADoorLeadsToItsLevelAndComesOutWhereItSays)
{
    open("level1.tmx");
    QTest::mouseClick(&window().viewport(), Qt::LeftButton, {}, placeOf({48, 48}));
    EXPECT_THAT(child<QLabel>("inspection").text(), testing::AllOf(Mentions("Class Door"), Mentions("arrive: gate")));
    click("Go to level10.tmx");
    EXPECT_EQ(openLevel(), "level10");
    EXPECT_EQ(camera(), QPoint(160, 120));
}

TEST_F(Game, AWorldsNeighboursAreOneStepAway)
{
    openGame("game.tiled-project");
    press(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(openLevel(), "level1");
    click("→ level2");
    EXPECT_EQ(openLevel(), "level2");
    press(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(openLevel(), "level1");
    EXPECT_EQ(camera().x(), 160);
}

TEST_F(Game, ExportAllWritesEveryLevelThatItCanAndCountsThem)
{
    write("broken.tmx", "<map");
    openGame("");
    press(Qt::Key_E, Qt::ControlModifier);
    child<QLineEdit>("output").setText(path("out"));
    click("Export All 4");
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("LEVEL1.TMX", "LEVEL10.TMX", "LEVEL2.TMX"));
    EXPECT_THAT(window().statusBar()->currentMessage(), Mentions("Exported 3 of 4 levels"));
}

TEST_F(Game, ExportOnSaveWaitsForAnExportOfTheWholeGame)
{
    write("tile13.toml", "output = 'out'");
    openGame("");
    trigger("Export on Every Save");
    preview::ExportJob& job = window().workbench().exportJob;
    QStringList exported;
    const QObject listener;
    QObject::connect(&job, &preview::ExportJob::finished, &listener, [&](const std::vector<MapReport>& reports) {
        exported << text("{} from {}", reports.size(), baseNameOf(reports.front().source));
    });
    job.exportTo(path("out"), preview::ExportJob::Scope::Game);
    Q_EMIT window().openMap().saved();
    window().workbench().stepThroughLevels(1);
    settle();
    EXPECT_THAT(exported, ElementsAre("3 from level1", "1 from level1"));
}

TEST_F(Game, AnEmptyFolderSaysSoAndOpensTheFirstLevelToArrive)
{
    QDir(path("")).mkdir("empty");
    openGame("empty");
    EXPECT_THAT(child<QLabel>("failure").text(), Mentions("There is no map here"));
    write("empty/first.tmx", mapXml({1, 1}, ""));
    EXPECT_TRUE(eventually([this] { return openLevel() == u"first"; }));
}

TEST_F(Game, UnderASharedPaletteThePreviewsIndicesAreTheExports)
{
    write("tile13.toml", "shared-palette = true\ntiles = 'bake'\noutput = 'out'");
    open("level2.tmx");
    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    const view::Snapshot exported = look(view::View::AsIs, {}, "out/LEVEL2.TMX");
    EXPECT_EQ(window().gameScreen().frame().indices,
              view::drawFrame(exported, {.area = window().gameScreen().area()}).indices);
    EXPECT_NE(window().gameScreen().snapshot()->dos->palette,
              look(view::View::Export, {{"shared-palette", {"false"}}}, "level2.tmx").dos->palette);
}

TEST_F(Game, TheSampleOpensAsAGameThatMovesAndIsNeverWrittenTo)
{
    const QStringList files = QDir(resourcePath("sample")).entryList();
    window().openPaths({});
    click("Open the Sample");
    EXPECT_EQ(window().windowTitle(), "ridge.tmx - tile13");
    EXPECT_TRUE(eventually([this] { return rows().count() == 3 && rowText(0).contains("CAVE.T13"); }));
    EXPECT_EQ(window().gameScreen().display().scroll, preview::ScrollMode::Pixel);
    const Image first = window().gameScreen().frame();
    EXPECT_TRUE(eventually([&] { return window().gameScreen().frame().table != first.table; }));

    click("TMX");
    click("Switch to tile13's runtime");
    EXPECT_THAT(window().statusBar()->currentMessage(), Mentions("read-only"));
    press(Qt::Key_PageDown);
    EXPECT_EQ(window().gameScreen().snapshot()->dosName, "VILLAGE.T13");
    EXPECT_EQ(QDir(resourcePath("sample")).entryList(), files);
}

} // namespace
} // namespace tile13::test
