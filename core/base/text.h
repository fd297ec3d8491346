#pragma once

#include "core/base/lists.h"

#include <QByteArray>
#include <QString>

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <span>

template <>
struct fmt::formatter<QString> {
    static constexpr auto parse(fmt::format_parse_context& context) { return context.begin(); }
    static auto format(const QString& value, fmt::format_context& context)
    {
        return fmt::format_to(context.out(), "{}", value.toStdString());
    }
};

namespace tile13 {

/// Unlike chained QString::arg, this never reads a user's `%1` or `{}` as a placeholder.
template <typename... Args>
[[nodiscard]] QString text(fmt::format_string<Args...> pattern, Args&&... args)
{
    return QString::fromStdString(fmt::format(pattern, std::forward<Args>(args)...));
}

/// "65,500", in any locale.
[[nodiscard]] QString grouped(std::int64_t number);

/// "1 cell", "5,000 cells".
[[nodiscard]] QString counted(std::int64_t number, const char* noun);

/// UTF-8, or what the byte-order mark says.
[[nodiscard]] QString decodeText(const QByteArray& bytes);

/// The word by which files and flags name a value.
template <typename Value>
struct Named {
    const char* name;
    Value value;
};

template <typename Table>
[[nodiscard]] auto valueNamed(const Table& table, QStringView name)
{
    const auto* entry = firstWith(table, name, [](const auto& one) { return QLatin1String(one.name); });
    return entry ? std::optional(entry->value) : std::nullopt;
}

template <typename Table, typename Value>
[[nodiscard]] QString nameOf(const Table& table, Value value)
{
    const auto* entry = firstWith(table, value, &Table::value_type::value);
    return entry ? entry->name : QString();
}

} // namespace tile13
