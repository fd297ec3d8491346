#include "preview/shell/main_window.h"
#include "preview/viewport/viewport.h"
#include "tests/benchmarks/input.h"
#include "tests/preview/tiled_editor.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QWindow>

#include <benchmark/benchmark.h>

namespace tile13::preview {
namespace {

void rest(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitForPicture(MainWindow& window)
{
    QEventLoop loop;
    QObject::connect(&window.openMap(), &OpenMap::changed, &loop, &QEventLoop::quit);
    loop.exec();
    window.repaint();
}

void show(MainWindow& window, const QString& path)
{
    window.resize(1920, 1080);
    window.openPaths({path});
    window.show();
    waitForPicture(window);
    // Until then a repaint does nothing.
    while (!window.windowHandle()->isExposed())
        rest(1);
    QCoreApplication::processEvents();
}

/// `map` is relative to the benchmark's inputs, or absolute.
void saveToRepaint(benchmark::State& state, const QString& map)
{
    const QFileInfo source(QDir(benchmarkInput({})).filePath(map));
    const QString copy = source.dir().filePath("saved-again.tmx");
    QByteArray bytes = orFail(readFile(source.filePath()));
    orFail(replaceFile(copy, bytes));
    MainWindow window;
    show(window, copy);
    for ([[maybe_unused]] const auto iteration : state) {
        // Lets the watcher come to rest, as it would between a person's saves.
        rest(20);
        orFail(replaceFile(copy, bytes += '\n'));
        QElapsedTimer clock;
        clock.start();
        waitForPicture(window);
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
    }
    QFile::remove(copy);
}

/// From a click of the stamp brush in a real Tiled, by way of xdotool, to the window's new picture.
void strokeToRepaint(benchmark::State& state, const QString& map)
{
    if (!test::TiledEditor::missing().isEmpty() || QGuiApplication::platformName() != u"xcb") {
        state.SkipWithError("it needs Tiled, xdotool and an X display");
        return;
    }
    MainWindow window;
    const RequestListener listener([](const OpenRequest& /*request*/) {},
                                   [&window] { window.workbench().link.listen(); });
    const QString path = absolutePath(QDir(benchmarkInput({})).filePath(map));
    show(window, path);
    const test::TiledEditor tiled({path}, {});
    while (window.workbench().link.activeMap() != path)
        rest(100);
    tiled.takeHold();
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        test::TiledEditor::nextBrush();
        rest(400);
        QElapsedTimer clock;
        clock.start();
        test::TiledEditor::click();
        waitForPicture(window);
        const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        slowest = std::max(slowest, seconds);
        state.SetIterationTime(seconds);
    }
    state.counters["slowest_ms"] = slowest * 1e3;
}

/// Until every row of the list has its picture, its problems and its limit.
void openTwoHundredLevels(benchmark::State& state)
{
    constexpr int levels = 200;
    const QTemporaryDir game;
    QDir(game.path()).mkdir("maps");
    QFile::copy(benchmarkInput("tiles.png"), game.filePath("tiles.png"));
    for (int i = 0; i < levels; ++i)
        QFile::copy(benchmarkInput(text("game10x/m{}.tmx", i)), game.filePath(text("maps/m{}.tmx", i)));
    for ([[maybe_unused]] const auto iteration : state) {
        MainWindow window;
        show(window, game.path());
        while (window.workbench().game.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        state.counters["pictures"] = static_cast<double>(std::ranges::count_if(
            window.workbench().game.levels(), [](const LevelSummary& level) { return !level.thumbnail.isNull(); }));
    }
}

void scrollWithAllOverlays(benchmark::State& state, const QString& map)
{
    MainWindow window;
    show(window, QDir(benchmarkInput({})).filePath(map));
    window.gameScreen().setDisplay({.blocks = true,
                                    .gids = true,
                                    .grid = true,
                                    .objects = true,
                                    .shapes = true,
                                    .difference = true,
                                    .scroll = ScrollMode::Pixel});
    for (int step = 0; [[maybe_unused]] const auto iteration : state) {
        ++step;
        window.gameScreen().moveTo({step % 400, step % 7});
        window.viewport().repaint();
    }
    state.counters["width"] = window.viewport().monitorRect().width();
}

} // namespace
} // namespace tile13::preview

int main(int argc, char** argv)
{
    using namespace tile13::preview;
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", settings.path().toLocal8Bit());
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);

    // Further maps may be given as arguments. A copy is saved beside each.
    for (const QString& map :
         QStringList{"../share/tile13/sample/ridge.tmx", "64.tmx", "1024.tmx"} + QApplication::arguments().mid(1)) {
        const QByteArray name = QFileInfo(map).fileName().toUtf8();
        benchmark::RegisterBenchmark("saveToRepaint/" + name, saveToRepaint, map)->UseManualTime()->Iterations(20);
        benchmark::RegisterBenchmark("scrollWithAllOverlays/" + name, scrollWithAllOverlays, map)->UseRealTime();
    }
    for (const QString map : {"64.tmx", "256.tmx"})
        benchmark::RegisterBenchmark("strokeToRepaint/" + QFileInfo(map).fileName().toUtf8(), strokeToRepaint, map)
            ->UseManualTime()
            ->Iterations(20);
    benchmark::RegisterBenchmark("openTwoHundredLevels", openTwoHundredLevels)->UseRealTime()->Iterations(3);
    benchmark::RunSpecifiedBenchmarks();
}
