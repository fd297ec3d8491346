#include "core/rip/level_file.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

class Release010 : public Workspace {
protected:
    Release010() { copyIn("tests/fixtures/release-0.1.0", "."); }
};

TEST_F(Release010, ItsFolderKeepsItsNamesAndItsSettingsTheirMeaning)
{
    const Outcome outcome = tile13({"export", "game/a/cave.tmx"});
    EXPECT_EQ(outcome.status, 0) << outcome.err.toStdString();
    EXPECT_THAT(list("dos", "*.TMX") + list("dos", "*.PAL"), ElementsAre("CAVE-2.TMX", "CAVE.TMX", "SHARED.PAL"));
    const SettingWords asBefore{{"engine", {"manual"}}, {"palette", {path("dos/SHARED.PAL")}}};
    EXPECT_EQ(picture(view::View::AsIs, asBefore, "dos/CAVE.TMX").pixel(0, 0), colourOf(2));
    const view::Snapshot exported = look(view::View::AsIs, asBefore, "dos/CAVE-2.TMX");
    EXPECT_NE(exported.dos->tileAt(Half::Front, {0, 0}), 0);
    EXPECT_EQ(exported.blockAt({1, 0}), BlockType::Wall);
}

TEST_F(Release010, AMapOfItsFolderIsKnownAfterAMove)
{
    ASSERT_TRUE(QDir(path("game")).rename("b", "c"));
    EXPECT_EQ(tile13({"export", "game"}).status, 0);
    EXPECT_THAT(list("dos", "*.TMX"), ElementsAre("CAVE-2.TMX", "CAVE.TMX"));
}

TEST_F(Release010, ItsRipOpensAndIsAddedTo)
{
    EXPECT_EQ(rip::decodeLevel(read("ripped/ART.LVL")).cells.at(1, 0).number(), 2);
    write("more.png", sheetOf({2, 1}, {16, 16}, 8));
    EXPECT_EQ(tile13({"rip", "more.png", "-o", "ripped", "--json"}).json()["tiles"], 3);
    EXPECT_EQ(picture(view::View::Export, {}, "ripped/ART.TMX"), sheetOf({2, 1}, {16, 16}, 7));
}

TEST_F(Release010, ItsExtensionIsReplacedWithoutForce)
{
    EXPECT_EQ(tile13({"install-extension", "-o", "."}).status, 0);
    EXPECT_THAT(read("tile13.js"), Mentions("--name"));
}

} // namespace

} // namespace tile13::test
