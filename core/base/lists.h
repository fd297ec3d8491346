#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

namespace tile13 {

/// `convert(value)` for each of `values`, as a `List` or else as a vector.
template <typename List = void, std::ranges::sized_range Values, typename Convert>
[[nodiscard]] auto mapped(const Values& values, Convert convert)
{
    using Converted = std::remove_cvref_t<std::invoke_result_t<Convert&, std::ranges::range_reference_t<const Values>>>;
    std::conditional_t<std::is_void_v<List>, std::vector<Converted>, List> list;
    if constexpr (requires { list.reserve(0); })
        list.reserve(std::ranges::size(values));
    for (const auto& value : values)
        list.push_back(std::invoke(convert, value));
    return list;
}

/// The first of `values` whose `key` is `wanted`, or null.
template <typename Values, typename Wanted, typename Key = std::identity>
[[nodiscard]] auto* firstWith(const Values& values, const Wanted& wanted, Key key = {})
{
    const auto found = std::ranges::find_if(values, [&](const auto& one) { return wanted == std::invoke(key, one); });
    return found != std::ranges::end(values) ? &*found : nullptr;
}

/// The numbers below `count` that are `wanted`.
template <typename Wanted>
[[nodiscard]] std::vector<std::size_t> indicesWhere(std::size_t count, Wanted wanted)
{
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < count; ++index)
        if (wanted(index))
            indices.push_back(index);
    return indices;
}

/// What `known` has for `key`, which is `make()` the first time. That may fail, or add other keys.
template <typename Map, typename Make>
auto& remembered(Map& known, const typename Map::key_type& key, Make make)
{
    const auto found = known.find(key);
    return (found != known.end() ? found : known.emplace(key, make()).first)->second;
}

template <typename Value, std::ranges::range More = std::vector<Value>>
void append(std::vector<Value>& list, const More& more)
{
    list.insert(list.end(), std::ranges::begin(more), std::ranges::end(more));
}

} // namespace tile13
