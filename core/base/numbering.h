#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace tile13 {

/// Numbers distinct keys from 0, in order of first appearance. Every per-cell and per-pixel loop runs through
/// one, which is why it is a flat table and no general map.
class Numbering {
public:
    using Key = std::uint64_t;
    using Number = std::uint32_t;

    [[nodiscard]] static constexpr Key pair(Number high, Number low) { return (Key{high} << 32) | low; }
    [[nodiscard]] static constexpr Number high(Key key) { return static_cast<Number>(key >> 32); }
    [[nodiscard]] static constexpr Number low(Key key) { return static_cast<Number>(key); }

    /// The key's number, which is the old size() if the key is new.
    Number add(Key key)
    {
        const std::size_t slot = slotOf(key);
        return m_slots[slot] != vacant ? m_slots[slot] : insert(slot, key);
    }

    /// Calls `use(i, add(keyAt(i)))` for each i below `count`. It is faster than that loop, which has to fetch the
    /// table's address for every key.
    template <typename KeyAt, typename Use>
    void addEach(std::size_t count, KeyAt keyAt, Use use)
    {
        for (std::size_t i = 0; (i = useWhileAtHand(i, count, keyAt, use)) < count; ++i)
            use(i, add(keyAt(i)));
    }

    template <typename Value, typename KeyOf = std::identity>
    void addAll(std::span<const Value> values, KeyOf keyOf = {})
    {
        addEach(
            values.size(), [=](std::size_t i) { return std::invoke(keyOf, values[i]); },
            [](std::size_t /*i*/, Number /*number*/) {});
    }

    /// As `addEach`, but for `find`, with `miss(i)` for each key that has no number.
    template <typename KeyAt, typename Use, typename Miss>
    void findEach(std::size_t count, KeyAt keyAt, Use use, Miss miss) const
    {
        for (std::size_t i = 0; (i = useWhileAtHand(i, count, keyAt, use)) < count; ++i) {
            if (const std::optional<Number> number = find(keyAt(i)))
                use(i, *number);
            else
                miss(i);
        }
    }

    [[nodiscard]] std::optional<Number> find(Key key) const
    {
        const Number number = m_slots[slotOf(key)];
        return number != vacant ? std::optional(number) : std::nullopt;
    }

    [[nodiscard]] std::size_t size() const { return m_keys.size(); }
    [[nodiscard]] std::span<const Key> keys() const { return m_keys; }

private:
    static constexpr Number vacant = UINT32_MAX;
    static constexpr int initialBits = 8;

    [[nodiscard]] static constexpr std::size_t homeOf(Key key, int bits)
    {
        constexpr Key goldenRatio = 0x9E3779B97F4A7C15;
        return (key * goldenRatio) >> (64 - bits);
    }

    /// Returns where it stops: at `count`, or at a key that is not in its home slot.
    template <typename KeyAt, typename Use>
    [[nodiscard]] std::size_t useWhileAtHand(std::size_t i, std::size_t count, KeyAt keyAt, Use use) const
    {
        const Number* const slots = m_slots.data();
        const Key* const keys = m_keys.data();
        for (const int bits = m_bits; i < count; ++i) {
            const Key key = keyAt(i);
            const Number number = slots[homeOf(key, bits)];
            if (number == vacant || keys[number] != key)
                break;
            use(i, number);
        }
        return i;
    }

    [[nodiscard]] std::size_t slotOf(Key key) const
    {
        std::size_t slot = homeOf(key, m_bits);
        while (m_slots[slot] != vacant && m_keys[m_slots[slot]] != key)
            slot = (slot + 1) & (m_slots.size() - 1);
        return slot;
    }

    Number insert(std::size_t slot, Key key);

    int m_bits = initialBits;
    std::vector<Number> m_slots = std::vector<Number>(std::size_t{1} << initialBits, vacant);
    std::vector<Key> m_keys;
};

} // namespace tile13
