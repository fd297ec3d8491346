#include "preview/rip/rip_page.h"
#include "tests/core/ripping.h"
#include "tests/support/window.h"

namespace tile13::test {
namespace {

using RipPage = Workspace;

TEST_F(RipPage, ADragCropsAnEnlargedPictureAndAClickMakesAColourTransparent)
{
    write("art.png", mosaic(2, {noise(1), noise(2)}).scaled(64, 32));
    preview::RipPage page;
    page.resize(1000, 600);
    page.show();
    page.open({path("art.png")});
    auto& original = *page.findChild<preview::PictureView*>("original");
    const auto rebuilds = [&](const QImage& expected) {
        return eventually(
            [&] { return at6Bits(page.findChild<preview::PictureView*>("rebuilt")->image()) == expected; });
    };
    const auto placeOf = [&](int x, int y) {
        QCoreApplication::processEvents();
        const QRectF target = original.target();
        return (target.topLeft() + (QPointF(x + 0.5, y + 0.5) * target.width() / original.image().width())).toPoint();
    };
    ASSERT_TRUE(rebuilds(mosaic(2, {noise(1), noise(2)})));

    QTest::mousePress(&original, Qt::LeftButton, {}, placeOf(31, 15));
    QTest::mouseRelease(&original, Qt::LeftButton, {}, placeOf(16, 0));
    QImage expected = noise(2);
    ASSERT_TRUE(rebuilds(expected));

    QTest::mouseClick(&original, Qt::LeftButton, {}, placeOf(0, 0));
    expected.setPixel(0, 0, 0);
    EXPECT_TRUE(rebuilds(expected));
}

} // namespace
} // namespace tile13::test
