#pragma once

#include <QJsonObject>

#include <span>
#include <vector>

namespace tile13 {

/// How much of one limited resource a level takes.
struct Share {
    struct Part {
        QString name;
        std::int64_t used = 0;
    };

    const char* key;
    const char* label;
    std::int64_t used = 0;
    std::int64_t limit = 0;
    std::vector<Part> parts; ///< What takes it, where that is known.
    bool isLimit = true;     ///< Else it is a cost, which no level is refused for.

    [[nodiscard]] std::int64_t percent() const { return used * 100 / std::max<std::int64_t>(limit, 1); }

    /// Puts the largest first, and drops those that take nothing.
    void sortParts();
};

using Budget = std::vector<Share>;

/// Every target ends its limits with this one.
[[nodiscard]] inline Share coloursShare(int entries)
{
    return {"colours", "Colours in use", entries, UINT8_MAX};
}

/// The limit that a level is nearest to, or furthest over. Null where there is none.
[[nodiscard]] const Share* fullestOf(const Budget& budget);

/// Each share from the section that has the most of it. There is at least one section.
[[nodiscard]] Budget largestOf(std::span<const Budget> sections);

[[nodiscard]] QJsonObject toJson(const Budget& budget);

} // namespace tile13
