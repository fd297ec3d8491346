#pragma once

#include "core/runtime/t13.h"

#include <QByteArray>
#include <QtEndian>

#include <array>

/// What the tests of damaged files and the fuzzer share.
namespace tile13::t13::test {

/// Puts the chunks' sums right, so that damage gets past the loader and reaches what draws.
[[nodiscard]] inline QByteArray resealed(QByteArray file)
{
    const auto numberAt = [&](qsizetype at) { return qFromLittleEndian<quint32>(file.constData() + at); };
    for (qsizetype body = 20; body <= file.size(); body += 12) {
        const qsizetype sumField = body - 4;
        const qsizetype end = std::min(body + numberAt(body - 8), file.size());
        quint32 sum = 0;
        for (; body + 4 <= end; body += 4)
            sum += numberAt(body);
        qToLittleEndian(sum, file.data() + sumField);
    }
    return file;
}

inline void readData(const T13Level& level, const T13Data& data)
{
    std::array<char, 8> buffer{};
    T13Property property;
    t13CopyText(&level, data.className, buffer.data(), buffer.size());
    t13FindProperty(&level, &data, "to", &property);
    t13CopyText(&level, property.text, buffer.data(), buffer.size());
}

inline void useObjects(const T13Level& level, const T13Surface& surface)
{
    const T13Terrain terrain = t13Terrain(&level, 0);
    const T13Box area{.x = -3, .y = -3, .width = 20, .height = 20};
    const T13View view = t13Screen(-3, -3, 0);
    T13Object object;
    for (unsigned i = 0; t13Object(&level, i, &object); ++i) {
        T13Point point;
        t13Point(&level, &object, 1, &point);
        readData(level, object.data);
        const T13Box box = t13ObjectBox(&object);
        t13DrawSprite(&level, &surface, &view, object.sprite, box.x, box.y);
        T13Walker walker;
        t13StartWalker(&walker, &terrain, &box, &area);
        t13StepWalker(&walker, &terrain, 1, -1);
    }
}

/// Loads the file and calls everything on it. The host's primitives abort at any access out of bounds.
inline T13Error loadAndUse(const QByteArray& file)
{
    T13Level level;
    const T13Error error = t13Load(&level, {.bytes = file.constData(), .size = static_cast<T13Long>(file.size())});
    if (error != T13Ok)
        return error;

    constexpr int side = 19;
    std::array<T13Byte, std::size_t{side} * side> pixels{};
    std::array<T13Byte, T13_PALETTE_BYTES> palette{};
    const T13Surface surface{t13FarOver(pixels.data(), pixels.size()), side, side, side};
    for (const T13View view : {t13Screen(-5, -2, 0), t13Screen(1, 1, 15), t13Screen(-160, 9000, 0xFFFFFFFF)}) {
        t13Draw(&level, &surface, &view, T13DrawBack | T13DrawFront | T13DrawClear);
        t13Draw(&level, &surface, &view, T13DrawBack | T13DrawAtRest);
        t13Palette(&level, view.time, palette.data());
    }
    const T13Int lastColumn = level.head.columns - 1;
    const T13Int lastRow = level.head.rows - 1;
    t13SetBlock(&level, lastColumn, lastRow, t13Block(&level, lastColumn + 1, lastRow));
    T13Plane plane;
    for (unsigned i = 0; t13Plane(&level, i, &plane); ++i) {
        T13Data data;
        t13TileData(&level, t13Cell(&level, &plane, 0, 0), &data);
        readData(level, data);
        t13SetCell(&level, &plane, plane.grid.columns - 1, plane.grid.rows - 1, 0xFFFF);
    }
    readData(level, level.head.data);
    useObjects(level, surface);
    t13Free(&level);
    return T13Ok;
}

} // namespace tile13::t13::test
