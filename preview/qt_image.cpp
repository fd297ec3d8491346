#include "preview/qt_image.h"

namespace tile13::preview {
namespace {

QImage converted(const RgbaImage& pixels, QImage::Format format)
{
    const QImage borrowed(reinterpret_cast<const uchar*>(pixels.values().data()), pixels.width(), pixels.height(),
                          format);
    return borrowed.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

QImage toQImage(const Image& image)
{
    return image.isIndexed() ? converted(toRgba(image), QImage::Format_RGBA8888)
                             : converted(image.pixels, QImage::Format_RGBA8888);
}

QImage fromPremultiplied(const RgbaImage& pixels)
{
    return converted(pixels, QImage::Format_RGBA8888_Premultiplied);
}

} // namespace tile13::preview
