#pragma once

#include "core/runtime/t13.h"
#include "core/targets/t13/contents.h"

#include <QByteArray>

#include <tl/expected.hpp>

#include <memory>

namespace tile13::t13 {

/// Which part of a level a picture shows, and when.
struct View {
    QPoint topLeft; ///< In level pixels.
    /// The top left of the 320x200 screen that parallax goes by. Without one, the planes are at rest.
    std::optional<QPoint> screen;
    std::int64_t milliseconds = 0; ///< Taken modulo 2^32, as in DOS.
};

/// A .T13 as the DOS runtime has loaded it. It never changes, so copies share it and any thread may use it.
class LoadedLevel {
public:
    /// t13ErrorText has words for the error.
    [[nodiscard]] static tl::expected<LoadedLevel, T13Error> load(const QByteArray& file);

    [[nodiscard]] QSize size() const;
    [[nodiscard]] QSize tileSize() const;

    /// Leaves alone the pixels that the half does not draw.
    void draw(IndexedImage& target, Half half, const View& view) const;
    void drawSprite(IndexedImage& target, int sprite, QPoint position, const View& view) const;

    /// As it shows at time 0.
    [[nodiscard]] IndexedImage pictureOf(TileNumber tile) const;

    /// All 256 entries.
    [[nodiscard]] Palette paletteAt(std::int64_t milliseconds) const;

    /// Whether it has an animation or a palette cycle.
    [[nodiscard]] bool movesWithTime() const;

    [[nodiscard]] int planeCount() const
    {
        return static_cast<int>(m_level->chunks[T13ChunkPlanes].size / sizeof(T13Plane));
    }
    [[nodiscard]] T13Plane planeAt(int index) const;

    /// The level pixel of the first cell of a plane that exists.
    [[nodiscard]] QPoint planeStart(int plane, const View& view) const;

    /// `cell` is on the plane's own grid. Outside a grid, both give 0.
    [[nodiscard]] TileNumber tileAt(int plane, Cell cell) const;
    [[nodiscard]] std::uint8_t blockAt(Cell cell) const;

    /// The bytes that DOS has allocated for it.
    [[nodiscard]] std::int64_t memory() const;

    /// For the rest of the runtime's functions.
    [[nodiscard]] const T13Level* runtime() const { return m_level.get(); }

private:
    explicit LoadedLevel(std::shared_ptr<const T13Level> level) : m_level(std::move(level)) {}

    std::shared_ptr<const T13Level> m_level;
};

} // namespace tile13::t13
