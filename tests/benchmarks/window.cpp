#include "preview/shell/main_window.h"
#include "preview/viewport/viewport.h"
#include "tests/benchmarks/input.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace tile13::preview {
namespace {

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
        QEventLoop rest;
        QTimer::singleShot(20, &rest, &QEventLoop::quit);
        rest.exec();
        orFail(replaceFile(copy, bytes += '\n'));
        QElapsedTimer clock;
        clock.start();
        waitForPicture(window);
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
    }
    QFile::remove(copy);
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
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);

    // Further maps may be given as arguments. A copy is saved beside each.
    for (const QString& map :
         QStringList{"../share/tile13/sample/ridge.tmx", "64.tmx", "1024.tmx"} + QApplication::arguments().mid(1)) {
        const QByteArray name = QFileInfo(map).fileName().toUtf8();
        benchmark::RegisterBenchmark("saveToRepaint/" + name, saveToRepaint, map)->UseManualTime()->Iterations(20);
        benchmark::RegisterBenchmark("scrollWithAllOverlays/" + name, scrollWithAllOverlays, map)->UseRealTime();
    }
    benchmark::RunSpecifiedBenchmarks();
}
