#include "core/tiled/element.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <array>
#include <cmath>

namespace tile13::tiled {

const QString* Element::find(const char* attribute) const
{
    const Attribute* found = firstWith(attributes, QLatin1String(attribute), &Attribute::name);
    return found ? &found->value : nullptr;
}

const Element* Element::child(const char* childName) const
{
    return firstWith(children, QLatin1String(childName), &Element::name);
}

std::vector<const Element*> Element::all(const char* childName) const
{
    std::vector<const Element*> found;
    for (const Element& element : children)
        if (element.name == QLatin1String(childName))
            found.push_back(&element);
    return found;
}

QString Element::string(const char* attribute, const QString& fallback) const
{
    const QString* value = find(attribute);
    return value ? *value : fallback;
}

double Element::real(const char* attribute, std::optional<double> fallback) const
{
    // Small enough for sums of coordinates to stay within an int.
    constexpr double largest = 1 << 28;
    const QString* value = find(attribute);
    if (!value && fallback)
        return *fallback;
    if (!value)
        fail(ProblemKind::BadAttribute, tile13::text("<{}> lacks the attribute {}", name, attribute));
    bool isNumber = false;
    const double number = value->toDouble(&isNumber);
    if (!isNumber || std::isnan(number))
        failAttribute(attribute, "a number");
    if (std::abs(number) > largest)
        failAttribute(attribute, "a number within the limit of " + grouped(static_cast<int>(largest)));
    return number;
}

int Element::integer(const char* attribute, std::optional<int> fallback) const
{
    const double number = real(attribute, fallback);
    if (number != std::floor(number))
        failAttribute(attribute, "a whole number");
    return static_cast<int>(number);
}

int Element::integerFrom(int least, const char* attribute, std::optional<int> fallback) const
{
    const int number = integer(attribute, fallback);
    if (number < least)
        failAttribute(attribute, tile13::text("{} or more", least));
    return number;
}

bool Element::flag(const char* attribute, bool fallback) const
{
    static constexpr std::array<Named<bool>, 4> words{{{"0", false}, {"1", true}, {"false", false}, {"true", true}}};
    return has(attribute) ? choice(attribute, words) : fallback;
}

Element& Element::set(const QString& attribute, const QString& value)
{
    if (const auto found = std::ranges::find(attributes, attribute, &Attribute::name); found != attributes.end())
        found->value = value;
    else
        attributes.push_back({attribute, value});
    return *this;
}

void Element::fail(ProblemKind kind, const QString& message, const QString& help) const
{
    failAt(line, kind, message, help);
}

void Element::failAttribute(const char* attribute, const QString& expected) const
{
    constexpr int quoted = 60;
    const QString owner = has("name") ? tile13::text("<{}> \"{}\"", name, string("name")) : '<' + name + '>';
    fail(ProblemKind::BadAttribute,
         tile13::text("{} has {}=\"{}\"; expected {}", owner, attribute, string(attribute).left(quoted), expected));
}

QString numberText(double number)
{
    // Sums of offsets leave noise far below a pixel, which would cost bytes.
    constexpr double precision = 1e6;
    const double rounded = std::round(number * precision) / precision;
    if (rounded == std::floor(rounded))
        return QString::number(static_cast<qint64>(rounded));
    return QString::number(rounded, 'f', QLocale::FloatingPointShortest);
}

QString pointsText(std::span<const QPointF> points)
{
    const auto pairOf = [](QPointF point) { return numberText(point.x()) + ',' + numberText(point.y()); };
    return mapped<QStringList>(points, pairOf).join(' ');
}

} // namespace tile13::tiled
