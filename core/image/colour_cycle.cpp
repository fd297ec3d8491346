#include "core/image/colour_cycle.h"

#include "core/base/text.h"

#include <QStringList>

namespace tile13 {

QString cyclesText(std::span<const ColourCycle> cycles)
{
    QStringList ranges;
    for (const auto& [first, last, milliseconds, reversed] : cycles)
        ranges << text("{}-{}@{}", reversed ? last : first, reversed ? first : last, milliseconds);
    return ranges.join(',');
}

} // namespace tile13
