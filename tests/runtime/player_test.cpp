#include "tests/runtime/levels.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tile13::t13::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr QSize screenSize(320, 200);

class T13Player : public testing::Test {
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("dosbox").isEmpty())
            GTEST_SKIP() << "dosbox is not installed";
        if (!QFile::copy(TILE13_BINARY_DIR "/share/tile13/dos/PLAY.COM", m_folder.filePath("PLAY.COM")))
            GTEST_SKIP() << "this machine's compiler cannot build PLAY.COM";
        ASSERT_TRUE(QFile::copy(TILE13_BINARY_DIR "/app/dos/SCROLL.COM", m_folder.filePath("SCROLL.COM")));
    }

    void write(const QString& name, const QByteArray& bytes)
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        QFile file(m_folder.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    [[nodiscard]] QByteArray read(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// DOSBox takes a second to start, so a test gives it all its commands at once.
    void run(const QStringList& commands)
    {
        write("GO.BAT", ("@ECHO OFF\r\n" + commands.join("\r\n") + "\r\n").toLatin1());
        write("dosbox.cfg", "[cpu]\ncore=normal\ncycles=fixed 30000\n[mixer]\nnosound=true\n[midi]\nmididevice=none\n"
                            "[autoexec]\nmount c .\nc:\ncall GO\nexit\n");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SDL_VIDEODRIVER", "dummy");
        environment.insert("SDL_AUDIODRIVER", "dummy");
        QProcess dosbox;
        dosbox.setProcessEnvironment(environment);
        dosbox.setWorkingDirectory(m_folder.path());
        dosbox.start("dosbox", {"-conf", "dosbox.cfg"});
        ASSERT_TRUE(dosbox.waitForFinished(60'000));
    }

    /// What each command prints.
    std::vector<std::string> outputsOf(QStringList commands)
    {
        for (qsizetype i = 0; i < commands.size(); ++i)
            commands[i] += QString(" > %1.OUT").arg(i);
        run(commands);
        std::vector<std::string> outputs(commands.size());
        for (std::size_t i = 0; i < outputs.size(); ++i)
            outputs[i] = read(QString("%1.OUT").arg(i)).toStdString();
        return outputs;
    }

    [[nodiscard]] IndexedImage screenIn(const QString& shot) const
    {
        const QByteArray bytes = read(shot);
        IndexedImage screen(screenSize);
        EXPECT_EQ(bytes.size(), 64'768);
        std::memcpy(screen.values().data(), bytes.constData(), std::min<std::size_t>(bytes.size(), 64'000));
        return screen;
    }

private:
    QTemporaryDir m_folder;
};

Object door(QPointF position, const QString& file, const QString& arrive = {})
{
    return {.data = {.properties = {{"arrive", PropertyType::String, arrive}, {"to", PropertyType::File, file}}},
            .position = position,
            .size = {16, 16}};
}

/// 60 by 10 cells with nothing to stand on, so that the probe falls through whatever is below its start.
Contents pit(std::vector<Object> objects)
{
    return {.size = {60, 10},
            .tileSize = {16, 16},
            .blocks = Raster<std::uint8_t>({60, 10}),
            .objects = std::move(objects)};
}

TEST_F(T13Player, ShowsWhatWasWorkedOutByHand)
{
    Contents level = levelWithEverything();
    level.planes[0].wrap = {0, 0};
    level.parallaxOrigin = {150, 99};
    write("A.T13", fileOf(level));
    run({"play a.t13 /at -1 -1 /time 100/shot"});

    // The centre is 159,99, so the sky starts at floor(0.5 * 9) = 4. After 100 ms the animation shows its inner one's
    // first frame, and colours 1 and 2 have changed places.
    IndexedImage wanted(screenSize);
    paste(wanted,
          pictureOf({".99.1234199.", //
                     "....5678.1.1", //
                     "....1.1..99.", //
                     ".....1.1...."}),
          {1, 1});
    EXPECT_EQ(rowsOf(screenIn("SHOT.RAW")), rowsOf(wanted));
    EXPECT_EQ(read("SHOT.RAW").mid(64'000, 10).toHex().toStdString(), "01020307080904050600");
}

TEST_F(T13Player, ShowsWhatTheHostDraws)
{
    std::vector<std::pair<Contents, QPoint>> shots{{hugeLevel(), {4201, 3833}}, {{.tileSize = {8, 8}}, {}}};
    int seed = 100;
    for (const QSize tile :
         {QSize(1, 1), {3, 5}, {8, 8}, {8, 16}, {16, 16}, {24, 24}, {31, 31}, {32, 32}, {32, 33}, {255, 255}})
        for (const QPoint corner : {QPoint(-37, -21), {45, 19}})
            shots.emplace_back(randomLevel(++seed, tile), corner);
    QStringList commands;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const auto& [level, corner] = shots[i];
        write(QString("%1.T13").arg(i), fileOf(level));
        commands << QString("PLAY %1.T13 /AT %2 %3 /TIME 730 /SHOT").arg(i).arg(corner.x()).arg(corner.y())
                 << QString("REN SHOT.RAW %1.RAW").arg(i);
    }
    run(commands);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const auto& [level, corner] = shots[i];
        EXPECT_TRUE(screenIn(QString("%1.RAW").arg(i)) == drawn(loaded(level), screenSize, {corner, corner, 730})) << i;
    }
}

TEST_F(T13Player, SaysWhatIsWrongWithAFile)
{
    const QByteArray file = fileOf(levelWithEverything());
    write("CUT.T13", file.chopped(1));
    write("NEW.T13", QByteArray(file).replace(4, 1, "\2"));
    write("BIG.T13", fileOf({.tileSize = {8, 8}, .planes = {{.cells = Raster<TileNumber>({600, 600})}}}));
    EXPECT_THAT(outputsOf({"PLAY NONE.T13", "PLAY CUT.T13", "PLAY NEW.T13", "PLAY BIG.T13", "PLAY GO.BAT", "PLAY",
                           "PLAY NEW.T13 /AT 1"}),
                ElementsAre("NONE.T13: the file is missing, or cannot be opened\r\n", HasSubstr("damaged"),
                            HasSubstr("newer"), HasSubstr("not enough memory"), HasSubstr("not a .T13"),
                            HasSubstr("/AT X Y"), HasSubstr("/AT X Y")));
}

TEST_F(T13Player, PrintsTwoFiguresForABench)
{
    write("A.T13", fileOf(levelWithEverything()));
    EXPECT_THAT(outputsOf({"PLAY A.T13 /AT 0 0 /BENCH 2"}),
                ElementsAre(testing::MatchesRegex("load_us [0-9]+\r\nframe_us [0-9]+\r\n")));
}

// With no keys to press, these tell where the probe went by which missing level it ends at.

TEST_F(T13Player, ADoorLeadsToItsArrivalAndNotStraightBack)
{
    write("GAME/A.T13", fileOf(pit({{.name = "PLAYER", .position = {8, 30}}, door({0, 60}, "B.T13", "gate")})));
    Object gate = door({100, 20}, "BACK.T13");
    gate.name = "gate";
    write("GAME/B.T13", fileOf(pit({{.name = "player", .position = {8, 30}},
                                    door({0, 100}, "NOTGATE.T13"),
                                    gate,
                                    door({100, 70}, "MUSIC.MOD"),
                                    door({100, 120}, "END.T13")})));
    EXPECT_THAT(outputsOf({"PLAY GAME\\A.T13"}), ElementsAre(testing::StartsWith("GAME\\END.T13: ")));
}

TEST_F(T13Player, StartsOnTheScreenThatItIsGivenUnlessThePlayerIsOnIt)
{
    write("A.T13", fileOf(pit({{.data = {"Player"}, .position = {28, 100}},
                               door({20, 130}, "PLAYER.T13"),
                               door({652, 130}, "CENTRE.T13")})));
    EXPECT_THAT(outputsOf({"PLAY A.T13 /AT 10 0", "PLAY A.T13 /AT 500 0"}),
                ElementsAre(HasSubstr("PLAYER.T13"), HasSubstr("CENTRE.T13")));
}

TEST_F(T13Player, TheManualsExampleRunsToItsEnd)
{
    write("A.T13", fileOf({.size = {21, 13}, .tileSize = {16, 16}}));
    run({"SCROLL", "IF ERRORLEVEL 1 COPY GO.BAT FAILED", "REN A.T13 LEVEL.T13", "SCROLL",
         "IF NOT ERRORLEVEL 1 COPY GO.BAT PASSED"});
    EXPECT_FALSE(read("FAILED").isEmpty());
    EXPECT_FALSE(read("PASSED").isEmpty());
}

} // namespace
} // namespace tile13::t13::test
