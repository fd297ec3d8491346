#pragma once

#include <cstdint>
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

    [[nodiscard]] std::size_t slotOf(Key key) const
    {
        constexpr Key goldenRatio = 0x9E3779B97F4A7C15;
        std::size_t slot = (key * goldenRatio) >> (64 - m_bits);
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
