#include "tests/runtime/abuse.h"
#include "tests/runtime/levels.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace tile13::t13::test {
namespace {

/// The body of a chunk in hexadecimal, found as the specification says.
std::string chunkOf(const QByteArray& file, const char* name)
{
    for (qsizetype at = 8; at < file.size();) {
        const qsizetype size = qFromLittleEndian<quint32>(file.constData() + at + 4);
        if (file.mid(at, 4) == name)
            return file.mid(at + 12, size).toHex().toStdString();
        at += 12 + size;
    }
    return "missing";
}

std::string hex(const char* spaced)
{
    return QByteArray(spaced).replace(' ', "").toStdString();
}

std::optional<Limit> limitPassedBy(const Contents& contents)
{
    const auto file = encode(contents).file;
    return file ? std::nullopt : std::optional(file.error());
}

TEST(T13File, HasTheBytesThatTheSpecificationGives)
{
    const QByteArray file = fileOf({
        .size = {2, 1},
        .tileSize = {4, 1},
        .origin = {-1, 3},
        .pictures = {pictureOf({"1234"}), pictureOf({".78."})},
        .animations = {{{100, Look::picture(1)}, {156, {}}}},
        .tiles = {{Look::picture(0)}, {Look::animation(0)}},
        .planes = {{.name = "A", .half = Half::Front, .cells = gridOf({"21"}), .rest = {-2, 0}, .parallax = {0.7, 1}}},
        .parallaxOrigin = {5, 0},
    });
    // The sum of HEAD is 10002h + 10004h - 1 + 3.
    EXPECT_EQ(file.left(20).toHex().toStdString(), hex("5431331a 01000000 48454144 18000000 08000200"));
    EXPECT_EQ(chunkOf(file, "HEAD"), hex("0200 0100 0400 0100 ffffffff 03000000 00000000 0000 0000"));
    EXPECT_EQ(chunkOf(file, "TEXT"), hex("0000 0100 41 000000"));
    EXPECT_EQ(chunkOf(file, "GRID"), hex("0200 0100"));
    EXPECT_EQ(chunkOf(file, "PICS"), hex("01020304 010002 0708 000000"));
    EXPECT_EQ(chunkOf(file, "TILE"),
              hex("00000000 0000 0000  00000000 0400 0100  00000000 0200 0400  04000000 0500 0300"));
    EXPECT_EQ(chunkOf(file, "ANIM"), hex("64000000 0300 0000  00010000 0000 0000"));
    // 3/10 of the origin's 5 is -2 + 5/10.
    EXPECT_EQ(chunkOf(file, "PLAN"), hex("02000000 00000000 0200 0100 0100 0000"
                                         "feffffff 00000000 feffffff 0300 0a00 0500 0000"
                                         "00000000 00000000 00000000 0000 0100 0000 0000"));
    EXPECT_EQ(chunkOf(file, "OBJS"), "");
}

TEST(T13File, AnUnknownChunkIsSkippedAndTakesNoMemory)
{
    const QByteArray file = fileOf(levelWithEverything());
    const auto level =
        LoadedLevel::load(QByteArray(file).insert(8, QByteArray::fromHex("4e455753 04000000 09000000 09000000")));
    ASSERT_TRUE(level);
    EXPECT_EQ(level->memory(), LoadedLevel::load(file)->memory());
}

TEST(T13File, ANewerFileAndAForeignOneAreToldApart)
{
    QByteArray file = fileOf(levelWithEverything());
    file[4] = 2;
    EXPECT_EQ(loadAndUse(file), T13Newer);
    EXPECT_EQ(loadAndUse("<?xml version=\"1.0\"?>"), T13Foreign);
}

TEST(T13File, AChunkThatComesTwiceIsDamage)
{
    const QByteArray file = fileOf(levelWithEverything());
    EXPECT_EQ(loadAndUse(file + file.mid(8, 12 + 24)), T13Damaged);
}

TEST(T13File, EveryTruncationIsAnError)
{
    const QByteArray file = fileOf(levelWithEverything());
    ASSERT_EQ(loadAndUse(file), T13Ok);
    for (qsizetype size = 0; size < file.size(); ++size)
        ASSERT_EQ(loadAndUse(file.left(size)), size < 8 ? T13Foreign : T13Damaged) << size;
}

TEST(T13File, EveryFlippedBitIsAnError)
{
    const QByteArray file = fileOf(levelWithEverything());
    for (qsizetype bit = 0; bit < file.size() * 8; ++bit) {
        QByteArray damaged = file;
        damaged[bit / 8] = static_cast<char>(file[bit / 8] ^ (1 << (bit % 8)));
        ASSERT_NE(loadAndUse(damaged), T13Ok) << bit;
    }
}

TEST(T13File, ASpanThatLeavesItsPictureIsDamageEvenWithTheRightSum)
{
    const auto withSpan = [](const char* span) {
        return loadAndUse(resealed(
            fileOf(levelWithEverything()).replace(QByteArray::fromHex("010002 0909"), QByteArray::fromHex(span))));
    };
    EXPECT_EQ(withSpan("020102 0909"), T13Ok);
    EXPECT_EQ(withSpan("030002 0909"), T13Damaged);
    EXPECT_EQ(withSpan("010202 0909"), T13Damaged);
    EXPECT_EQ(withSpan("010003 0909"), T13Damaged);
}

TEST(T13File, DamageThatKeepsTheSumsRightStaysInBounds)
{
    const QByteArray file = fileOf(levelWithEverything());
    tile13::test::Dice dice(13);
    int used = 0;
    for (qsizetype round = 0; round < file.size() * 8; ++round) {
        QByteArray damaged = file;
        damaged[round / 8] = static_cast<char>(dice.among({0, 1, 4, 127, 128, 255, dice.between(0, 255)}));
        while (dice.oneIn(2))
            damaged[dice.between(8, static_cast<int>(file.size()) - 1)] = static_cast<char>(dice.between(0, 255));
        used += loadAndUse(resealed(damaged)) == T13Ok ? 1 : 0;
    }
    EXPECT_GT(used, file.size() * 4);
}

TEST(T13File, TheHostAbortsWhereRealModeWouldWrap)
{
    std::vector<T13Byte> bytes(70'000);
    const T13Far memory = t13FarOver(bytes.data(), 70'000);
    EXPECT_EQ(t13FarSum(memory, 65'520), 0);
    EXPECT_DEATH(t13FarSum(memory, 65'524), "");
    EXPECT_DEATH(t13FarSum(t13FarAt(memory, 69'996), 8), "");
}

TEST(T13Memory, IsCountedByPart)
{
    const auto [file, memory] = encode({
        .size = {3, 2},
        .tileSize = {2, 2},
        .pictures = {pictureOf({"11", "11"}), pictureOf({"11", "11"}), pictureOf({"22", "22"})},
        .animations = {{{5, Look::picture(0)}, {5, Look::picture(1)}}},
        .tiles = {{Look::picture(0), {"Ice"}}, {Look::animation(0)}},
        .planes = {{.cells = gridOf({"121", "121"})}},
        .blocks = Raster<std::uint8_t>({3, 2}),
        .objects = {{.points = {{1, 1}}, .sprite = 0}},
        .sprites = {pictureOf({"3333", "3333"})},
    });
    EXPECT_EQ(memory.pictures, 4 + (4 * 8)); // One picture; the empty tile, two real ones and one for the frames.
    EXPECT_EQ(memory.grids, 56 + 12);
    EXPECT_EQ(memory.blocks, 6);
    EXPECT_EQ(memory.animations, 2 * 8);
    EXPECT_EQ(memory.tileData, (2 * 8) + 2 + 3);
    EXPECT_EQ(memory.objects, 56 + 8);
    EXPECT_EQ(memory.sprites, 8 + 4 + 8 + 4); // Its record, its grid, and one tile with its picture.
}

TEST(T13Memory, IsWhatTheLoaderAllocates)
{
    for (const Contents& level : {levelWithEverything(), hugeLevel(), dotLevel({"1"})})
        EXPECT_EQ(encode(level).memory.total(), loaded(level).memory());
}

TEST(T13Limits, EachIsNamedAndTheMemoryIsStillKnown)
{
    const auto changed = [](auto change) {
        Contents level = levelWithEverything();
        change(level);
        EXPECT_GT(encode(level).memory.total(), 768);
        return limitPassedBy(level);
    };
    EXPECT_EQ(limitPassedBy({.tileSize = {256, 8}}), Limit::TileSize);
    EXPECT_EQ(changed([](Contents& level) {
                  level.planes[0].cells = Raster<TileNumber>({65'536, 1});
              }),
              Limit::GridSize);
    EXPECT_EQ(changed([](Contents& level) { level.tiles.resize(65'535); }), Limit::Tiles);
    EXPECT_EQ(changed([](Contents& level) { level.animations[1][0].look = Look::animation(0); }), Limit::Frames);
    EXPECT_EQ(changed([](Contents& level) { level.objects[0].text.fill(u'a', 65'520); }), Limit::Text);
    EXPECT_EQ(changed([](Contents& level) { level.objects[0].text.fill(u'a', 65'519); }), std::nullopt);
    EXPECT_EQ(changed([](Contents& level) { level.objects[0].position = {1e7, 0}; }), Limit::Coordinate);
    EXPECT_EQ(changed([](Contents& level) { level.planes[0].parallax = {1e9, 1}; }), Limit::Coordinate);
}

TEST(T13Limits, AnimationsNest32Deep)
{
    Contents level = dotLevel({"1"});
    level.animations = {{{1, Look::picture(6)}}};
    for (int inner = 0; inner < 32; ++inner)
        level.animations.push_back({{1, Look::animation(inner)}});
    level.tiles[0].look = Look::animation(31);
    EXPECT_THAT(rowsOf(drawn(loaded(level), {1, 1}, {})), testing::ElementsAre("7"));
    level.tiles[1].look = Look::animation(32);
    EXPECT_EQ(limitPassedBy(level), Limit::Frames);
}

} // namespace
} // namespace tile13::t13::test
