#include "hardware.h"
#include "pc.h"

namespace pc {
namespace {

constexpr T13Word dacReadIndex = 0x3C7;
constexpr T13Word dacWriteIndex = 0x3C8;
constexpr T13Word dacData = 0x3C9;
constexpr T13Word inputStatus = 0x3DA;
constexpr T13Byte inRetrace = 8;

constexpr unsigned biosGetMode = 0x0F00;
constexpr unsigned mode13h = 0x13;
constexpr int framesToSettle = 6;

T13Byte inDac[T13_PALETTE_BYTES];

template <int Bytes>
bool areEqual(const T13Byte* one, const T13Byte* other)
{
    unsigned longs = Bytes / 4;
    bool equal = false;
    asm("repe cmpsl" : "=@ccz"(equal), "+S"(one), "+D"(other), "+c"(longs) : : "memory");
    return equal;
}

/// To set a mode, AX is just its number. Some BIOSes change more registers than they should.
unsigned callVideoBios(unsigned ax)
{
    asm volatile("push %%ebp\n\tint $0x10\n\tpop %%ebp"
                 : "+a"(ax)
                 :
                 : "ebx", "ecx", "edx", "esi", "edi", "cc", "memory");
    return ax;
}

} // namespace

bool allocateFrame(T13Surface& frame)
{
    frame.width = frame.pitch = T13_SCREEN_WIDTH;
    frame.height = T13_SCREEN_HEIGHT;
    return t13Allocate(&frame.pixels, Screen::bytes);
}

Screen::Screen() : m_previousMode(callVideoBios(biosGetMode) & 0x7F)
{
    callVideoBios(mode13h);
    readPalette(inDac);
    // For a moment after a change of mode, DOSBox may copy the first pixels of video memory over those at offset
    // 8,192.
    for (int frame = 0; frame < framesToSettle; ++frame)
        awaitRetrace();
}

Screen::~Screen()
{
    callVideoBios(m_previousMode);
}

void Screen::awaitRetrace()
{
    while (readPort(inputStatus) & inRetrace) {
    }
    while (!(readPort(inputStatus) & inRetrace)) {
    }
}

void Screen::show(const T13Surface& frame)
{
    t13FarCopy(memory, frame.pixels, bytes);
}

void Screen::setPalette(const T13Byte* palette)
{
    // Ports are slow and a cycle changes few entries, so only the groups that have changed are sent.
    constexpr int group = 8 * 3;
    for (int first = 0; first < T13_PALETTE_BYTES; first += group) {
        if (areEqual<group>(palette + first, inDac + first))
            continue;
        writePort(dacWriteIndex, first / 3);
        for (int i = first; i < first + group; ++i)
            writePort(dacData, inDac[i] = palette[i]);
    }
}

void Screen::readPalette(T13Byte* palette)
{
    writePort(dacReadIndex, 0);
    for (int i = 0; i < T13_PALETTE_BYTES; ++i)
        palette[i] = readPort(dacData);
}

} // namespace pc
