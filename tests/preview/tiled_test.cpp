#include "tests/preview/tiled_editor.h"
#include "tests/support/window.h"

namespace tile13::test {
namespace {

class RealTiled : public WindowTest {
protected:
    void SetUp() override
    {
        if (const QStringList missing = TiledEditor::missing({"Xvfb"}); !missing.isEmpty())
            GTEST_SKIP() << "not installed: " << missing.join(", ").toStdString();
        m_display.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"});
        ASSERT_TRUE(m_display.waitForReadyRead());
        qputenv("DISPLAY", ':' + m_display.readLine().trimmed());
        m_listener.emplace([](const preview::OpenRequest& /*request*/) {},
                           [this] { window().workbench().link.listen(); });

        const QString cells =
            layerXml(repeatedCsv(2400, [](int) { return 2; }), "id='1' name='Ground' width='60' height='40'");
        writeMap({60, 40}, cells +
                               "<objectgroup id='2'><object id='7' name='chest' x='40' y='40' width='16' "
                               "height='16'/></objectgroup>\n" +
                               layerXml(repeatedCsv(2400, [](int) { return 0; }),
                                        "id='3' name='Far' width='60' height='40' parallaxx='0.5'"));
        const QByteArray map = read("map.tmx");
        for (const QString name : {"map", "other"}) {
            const QString exportAs =
                text("<editorsettings><export target='out/{}.dos' format='tile13'/></editorsettings>", name);
            write(name + ".tmx", QByteArray(map).insert(map.indexOf("<tileset"), exportAs.toUtf8()));
        }
        QDir(path("")).mkdir("out");
        m_tiled.emplace(QStringList{path("other.tmx"), path("map.tmx")}, text(R"(
            onKey("F7", map => map.layerAt(0).visible = false);
            onKey("F8", map => map.layerAt(1).objectAt(0).x = 100);
            onKey("F9", map => tiled.activeAsset = Array.from(tiled.openAssets).find(other => other !== map));
            onKey("F10", map => tiled.activeAsset = tiled.open(FileInfo.path(map.fileName) + "/large.tmx"));
            onKey("F3", map => tiled.trigger("SaveAll"));
            onKey("F4", map => {{
                const file = new TextFile("{}", TextFile.WriteOnly);
                const area = map.selectedArea.boundingRect;
                file.write(`cell ${{area.x}},${{area.y}} object ${{Array.from(map.selectedObjects).map(one => one.id)}} layer ${{map.currentLayer.name}}`);
                file.commit();
            }});)",
                                                                              path("selection.txt"))
                                                                             .toUtf8());
        ASSERT_TRUE(eventually(
            [this] { return window().openMap().path() == path("map.tmx") && window().gameScreen().snapshot(); }));
        m_tiled->takeHold();
    }

    void TearDown() override
    {
        m_tiled.reset();
        m_display.terminate();
        m_display.waitForFinished();
        qputenv("DISPLAY", m_usersDisplay);
    }

    [[nodiscard]] const tiled::Map& shownMap() { return *window().gameScreen().snapshot()->level->map; }
    [[nodiscard]] bool isPainted() { return std::ranges::count(shownMap().layers[0].gids, 3U, &tiled::Gid::raw) > 0; }

    void paint()
    {
        TiledEditor::nextBrush();
        TiledEditor::click();
        ASSERT_TRUE(eventually([this] { return isPainted(); }));
    }

    [[nodiscard]] bool comesToSelect(const char* words)
    {
        return eventually([&] {
            TiledEditor::press("F4");
            return QFileInfo::exists(path("selection.txt")) && read("selection.txt").contains(words);
        });
    }

