#include "tests/runtime/levels.h"

#include <gmock/gmock.h>

namespace tile13::t13::test {
namespace {

/// Blocks of 16x16 pixels that are no loaded level's.
class Room {
public:
    explicit Room(const QStringList& rows, bool topDown = false) : m_blocks(pictureOf(rows)), m_topDown(topDown) {}

    [[nodiscard]] T13Terrain terrain() const
    {
        const auto blockAt = [](const void* context, T13Int column, T13Int row) -> unsigned {
            const auto& blocks = *static_cast<const IndexedImage*>(context);
            EXPECT_TRUE(blocks.contains({column, row}));
            return toInt(blocks.valueAt({column, row}));
        };
        return {blockAt, &m_blocks, m_blocks.width(), m_blocks.height(), 16, 16, m_topDown ? 1 : 0};
    }

    /// Where a box of 10x10 ends up, and what stopped it.
    [[nodiscard]] std::tuple<int, int, unsigned> move(QPoint from, int dx, int dy) const
    {
        const T13Terrain blocks = terrain();
        T13Box box{from.x(), from.y(), 10, 10};
        const unsigned stopped = t13Move(&blocks, &box, dx, dy);
        return {box.x, box.y, stopped};
    }

    [[nodiscard]] T13Walker walkerOn(QPoint feet) const
    {
        const T13Terrain blocks = terrain();
        const T13Box start{feet.x(), feet.y(), 0, 0};
        const T13Box area{-100, -100, 320, 300};
        T13Walker walker;
        t13StartWalker(&walker, &blocks, &start, &area);
        return walker;
    }

    QRect step(T13Walker& walker, QPoint direction, int frames) const
    {
        const T13Terrain blocks = terrain();
        for (int i = 0; i < frames; ++i)
            t13StepWalker(&walker, &blocks, direction.x(), direction.y());
        return {walker.box.x, walker.box.y, walker.box.width, walker.box.height};
    }

private:
    IndexedImage m_blocks;
    bool m_topDown;
};

TEST(T13Move, WallsAndEdgesStopABoxHoweverFastItIs)
{
    const Room room({"..1.", "....", "7..."});
    EXPECT_EQ(room.move({0, 0}, 500, 0), std::tuple(22, 0, T13StoppedX));
    EXPECT_EQ(room.move({54, 15}, -500, 0), std::tuple(48, 15, T13StoppedX));
    EXPECT_EQ(room.move({54, 16}, -500, 0), std::tuple(0, 16, T13StoppedX));
    EXPECT_EQ(room.move({0, 0}, 15, 500), std::tuple(15, 22, T13StoppedY));
    EXPECT_EQ(room.move({0, 0}, 16, 500), std::tuple(16, 38, T13StoppedY));
    EXPECT_EQ(room.move({0, 0}, 22, 3), std::tuple(22, 3, 0));
}

TEST(T13Move, APlatformStopsOnlyWhatComesDownOnIt)
{
    const Room room({"..", "2.", ".."});
    EXPECT_EQ(room.move({0, 0}, 0, 30), std::tuple(0, 6, T13StoppedY));
    EXPECT_EQ(room.move({0, 36}, 0, -36), std::tuple(0, 0, 0));
    EXPECT_EQ(room.move({20, 18}, -20, 0), std::tuple(0, 18, 0));
    EXPECT_EQ(room.move({0, 7}, 0, 30), std::tuple(0, 37, 0));
}

TEST(T13Move, FromAboveAPlatformIsAWall)
{
    EXPECT_EQ(Room({"..", "2.", ".."}, true).move({0, 36}, 0, -36), std::tuple(0, 32, T13StoppedY));
}

TEST(T13Move, ABoxInsideAWallGetsOutButNotIntoTheNext)
{
    EXPECT_EQ(Room({"11.1"}).move({3, 3}, 100, 0), std::tuple(38, 3, T13StoppedX));
}

TEST(T13Walker, WalksATileInTenFrames)
{
    const Room room({"....", "....", "....", "...."}, true);
    T13Walker walker = room.walkerOn({6, 12});
    EXPECT_EQ(room.step(walker, {1, 1}, 20), QRect(32, 32, 12, 12));
    EXPECT_EQ(room.step(walker, {-1, 0}, 10), QRect(16, 32, 12, 12));
}

TEST(T13Walker, JumpsOntoThreeTilesButNotFour)
{
    for (const auto& [top, x, bottom] : {std::tuple("..", 20, 48), {".1", 4, 96}}) {
        const Room room({"..", "..", top, ".1", ".1", ".1"});
        T13Walker walker = room.walkerOn({8, 96});
        room.step(walker, {1, -1}, 1);
        EXPECT_EQ(room.step(walker, {1, 0}, 100), QRect(x, bottom - 22, 12, 22));
    }
}

TEST(T13Walker, CannotJumpInTheAir)
{
    const Room room({".", ".", ".", "."});
    T13Walker walker = room.walkerOn({8, 22});
    EXPECT_EQ(room.step(walker, {0, -1}, 10).top(), 14); // 16 pixels * 0.016 * (1 + 2 + ... + 10)
}

TEST(T13Walker, StartsInTheNearestFreePlace)
{
    const Room room({"..111.", "..111.", "111111"});
    T13Walker walker = room.walkerOn({72, 32});
    EXPECT_EQ(room.step(walker, {}, 0), QRect(80, 10, 12, 22));
}

} // namespace
} // namespace tile13::t13::test
