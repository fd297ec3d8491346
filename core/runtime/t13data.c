/* Strings, properties and objects. */
#include "t13chunk.h"

/* Moves `text` on to its first character and returns its length, which is 0 if it is damaged. */
static unsigned openText(const T13Level* level, T13Text* text)
{
    T13Word length;
    t13ReadBytes(level, T13ChunkText, *text, &length, sizeof length);
    *text += sizeof length;
    return length < T13_REACH && t13Holds(&level->chunks[T13ChunkText], *text, length) ? length : 0U;
}

unsigned t13CopyText(const T13Level* level, T13Text text, char* buffer, unsigned size)
{
    const unsigned length = openText(level, &text);
    if (size > 0) {
        const unsigned count = length < size ? length : size - 1;
        t13ReadBytes(level, T13ChunkText, text, buffer, count);
        buffer[count] = 0;
    }
    return length;
}

int t13TextIs(const T13Level* level, T13Text text, const char* string)
{
    unsigned length = openText(level, &text);
    for (; length > 0 && *string != 0; --length) {
        char character;
        t13ReadBytes(level, T13ChunkText, text++, &character, 1);
        if (character != *string++)
            return 0;
    }
    return length == 0 && *string == 0;
}

/* One of the `count` records from `first` on. */
static int readItem(const T13Level* level, T13ChunkId id, T13Long first, unsigned count, unsigned index, void* record,
                    unsigned size)
{
    if (index < count)
        return t13ReadRecord(level, id, first + index, record, size);
    t13Zero(record, size);
    return 0;
}

int t13TileData(const T13Level* level, unsigned tile, T13Data* data)
{
    return t13ReadRecord(level, T13ChunkTileData, tile, data, sizeof *data);
}

int t13Property(const T13Level* level, const T13Data* data, unsigned index, T13Property* property)
{
    return readItem(level, T13ChunkProperties, data->firstProperty, data->propertyCount, index, property,
                    sizeof *property);
}

int t13FindProperty(const T13Level* level, const T13Data* data, const char* name, T13Property* property)
{
    unsigned index;
    for (index = 0; t13Property(level, data, index, property); ++index)
        if (t13TextIs(level, property->name, name))
            return 1;
    return 0;
}

int t13Object(const T13Level* level, unsigned index, T13Object* object)
{
    return t13ReadRecord(level, T13ChunkObjects, index, object, sizeof *object);
}

int t13Point(const T13Level* level, const T13Object* object, unsigned index, T13Point* point)
{
    return readItem(level, T13ChunkPoints, object->firstPoint, object->pointCount, index, point, sizeof *point);
}

int t13Sprite(const T13Level* level, unsigned index, T13Sprite* sprite)
{
    return t13ReadRecord(level, T13ChunkSprites, index, sprite, sizeof *sprite);
}

static T13Int nearestPixel(T13Fixed length)
{
    return t13FloorDiv(t13FloorDiv(length, 128) + 1, 2);
}

T13Box t13ObjectBox(const T13Object* object)
{
    T13Box box;
    box.x = nearestPixel(object->x);
    box.y = nearestPixel(object->y);
    box.width = object->width < 256 ? 1 : nearestPixel(object->width);
    box.height = object->height < 256 ? 1 : nearestPixel(object->height);
    return box;
}
