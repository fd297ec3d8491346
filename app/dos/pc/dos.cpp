#include "pc.h"

namespace pc {
namespace {

constexpr unsigned dosCreate = 0x3C00;
constexpr unsigned dosWrite = 0x4000;
constexpr unsigned standardOutput = 1;
constexpr T13Far commandTail = 0x80; ///< In the program's segment: a length, and the characters.

} // namespace

const char* commandLine()
{
    static char line[128];
    T13Byte length = 0;
    t13FarRead(&length, t13FarOf(nullptr) + commandTail, 1);
    t13FarRead(line, t13FarOf(nullptr) + commandTail + 1, length % sizeof line);
    return line;
}

void print(const char* text)
{
    for (; *text != 0; ++text) {
        if (*text == '\n')
            t13CallDos(dosWrite, standardOutput, 1, t13FarOf("\r"));
        t13CallDos(dosWrite, standardOutput, 1, t13FarOf(text));
    }
}

void print(T13Long number)
{
    if (number >= 10)
        print(number / 10);
    const char digit[] = {static_cast<char>('0' + (number % 10)), 0};
    print(digit);
}

bool writeFile(const char* path, T13Far bytes, unsigned size)
{
    const int file = t13CallDos(dosCreate, 0, 0, t13FarOf(path));
    if (file < 0)
        return false;
    const int missing = static_cast<int>(size) - t13CallDos(dosWrite, file, size, bytes);
    t13FileClose(file);
    return missing == 0;
}

} // namespace pc
