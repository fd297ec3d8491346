#include "core/base/installation.h"
#include "tests/support/workspace.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <filesystem>
#include <fstream>

namespace tile13::test {
namespace {

using UsersFiles = Workspace;

TEST_F(UsersFiles, RenderReplacesOnlyItsOwnUneditedPicture)
{
    for (const char* name : {"shot.png", "shot.pcx"}) {
        for (const int gid : {1, 2}) {
            writeCell("map.tmx", gid);
            EXPECT_EQ(tile13({"render", "map.tmx", "-o", name}).status, 0);
        }
        QByteArray edited = read(name);
        edited[200] = static_cast<char>(edited[200] ^ 1);
        write(name, edited);
        EXPECT_THAT(tile13({"render", "map.tmx", "-o", name}).err, Mentions("foreign-file"));
        EXPECT_EQ(read(name), edited);
        EXPECT_EQ(tile13({"render", "map.tmx", "-o", name, "--force"}).status, 0);
    }
    EXPECT_EQ(QImage(path("shot.png")).pixel(0, 0), colourOf(2));
    QFile::setPermissions(path("shot.png"), QFile::ReadOwner);
    EXPECT_THAT(tile13({"render", "map.tmx", "-o", "shot.png"}).err, Mentions("read-only"));
}

TEST_F(UsersFiles, AnEditedExtensionIsKept)
{
    for (int round = 0; round < 2; ++round)
        EXPECT_EQ(tile13({"install-extension", "-o", "ext"}).status, 0);
    const QByteArray edited = read("ext/tile13.js").replace("Ctrl+Alt+P", "F9");
    write("ext/tile13.js", edited);
    EXPECT_THAT(tile13({"install-extension", "-o", "ext"}).err, Mentions("foreign-file"));
    EXPECT_EQ(read("ext/tile13.js"), edited);
    EXPECT_EQ(tile13({"install-extension", "-o", "ext", "--force"}).status, 0);
}

TEST_F(UsersFiles, TheExtensionFailsWhereTile13CannotStart)
{
    if (QStandardPaths::findExecutable("tiled").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    writeCell("map.tmx", 1);
    write("config/tiled/extensions/tile13.js",
          orFail(readFile(sourcePath("resources/tiled/tile13.js"))).replace(R"(["tile13"])", R"(["./gone"])"));
    EXPECT_NE(run("env", {"XDG_CONFIG_HOME=" + path("config"), "tiled", "--export-map", "tile13", "map.tmx", "map.dos"})
                  .status,
              0);
}

TEST_F(UsersFiles, AnOrdinaryExportRepairsWhatAPowerCutLeaves)
{
    writeCell("map.tmx", 1);
    exportMaps({"."});
    const auto whole = contents("out");
    const std::array<std::function<QByteArray(const QByteArray&)>, 3> cuts{
        [](const QByteArray& /*bytes*/) { return QByteArray(); },
        [](const QByteArray& bytes) { return QByteArray(bytes.size(), 0); },
        [](const QByteArray& bytes) { return bytes.startsWith('{') ? bytes : bytes.first(bytes.size() / 2); }};
    for (const auto& cut : cuts) {
        for (const QString& name : whole.keys())
            write("out/" + name, cut(whole[name]));
        EXPECT_EQ(tile13({"export", ".", "-o", "out"}).status, 0);
        EXPECT_EQ(contents("out"), whole);
    }
}

TEST_F(UsersFiles, AnExportIsStillOursAfterACheckoutWithCrlf)
{
    writeCell("map.tmx", 1);
    exportMap();
    for (const char* name : {"out/MAP.TMX", "out/TILE13.MAN"})
        write(name, read(name).replace("\n", "\r\n"));
    writeCell("map.tmx", 2);
    EXPECT_THAT(exportMap().problems, IsEmpty());
    EXPECT_EQ(exportedPicture().pixel(0, 0), colourOf(2));
}

TEST_F(UsersFiles, ForceAdoptsAFolderInsideTheProjectWhoseManifestIsDamaged)
{
    writeCell("map.tmx", 1);
    exportMaps({"."});
    write("out/TILE13.MAN", "<<<<<<< HEAD");
    EXPECT_EQ(exportMaps({"."}, {}, {.force = true}).size(), 1U);
    writeCell("map.tmx", 2);
    EXPECT_THAT(exportMaps({"."}).at(0).problems, IsEmpty());
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("MAP.TMX"));
}

TEST_F(UsersFiles, AFormulaInANameStaysTextInCsvAndAnEscapeInAMessage)
{
    write(
        "map.tmj",
        R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "name": "=1+1",
        "objects": [{"id": 1, "name": "@x", "x": -4}]}, {"type": "tilelayer", "name": "col\u001b[2J\u009b", "data": [0]}]})");
    const Outcome dump = tile13({"dump", "map.tmj", "--format", "objects"});
    EXPECT_THAT(dump.out, Mentions("\n'=1+1,1,'@x,,rectangle,-4,"));
    const QString printed =
        dump.err + tile13({"check", "map.tmj", "--json"}).out + tile13({"check", "--view", "\x1b[2J"}).err;
    EXPECT_THAT(printed, testing::AllOf(Mentions("collision-layer"), Not(Mentions("\x1b")), Not(Mentions("\u009b"))));
}

