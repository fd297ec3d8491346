#pragma once

#include "core/rip/library.h"

namespace tile13::rip {

struct NearDuplicate {
    TileNumber tile = 0;
    TileNumber original = 0; ///< The earlier one.
    int pixels = 0;          ///< That differ.
};

/// Each tile that differs from an earlier one in at most one pixel in 32, with the closest such.
[[nodiscard]] std::vector<NearDuplicate> findNearDuplicates(const Library& library);

} // namespace tile13::rip
