#pragma once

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
[[nodiscard]] auto valueNamed(const Table& table, QStringView name) -> std::optional<decltype(table[0].value)>
{
    for (const auto& entry : table)
        if (name == QLatin1String(entry.name))
            return entry.value;
    return std::nullopt;
}

template <typename Table, typename Value>
[[nodiscard]] QString nameOf(const Table& table, Value value)
{
    for (const auto& entry : table)
        if (entry.value == value)
            return entry.name;
    return {};
}

} // namespace tile13
