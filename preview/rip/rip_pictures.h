#pragma once

#include "core/rip/library.h"

#include <QImage>

namespace tile13::preview {

/// A rip as it stands part of the way through one of its pictures.
struct RipPictures {
    QImage original; ///< With the duplicates so far blacked out.
    QImage page;     ///< The tiles so far.
    QImage rebuilt;
};

/// `progress` goes from 0 to 1 over the cells of `picture`; those before it are done.
[[nodiscard]] RipPictures drawRip(const rip::Library& library, std::size_t picture, double progress);

} // namespace tile13::preview
