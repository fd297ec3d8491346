#include "conventions.h"

namespace player {
namespace {

bool saysPlayer(const T13Level& level, T13Text text)
{
    char word[sizeof "player"];
    return t13CopyText(&level, text, word, sizeof word) < sizeof word && isWord(word, "player");
}

bool isCoin(const T13Level& level, unsigned tile)
{
    T13Data data;
    return tile != 0 && t13TileData(&level, tile, &data) && t13TextIs(&level, data.className, "Coin");
}

} // namespace

bool isTopDown(const T13Level& level)
{
    T13Property property;
    return !t13HasBlocks(&level) || (t13FindProperty(&level, &level.head.data, "top-down", &property) &&
                                     property.type == T13TypeBool && property.number != 0);
}

int findPlayer(const T13Level& level)
{
    T13Object object;
    for (int i = 0; t13Object(&level, i, &object); ++i)
        if (saysPlayer(level, object.name) || saysPlayer(level, object.data.className))
            return i;
    return noObject;
}

int findNamed(const T13Level& level, const char* name)
{
    T13Object object;
    for (int i = 0; *name != 0 && t13Object(&level, i, &object); ++i)
        if (t13TextIs(&level, object.name, name))
            return i;
    return noObject;
}

bool isDoor(const T13Level& level, const T13Object& object, Destination& destination)
{
    constexpr unsigned suffix = sizeof ".t13" - 1;
    T13Property property;
    for (unsigned i = 0; t13Property(&level, &object.data, i, &property); ++i) {
        if (property.type != T13TypeFile)
            continue;
        const unsigned length = t13CopyText(&level, property.text, destination.file, sizeof destination.file);
        if (length >= suffix && length < sizeof destination.file &&
            isWord(destination.file + length - suffix, ".t13")) {
            t13FindProperty(&level, &object.data, "arrive", &property); // Without one, its text is empty.
            t13CopyText(&level, property.text, destination.arrive, sizeof destination.arrive);
            return true;
        }
    }
    return false;
}

void takeCoins(T13Level& level, const T13View& view, const T13Box& box)
{
    const int width = level.head.tileWidth;
    const int height = level.head.tileHeight;
    T13Plane plane;
    for (unsigned i = 0; t13Plane(&level, i, &plane); ++i) {
        if (!plane.separate)
            continue;
        const T13Int x = box.x - t13PlaneStart(&plane.x, view.centreX);
        const T13Int y = box.y - t13PlaneStart(&plane.y, view.centreY);
        for (T13Int row = t13FloorDiv(y, height); row <= t13FloorDiv(y + box.height - 1, height); ++row)
            for (T13Int column = t13FloorDiv(x, width); column <= t13FloorDiv(x + box.width - 1, width); ++column)
                if (isCoin(level, t13Cell(&level, &plane, column, row)))
                    t13SetCell(&level, &plane, column, row, 0);
    }
}

} // namespace player
