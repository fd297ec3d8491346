/* Arithmetic that C89 leaves open, and boxes. */
#include "t13.h"

T13Int t13FloorDiv(T13Int value, T13Int divisor)
{
    /* A compiler may round a negative quotient either way, so none is asked for. */
    return value >= 0 ? value / divisor : -1 - ((-1 - value) / divisor);
}

int t13Overlap(const T13Box* one, const T13Box* other)
{
    return one->x < other->x + other->width && other->x < one->x + one->width && one->y < other->y + other->height &&
           other->y < one->y + one->height;
}
