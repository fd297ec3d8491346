#include "core/base/parallel.h"
#include "core/level/read_level.h"
#include "core/view/dump.h"
#include "core/view/frame.h"
#include "tests/fuzz/target.h"

#include <QRegularExpression>
#include <QTemporaryFile>

#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Random bytes seldom leave a map well formed, so half of the mutations put an awkward number in place of another.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    static const QRegularExpression number("-?[0-9][0-9.]*");
    static const QStringList awkward = QString("0 1 -1 2 3 7 0.5 -0.5 1e-9 255 256 4096 32767 32768 65535 65536 "
                                               "268435455 268435456 -268435456 2147483649 4294967295")
                                           .split(' ');
    std::mt19937 dice(seed);
    QString content = QString::fromLatin1(QByteArrayView(data, static_cast<qsizetype>(size)));
    const QRegularExpressionMatch match = number.match(content, static_cast<qsizetype>(dice() % (size + 1)));
    if (dice() % 2 == 0 || !match.hasMatch())
        return LLVMFuzzerMutate(data, size, room);
    content.replace(match.capturedStart(), match.capturedLength(),
                    awkward[static_cast<qsizetype>(dice() % awkward.size())]);
    const QByteArray mutated = content.toLatin1().left(static_cast<qsizetype>(room));
    std::ranges::copy(mutated, data);
    return mutated.size();
}
// NOLINTEND(readability-identifier-naming)

// TMX and JSON alike, through the reader, the engine, export and drawing. Run it in a copy of the sample's folder,
// so that maps find their images.
void fuzz(const tile13::File& file)
{
    using namespace tile13;
    static const BuildOptions options;
    setThreadLimit(1);
    QTemporaryFile map("fuzzed");
    if (!map.open() || map.write(file.bytes) < 0 || !map.flush())
        qFatal("cannot write the map");

    Inputs inputs;
    const Result<Level> level = readLevel({map.fileName()}, {}, inputs, options.cache->files());
    // Large maps are legitimately slow, and would starve the search.
    constexpr int mostPixels = 1'000'000;
    if (level && areaOf(level->map->pixelBounds().size()) > mostPixels)
        return;
    for (const auto& [view, target] : {std::pair(view::View::Export, "tmx"), std::pair(view::View::Export, "t13"),
                                       std::pair(view::View::AsIs, "tmx"), std::pair(view::View::Tiled, "tmx")}) {
        const view::Snapshot snapshot =
            view::takeSnapshot({{map.fileName()}, {{"blocks-from-shapes", {"true"}}, {"target", {target}}}}, view,
                               view::Depth::Check, options);
        if (snapshot.hasPicture())
            static_cast<void>(view::drawFrame(snapshot, {.area = {snapshot.pixelBounds().topLeft(), QSize(64, 64)}}));
    }
    if (level) {
        static_cast<void>(view::dumpTiles(*level));
        static_cast<void>(view::dumpObjects(*level));
    }
}
