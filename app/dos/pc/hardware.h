#pragma once

#include "t13.h"

/// Ports and interrupt vectors.
namespace pc {

inline T13Byte readPort(T13Word port)
{
    T13Byte value = 0;
    asm volatile("inb %1, %0" : "=a"(value) : "Nd"(port));
    return value;
}

inline void writePort(T13Word port, T13Byte value)
{
    asm volatile("outb %0, %1" : : "a"(value), "Nd"(port));
}

/// No interrupt comes while one exists.
class Uninterrupted {
public:
    Uninterrupted() { asm volatile("cli" : : : "memory"); }
    ~Uninterrupted() { asm volatile("sti" : : : "memory"); }
};

/// Points an interrupt at a segment and an offset, and leaves the ones before in `previous`.
inline void exchangeVector(T13Long interrupt, T13Long vector, T13Long& previous)
{
    const Uninterrupted guard;
    t13FarRead(&previous, interrupt * 4, sizeof previous);
    t13FarWrite(interrupt * 4, &vector, sizeof vector);
}

inline T13Long vectorOf(void (*handler)())
{
    return (t13FarOf(nullptr) << 12) | reinterpret_cast<__UINTPTR_TYPE__>(handler);
}

} // namespace pc
