#pragma once

#include <QJsonObject>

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

    [[nodiscard]] std::int64_t percent() const { return used * 100 / std::max<std::int64_t>(limit, 1); }
};

using Budget = std::vector<Share>;

/// Raises each share of `most`, which may be empty, to that of `section`.
void keepLargest(Budget& most, const Budget& section);

[[nodiscard]] QJsonObject toJson(const Budget& budget);

} // namespace tile13
