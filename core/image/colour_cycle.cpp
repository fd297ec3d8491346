#include "core/image/colour_cycle.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringList>

namespace tile13 {

QString cyclesText(std::span<const ColourCycle> cycles)
{
    QStringList ranges;
    for (const auto& [first, last, milliseconds, reversed] : cycles)
        ranges << text("{}-{}@{}", reversed ? last : first, reversed ? first : last, milliseconds);
    return ranges.join(',');
}

std::vector<ColourCycle> cyclesFrom(const QString& list)
{
    static const QRegularExpression form(R"(^\s*(\d{1,3})\s*-\s*(\d{1,3})\s*@\s*(\d{1,9})\s*$)");
    std::vector<ColourCycle> cycles;
    for (const QString& part : list.split(',')) {
        const QRegularExpressionMatch match = form.match(part);
        const int from = match.captured(1).toInt();
        const int to = match.captured(2).toInt();
        const ColourCycle cycle{std::min(from, to), std::max(from, to), match.captured(3).toInt(), to < from};
        if (cycle.milliseconds == 0 || cycle.last > UINT8_MAX)
            return {};
        cycles.push_back(cycle);
    }
    return cycles;
}

} // namespace tile13
