#include "core/image/jpeg.h"

#include "core/base/problem.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_JPEG
#include <stb_image.h>

#include <cstring>
#include <memory>

namespace tile13 {

bool isJpeg(const QByteArray& bytes)
{
    return bytes.startsWith("\xFF\xD8\xFF");
}

Image decodeJpeg(const QByteArray& bytes)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const auto length = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &width, &height, &channels) != 0)
        requireImageSize(width, height);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, length, &width, &height, &channels, STBI_rgb_alpha), stbi_image_free);
    if (!decoded)
        fail(ProblemKind::BadImage, text("the JPEG cannot be decoded: {}", stbi_failure_reason()), "save it as PNG");
    RgbaImage pixels({width, height});
    std::memcpy(static_cast<void*>(pixels.values().data()), decoded.get(), pixels.values().size_bytes());
    return {.pixels = std::move(pixels)};
}

} // namespace tile13
