#pragma once

#include "core/rip/options.h"

#include <memory>

namespace tile13::rip {

struct Source {
    QString path;
    std::shared_ptr<const Image> image;
};

/// What is to be ripped of a picture: cropped, at its original size, and with its transparent colour gone.
struct Artwork : Source {
    QSizeF scale{1, 1};
    QPoint origin; ///< Of its first pixel, in the file's picture.

    /// Where some of its pixels are in the file's picture.
    [[nodiscard]] QRect inFile(const QRect& part) const
    {
        return QRectF(origin + QPointF(part.x() * scale.width(), part.y() * scale.height()),
                      QSizeF(part.width() * scale.width(), part.height() * scale.height()))
            .toRect();
    }
};

/// Fails where the crop leaves nothing.
[[nodiscard]] Artwork artworkOf(const Source& source, const Options& options);

} // namespace tile13::rip