#ifdef Q_OS_LINUX
TEST_F(UsersFiles, TheExtensionGoesToFlatpakAndSnapInstallations)
{
    write("home/.var/app/org.mapeditor.Tiled/data", "");
    write("home/snap/tiled/current/data", "");
    EXPECT_EQ(run("env", {"HOME=" + path("home"), programPath("tile13"), "install-extension"}).status, 0);
    EXPECT_THAT(read("home/.var/app/org.mapeditor.Tiled/config/tiled/extensions/tile13.js"),
                Mentions("[\"flatpak-spawn\",\"--host\","));
    EXPECT_THAT(read("home/snap/tiled/current/.config/tiled/extensions/tile13.js"), Mentions(programPath("tile13")));
}

TEST_F(UsersFiles, ANameThatFitsTwoFilesInOtherCasesIsRefused)
{
    QFile::rename(path("tiles.png"), path("TILES.PNG"));
    write("Tiles.png", sheetOf({4, 4}));
    if (list(".", "*.png").size() < 2)
        GTEST_SKIP() << "this file system ignores letter case";
    writeCell("map.tmx", 1);
    const Problems problems = exportMap().problems;
    ASSERT_THAT(namesOf(problems), testing::ElementsAre("ambiguous-path"));
    EXPECT_THAT(problems.front().message, Mentions("TILES.PNG or Tiles.png"));
}

TEST_F(UsersFiles, AFileThatAppearsBesideItsTwinInAnotherCaseIsNoticed)
{
    QFile::rename(path("tiles.png"), path("TILES.PNG"));
    writeCell("map.tmx", 1);
    exportMap();
    write("tiles.png", sheetOf({4, 4}, {8, 8}, 50));
    exportMap();
    EXPECT_EQ(exportedPicture().pixel(0, 0), colourOf(50));
}

TEST_F(UsersFiles, AMapWhoseNameIsNotUtf8IsReported)
{
    writeCell("map.tmx", 1);
    std::ofstream(QDir(path("")).filesystemPath() / "caf\xE9.tmx") << read("map.tmx").toStdString();
    const Outcome outcome = tile13({"export", ".", "-o", "out"});
    EXPECT_THAT(outcome.err, testing::AllOf(Mentions("UTF-8"), Mentions("unreadable-file")));
    EXPECT_THAT(outcome.out, Mentions("1 of 2 maps"));
    std::filesystem::remove(QDir(path("")).filesystemPath() / "caf\xE9.tmx");
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_F(UsersFiles, AnExportGoesOnWhereNoThreadCanStart)
{
    writeCell("one.tmx", 1);
    writeCell("two.tmx", 2);
    // Each thread asks for a stack of this size, which is more than the process may map.
    EXPECT_EQ(run("sh", {"-c", "ulimit -s 4000000; ulimit -v 2000000; exec \"$0\" export . -o out -j 4",
                         programPath("tile13")})
                  .status,
              0);
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("ONE.TMX", "TWO.TMX"));
}
#endif
#endif

class Watch : public Workspace {
protected:
    void start()
    {
        m_process.start(programPath("tile13"), {"export", path("game/maps"), "-o", path("out"), "--watch"});
        QByteArray said;
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return (said += m_process.readAllStandardError()).contains("Watching"); }, 20'000));
    }

    [[nodiscard]] bool comesToExport(int gid) const
    {
        return QTest::qWaitFor([&] { return read("out/MAP.TMX").contains(text("\n{}\n", gid).toLatin1()); }, 20'000);
    }

    void TearDown() override
    {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
};

TEST_F(Watch, SurvivesABadStart)
{
    writeCell("game/maps/map.tmx", 1);
    write("game/tile13.toml", "section = true");
    start();
    write("game/tile13.toml", "sections = true");
    EXPECT_TRUE(comesToExport(1));
}

TEST_F(Watch, SurvivesAFolderThatGoesComesBackOrIsReplaced)
{
    writeCell("game/maps/map.tmx", 1);
    start();
    QDir root(path(""));
    ASSERT_TRUE(root.rename("game/maps", "away"));
    QTest::qWait(100);
    ASSERT_TRUE(root.rename("away", "game/maps"));
    writeCell("game/maps/map.tmx", 2);
    EXPECT_TRUE(comesToExport(2));

    writeCell("next/maps/map.tmx", 3);
    ASSERT_TRUE(root.rename("game", "old") && root.rename("next", "game"));
    EXPECT_TRUE(comesToExport(3));
    writeCell("game/maps/map.tmx", 4);
    EXPECT_TRUE(comesToExport(4));
}

} // namespace

} // namespace tile13::test
