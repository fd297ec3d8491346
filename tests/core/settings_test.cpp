#include "core/project/settings_file.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

class SettingsFile : public Workspace {
protected:
    [[nodiscard]] Result<Settings> settings(const SettingWords& flags = {}) const
    {
        Inputs inputs;
        return orFail(openProjects({{path("levels/one/map.tmx")}, flags}, inputs)).front().maps.front().settings;
    }
};

TEST_F(SettingsFile, EveryKeyOfFormat1IsReadFromAFolderAboveAndFlagsWin)
{
    write("tile13.toml", "\xEF\xBB\xBF"
                         "format = 1\r\nengine = 'source'\r\nswap-halves = true\r\npalette = "
                         "'art\\game.pal'\r\nreserve = ['250-255', 7]\r\n"
                         "blocks-layer = 'Walls'\r\nblocks-from-shapes = true\r\nmarker-layer = ['A*', 'B']\r\ntiles = "
                         "'bake'\r\nsections = true\r\n"
                         "shared-palette = true\r\npng = true\r\noutput = 'dos'\r\n");
    const Settings read = orFail(settings({{"sections", {"false"}}}));
    EXPECT_EQ(read.dialect, engine::Dialect::Source);
    EXPECT_EQ(read.palette, path("art/game.pal"));
    EXPECT_EQ(read.reserved.count(), 7U);
    EXPECT_THAT(read.blocksLayers, ElementsAre("Walls"));
    EXPECT_THAT(read.markerLayers, ElementsAre("A*", "B"));
    EXPECT_EQ(read.tiles, TileMode::Bake);
    EXPECT_EQ(read.output, path("dos"));
    EXPECT_TRUE(read.swapsHalves == true && read.blocksFromShapes && read.sharesPalette && read.png);
    EXPECT_FALSE(read.sections);
}

TEST_F(SettingsFile, AMistakeIsNamedWithItsLine)
{
    for (const char* line :
         {"run = 'dosbox'", "engine = 'turbo'", "sections = 3", "reserve = '9-300'", "png = ", "format = 2"}) {
        write("tile13.toml", QString("# settings\n") + line);
        EXPECT_THAT(describe(settings().error()), Mentions("tile13.toml:2: error")) << line;
    }
}

TEST_F(SettingsFile, SavingKeepsCommentsAndOtherKeys)
{
    write("tile13.toml", "# Our game\nblocks-layer = [\n 'é',\n] # walls\npng = true");
    ASSERT_TRUE(saveSettings(path("tile13.toml"), {{"blocks-layer", {"say \"hi\""}}, {"output", {path("dos")}}}));
    EXPECT_EQ(QString(read("tile13.toml")),
              "# Our game\nblocks-layer = [ \"say \\\"hi\\\"\" ] # walls\npng = true\noutput = \"dos\"\n");
}

} // namespace
} // namespace tile13::test
