#include "core/targets/budget.h"

#include <algorithm>
#include <string_view>

namespace tile13 {

void Share::sortParts()
{
    std::erase_if(parts, [](const Part& part) { return part.used <= 0; });
    std::ranges::stable_sort(parts, std::greater{}, &Part::used);
}

const Share* fullestOf(const Budget& budget)
{
    // A full palette refuses nothing, and the tiles tell more finely than the sheets how full those are.
    const auto rankOf = [](const Share& share) {
        const std::string_view key = share.key;
        const bool isTelling = share.isLimit && key != "colours" && key != "sheets";
        return std::tuple(share.used > share.limit, isTelling, share.percent());
    };
    const auto fullest = std::ranges::max_element(budget, {}, rankOf);
    return fullest != budget.end() ? &*fullest : nullptr;
}

void keepLargest(Budget& most, const Budget& section)
{
    if (most.empty())
        most = section;
    for (std::size_t i = 0; i < most.size(); ++i)
        if (section[i].used > most[i].used)
            most[i] = section[i];
}

QJsonObject toJson(const Budget& budget)
{
    QJsonObject json;
    for (const Share& share : budget)
        json[share.key] = QJsonObject{{"used", qint64{share.used}}, {"limit", qint64{share.limit}}};
    return json;
}

} // namespace tile13
