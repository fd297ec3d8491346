#include "tests/support/window.h"

#include <QEventLoop>
#include <QSaveFile>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tile13::test {
namespace {

class Live : public WindowTest {
protected:
    Live()
    {
        writeLevel();
        open();
    }

    [[nodiscard]] bool comesToShow(QRgb colour)
    {
        return eventually([&] { return shownAt({100, 100}) == colour; });
    }
};

TEST_F(Live, EveryWayOfSavingReloadsAndKeepsTheCamera)
{
    press(Qt::Key_Right);
    for (int round = 0; round < 2; ++round) {
        writeLevel(3);
        EXPECT_TRUE(comesToShow(colourOf(3)));

        const QByteArray bytes = read("map.tmx");
        QSaveFile renamed(path("map.tmx"));
        ASSERT_TRUE(renamed.open(QIODevice::WriteOnly));
        renamed.write(QByteArray(bytes).replace(",3", ",4"));
        ASSERT_TRUE(renamed.commit());
        EXPECT_TRUE(comesToShow(colourOf(4)));

        QFile::remove(path("map.tmx"));
        QTest::qWait(100);
        writeLevel(5);
        EXPECT_TRUE(comesToShow(colourOf(5)));
    }
    EXPECT_EQ(camera(), QPoint(8, 0));
}

TEST_F(Live, AFileLongAtRestIsReadAgainThoughItsSizeStaysTheSame)
{
    for (const int gid : {3, 4}) {
        QTest::qWait(100);
        write("notes.txt", QString::number(gid));
        QTest::qWait(100);
        writeLevel(gid);
        EXPECT_TRUE(comesToShow(colourOf(gid)));
    }
}

TEST_F(Live, ImagesTilesetsTemplatesSettingsAndThePaletteAreWatchedToo)
{
    write("tiles.png", sheetOf({4, 4}, {8, 8}, 21));
    EXPECT_TRUE(comesToShow(colourOf(22)));

    // Neither exists at first.
    writeLevel(17, "<tileset firstgid='17' source='sets/a.tsx'/><objectgroup><object template='a.tx'/></objectgroup>");
    EXPECT_TRUE(eventually([this] { return child<QLabel>("failure").text().contains("a.tx"); }));
    write("a.tx", "<template><object/></template>");
    EXPECT_TRUE(eventually([this] { return child<QLabel>("failure").text().contains("a.tsx"); }));
    write("sets/a.tsx", "<tileset tilewidth='8' tileheight='8'><image source='../tiles.png'/></tileset>");
    EXPECT_TRUE(comesToShow(colourOf(21)));

    write("game.gpl", "GIMP Palette\n0 0 0\n255 0 0\n");
    write("tile13.toml", "palette = 'game.gpl'");
    EXPECT_TRUE(comesToShow(qRgb(255, 0, 0)));
    write("game.gpl", "GIMP Palette\n0 0 0\n0 255 0\n");
    EXPECT_TRUE(comesToShow(qRgb(0, 255, 0)));
}

TEST_F(Live, ABrokenSaveKeepsTheLastPictureAndSaysWhy)
{
    write("map.tmx", read("map.tmx").first(300));
    const QLabel& failure = child<QLabel>("failure");
    EXPECT_TRUE(eventually([&] { return failure.isVisible(); }));
    EXPECT_THAT(failure.text(), Mentions("cut short"));
    EXPECT_EQ(shownAt({100, 190}), colourOf(2));
    for (const Qt::Key key : {Qt::Key_T, Qt::Key_A, Qt::Key_E}) {
        press(key);
        EXPECT_EQ(shown().isNull(), key == Qt::Key_A);
    }
    writeLevel(3);
    EXPECT_TRUE(comesToShow(colourOf(3)));
    EXPECT_FALSE(failure.isVisible());
}

TEST_F(Live, WatchingSurvivesSettingsThatAreBadFromTheStart)
{
    write("tile13.toml", "target = ");
    reopenWindow();
    open();
    EXPECT_THAT(child<QLabel>("failure").text(), Mentions("tile13.toml"));
    write("tile13.toml", "target = 'tmx'");
    EXPECT_TRUE(comesToShow(colourOf(2)));
    writeLevel(3);
    EXPECT_TRUE(comesToShow(colourOf(3)));
}

TEST_F(Live, WatchingSurvivesAFolderThatGoesComesBackOrIsReplaced)
{
    const auto fill = [this](const QString& folder, int gid) {
        writeLevel(gid);
        write(folder + "/tiles.png", read("tiles.png"));
        write(folder + "/map.tmx", read("map.tmx"));
    };
    fill("game/maps", 3);
    open("game/maps/map.tmx");
    QDir(path("game")).removeRecursively();
    EXPECT_TRUE(eventually([this] { return child<QLabel>("failure").isVisible(); }));
    fill("game/maps", 4);
    EXPECT_TRUE(comesToShow(colourOf(4)));

    fill("next/maps", 5);
    ASSERT_TRUE(QDir(path("")).rename("game", "last") && QDir(path("")).rename("next", "game"));
    EXPECT_TRUE(comesToShow(colourOf(5)));
    fill("game/maps", 6);
    EXPECT_TRUE(comesToShow(colourOf(6)));
}

TEST_F(Live, TheLastOfManyQuickSavesIsWhatStays)
{
    for (int gid = 3; gid <= 16; ++gid) {
        writeLevel(gid);
        QTest::qWait(3);
    }
    EXPECT_TRUE(comesToShow(colourOf(16)));
    QTest::qWait(100);
    EXPECT_EQ(shownAt({100, 100}), colourOf(16));
}

TEST_F(Live, AThousandReloadsLeaveMemoryAndWatchesFlat)
{
    const auto reload = [this](int first, int count) {
        for (int round = first; round < first + count; ++round) {
            QEventLoop loop;
            QObject::connect(&window().openMap(), &preview::OpenMap::saved, &loop, &QEventLoop::quit);
            ASSERT_TRUE(saveFile(path("tiles.png"), bytesOf(sheetOf({4, 4}, {8, 8}, 2 + round))));
            loop.exec();
        }
        QTest::qWait(50);
    };
    const auto bytesInUse = []() -> std::size_t {
#ifdef __GLIBC__
        return mallinfo2().uordblks;
#else
        return 0;
#endif
    };
    reload(0, 50);
    const qsizetype watches = window().openMap().watchCount();
    const std::size_t before = bytesInUse();
    reload(50, 1000);
    EXPECT_EQ(shownAt({100, 100}), colourOf(1052));
    EXPECT_EQ(window().openMap().watchCount(), watches);
    EXPECT_LT(bytesInUse(), before + 500'000);
}

} // namespace
} // namespace tile13::test
