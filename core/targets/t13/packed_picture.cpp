#include "core/targets/t13/packed_picture.h"

namespace tile13::t13 {
namespace {

bool isDrawn(PaletteIndex index)
{
    return index != PaletteIndex::Transparent;
}

void append(std::vector<T13Byte>& bytes, std::span<const PaletteIndex> indices)
{
    const auto* first = reinterpret_cast<const T13Byte*>(indices.data());
    bytes.insert(bytes.end(), first, first + indices.size());
}

std::vector<T13Byte> spansOf(const IndexedImage& picture)
{
    std::vector<T13Byte> bytes;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span<const PaletteIndex> row = picture.row(y);
        for (auto left = std::ranges::find_if(row, isDrawn); left != row.end();) {
            const auto right = std::find_if_not(left, row.end(), isDrawn);
            bytes.push_back(static_cast<T13Byte>(left - row.begin()));
            bytes.push_back(static_cast<T13Byte>(y));
            bytes.push_back(static_cast<T13Byte>(right - left));
            append(bytes, {left, right});
            left = std::find_if(right, row.end(), isDrawn);
        }
    }
    return bytes;
}

} // namespace

PackedPicture packed(const IndexedImage& picture, Ground ground)
{
    const std::span<const PaletteIndex> pixels = picture.values();
    if (std::ranges::none_of(pixels, isDrawn))
        return {};
    PackedPicture whole{.form = T13FormSolid};
    if (!std::ranges::all_of(pixels, isDrawn)) {
        // Spans are larger than the pixels only where they are many and short, and then they are not faster either.
        // Onto nothing a keyed picture is copied whole, which is fastest of all, so there spans must save memory.
        const std::size_t quarters = ground == Ground::Nothing ? 3 : 5;
        const std::size_t worthwhile = std::min<std::size_t>(pixels.size() * quarters / 4, T13_REACH);
        if (std::vector<T13Byte> spans = spansOf(picture); spans.size() <= worthwhile)
            return {.form = T13FormSpans, .bytes = std::move(spans)};
        whole.form = T13FormKeyed;
    }
    append(whole.bytes, pixels);
    return whole;
}

} // namespace tile13::t13
