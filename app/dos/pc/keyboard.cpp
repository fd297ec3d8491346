#include "hardware.h"
#include "pc.h"

// Shared with handlers.s, and indexed by scan code.
extern "C" {
void onKeyboard();
volatile bool keysHeld[128];
volatile bool keysStruck[128];
}

namespace pc {
namespace {

constexpr T13Long keyboardInterrupt = 9;
constexpr T13Far biosShiftKeys = 0x417;
constexpr T13Byte lockLights = 0xF0;

} // namespace

Keyboard::Keyboard()
{
    exchangeVector(keyboardInterrupt, vectorOf(onKeyboard), m_biosHandler);
}

Keyboard::~Keyboard()
{
    // The BIOS did not see a Shift, Ctrl or Alt go up that was down at the start.
    T13Byte state = 0;
    t13FarRead(&state, biosShiftKeys, 1);
    state &= lockLights;
    t13FarWrite(biosShiftKeys, &state, 1);
    exchangeVector(keyboardInterrupt, m_biosHandler, m_biosHandler);
}

bool Keyboard::wasStruck(Key key)
{
    const Uninterrupted guard;
    const bool struck = keysStruck[static_cast<int>(key)];
    keysStruck[static_cast<int>(key)] = false;
    return struck;
}

bool Keyboard::isDown(Key key)
{
    return wasStruck(key) || keysHeld[static_cast<int>(key)];
}

} // namespace pc
