#include "core/base/installation.h"
#include "core/base/platform.h"
#include "core/image/palette.h"
#include "tests/support/workspace.h"

#include <QStandardPaths>

namespace tile13::test {
namespace {

class Play : public Workspace {
protected:
    void SetUp() override
    {
        if (isWindows)
            GTEST_SKIP() << "these start their programs through a shell";
        if (!QFileInfo::exists(resourcePath("dos/PLAY.COM")))
            GTEST_SKIP() << "the player cannot be built here";
        copyIn("resources/sample", "game");
    }

    [[nodiscard]] Outcome runWithPath(const QString& folder) const
    {
        return run("env", {"PATH=" + path(folder), programPath("tile13"), "run", "game/ridge.tmx"});
    }
};

TEST_F(Play, RunGivesDosBoxTheLevelAndAllThatItsDoorsLeadToAndLeavesNothing)
{
    write("bin/dosbox-x", text("#!/bin/sh\necho \"$PWD\" > '{0}'\necho * >> '{0}'\nwhile read -r line; do echo "
                               "\"$line\"; done < \"$2\" >> '{0}'\n",
                               path("seen")));
    QFile::setPermissions(path("bin/dosbox-x"), QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_EQ(runWithPath("bin").status, 0);
    const QString seen = read("seen");
    EXPECT_THAT(seen, testing::AllOf(Mentions("CAVE.T13 PLAY.COM RIDGE.T13"), Mentions("VILLAGE.T13"),
                                     Mentions("\nPLAY RIDGE.T13\n")));
    EXPECT_FALSE(QFileInfo::exists(seen.section('\n', 0, 0)));
}

TEST_F(Play, RunSaysWhenItPlaysOnlyASection)
{
    write("bin/dosbox", "#!/bin/sh\n");
    QFile::setPermissions(path("bin/dosbox"), QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_EQ(runWithPath("bin").err, "");
    write("game/tile13.toml", "memory = 68");
    EXPECT_THAT(runWithPath("bin").err, Mentions("sections is played"));
}

TEST_F(Play, WithNoDosBoxRunSaysWhatToInstall)
{
    const Outcome outcome = runWithPath("nowhere");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::AllOf(Mentions("run-failed"), Mentions("DOSBox Staging")));
}

TEST_F(Play, ThePlayersScreenIsThePreviewsOnEachLevelOfTheSample)
{
    if (QStandardPaths::findExecutable("dosbox").isEmpty())
        GTEST_SKIP() << "DOSBox is not installed";
    const QStringList levels{"ridge", "cave", "village"};
    ASSERT_EQ(tile13({"export", "game", "-o", "out", "--target", "t13", "--player"}).err, "");
    QString script = "[cpu]\ncycles=max\n[mixer]\nnosound=true\n[midi]\nmididevice=none\n[autoexec]\nmount c out\nc:\n";
    for (const QString& level : levels)
        script += text("PLAY {0}.T13 /AT 203 7 /TIME 1234 /SHOT\nREN SHOT.RAW {0}.RAW\n", level.toUpper());
    write("test.conf", script + "exit\n");
    ASSERT_EQ(run("env", {"HOME=" + path(""), "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "dosbox", "-conf",
                          "test.conf"})
                  .status,
              0);

    for (const QString& level : levels) {
        const view::Snapshot snapshot = look(view::View::Export, {{"target", {"t13"}}}, "game/" + level + ".tmx");
        const Image preview = orFail(view::render(snapshot, {.pixel = QPoint(203, 7), .milliseconds = 1234}));
        EXPECT_EQ(read("out/" + level.toUpper() + ".RAW"),
                  QByteArrayView(std::as_bytes(preview.indices.values())).toByteArray() +
                      encodePal(toPalette(preview.table)))
            << level.toStdString();
    }
}

} // namespace

} // namespace tile13::test
