#include "core/engine/limits.h"

#include <QStringList>

#include <algorithm>

namespace tile13::engine {
namespace {

bool isDevice(const QString& stem)
{
    if (stem.size() == 4 && (stem.startsWith(u"COM") || stem.startsWith(u"LPT")))
        return stem.back().isDigit();
    return stem == u"CON" || stem == u"PRN" || stem == u"AUX" || stem == u"NUL" || stem == u"CLOCK$";
}

bool isDosName(const QString& name)
{
    if (name == u"." || name == u"..")
        return true;
    const QString stem = name.section('.', 0, 0).toUpper();
    const QString extension = name.section('.', 1);
    const auto isAllowed = [](QChar c) {
        return c.unicode() < 128 && (c.isLetterOrNumber() || QStringView(u"_-!#$%&'()@^`{}~").contains(c));
    };
    return !stem.isEmpty() && stem.size() <= 8 && extension.size() <= 3 && !isDevice(stem) &&
           std::ranges::all_of(QString(stem + extension), isAllowed);
}

} // namespace

bool isDosPath(const QString& path)
{
    return std::ranges::all_of(QString(path).replace('\\', '/').split('/'), isDosName);
}

} // namespace tile13::engine
