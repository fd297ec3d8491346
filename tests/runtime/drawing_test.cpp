#include "tests/runtime/levels.h"

#include <gmock/gmock.h>

namespace tile13::t13::test {
namespace {

using testing::ElementsAre;

/// What the level's first pixel shows at each time.
std::string shownAt(const Contents& contents, std::initializer_list<std::int64_t> times)
{
    const LoadedLevel level = loaded(contents);
    std::string shown;
    for (const std::int64_t time : times)
        shown += rowsOf(drawn(level, {1, 1}, {.milliseconds = time}))[0];
    return shown;
}

Contents animated(std::vector<Animation> animations)
{
    Contents level = dotLevel({"1"});
    level.animations = std::move(animations);
    level.tiles[0].look = Look::animation(0);
    return level;
}

Look digit(int index)
{
    return Look::picture(index - 1);
}

int startAt(double factor, double origin, int centre)
{
    Contents level = dotLevel({"1"});
    level.planes[0].parallax = {factor, 1};
    level.parallaxOrigin = {origin, 0};
    return loaded(level).planeStart(0, {.screen = QPoint(centre - 160, 0)}).x();
}

TEST(T13Drawing, AHalfLeavesAloneWhatItDoesNotDraw)
{
    IndexedImage image({14, 5}, paletteIndex(7));
    loaded(levelWithEverything()).draw(image, Half::Front, {.topLeft = {-1, -1}});
    EXPECT_THAT(rowsOf(image), ElementsAre("77777777777777", //
                                           "77997777712347", //
                                           "77777777756787", //
                                           "77777171779977", //
                                           "77777717177777"));
}

TEST(T13Drawing, APlaneWrapsInTheMiddleOfATile)
{
    IndexedImage image({12, 4});
    loaded(levelWithEverything()).draw(image, Half::Back, {.topLeft = {-2, 0}});
    EXPECT_THAT(rowsOf(image), ElementsAre(".112341.1123", //
                                           "1.5678.1.567", //
                                           "............", //
                                           ".112341.1123"));
}

TEST(T13Drawing, FrontCoversBackWhateverTheirOrderInTheFile)
{
    Contents contents = dotLevel({"1."});
    contents.planes[0].half = Half::Front;
    contents.planes.push_back({.cells = gridOf({"22"})});
    IndexedImage image({3, 1}, paletteIndex(9));
    const T13Surface surface{t13FarOver(image.values().data(), 3), 3, 1, 3};
    const T13View view = t13Screen(0, 0, 0);
    t13Draw(loaded(contents).runtime(), &surface, &view, T13DrawClear | T13DrawBack | T13DrawFront);
    EXPECT_THAT(rowsOf(image), ElementsAre("12."));
}

TEST(T13Drawing, APlaneHidesOnlyTheRowsThatItCoversFromSideToSide)
{
    Contents level = dotLevel({"1111", "1111", "1111", "1111"});
    level.planes.push_back({.cells = gridOf({"22", "2.", "22", "22"}), .wrap = {2, 0}});
    level.planes.push_back({.cells = gridOf({"333"}), .rest = {0, 3}});
    EXPECT_THAT(rowsOf(drawn(loaded(level), {4, 4}, {})), ElementsAre("2222", "2121", "2222", "3332"));
    level.planes[1].wrap = {3, 0};
    EXPECT_THAT(rowsOf(drawn(loaded(level), {4, 4}, {})), ElementsAre("2212", "2112", "2212", "3332"));
}

TEST(T13Drawing, ThereMayBeManyPlanes)
{
    Contents level = dotLevel({"1"});
    for (int x = 1; x < 18; ++x)
        level.planes.push_back({.cells = gridOf({QString::number(1 + (x % 9)) + "9"}), .rest = {x, 0}});
    EXPECT_THAT(rowsOf(drawn(loaded(level), {20, 1}, {})), ElementsAre("1234567891234567899."));
}

TEST(T13Drawing, ASpriteOfSeveralTilesIsClippedAtEveryEdge)
{
    const LoadedLevel level = loaded(levelWithEverything());
    IndexedImage image({6, 4});
    level.drawSprite(image, 0, {8, 9}, {.topLeft = {10, 10}});
    level.drawSprite(image, 0, {13, 12}, {.topLeft = {10, 10}});
    level.drawSprite(image, 1, {0, 0}, {});
    EXPECT_THAT(rowsOf(image), ElementsAre("33....", "..5...", "...1..", "....33"));
}

TEST(T13Drawing, ASpriteMayBeLargerThanASegment)
{
    Contents level = randomLevel(1, {16, 16});
    level.sprites = {expected(level, {500, 300}, {})};
    IndexedImage image({500, 300});
    loaded(level).drawSprite(image, 0, {}, {});
    EXPECT_TRUE(image == level.sprites[0]);
}

TEST(T13Drawing, RandomLevelsMatchAPixelByPixelModel)
{
    int seed = 0;
    for (const QSize tile : {QSize(1, 1), {3, 5}, {8, 16}, {16, 16}, {24, 24}, {31, 31}, {255, 255}}) {
        for (int round = 0; round < 3; ++round) {
            const Contents level = randomLevel(++seed, tile);
            const QPoint corner((seed * 7) - 50, (seed * 3) - 30);
            const View view{corner, round == 0 ? std::nullopt : std::optional(corner), seed * 37L};
            EXPECT_TRUE(drawn(loaded(level), {150, 70}, view) == expected(level, {150, 70}, view)) << seed;
        }
    }
}

TEST(T13Drawing, AStripIsARowOfTheWholeScreen)
{
    const LoadedLevel level = loaded(randomLevel(5, {16, 16}));
    const IndexedImage screen = drawn(level, {320, 200}, {{9, 4}, QPoint(9, 4)});
    for (const int y : {0, 77, 199})
        EXPECT_TRUE(drawn(level, {320, 1}, {{9, 4 + y}, QPoint(9, 4)}) == cropped(screen, {0, y, 320, 1})) << y;
}

TEST(T13Drawing, PicturesGridsAndTilesGoOnPast64KB)
{
    const Contents level = hugeLevel();
    const View view{.topLeft = {-3, 3990}};
    EXPECT_TRUE(drawn(loaded(level), {4500, 20}, view) == expected(level, {4500, 20}, view));
}

TEST(T13Drawing, ARowOfCellsMayBeLongerThanASegment)
{
    const QString row = QString(".").repeated(39'999) + "5";
    EXPECT_EQ(rowsOf(drawn(loaded(dotLevel({row})), {40'000, 1}, {}))[0], row.toStdString());
}

TEST(T13Parallax, RoundsDownExactly)
{
    EXPECT_EQ(startAt(0.9, 0, 10), 1); // In doubles, (1 - 0.9) * 10 is just below 1.
    EXPECT_EQ(startAt(0.9, 0, 9), 0);
    EXPECT_EQ(startAt(0.7, 0, -10), -3);
    EXPECT_EQ(startAt(0.7, 0, -11), -4);
    EXPECT_EQ(startAt(2.0 / 3, 0, 300), 100);
    EXPECT_EQ(startAt(1.5, 0, 3), -2);
    EXPECT_EQ(startAt(0.7 * 0.7, 0, 100), 51);
}

TEST(T13Parallax, GoesByTheOriginEvenBetweenPixels)
{
    EXPECT_EQ(startAt(0, 160, 200), 40);
    EXPECT_EQ(startAt(0.6, 0.5, 3), 1);
    EXPECT_EQ(startAt(0.6, 0.75, 3), 0);
}

TEST(T13Parallax, DoesNotOverflowFarOut)
{
    EXPECT_EQ(startAt(0.0001, 0, 16'000'000), 15'998'400);
    EXPECT_EQ(startAt(0.0001, -8'000'000, 15'999'999), 23'997'599);
}

TEST(T13Animation, AFrameShowsFromItsStartToJustBeforeItsEnd)
{
    const Contents level = animated({{{100, digit(1)}, {50, digit(2)}, {1, {}}, {9, digit(4)}}});
    EXPECT_EQ(shownAt(level, {0, 99, 100, 149, 150, 151, 159, 160, 4'000'000'100}), "1122.4412");
}

TEST(T13Animation, FramesOfNoLengthAreChosenAsTiledDoes)
{
    EXPECT_EQ(shownAt(animated({{{2, digit(1)}, {0, digit(2)}, {2, digit(3)}, {0, digit(4)}}}), {0, 1, 2, 3, 4}),
              "11231");
    EXPECT_EQ(shownAt(animated({{{0, digit(5)}, {0, digit(6)}}}), {0, 1}), "55");
}

TEST(T13Animation, AnInnerOneRunsOnTheLevelsClock)
{
    const Contents level = animated({{{3, digit(9)}, {4, Look::animation(1)}}, {{1, digit(1)}, {1, digit(2)}}});
    EXPECT_EQ(shownAt(level, {2, 3, 4, 5, 6, 7, 10, 11}), "92121912");
    EXPECT_TRUE(loaded(level).movesWithTime());
    EXPECT_FALSE(loaded(dotLevel({"1"})).movesWithTime());
}

TEST(T13Palette, EachCycleMovesItsColoursUpAtItsOwnPace)
{
    Contents contents = dotLevel({"1"});
    for (std::uint8_t red = 0; red < 7; ++red)
        contents.palette.push_back({.r = red});
    contents.cycles = {{paletteIndex(1), paletteIndex(3), 120}, {paletteIndex(5), paletteIndex(6), 200}};
    const LoadedLevel level = loaded(contents);
    const auto redsAt = [&](int time) {
        std::string reds;
        for (const Rgb6 colour : level.paletteAt(time))
            reds += std::to_string(colour.r);
        return reds.substr(0, 8);
    };
    EXPECT_EQ(redsAt(119), "01234560");
    EXPECT_EQ(redsAt(120), "03124560");
    EXPECT_EQ(redsAt(240), "02314650");
    EXPECT_EQ(redsAt(400), "01234560");
    EXPECT_TRUE(level.movesWithTime());
}

} // namespace
} // namespace tile13::t13::test
