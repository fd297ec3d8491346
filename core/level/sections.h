#pragma once

#include "core/base/raster.h"

#include <functional>

namespace tile13 {

/// A rectangle's largest share of any of the engine's limits: it fits if that is 1 or less.
/// Called from several threads, and never for more cells than a map may have.
using Load = std::function<double(const CellRect&)>;

/// Cuts a map into as few rectangles that fit as it can find, in reading order, preferring square ones.
/// `weights` estimate each cell's share of the load. Fails where a single cell does not fit.
[[nodiscard]] std::vector<CellRect> cutIntoSections(Raster<std::uint32_t> weights, const Load& load);

} // namespace tile13
