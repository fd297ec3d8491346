#pragma once

#include "core/base/raster.h"

#include <QString>

#include <functional>

namespace tile13 {

/// What one section may hold.
struct SectionLimits {
    /// A rectangle's largest share of any limit: it fits if that is 1 or less.
    /// Called from several threads, and never for more than `cells`.
    std::function<double(const CellRect&)> load;
    std::int64_t cells = 0;
    std::int64_t weight = 0;
    QString inWords; ///< Such as "the engine's 65,500 bytes".
};

/// Cuts each of `lands` into as few rectangles that fit as it can find, preferring square ones. All come in reading
/// order. `weigh` estimates each cell's part of the load, for a land that needs cutting. Fails where a single cell does
/// not fit.
[[nodiscard]] std::vector<CellRect> cutIntoSections(std::span<const CellRect> lands, const SectionLimits& limits,
                                                    const std::function<Raster<std::uint32_t>(const CellRect&)>& weigh);

} // namespace tile13
