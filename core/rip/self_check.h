#pragma once

#include "core/rip/pages.h"

namespace tile13::rip {

/// How far rebuilt pictures are from the originals, at 6 bits a channel.
struct Difference {
    std::int64_t pixels = 0;
    std::int64_t changedPixels = 0;
    double squaredError = 0;

    [[nodiscard]] double psnr() const;
};

/// Rebuilds each picture from the page and level files at these paths. Fails unless that is the library's picture
/// and, where no tile was merged and no colour quantised, the original too.
[[nodiscard]] Difference checkFiles(const Library& library, const Pages& pages, const QStringList& pagePaths,
                                    const QStringList& levelPaths);

} // namespace tile13::rip
