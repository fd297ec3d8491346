#include "core/base/sparse_raster.h"
#include "tests/support/dice.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

Raster<int> speckled(Dice& dice, QSize size)
{
    Raster<int> raster(size);
    for (int dots = dice.between(0, 12); dots > 0; --dots)
        raster.at(dice.between(0, size.width() - 1), dice.between(0, size.height() - 1)) = dice.between(1, 99);
    return raster;
}

TEST(SparseRasters, HoldWhatDenseOnesWouldWhereverTheyAreLaidAndCut)
{
    const auto add = [](int* to, const int* from, int count) {
        std::transform(from, from + count, to, to, std::plus{});
    };
    for (int seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        Raster<int> dense({dice.between(1, 400), dice.between(1, 5)});
        SparseRaster<int> sparse(dense.size());
        for (int layer = 0; layer < 3; ++layer) {
            const Raster<int> upper = speckled(dice, {dice.between(1, 400), dice.between(1, 5)});
            const QPoint at(dice.between(-200, 200), dice.between(-2, 2));
            combineRows(dense, upper, at, add);
            combineRows(sparse, SparseRaster(upper), at, add);
        }
        const QRect part(dice.between(-50, 300), dice.between(-1, 3), dice.between(1, 400), dice.between(1, 5));
        ASSERT_EQ(cropped(sparse, part), cropped(dense, part)) << seed;
        ASSERT_EQ(sparse.valueAt(part.center()), dense.valueAt(part.center())) << seed;
    }
}

class VastMaps : public Workspace {
protected:
    /// A layer whose chunks of 16x16 cells start at these cells, and are all of one GID.
    static QString chunksXml(const QList<QPoint>& corners, int gid, const QString& inside = {})
    {
        QString chunks;
        for (const QPoint corner : corners)
            chunks += text("<chunk x='{}' y='{}' width='16' height='16'>{}</chunk>", corner.x(), corner.y(),
                           repeatedCsv(256, [gid](int /*cell*/) { return gid; }));
        return text("<layer name='L'>{}<data encoding='csv'>{}</data></layer>", inside, chunks);
    }
};

TEST_F(VastMaps, SectionsCoverTheTilesTheBlocksAndTheObjectsAndNotTheLandBetween)
{
    writeMap({16, 16},
             chunksXml({{-16, -16}, {3984, 3984}}, 5).repeated(9) + chunksXml({{3984, 1024}}, 1, markedAsBlocks) +
                 "<objectgroup><object id='1' x='16004' y='16004'/></objectgroup>",
             "infinite='1'");
    for (const char* target : {"tmx", "t13"}) {
        const SettingWords flags{{"target", {target}}, {"sections", {"true"}}};
        const view::Snapshot snapshot = look(view::View::Export, flags);
        ASSERT_TRUE(snapshot.dos);
        EXPECT_THAT(snapshot.dos->sections, ElementsAre(CellRect(-16, -16, 16, 16), CellRect(3984, 1024, 16, 16),
                                                        CellRect(2000, 2000, 16, 16), CellRect(3984, 3984, 16, 16)));
        EXPECT_EQ(snapshot.blockAt({3990, 1030}), BlockType::Wall);
        const Image screen = orFail(view::render(snapshot, {.camera = Cell{3983, 3984}}));
        EXPECT_EQ(screen.indices.at(7, 0), PaletteIndex::Transparent);
        const Rgba colour = toRgba(screen).at(8, 0);
        EXPECT_EQ(qRgb(colour.r, colour.g, colour.b), colourOf(5));
        EXPECT_EQ(exportMap(flags).facts.value("outputs")[2]["objects"], 1);
        EXPECT_THAT(namesOf(exportMap({{"target", {target}}}).problems), Contains("map-too-large"));
    }
}

TEST_F(VastMaps, ALongPathIsCoveredOnceAndAtLittleMoreThanItsOwnSize)
{
    QList<QPoint> path;
    for (int step = 0; step < 3'200; step += 16)
        path << QPoint(step, step) << QPoint(step + 16, step);
    writeMap({16, 16}, chunksXml(path, 2), "infinite='1'");
    const std::vector<CellRect> sections = exportMap({{"sections", {"true"}}, {"tiles", {"keep"}}}).sections;
    std::int64_t cells = 0;
    for (const CellRect& section : sections)
        cells += areaOf(section.size());
    EXPECT_LE(cells, path.size() * 8 * 256);
    for (const QPoint corner : path) {
        std::int64_t covered = 0;
        for (const CellRect& section : sections)
            covered += areaOf((section & CellRect(corner, QSize(16, 16))).size());
        ASSERT_EQ(covered, 256);
    }
}

TEST_F(VastMaps, OverlappingTilesKeepTiledsOrderAcrossAWideRow)
{
    write("wide.png", sheetOf({2, 1}, {16, 8}, 20));
    const QString body = tilesetXml("wide.png", 17, "tilewidth='16' tileheight='8'") +
                         layerXml(repeatedCsv(200, [](int x) { return x == 127 || x == 128 ? x - 110 : 0; }));
    writeMap({200, 1}, body, "renderorder='right-down'");
    EXPECT_EQ(picture(view::View::Export).pixel(128 * 8, 0), colourOf(21));
    writeMap({200, 1}, body, "renderorder='left-down'");
    EXPECT_EQ(picture(view::View::Export).pixel(128 * 8, 0), colourOf(20));
}

} // namespace
} // namespace tile13::test
