#include "core/targets/budget.h"

namespace tile13 {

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
