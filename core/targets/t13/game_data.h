#pragma once

#include "core/level/objects.h"
#include "core/targets/t13/contents.h"
#include "core/targets/target.h"

namespace tile13::t13 {

/// Members of classes and items of lists get dotted names, and doors their files.
[[nodiscard]] Data dataOf(const QString& className, const tiled::Properties& properties, const FileNames& names);

/// The pictures of a level's tile objects, each as flipped as it shows.
class Sprites {
public:
    struct Picture {
        InkImage pixels; ///< Not yet enlarged, so that fewer have to be counted and coloured.
        QSize size;      ///< As it shows.
    };

    Sprites(const ObjectIndex& objects, const Palette& palette);

    [[nodiscard]] const std::vector<Picture>& pictures() const { return m_pictures; }

    /// Into `pictures`, for an index into the objects.
    [[nodiscard]] std::optional<std::size_t> of(std::size_t object) const { return m_ofObject[object]; }

private:
    std::vector<Picture> m_pictures;
    std::vector<std::optional<std::size_t>> m_ofObject;
};

/// As yet without its sprite. `origin` is the map pixel at the level's top left.
[[nodiscard]] Object objectOf(const tiled::Object& object, const tiled::Layer& group, QPoint origin,
                              const FileNames& names);

} // namespace tile13::t13
