#include "core/engine/draw.h"
#include "core/engine/limits.h"
#include "core/image/decode.h"
#include "core/level/half_order.h"
#include "core/rip/rip_files.h"
#include "core/targets/tmx/engine_level.h"
#include "core/tiled/read_map.h"
#include "core/view/snapshot.h"
#include "tests/benchmarks/input.h"

#include <QFile>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <benchmark/benchmark.h>

namespace tile13 {
namespace {

template <typename Work>
void repeat(benchmark::State& state, Work work)
{
    for ([[maybe_unused]] const auto iteration : state) {
        auto result = work();
        benchmark::DoNotOptimize(result);
        benchmark::ClobberMemory();
    }
}

void bareXmlPass(benchmark::State& state)
{
    repeat(state, [] {
        QFile file(benchmarkInput("1024.tmx"));
        file.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&file);
        while (!xml.atEnd())
            xml.readNext();
        return xml.lineNumber();
    });
}

void readMap(benchmark::State& state, const char* name)
{
    repeat(state, [name] {
        Inputs inputs;
        return orFail(tiled::readMap(benchmarkInput(name), inputs));
    });
}

void convert(benchmark::State& state, const char* name)
{
    Inputs inputs;
    const Level read = levelFrom(orFail(tiled::readMap(benchmarkInput(name), inputs)), {});
    repeat(state, [&] {
        const Draft draft = [&] {
            Scenery scenery(read, false);
            return targetOf(read.settings)
                .draft(std::make_shared<const Level>(withHalvesSettled(read, scenery)), scenery);
        }();
        return draft.compile(ChosenPalette(std::array{&draft.needs}).colours(), {"MAP.PAL"});
    });
}

void copyFrame(benchmark::State& state)
{
    const IndexedImage source(screenSize);
    IndexedImage frame(screenSize);
    repeat(state, [&] { return std::memcpy(frame.values().data(), source.values().data(), source.values().size()); });
}

void drawFrame(benchmark::State& state, bool bothLayersFull)
{
    const view::Snapshot snapshot =
        view::takeSnapshot({{benchmarkInput("64.tmx")}}, view::View::Export, view::Depth::Picture);
    engine::TileMap map = dynamic_cast<const tmx::EngineLevel&>(*snapshot.dos).loaded.front().map;
    if (bothLayersFull)
        map.layers.front = map.layers.back;
    IndexedImage frame(screenSize);
    repeat(state, [&] {
        for (const Half half : drawingOrder)
            engine::drawLayer(map, half, engine::windowAt(map, {3, 5}, frame.size()), frame);
        return frame.values().data();
    });
}

void decodePicture(benchmark::State& state, const char* name)
{
    repeat(state, [name] { return orFail(decodeImage(Inputs().read(benchmarkInput(name)))); });
}

void ripPicture(benchmark::State& state, const char* name)
{
    repeat(state, [name] {
        const QTemporaryDir folder;
        return orFail(rip::ripFiles({.pictures = {benchmarkInput(name)}, .folder = folder.path()}));
    });
}

// NOLINTBEGIN: Google Benchmark's macros
BENCHMARK(bareXmlPass)->UseRealTime();
BENCHMARK_CAPTURE(readMap, csv1024, "1024.tmx")->UseRealTime();
BENCHMARK_CAPTURE(readMap, zlib1024, "1024-zlib.tmx")->UseRealTime();
BENCHMARK_CAPTURE(readMap, json1024, "1024.json")->UseRealTime();
BENCHMARK_CAPTURE(convert, map64, "64.tmx")->UseRealTime();
BENCHMARK_CAPTURE(convert, quantised64, "64-photo.tmx")->UseRealTime();
BENCHMARK_CAPTURE(convert, map1024, "1024.tmx")->UseRealTime();
BENCHMARK(copyFrame);
BENCHMARK_CAPTURE(drawFrame, level, false);
BENCHMARK_CAPTURE(drawFrame, bothLayersFull, true);
BENCHMARK_CAPTURE(decodePicture, indexed, "2048.png")->UseRealTime();
BENCHMARK_CAPTURE(ripPicture, indexed, "2048.png")->UseRealTime();
BENCHMARK_CAPTURE(decodePicture, trueColour, "2048-rgba.png")->UseRealTime();
BENCHMARK_CAPTURE(ripPicture, trueColour, "2048-rgba.png")->UseRealTime();
// NOLINTEND

} // namespace
} // namespace tile13