    void quitTiled() { m_tiled.reset(); }

private:
    QByteArray m_usersDisplay = qgetenv("DISPLAY");
    QProcess m_display;
    std::optional<preview::RequestListener> m_listener;
    std::optional<TiledEditor> m_tiled;
};

TEST_F(RealTiled, AStrokeItsUndoAnObjectAndALayerAllShowBeforeSaving)
{
    const QStringList files = QDir(path("")).entryList(QDir::AllEntries | QDir::Hidden);
    const QByteArray saved = read("map.tmx");
    paint();
    EXPECT_EQ(window().windowTitle(), "map.tmx (unsaved) - tile13");

    TiledEditor::press("F8");
    EXPECT_TRUE(eventually([this] { return shownMap().layers[1].objects[0].position.x() == 100; }));
    TiledEditor::press("F7");
    EXPECT_TRUE(eventually([this] { return shownAt({200, 150}) == 0xFF000000; }));
    for (int step = 0; step < 3; ++step)
        TiledEditor::press("ctrl+z");
    EXPECT_TRUE(eventually([this] { return !isPainted() && !window().openMap().showsUnsaved(); }));
    EXPECT_EQ(read("map.tmx"), saved);
    EXPECT_EQ(QDir(path("")).entryList(QDir::AllEntries | QDir::Hidden), files);
}

TEST_F(RealTiled, TheWindowFollowsItsTabAndAClickGoesToTheObjectTheCellOrTheProblem)
{
    TiledEditor::press("F9");
    ASSERT_TRUE(eventually([this] { return window().openMap().path() == path("other.tmx"); }));
    settle();
    QTest::mouseClick(&window().viewport(), Qt::LeftButton, {}, placeOf({48, 48}));
    EXPECT_TRUE(comesToSelect("object 7"));
    QTest::mouseClick(&window().viewport(), Qt::LeftButton, {}, placeOf({164, 100}));
    EXPECT_TRUE(comesToSelect("cell 20,12"));
    // A selection that stayed would keep the brush from painting anywhere else.
    EXPECT_TRUE(comesToSelect("cell 0,0"));
    QTest::mouseClick(&child<QWidget>("parallax"), Qt::LeftButton, {}, {2, 2});
    EXPECT_TRUE(comesToSelect("layer Far"));
    EXPECT_FALSE(window().openMap().showsUnsaved());
}

TEST_F(RealTiled, AMapTooLargeToCopyOftenStillShowsStrokesTheirUndoAndLayers)
{
    const QString cells = layerXml(repeatedCsv(160'000, [](int) { return 2; }), "id='1' width='400' height='400'");
    write("large.tmx", mapXml({400, 400}, tilesetXml("tiles.png") + cells));
    TiledEditor::press("F10");
    ASSERT_TRUE(eventually([this] { return window().gameScreen().snapshot() && shownMap().bounds.width() == 400; }));
    paint();
    TiledEditor::press("F7");
    EXPECT_TRUE(eventually([this] { return !shownMap().layers[0].style.visible; }));
    for (int step = 0; step < 2; ++step)
        TiledEditor::press("ctrl+z");
    EXPECT_TRUE(eventually([this] { return !isPainted() && !window().openMap().showsUnsaved(); }));
}

TEST_F(RealTiled, SaveAllWithExportOnSaveExportsEachMapAsItself)
{
    paint();
    TiledEditor::press("F9");
    TiledEditor::press("F7");
    TiledEditor::press("F3");
    ASSERT_TRUE(eventually([this] { return list("out", "*.TMX") == QStringList{"MAP.TMX", "OTHER.TMX"}; }));
    EXPECT_EQ(exportedPicture("MAP").pixel(0, 0), colourOf(2));
    EXPECT_EQ(exportedPicture("OTHER").pixel(0, 0), 0);
    const Outcome again = tile13({"export", "map.tmx", "other.tmx", "-o", "out"});
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("MAP.TMX", "OTHER.TMX")) << again.out.toStdString();
}

TEST_F(RealTiled, SavingEndsTheUnsavedStateAndSoDoesQuitting)
{
    paint();
    TiledEditor::press("ctrl+s");
    EXPECT_TRUE(eventually([this] { return !window().openMap().showsUnsaved(); }));
    EXPECT_TRUE(isPainted());

    TiledEditor::press("F7");
    EXPECT_TRUE(eventually([this] { return window().openMap().showsUnsaved(); }));
    quitTiled();
    EXPECT_TRUE(eventually([this] { return !window().openMap().showsUnsaved(); }));
    EXPECT_TRUE(shownMap().layers[0].style.visible);
}

} // namespace
} // namespace tile13::test
