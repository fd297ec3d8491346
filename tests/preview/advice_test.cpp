#include "preview/signal_colours.h"
#include "preview/wording.h"
#include "tests/support/window.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QStatusBar>

namespace tile13::test {
namespace {

class Advice : public WindowTest {
protected:
    void awaitAdvice()
    {
        EXPECT_TRUE(eventually([this] { return !window().workbench().advice.isBusy(); }));
        QCoreApplication::processEvents();
    }

    /// Opens a limit's bar, and reads what it says.
    QString lessonOn(const char* key)
    {
        panel("Budget");
        awaitAdvice();
        if (auto& bar = child<QAbstractButton>(key); !bar.isChecked())
            QTest::mouseClick(&bar, Qt::LeftButton);
        QCoreApplication::processEvents();
        return child<QWidget>("parts").accessibleDescription() + '\n' + textsOf(child<QWidget>("lesson"));
    }

    static QString textsOf(const QWidget& parent)
    {
        QStringList texts;
        for (const QLabel* label : parent.findChildren<QLabel*>())
            texts << label->text();
        for (const QAbstractButton* button : parent.findChildren<QAbstractButton*>())
            texts << button->text();
        return texts.join('\n');
    }

    void writeCollision() const
    {
        writeLevel(2, layerXml(repeatedCsv(2400, [](int i) { return i == 5; }), "name='Collision'"));
    }
    void writeHugeLevel() const
    {
        writeMap({200, 200}, layerXml(repeatedCsv(40'000, [](int) { return 1; })));
    }
    [[nodiscard]] bool hasCollision() { return window().gameScreen().snapshot()->blockAt({5, 0}) != BlockType::None; }
};

TEST_F(Advice, RareAndNearlyEqualTilesAreCountedAndLitUp)
{
    QImage tiles = sheetOf({4, 4});
    forEachCell({16, 0, 8, 8}, [&](Cell at) { tiles.setPixel(at.point(), colourOf(at == Cell{17, 1} ? 9 : 2)); });
    write("tiles.png", tiles);
    const QMap<int, int> odd{{61, 3}, {62, 3}, {2399, 5}};
    writeMap({60, 40}, layerXml(repeatedCsv(2400, [&](int i) { return odd.value(i, 2); }), "name='Ground'"));
    open();
    EXPECT_THAT(lessonOn("tiles"),
                testing::AllOf(Mentions("layer \"Ground\": 3"), Mentions("1 tile is nearly the same"),
                               Mentions("1 tile is used only once")));
    click("Light up the near twins");
    EXPECT_THAT(window().gameScreen().litCells(), ElementsAre(Cell{1, 1}, Cell{2, 1}));
    EXPECT_NE(shownAt({20, 13}), colourOf(2));
    click("Light up the rare tiles");
    EXPECT_EQ(camera(), QPoint(160, 120));
    press(Qt::Key_Escape);
    EXPECT_EQ(shownAt({316, 196}), colourOf(5));
}

TEST_F(Advice, ALimitSaysWhatUsesItAndWhatSectionsAndTheOtherTargetWouldSave)
{
    writeHugeLevel();
    open();
    // A layer of 40,000 one-digit cells is 80,000 bytes with its commas.
    EXPECT_THAT(lessonOn("file_bytes"),
                testing::AllOf(Mentions("Back's layers: 80,"), Mentions("Cut into 2 sections"), Mentions("As a .T13")));
    click("Switch to tile13's runtime");
    EXPECT_EQ(child<QLabel>("verdict").text(), "The level fits.");
    EXPECT_THAT(lessonOn("memory"), Mentions("cells"));
}

TEST_F(Advice, TheBudgetIsNeverGreenOnALevelThatExportRefuses)
{
    const auto showsGreen = [this] {
        const QImage picture = panel("Budget").grab().toImage();
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), areaOf(picture.size()));
        return std::ranges::count(pixels, preview::colourOfAllWell(window().palette()).rgb()) > 0;
    };
    writeLevel();
    open();
    EXPECT_TRUE(showsGreen());
    writeHugeLevel();
    open();
    EXPECT_FALSE(showsGreen());
    write("map.tmx", "<map");
    open();
    EXPECT_FALSE(showsGreen());
    EXPECT_THAT(child<QLabel>("verdict").text(), Mentions("Export refuses"));
}

TEST_F(Advice, APaletteThatLacksAColourShowsWhereItWent)
{
    write("tiles.png", imageOf({16, 8}, QList<QRgb>(128, qRgb(255, 0, 0))));
    write("game.gpl", "GIMP Palette\n0 0 0\n195 0 0\n");
    write("tile13.toml", "palette = 'game.gpl'");
    writeMap({2, 1}, layerXml("0,1"));
    open();
    awaitAdvice();
    const view::MovedColours& moved = window().workbench().advice.current().colours;
    ASSERT_EQ(moved.furthest.size(), 1);
    EXPECT_EQ(moved.furthest[0].from, (Rgb6{63, 0, 0}));
    EXPECT_EQ(moved.furthest[0].to, (Rgb6{48, 0, 0}));
    EXPECT_THAT(textsOf(child<QWidget>("off-palette")), Not(Mentions("dB")));
    click("Light up where they are");
    EXPECT_THAT(window().gameScreen().litCells(), ElementsAre(Cell{1, 0}));
}

TEST_F(Advice, ARemedyIsSavedAmongTheUsersCommentsAndCanBeUndone)
{
    const QByteArray mine = "# Our game\npng = true  # for Ann\n";
    write("tile13.toml", mine);
    writeCollision();
    open();
    click("Use \"Collision\" as collision");
    EXPECT_TRUE(hasCollision());
    EXPECT_EQ(read("tile13.toml"), mine + "blocks-layer = [ \"Collision\" ]\n");
    click("Undo");
    EXPECT_EQ(read("tile13.toml"), mine);
    EXPECT_FALSE(hasCollision());

    press(Qt::Key_Y, Qt::ControlModifier);
    write("tile13.toml", read("tile13.toml") + "sections = true\n");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(read("tile13.toml"), mine + "sections = true\n");
}

TEST_F(Advice, UndoingTheFirstRemedyLeavesNoFile)
{
    writeCollision();
    open();
    click("Use \"Collision\" as collision");
    EXPECT_TRUE(QFileInfo::exists(path("tile13.toml")));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(QFileInfo::exists(path("tile13.toml")));
}

TEST_F(Advice, InAReadOnlyProjectARemedyHoldsAllTheSameAndSaysSo)
{
    write("tile13.toml", "# Locked\n");
    QFile::setPermissions(path("tile13.toml"), QFile::ReadOwner);
    writeCollision();
    open();
    click("Use \"Collision\" as collision");
    EXPECT_TRUE(hasCollision());
    EXPECT_THAT(window().statusBar()->currentMessage(), Mentions("cannot be written"));
    EXPECT_EQ(read("tile13.toml"), "# Locked\n");
}

TEST_F(Advice, TheToolbarTriesATargetWhichOneMoreClickKeeps)
{
    writeLevel();
    open();
    click("Manual");
    EXPECT_EQ(window().gameScreen().snapshot()->settings.dialect, engine::Dialect::Manual);
    EXPECT_FALSE(QFileInfo::exists(path("tile13.toml")));
    click("Keep");
    EXPECT_THAT(read("tile13.toml"), Mentions("engine = \"manual\""));
}

TEST_F(Advice, MenusCardsAndTheDialogSpeakNoFlagsAndTheDialogFoldsMostAway)
{
    writeHugeLevel();
    open();
    press(Qt::Key_E, Qt::ControlModifier);
    QString all = textsOf(window());
    for (const QAction* action : window().findChildren<QAction*>())
        all += action->text().remove('&') + action->toolTip();
    for (const QWidget* widget : window().findChildren<QWidget*>())
        all += widget->toolTip();
    for (const char* jargon : {"--", "halves", "dialect"})
        EXPECT_FALSE(all.contains(jargon, Qt::CaseInsensitive)) << jargon;
    for (const SettingKey& key : settingKeys())
        EXPECT_NE(preview::captionOf(key), key.name);

    EXPECT_TRUE(child<QComboBox>("target").isVisible());
    EXPECT_FALSE(child<QCheckBox>("png").isVisible());
    click("More Choices");
    EXPECT_TRUE(child<QCheckBox>("png").isVisible());
}

} // namespace
} // namespace tile13::test
