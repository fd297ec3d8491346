#include "core/base/parallel.h"
#include "core/view/dump.h"
#include "core/view/shot.h"
#include "tests/fuzz/target.h"

#include <QTemporaryFile>

// TMX and JSON alike, through the reader, the engine, export and drawing. Run it in a copy of the sample's folder,
// so that maps find their images.
void fuzz(const tile13::File& file)
{
    using namespace tile13;
    static const auto cache = std::make_shared<tiled::Cache>();
    setThreadLimit(1);
    QTemporaryFile map("fuzzed");
    if (!map.open() || map.write(file.bytes) < 0 || !map.flush())
        qFatal("cannot write the map");

    exporter::Job job{map.fileName(), {{"blocks-from-shapes", {"true"}}}, cache};
    const Result<exporter::Level> level = job.readLevel({});
    // Large maps are legitimately slow, and would starve the search.
    constexpr int mostPixels = 1'000'000;
    if (level && areaOf(level->map->pixelBounds().size()) > mostPixels)
        return;
    for (const view::View view : {view::View::Export, view::View::AsIs, view::View::Tiled}) {
        const view::Snapshot snapshot = view::takeSnapshot(job, view, view::Depth::Check);
        if (snapshot.hasPicture())
            static_cast<void>(view::shoot(snapshot, {.area = {snapshot.pixelBounds().topLeft(), QSize(64, 64)}}));
    }
    if (level) {
        static_cast<void>(view::dumpTiles(*level));
        static_cast<void>(view::dumpObjects(*level));
    }
    cache->sweepAfterMany();
}
