#include "core/image/palette.h"
#include "core/image/pcx.h"
#include "core/image/png.h"
#include "core/image/quantise.h"
#include "tests/core/pictures.h"

#include <QColorSpace>
#include <QDirIterator>

namespace tile13::test {
namespace {

QByteArray pcxFile(QSize size, int bits, int planes, int bytesPerLine, const QByteArray& hexData)
{
    QByteArray header = QByteArray::fromHex("0a0501").leftJustified(128, 0);
    header[3] = static_cast<char>(bits);
    header[8] = static_cast<char>(size.width() - 1);
    header[10] = static_cast<char>(size.height() - 1);
    header[65] = static_cast<char>(planes);
    header[66] = static_cast<char>(bytesPerLine);
    return header + QByteArray::fromHex(hexData);
}

QImage indexedFixture()
{
    QImage image(3, 1, QImage::Format_Indexed8);
    image.setColorTable({qRgb(9, 8, 7), qRgb(1, 2, 3), qRgb(1, 2, 3)});
    for (int x = 0; x < 3; ++x)
        image.setPixel(x, 0, 2 - x);
    return image;
}

TEST(Png, EveryColourTypeDecodesAsQtDecodesIt)
{
    QImage source = sheetOf({5, 3}, {1, 1});
    source.setPixel(0, 0, 0);
    for (const QImage::Format format :
         {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
          QImage::Format_RGB888, QImage::Format_ARGB32, QImage::Format_RGBA64}) {
        const QImage saved = source.convertToFormat(format);
        EXPECT_EQ(at6Bits(shown(orFail(decode(bytesOf(saved))))), at6Bits(saved)) << format;
    }
}

TEST(Png, QtReadsOursWithItsIndicesAndTransparency)
{
    const QImage read =
        QImage::fromData(encodePng({IndexedImage({2, 1}, {paletteIndex(1), paletteIndex(0)}), {Rgba{}, white}}));
    EXPECT_EQ(read.pixelIndex(0, 0), 1);
    EXPECT_THAT(read.colorTable(), ElementsAre(0U, 0xFFFFFFFF));
}

TEST(Images, IndexedPngAndBmpKeepIndicesThatShareAColour)
{
    for (const char* format : {"PNG", "BMP"}) {
        const Image image = orFail(decode(bytesOf(indexedFixture(), format)));
        EXPECT_THAT(numbersOf(image.indices), ElementsAre(2, 1, 0)) << format;
        EXPECT_EQ(image.table[0], (Rgba{9, 8, 7, 255})) << format;
    }
}

TEST(Images, ATrueColourBmpIsRead)
{
    EXPECT_EQ(shown(orFail(decode(bytesOf(sheetOf({3, 2}, {1, 1}), "BMP")))), sheetOf({3, 2}, {1, 1}));
}

TEST(Images, AJpegIsReadAsQtReadsItGiveOrTakeRounding)
{
    const QByteArray file = bytesOf(sheetOf({1, 1}), "JPEG");
    EXPECT_NEAR(orFail(decode(file)).pixels.at(3, 3).b, qBlue(QImage::fromData(file).pixel(3, 3)), 2);
}

TEST(Images, AFileThatIsCutShortIsRefused)
{
    const QImage sheet = sheetOf({4, 4});
    for (const QByteArray& whole : {bytesOf(sheet), bytesOf(sheet, "BMP"), encodePcx(orFail(decode(bytesOf(sheet))))})
        EXPECT_EQ(decode(whole.first(whole.size() * 2 / 3)).error().name(), "bad-image");
}

TEST(Images, ASizePastTheLimitIsRefusedFromTheHeaderAlone)
{
    QByteArray file = pcxFile({1, 1}, 8, 1, 2, "");
    file.replace(8, 4, QByteArray::fromHex("fe7ffe7f"));
    EXPECT_EQ(decode(file).error().name(), "past-limit");
}

TEST(Pcx, AnOddWidthIsReadWithOrWithoutPadding)
{
    EXPECT_THAT(numbersOf(decodePcx(pcxFile({3, 2}, 8, 1, 3, "010203 c304")).image.indices),
                ElementsAre(1, 2, 3, 4, 4, 4));
    EXPECT_THAT(numbersOf(decodePcx(pcxFile({3, 2}, 8, 1, 4, "01020300 c404")).image.indices),
                ElementsAre(1, 2, 3, 4, 4, 4));
}

TEST(Pcx, PlanesAndPackedPixelsAreRead)
{
    EXPECT_THAT(numbersOf(decodePcx(pcxFile({2, 1}, 1, 4, 1, "80 40 00 80")).image.indices), ElementsAre(9, 2));
    EXPECT_THAT(numbersOf(decodePcx(pcxFile({3, 1}, 4, 1, 2, "1a 30")).image.indices), ElementsAre(1, 10, 3));
    EXPECT_EQ(decodePcx(pcxFile({1, 1}, 8, 3, 1, "10 20 30")).image.pixels.at(0, 0), (Rgba{16, 32, 48, 255}));
}

TEST(Pcx, TheHeadersColoursCountAsItsVersionMeansThem)
{
    const auto table = [](char version, int bits, int planes, const char* colours) {
        QByteArray file = pcxFile({1, 1}, bits, planes, 1, "00 00 00 00");
        file[1] = version;
        const QByteArray palette = QByteArray::fromHex(colours);
        QList<QRgb> read;
        for (const Rgba colour : decodePcx(file.replace(16, palette.size(), palette)).image.table)
            read << preview::toQColor(colour).rgba();
        return read;
    };
    EXPECT_THAT(table(0, 1, 1, "400000 004000"), ElementsAre(0xFF000000, 0xFFFFFFFF));
    EXPECT_THAT(table(5, 1, 1, "400000 004000"), ElementsAre(0xFF400000, 0xFF004000));
    EXPECT_EQ(table(0, 1, 4, "400000 004000").at(6), 0xFFAA5500);
    // CGA: a blue background with the bright second set, the dim first set, and no colour burst.
    EXPECT_THAT(table(2, 2, 1, "100000 600000"), ElementsAre(0xFF0000AA, 0xFF55FFFF, 0xFFFF55FF, 0xFFFFFFFF));
    EXPECT_THAT(table(5, 2, 1, "000000 000000"), ElementsAre(0xFF000000, 0xFF00AA00, 0xFFAA0000, 0xFFAA5500));
    EXPECT_THAT(table(0, 2, 1, "000000 800000"), ElementsAre(0xFF000000, 0xFF00AAAA, 0xFFAA0000, 0xFFAAAAAA));
    EXPECT_THAT(table(5, 2, 1, "100000 600000 010203 040506"),
                ElementsAre(0xFF100000, 0xFF600000, 0xFF010203, 0xFF040506));
}

TEST(Pcx, OursHasAnEvenStrideRunsWithinLinesAndAWholePalette)
{
    const QByteArray file = encodePcx(IndexedImage({3, 2}, paletteIndex(200)), {black, white});
    EXPECT_EQ(file.first(4).toHex(), "0a050108");
    EXPECT_EQ(file[66], 4);
    EXPECT_EQ(file.sliced(128).chopped(769).toHex(), "c3c800c3c800");
    EXPECT_EQ(file.last(769), QByteArray::fromHex("0c000000ffffff").leftJustified(769, 0));
}

TEST(Pcx, ARunEndsAfter63Pixels)
{
    EXPECT_EQ(encodePcx(IndexedImage({128, 1}, paletteIndex(7)), {}).sliced(128).chopped(769).toHex(), "ff07ff07c207");
}

TEST(Pcx, PublicFilesEqualTheirPublishedDecodings)
{
    const QString corpus = sourcePath("../shared/corpus/pcx");
    if (!QFileInfo::exists(corpus))
        GTEST_SKIP() << "the public corpus is absent";
    int compared = 0;
    for (QDirIterator files(corpus, {"*.png"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
         ++compared) {
        const QString file = files.next();
        QImage expected(file);
        expected.setColorSpace({});
        EXPECT_EQ(shown(orFail(decode(orFail(readFile(file.chopped(3) + "pcx"))))),
                  expected.convertToFormat(QImage::Format_ARGB32))
            << file.toStdString();
    }
    EXPECT_GT(compared, 0);
}

TEST(Palettes, FullDacIsWhiteOnScreen)
{
    EXPECT_EQ(toRgba(Rgb6{63, 63, 63}), white);
    EXPECT_EQ(toRgba(Rgb6{32, 1, 0}), (Rgba{130, 4, 0, 255}));
}

TEST(Palettes, EveryFormatGivesTheSameColours)
{
    const auto raw = [](const char* hex) { return QByteArray::fromHex(hex).leftJustified(768, 0); };
    QImage picture(1, 1, QImage::Format_Indexed8);
    picture.setColorTable({qRgb(0, 0, 0), qRgb(255, 128, 4)});
    picture.fill(0);
    for (const QByteArray& file :
         {raw("0000003f2001"), raw("000000ff8004"), QByteArray(raw("000000ff8004") + QByteArray::fromHex("0002ffff")),
          QByteArray("JASC-PAL\r\n0100\r\n2\r\n0 0 0\r\n255 128 4\r\n"),
          QByteArray("\xEF\xBB\xBFGIMP Palette\nName: x\n# note\n  0 0 0 Black\n255\t128 4\tOrange: bright\n"),
          QByteArray("JASC-PAL\r\n0100\r\n2\r\n0 0 0\r\n255 128 4\x1A left in the sector"),
          QByteArray("000000\r\n#Ff8004\r\n\x1A"), bytesOf(picture)})
        EXPECT_EQ(encodePal(orFail(decodePalette({"palette", file}))), raw("0000003f2001"));
}

TEST(Palettes, RawColoursThatSpellATgasHeaderAreStillColours)
{
    const QByteArray file = QByteArray::fromHex("000003 000000 000000 000000 010001 000800").leftJustified(768, 0);
    EXPECT_EQ(encodePal(orFail(decodePalette({"p.pal", file}))), file);
}

TEST(Palettes, ABadLineIsNamed)
{
    EXPECT_EQ(decodePalette({"p.gpl", "GIMP Palette\n0 0 0\n300 0 0\n"}).error().line, 3);
    EXPECT_EQ(decodePalette({"p.hex", "000000\n\n12345g\n"}).error().line, 3);
    EXPECT_EQ(decodePalette({"p.pal", "JASC-PAL\n0100\n3\n0 0 0\n"}).error().name(), "bad-palette");
}

TEST(Quantiser, ClustersGetTheirWeightedMeans)
{
    const std::vector<WeightedColour> colours{
        {{0, 0, 0}, 1}, {{4, 0, 0}, 3}, {{60, 60, 60}, 1}, {{62, 60, 60}, 1}, {{30, 0, 30}, 9}};
    EXPECT_THAT(quantise(colours, {{30, 0, 30}}, 2), testing::UnorderedElementsAre(Rgb6{3, 0, 0}, Rgb6{61, 60, 60}));
}

} // namespace
} // namespace tile13::test
