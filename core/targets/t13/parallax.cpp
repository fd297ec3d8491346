#include "core/targets/t13/parallax.h"

#include <cmath>
#include <cstdint>
#include <utility>

namespace tile13::t13 {
namespace {

constexpr double largestTerm = T13_MAX_DENOMINATOR;
constexpr double largestShift = 1 << 30;

/// Whole numbers, all far below 2^53.
struct Ratio {
    double numerator = 0;
    double denominator = 1;
};

/// The last convergent of the continued fraction whose terms fit.
Ratio ratioNear(double value)
{
    Ratio before{.numerator = 1, .denominator = 0};
    Ratio best{.numerator = std::floor(value), .denominator = 1};
    for (double rest = value - best.numerator; rest * largestTerm >= 1;) {
        const double whole = std::floor(1 / rest);
        rest = (1 / rest) - whole;
        const Ratio next{.numerator = (whole * best.numerator) + before.numerator,
                         .denominator = (whole * best.denominator) + before.denominator};
        if (std::abs(next.numerator) > largestTerm || next.denominator > largestTerm)
            break;
        before = std::exchange(best, next);
    }
    return best;
}

} // namespace

std::optional<T13Axis> parallaxAxis(double factor, double origin)
{
    const double rate = 1 - factor;
    if (!std::isfinite(rate * origin) || std::abs(rate) > largestTerm || std::abs(rate * origin) > largestShift)
        return std::nullopt;
    const Ratio ratio = ratioNear(rate);
    // numerator * centre is whole, so the origin's share can be rounded down beforehand. The allowance is for products
    // such as 10 * 0.3, which are whole only on paper.
    constexpr double allowance = 1e-6;
    const double share = std::floor((-ratio.numerator * origin) + allowance);
    const double shift = std::floor(share / ratio.denominator);
    return T13Axis{.shift = static_cast<T13Int>(static_cast<std::int64_t>(shift)),
                   .numerator = static_cast<std::int16_t>(ratio.numerator),
                   .denominator = static_cast<T13Word>(ratio.denominator),
                   .bias = static_cast<T13Word>(share - (shift * ratio.denominator))};
}

} // namespace tile13::t13
