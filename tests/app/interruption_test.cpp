#include "core/base/installation.h"
#include "tests/support/dice.h"
#include "tests/support/workspace.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

namespace tile13::test {
namespace {

class Interruption : public Workspace {
protected:
    /// Each version of the game has other files throughout.
    void writeGame(const QString& folder, int version) const
    {
        for (int map = 0; map < 12; ++map)
            write(text("{}/m{}.tmx", folder, map),
                  mapXml({40, 40}, tilesetXml("../tiles.png") + layerXml(repeatedCsv(1600, [=](int i) {
                                       return 1 + (((i % (map + 2)) + version) % 16);
                                   }))));
    }

    [[nodiscard]] std::unique_ptr<QProcess> startExport(const QString& folder) const
    {
        auto process = std::make_unique<QProcess>();
        process->start(programPath("tile13"), {"export", path(folder), "-o", path("out"), "--tiles", "bake"});
        EXPECT_TRUE(process->waitForStarted());
        return process;
    }

    [[nodiscard]] QMap<QString, QByteArray> exported(int version) const
    {
        writeGame("game", version);
        const auto process = startExport("game");
        EXPECT_TRUE(process->waitForFinished());
        EXPECT_EQ(process->exitCode(), 0) << process->readAllStandardError().toStdString();
        return contents("out");
    }
};

TEST_F(Interruption, AKilledExportLeavesOnlyWholeFilesAndTheNextRunRepairsTheSet)
{
    QElapsedTimer clock;
    clock.start();
    const std::array versions{exported(0), exported(1)};
    const int microseconds = static_cast<int>(clock.nsecsElapsed() / 2'000);
    Dice dice(13);
    for (int round = 0; round < 30; ++round) {
        writeGame("game", round % 2);
        const auto process = startExport("game");
        QThread::usleep(dice.between(0, microseconds));
        process->kill();
        process->waitForFinished();
        for (const QString& name : list("out", "*.???")) {
            const QByteArray bytes = read("out/" + name);
            EXPECT_TRUE(name.startsWith('.') || name == u"TILE13.MAN" || bytes == versions[0].value(name, "none") ||
                        bytes == versions[1].value(name, "none"))
                << name.toStdString();
        }
        // Sometimes the sources change again before the repair.
        const int next = dice.between(0, 1);
        ASSERT_EQ(exported(next).keys(), versions[next].keys());
        ASSERT_EQ(contents("out"), versions[next]);
    }
}

TEST_F(Interruption, TwoExportsIntoOneFolderAtOnceBothArrive)
{
    writeGame("one", 0);
    writeGame("two", 1);
    for (const auto& process : {startExport("one"), startExport("two")}) {
        EXPECT_TRUE(process->waitForFinished());
        EXPECT_EQ(process->exitCode(), 0);
    }
    EXPECT_EQ(list("out", "*.TMX").size(), 24);
    EXPECT_THAT(tile13({"export", "one", "two", "-o", "out", "--tiles", "bake"}).out, Mentions("0 files written"));
}

#ifdef Q_OS_UNIX
TEST_F(Interruption, WithNoRoomToWriteNothingChanges)
{
    const auto before = exported(0);
    writeGame("game", 1);
    const Outcome outcome = run(
        "sh", {"-c", "trap '' XFSZ; ulimit -f 2; exec \"$0\" export game -o out --tiles bake", programPath("tile13")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::AllOf(Mentions("write-failed"), Not(Mentions("Unknown error"))));
    EXPECT_EQ(contents("out"), before);
}
#endif

} // namespace
} // namespace tile13::test
