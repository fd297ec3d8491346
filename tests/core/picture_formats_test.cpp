#include "core/image/decode.h"
#include "core/image/palette.h"
#include "tests/core/pictures.h"

namespace tile13::test {
namespace {

QByteArray hex(const char* digits)
{
    return QByteArray::fromHex(digits);
}

QByteArray fixture(const QString& name)
{
    return orFail(readFile(sourcePath("tests/fixtures/formats/pictures/" + name)));
}

QStringList fixtures(const QStringList& wildcards)
{
    const QStringList names = QDir(sourcePath("tests/fixtures/formats/pictures")).entryList(wildcards, QDir::Files);
    EXPECT_THAT(names, Not(IsEmpty()));
    return names;
}

/// With every hole alike, whatever colour is under it.
QImage visible(const QImage& image)
{
    return image.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QByteArray lbmFile(const char* form, const QList<std::pair<const char*, QByteArray>>& chunks)
{
    const auto sized = [](const QByteArray& data) {
        return QByteArray(3, 0) + static_cast<char>(data.size()) + data + QByteArray(data.size() % 2, 0);
    };
    QByteArray content = form;
    for (const auto& [name, data] : chunks)
        content += name + sized(data);
    return "FORM" + sized(content);
}

TEST(PictureFormats, WhatOtherProgramsSaveIsThePictureThatTheyWereGiven)
{
    for (const QString& name : fixtures({"*"})) {
        const QImage given = QImage::fromData(fixture(name.section('.', 0, 0) + ".pillow.png"));
        // Sixteen bits hold only the top of each channel.
        EXPECT_LE(largestDifference(visible(shown(orFail(decode(fixture(name))))), visible(given)),
                  name.contains(".5") ? 8 : 0)
            << name.toStdString();
    }
}

TEST(PictureFormats, IndicesAreKept)
{
    std::vector<int> expected;
    forEachCell({0, 0, 19, 9}, [&](Cell at) { expected.push_back(((at.x * at.y) + (at.x / 3)) % 13); });
    for (const QString& name : fixtures({"*.pillow.*"}))
        EXPECT_EQ(numbersOf(orFail(decode(fixture(name))).indices), expected) << name.toStdString();
}

TEST(PictureFormats, AnyIndexedPictureIsAPalette)
{
    const QList<QRgb> table = QImage::fromData(fixture("art.pillow.png")).colorTable();
    for (const QString& name : fixtures({"art.pillow.*"}))
        EXPECT_EQ(orFail(decodePalette({name, fixture(name)})).at(12).g, qGreen(table[12]) / 4) << name.toStdString();
}

TEST(PictureFormats, AFileThatEndsWithinItsPixelsIsRefusedWithThePlace)
{
    for (const QString& name : fixtures({"*.bmp", "*.tga", "*.gif", "*.lbm", "*.pcx"})) {
        const QByteArray whole = fixture(name);
        for (const qsizetype length : {qsizetype{20}, whole.size() / 2, whole.size() - 40}) {
            const Result<Image> image = decode(whole.first(length));
            ASSERT_FALSE(image) << name.toStdString() << ' ' << length;
            EXPECT_THAT(describe(image.error()), testing::AllOf(Mentions("picture: error"), Mentions("cut short"),
                                                                Mentions("byte"), Mentions("[bad-image]")));
        }
    }
}

TEST(Bmp, RunsOfFourBitsWithJumpsAreReadAsQtReadsThem)
{
    const QByteArray file = hex("424d 00000000 00000000 42000000  28000000 05000000 03000000 0100 0400 02000000"
                                "00000000 00000000 00000000 03000000 00000000  10203000 40506000 70809000"
                                "0512 0000  0003 2110 0201 0000  0002 0200 0322 0001");
    const Image image = orFail(decode(file));
    EXPECT_THAT(numbersOf(image.indices), ElementsAre(0, 0, 2, 2, 2, 2, 1, 1, 0, 1, 1, 2, 1, 2, 1));
    // Qt leaves what is jumped over unset.
    EXPECT_EQ(visible(shown(image)).copy(2, 0, 3, 3), visible(QImage::fromData(file)).copy(2, 0, 3, 3));
}

TEST(Bmp, TheFourthByteIsAlphaOnlyWhereTheHeaderSaysSo)
{
    QByteArray file = fixture("holes.magick.32.bmp");
    file[30] = 0; // No masks are to be used, though the header has them.
    EXPECT_EQ(visible(shown(orFail(decode(file)))), visible(QImage::fromData(file)));
    file[69] = 0; // Nor has it one for alpha.
    EXPECT_EQ(visible(shown(orFail(decode(file)))), visible(QImage::fromData(fixture("art.pillow.png"))));
}

TEST(Tga, RunsCrossLinesAndTheTableMayStartLate)
{
    // It has a comment of 10 bytes, and so opens as a PCX does.
    const Image image = orFail(decode(hex("0a 01 09 0400 0200 18 0000 0000 0300 0200 08 10") + "0123456789" +
                                      hex("010203 040506  8304 01 0504")));
    EXPECT_THAT(numbersOf(image.indices), ElementsAre(4, 5, 4, 4, 4, 4));
    EXPECT_EQ(image.table.at(5), (Rgba{6, 5, 4, 255}));
}

TEST(Tga, AlphaThatIsNeverSetMeansOpaque)
{
    EXPECT_EQ(orFail(decode(hex("000002 0000000000 00000000 0100 0100 20 00  01020300"))).pixels.at(0, 0),
              (Rgba{3, 2, 1, 255}));
    EXPECT_EQ(orFail(decode(hex("000002 0000000000 00000000 0100 0100 10 01  1f02"))).pixels.at(0, 0),
              (Rgba{0, 132, 255, 255}));
}

TEST(Tga, ASizeThatTheRunsCannotFillIsRefused)
{
    EXPECT_THAT(decode(hex("00000a 0000000000 00000000 803e 803e 20 00  ff01020304")).error().message,
                Mentions("cut short"));
}

TEST(Lbm, AChunkyPictureHasItsTransparentColourAndTheCyclesThatMove)
{
    const Image image =
        orFail(decode(lbmFile("PBM ", {{"BMHD", hex("0003 0002 00000000 08 02 01 00 0001 0000 00000000")},
                                       {"CMAP", hex("000000 111111 222222 333333 444444")},
                                       {"CRNG", hex("0000 4000 0000 01 03")},
                                       {"CRNG", hex("0000 0000 0001 00 04")},
                                       {"CRNG", hex("0000 0800 0003 02 04")},
                                       {"BODY", hex("fd04 80 03 01020300")}})));
    EXPECT_THAT(numbersOf(image.indices), ElementsAre(4, 4, 4, 1, 2, 3));
    EXPECT_EQ(image.table.at(1).a, 0);
    // A rate of 16,384 is 60 steps a second.
    EXPECT_EQ(cyclesText(image.cycles), "1-3@17,4-2@133");
}

TEST(Lbm, AMaskPlaneMakesHolesAndKeepsIndicesWhereItCan)
{
    const auto masked = [](const char* body) {
        return orFail(decode(lbmFile("ILBM", {{"BMHD", hex("0003 0001 00000000 01 01 00 00 0000 0000 00000000")},
                                              {"CMAP", hex("102030 405060")},
                                              {"BODY", hex(body)}})));
    };
    EXPECT_THAT(masked("6000 6000").table, ElementsAre(Rgba{16, 32, 48, 0}, Rgba{64, 80, 96, 255}));
    EXPECT_EQ(visible(shown(masked("6000 c000"))), visible(imageOf({3, 1}, {0xFF102030, 0xFF405060, 0})));
}

TEST(Lbm, HalfBrightIsReadAndHoldAndModifyIsRefusedByName)
{
    const auto inMode = [](const char* mode) {
        return decode(lbmFile("ILBM", {{"BMHD", hex("0001 0001 00000000 06 00 00 00 0000 0000 00000000")},
                                       {"CMAP", hex("000000 406080")},
                                       {"CAMG", hex(mode)},
                                       {"BODY", hex("8000 0000 0000 0000 0000 8000")}}));
    };
    EXPECT_EQ(shown(orFail(inMode("00000080"))).pixel(0, 0), 0xFF203040);
    EXPECT_THAT(inMode("00000800").error().message, Mentions("hold-and-modify"));
}

} // namespace
} // namespace tile13::test
