#pragma once

#include <random>

namespace tile13::test {

/// Seeded, and the same on every platform, which the standard distributions are not.
class Dice {
public:
    explicit Dice(int seed) : m_engine(seed) {}

    int between(int least, int most)
    {
        return least + static_cast<int>(m_engine() % static_cast<unsigned>(most - least + 1));
    }
    bool oneIn(int chances) { return between(1, chances) == 1; }

    template <typename Value>
    Value among(std::initializer_list<Value> values)
    {
        return values.begin()[between(0, static_cast<int>(values.size()) - 1)];
    }

private:
    std::mt19937 m_engine;
};

} // namespace tile13::test
