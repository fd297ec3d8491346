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

Budget largestOf(std::span<const Budget> sections)
{
    Budget most;
    for (std::size_t i = 0; i < sections.front().size(); ++i)
        most.push_back(std::ranges::max(sections, {}, [i](const Budget& one) { return one[i].used; })[i]);
    return most;
}

QJsonObject toJson(const Budget& budget)
{
    QJsonObject json;
    for (const Share& share : budget)
        json[share.key] = QJsonObject{{"used", qint64{share.used}}, {"limit", qint64{share.limit}}};
    return json;
}

} // namespace tile13
