#pragma once

#include "t13.h"

/// The little of a PC that a game needs, for programs that build-com makes. Each class puts back what it changed.
namespace pc {

/// What follows the program's name.
[[nodiscard]] const char* commandLine();

/// To standard output.
void print(const char* text);
void print(T13Long number);

/// Writes far memory to a new file.
[[nodiscard]] bool writeFile(const char* path, T13Far bytes, unsigned size);

class Pinned {
public:
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
};

/// 320x200 pixels of far memory to draw on. False if there is no room.
[[nodiscard]] bool allocateFrame(T13Surface& frame);

/// VGA's mode 13h.
class Screen : Pinned {
public:
    static constexpr T13Far memory = 0xA0000;
    static constexpr unsigned bytes = T13_SCREEN_WIDTH * T13_SCREEN_HEIGHT;

    Screen();
    ~Screen();

    /// Returns as the next retrace begins, 70 times a second.
    static void awaitRetrace();
    static void show(const T13Surface& frame);
    static void setPalette(const T13Byte* palette);
    static void readPalette(T13Byte* palette);

private:
    unsigned m_previousMode;
};

/// The time since it was made.
class Clock : Pinned {
public:
    Clock();
    ~Clock();

    [[nodiscard]] T13Long milliseconds();
    [[nodiscard]] T13Long microseconds();

private:
    unsigned long long ticks();

    unsigned long long m_latest = 0;
};

/// Scan codes.
enum class Key : T13Byte { Escape = 1, F = 33, B = 48, Space = 57, Up = 72, Left = 75, Right = 77, Down = 80 };

/// Takes the keyboard from the BIOS, which cannot tell which keys are held.
class Keyboard : Pinned {
public:
    Keyboard();
    ~Keyboard();

    /// Whether the key has gone down since this or isDown last asked about it.
    [[nodiscard]] static bool wasStruck(Key key);

    /// Also true, once, for a tap that began and ended between two frames.
    [[nodiscard]] static bool isDown(Key key);

private:
    T13Long m_biosHandler = 0;
};

} // namespace pc
