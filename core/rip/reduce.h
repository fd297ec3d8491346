#pragma once

#include "core/rip/library.h"

namespace tile13::rip {

/// Replaces tiles with their closest, the cheapest change first, until the limit is met. Seeded tiles stay.
void reduceToLimit(Library& library);

} // namespace tile13::rip
