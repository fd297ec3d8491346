#pragma once

#include "core/base/raster.h"
#include "core/level/land.h"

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

/// Cuts a land into as few rectangles that fit as it can find, in reading order, preferring square ones.
/// `weigh` estimates each cell's part of the load, where cutting is needed. Fails where a single cell does not fit.
[[nodiscard]] std::vector<CellRect> cutIntoSections(const Land& land, const SectionLimits& limits,
                                                    const std::function<Raster<std::uint32_t>(const CellRect&)>& weigh);

} // namespace tile13
