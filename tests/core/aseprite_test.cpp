#include "tests/core/pictures.h"

#include <QtEndian>

// The files are put together here, field by field, from the format's specification.

namespace tile13::test {
namespace {

QByteArray words(std::initializer_list<int> values)
{
    QByteArray bytes;
    for (const int value : values)
        bytes.append(static_cast<char>(value)).append(static_cast<char>(value >> 8));
    return bytes;
}

QByteArray zeros(int count)
{
    return {count, 0};
}

QByteArray deflated(const char* hex)
{
    return qCompress(QByteArray::fromHex(hex)).sliced(4);
}

/// Chunks and frames both open with their length and a word that tells what they are.
QByteArray chunk(int kind, const QByteArray& data)
{
    return words({static_cast<int>(data.size()) + 6, 0, kind}) + data;
}

struct LayerFields {
    int flags = 1;
    int kind = 0;
    int level = 0;
    int mode = 0;
    int opacity = 255;
};

QByteArray layer(const LayerFields& fields = {})
{
    return chunk(0x2004, words({fields.flags, fields.kind, fields.level, 0, 0, fields.mode, fields.opacity, 0, 3}) +
                             "Ink" + zeros(4));
}

QByteArray celStart(int layerNumber, int x, int kind, int lift = 0)
{
    return words({layerNumber, x, 0}) + '\xFF' + words({kind, lift}) + zeros(5);
}

QByteArray cel(int layerNumber, int x, int width, const char* pixels, int lift = 0)
{
    return chunk(0x2005, celStart(layerNumber, x, 2, lift) + words({width, 1}) + deflated(pixels));
}

QByteArray palette()
{
    return chunk(0x2019, words({4, 0, 0, 0, 3, 0}) + zeros(8) +
                             QByteArray::fromHex("0000 0a0b0cff  0100 c80000ff 0100 52  0000 0064ffff  0000 0064ffff"));
}

/// One row high, with a second frame that must be passed over.
QByteArray sprite(int width, int bits, const QByteArray& chunks)
{
    return words({0, 0, 0xA5E0, 2, width, 1, bits, 1}).leftJustified(128, 0) + chunk(0xF1FA, zeros(10) + chunks) +
           chunk(0xF1FA, zeros(10) + cel(0, 0, 1, "03"));
}

TEST(Aseprite, VisibleLayersAreStackedWithTheirIndices)
{
    constexpr int visibleReference = 65;
    const Image image =
        orFail(decode(sprite(4, 8,
                             palette() + layer() + layer({.flags = 0, .kind = 1}) + layer({.level = 1}) + layer() +
                                 layer({.flags = visibleReference}) + cel(0, -1, 4, "01020202") +
                                 cel(2, 0, 4, "01010101") + cel(3, 1, 2, "0300") + cel(4, 0, 1, "01"))));
    EXPECT_THAT(numbersOf(image.indices), ElementsAre(2, 3, 2, 0));
    EXPECT_EQ(image.table[0].a, 0);
    EXPECT_EQ(image.table[2], (Rgba{0, 100, 255, 255}));
}

TEST(Aseprite, ABackgroundHasNoHolesAndACelCanBeLifted)
{
    const Image image = orFail(decode(sprite(2, 8,
                                             palette() + layer({.flags = 9}) + layer() + layer() +
                                                 cel(0, 0, 2, "0000") + cel(1, 1, 1, "01", 1) + cel(2, 1, 1, "02"))));
    EXPECT_EQ(shown(image), imageOf({2, 1}, {0xFF0A0B0C, 0xFFC80000}));
}

TEST(Aseprite, OpacityAndBlendModesMixColours)
{
    const QByteArray layers = layer() + layer({.opacity = 51}) + layer({.mode = 1});
    EXPECT_EQ(shown(orFail(decode(sprite(3, 32,
                                         layers + cel(0, 0, 2, "646464ff 646464ff") + cel(1, 0, 1, "c80064ff") +
                                             cel(2, 1, 2, "ff3300ff ff3300ff"))))),
              imageOf({3, 1}, {qRgb(120, 80, 100), qRgb(100, 20, 0), qRgb(255, 51, 0)}));
    EXPECT_EQ(orFail(decode(sprite(1, 16, layer() + cel(0, 0, 1, "4080")))).pixels.at(0, 0), (Rgba{64, 64, 64, 128}));
}

TEST(Aseprite, TheModesThatTiledLacksAreDrawnToo)
{
    const auto inMode = [](int mode, const char* upper) {
        const QByteArray layers = layer() + layer({.mode = mode});
        return shown(orFail(decode(sprite(1, 32, layers + cel(0, 0, 1, "643200ff") + cel(1, 0, 1, upper)))))
            .pixel(0, 0);
    };
    // The lower colour has the luminosity 59.5.
    EXPECT_EQ(inMode(12, "0000ffff"), qRgb(48, 48, 148));
    EXPECT_EQ(inMode(13, "808080ff"), qRgb(59, 59, 59));
    EXPECT_EQ(inMode(14, "ff0000ff"), qRgb(198, 0, 0));
    EXPECT_EQ(inMode(15, "646464ff"), qRgb(140, 90, 40));
    EXPECT_EQ(inMode(17, "144000ff"), qRgb(80, 0, 0));
    EXPECT_EQ(inMode(18, "ff3200ff"), qRgb(100, 255, 0));
}

TEST(Aseprite, ATilemapIsDrawnWithItsFlips)
{
    const QByteArray strip = deflated("0000 0102");
    const QByteArray tileset =
        chunk(0x2023, words({0, 0, 6, 0, 2, 0, 2, 1}) + zeros(18) + words({static_cast<int>(strip.size()), 0}) + strip);
    const QByteArray cells = celStart(0, 0, 3) + words({3, 1, 32, 0xFFFF, 0x1FFF, 0, 0x8000, 0, 0x4000, 0, 0x2000}) +
                             zeros(10) + deflated("01000000 00000000 01000080");
    EXPECT_THAT(
        numbersOf(
            orFail(decode(sprite(6, 8, palette() + tileset + layer({.kind = 2}) + chunk(0x2005, cells)))).indices),
        ElementsAre(1, 2, 0, 0, 2, 1));
}

TEST(Aseprite, WhatCannotBeDrawnIsRefusedWithTheCause)
{
    const auto refusal = [](const QByteArray& file) { return describe(decode(file).error()); };
    const QByteArray whole = sprite(1, 32, layer() + cel(0, 0, 1, "01020304"));
    EXPECT_THAT(refusal(whole.first(170)), Mentions("cut short"));
    EXPECT_THAT(refusal(sprite(1, 32, layer() + cel(0, 0, 2, "01020304"))), Mentions("do not unpack"));
    EXPECT_THAT(refusal(sprite(1, 32, layer() + cel(7, 0, 1, "01020304"))), Mentions("layer 7"));
    EXPECT_THAT(refusal(sprite(1, 32, layer({.mode = 19}) + cel(0, 0, 1, "01020304"))), Mentions("\"Ink\""));
    EXPECT_THAT(refusal(sprite(1, 32, layer() + chunk(0x2005, celStart(0, 0, 2) + words({65535, 65535})))),
                Mentions("[past-limit]"));
}

} // namespace
} // namespace tile13::test
