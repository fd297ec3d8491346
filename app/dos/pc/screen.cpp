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

T13Byte inDac[T13_PALETTE_BYTES];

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
    // Ports are slow, and a cycle changes few entries.
    for (int entry = 0, red = 0; red < T13_PALETTE_BYTES; ++entry, red += 3) {
        if (palette[red] == inDac[red] && palette[red + 1] == inDac[red + 1] && palette[red + 2] == inDac[red + 2])
            continue;
        writePort(dacWriteIndex, entry);
        for (int i = red; i < red + 3; ++i)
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
