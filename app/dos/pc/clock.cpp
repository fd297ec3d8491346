#include "hardware.h"
#include "pc.h"

// Shared with handlers.s.
extern "C" {
void onTimer();
volatile T13Long timerRounds;
T13Long biosTimer;
}

namespace pc {
namespace {

constexpr T13Long timerInterrupt = 8;
constexpr T13Word counterPort = 0x40;
constexpr T13Word controlPort = 0x43;
constexpr T13Byte latchCount = 0x00;
constexpr T13Byte countByOnes = 0x34;
constexpr T13Byte squareWave = 0x36; ///< The BIOS's mode, which counts twice a round and so cannot tell the time.

constexpr unsigned long long ticksPerRound = 0x10000;
constexpr unsigned long long ticksPerSecond = 1'193'182;

/// The rate stays the BIOS's 18.2 rounds a second.
void restartTimer(T13Byte mode)
{
    const Uninterrupted guard;
    writePort(controlPort, mode);
    writePort(counterPort, 0);
    writePort(counterPort, 0);
}

T13Word ticksIntoRound()
{
    writePort(controlPort, latchCount);
    const unsigned low = readPort(counterPort);
    return static_cast<T13Word>(-(low | (readPort(counterPort) << 8U)));
}

/// Multiplies by a fraction of 2^Bits, since there is no library to divide 64 bits.
template <unsigned long long UnitsPerSecond, int Bits>
T13Long inUnits(unsigned long long ticks)
{
    constexpr unsigned long long scale = (UnitsPerSecond << Bits) / ticksPerSecond;
    return static_cast<T13Long>((ticks * scale) >> Bits);
}

} // namespace

Clock::Clock()
{
    restartTimer(countByOnes);
    timerRounds = 0;
    exchangeVector(timerInterrupt, vectorOf(onTimer), biosTimer);
}

Clock::~Clock()
{
    exchangeVector(timerInterrupt, biosTimer, biosTimer);
    restartTimer(squareWave);
}

unsigned long long Clock::ticks()
{
    T13Long rounds = 0;
    unsigned long long now = 0;
    do {
        rounds = timerRounds;
        now = (rounds * ticksPerRound) + ticksIntoRound();
    } while (rounds != timerRounds);
    if (now < m_latest) // The counter has started a round whose interrupt is still to come.
        now += ticksPerRound;
    return m_latest = now;
}

T13Long Clock::milliseconds()
{
    return inUnits<1000, 32>(ticks());
}

T13Long Clock::microseconds()
{
    return inUnits<1'000'000, 24>(ticks());
}

} // namespace pc
