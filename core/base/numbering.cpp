#include "core/base/numbering.h"

namespace tile13 {

Numbering::Number Numbering::insert(std::size_t slot, Key key)
{
    const auto added = static_cast<Number>(m_keys.size());
    m_slots[slot] = added;
    m_keys.push_back(key);

    // A sparse table nearly always answers at the first probe, which keeps the branch predictable.
    // A large one would miss the cache instead, and so is kept fuller.
    const std::size_t slotsPerKey = m_keys.size() < 2'048 ? 16 : 3;
    if (m_keys.size() * slotsPerKey > m_slots.size()) {
        m_slots.assign(std::size_t{1} << ++m_bits, vacant);
        for (Number number = 0; number <= added; ++number)
            m_slots[slotOf(m_keys[number])] = number;
    }
    return added;
}

} // namespace tile13
