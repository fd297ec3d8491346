#include "core/image/blend.h"
#include "preview/qt_image.h"
#include "tests/support/dice.h"
#include "tests/support/workspace.h"

#include <QPainter>

namespace tile13::test {
namespace {

RgbaImage randomPixels(int seed)
{
    Dice dice(seed);
    const auto level = [&] {
        return static_cast<std::uint8_t>(dice.among({0, 255, dice.between(0, 255), dice.between(0, 255)}));
    };
    RgbaImage pixels({64, 64});
    for (Rgba& pixel : pixels.values())
        pixel = premultiplied({level(), level(), level(), level()});
    return pixels;
}

TEST(BlendModes, EveryModeAtAnyOpacityIsQPainters)
{
    using enum BlendMode;
    const std::vector<std::pair<BlendMode, QPainter::CompositionMode>> modes{
        {Normal, QPainter::CompositionMode_SourceOver},    {Add, QPainter::CompositionMode_Plus},
        {Multiply, QPainter::CompositionMode_Multiply},    {Screen, QPainter::CompositionMode_Screen},
        {Overlay, QPainter::CompositionMode_Overlay},      {Darken, QPainter::CompositionMode_Darken},
        {Lighten, QPainter::CompositionMode_Lighten},      {ColourDodge, QPainter::CompositionMode_ColorDodge},
        {ColourBurn, QPainter::CompositionMode_ColorBurn}, {HardLight, QPainter::CompositionMode_HardLight},
        {SoftLight, QPainter::CompositionMode_SoftLight},  {Difference, QPainter::CompositionMode_Difference},
        {Exclusion, QPainter::CompositionMode_Exclusion}};
    const RgbaImage upper = randomPixels(1);
    const RgbaImage lower = randomPixels(2);
    for (const auto& [mode, qtMode] : modes) {
        for (const auto& [opacity, qtOpacity] : {std::pair<std::uint8_t, double>{255, 1}, {127, 0.5}}) {
            QImage expected = preview::fromPremultiplied(lower);
            QPainter painter(&expected);
            painter.setCompositionMode(qtMode);
            painter.setOpacity(qtOpacity);
            painter.drawImage(0, 0, preview::fromPremultiplied(upper));
            painter.end();
            RgbaImage drawn = lower;
            drawOver(drawn, upper, {}, Cover::Translucent, mode, opacity);
            EXPECT_TRUE(preview::fromPremultiplied(drawn) == expected) << static_cast<int>(mode) << " at " << qtOpacity;
        }
    }
}

} // namespace
} // namespace tile13::test
