#include "tests/support/workspace.h"

#include <QStandardPaths>

namespace tile13::test {
namespace {

/// A map's DOS name is its own, by whatever route it comes.
class Identity : public Workspace {
protected:
    void rename(const QString& from, const QString& to) const
    {
        QDir().mkpath(QFileInfo(path(to)).path());
        ASSERT_TRUE(QDir().rename(path(from), path(to)));
    }
    [[nodiscard]] QRgb exportedColour(const QString& stem) const { return exportedPicture(stem).pixel(0, 0); }
};

TEST_F(Identity, AMapThatHasMovedUnchangedKeepsItsName)
{
    writeCell("a/cave.tmx", 1);
    exportMaps({"a"});
    rename("a", "b");
    EXPECT_THAT(exportMaps({"b"})[0].problems, IsEmpty());
    writeCell("b/cave.tmx", 2);
    exportMaps({"b"});
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("CAVE.TMX"));
    EXPECT_EQ(exportedColour("CAVE"), colourOf(2));
}

TEST_F(Identity, ANamesakeThatMayBeNewIsNewUntilItClaimsTheName)
{
    writeCell("a/cave.tmx", 1);
    exportMaps({"a"});
    rename("a", "elsewhere");
    writeCell("b/cave.tmx", 2);
    const Problem note = exportMaps({"b"})[0].problems.at(0);
    EXPECT_EQ(note.name(), "name-kept");
    EXPECT_THAT(note.help, Mentions("--moved-from"));
    EXPECT_EQ(exportedColour("CAVE"), colourOf(1));
    EXPECT_EQ(exportedColour("CAVE-2"), colourOf(2));

    EXPECT_EQ(tile13({"export", "b/cave.tmx", "--moved-from", "a/cave.tmx", "-o", "out"}).status, 0);
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("CAVE.TMX"));
    EXPECT_EQ(exportedColour("CAVE"), colourOf(2));
}

TEST_F(Identity, TheNameOfAMapThatStillExistsCannotBeTaken)
{
    writeCell("a/cave.tmx", 1);
    writeCell("b/cave.tmx", 2);
    exportMaps({"a"});
    for (const QStringList& claim : {QStringList{"--moved-from", "a/cave.tmx"}, QStringList{"--name", "cave"}})
        EXPECT_THAT(tile13(QStringList{"export", "b/cave.tmx", "-o", "out"} + claim).err, Mentions("name-clash"));
    EXPECT_EQ(exportedColour("CAVE"), colourOf(1));
}

TEST_F(Identity, NamesakesThatChangePlacesKeepTheirOwnNames)
{
    writeCell("a/cave.tmx", 1);
    writeCell("b/cave.tmx", 2);
    exportMaps({"a", "b"});
    rename("a", "c");
    rename("b", "a");
    rename("c", "b");
    exportMaps({"a", "b"});
    EXPECT_EQ(exportedColour("CAVE"), colourOf(1));
    EXPECT_EQ(exportedColour("CAVE-2"), colourOf(2));
}

TEST_F(Identity, ABackupOfAMapThatIsThenEditedTakesNothingFromIt)
{
    writeCell("a/cave.tmx", 1);
    exportMaps({"a"});
    writeCell("backup/cave.tmx", 1);
    writeCell("a/cave.tmx", 2);
    exportMaps({"backup", "a"});
    EXPECT_EQ(exportedColour("CAVE"), colourOf(2));
}

#ifdef Q_OS_UNIX
TEST_F(Identity, ALinkOrAnotherLetterCaseLeadsToTheSameName)
{
    writeCell("a/cave.tmx", 1);
    ASSERT_TRUE(QFile::link(path("a"), path("link")));
    EXPECT_EQ(exportMaps({"a", "link/cave.tmx"}).size(), 1U);
    for (int gid = 2; const char* route : {"link", "A/CAVE.TMX"}) {
        writeCell("a/cave.tmx", gid);
        exportMaps({route});
        EXPECT_THAT(list("out", "*.TMX"), ElementsAre("CAVE.TMX"));
        EXPECT_EQ(exportedColour("CAVE"), colourOf(gid++));
    }
}
#endif

TEST_F(Identity, TiledsExtensionExportsAMapAsItself)
{
    if (QStandardPaths::findExecutable("tiled").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    ASSERT_EQ(tile13({"install-extension"}).status, 0);
    writeCell("a/cave.tmx", 1);
    exportMaps({"a"});
    writeCell("a/cave.tmx", 2);
    EXPECT_EQ(run("tiled", {"--export-map", "tile13", "a/cave.tmx", "out/other.dos"}).status, 0);
    EXPECT_THAT(list("out", "*.TMX"), ElementsAre("CAVE.TMX"));
    EXPECT_EQ(exportedColour("CAVE"), colourOf(2));
}

TEST_F(Identity, AChosenNameStaysWithItsMap)
{
    writeCell("cave.tmx", 1);
    EXPECT_EQ(tile13({"export", "cave.tmx", "--name", "level1", "-o", "out"}).status, 0);
    writeCell("level1.tmx", 2);
    exportMaps({"level1.tmx", "cave.tmx"});
    EXPECT_EQ(exportedColour("LEVEL1"), colourOf(1));
    EXPECT_EQ(exportedColour("LEVEL1-2"), colourOf(2));
}

} // namespace

} // namespace tile13::test
