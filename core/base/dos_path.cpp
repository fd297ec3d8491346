#include "core/base/dos_path.h"

#include <QStringList>

#include <algorithm>

namespace tile13 {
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

QString ending(const QString& stem, const QString& suffix, qsizetype length)
{
    return stem.left(std::max<qsizetype>(0, length - suffix.size())) + suffix;
}

/// A number at the end is what tells levels apart, so it outlives the letters.
QString shortened(const QString& stem, qsizetype length)
{
    qsizetype digits = 0;
    while (digits < std::min(length / 2, stem.size()) && stem.at(stem.size() - 1 - digits).isDigit())
        ++digits;
    return ending(stem.chopped(digits), stem.right(digits), length);
}

QString dosStem(const QString& name)
{
    QString stem;
    stem.reserve(name.size());
    // Decomposing leaves an accent as a mark after its letter, which is then dropped.
    for (const QChar c : name.normalized(QString::NormalizationForm_KD).toUpper()) {
        if (c.unicode() < 128 && (c.isLetterOrNumber() || c == '-' || c == '_'))
            stem += c;
        else if (c.isSpace() || c == '.')
            stem += '_';
    }
    if (stem.isEmpty())
        return "MAP";

    stem = shortened(stem, stemLength);
    return isDevice(stem) ? stem + '_' : stem;
}

bool isDosPath(const QString& path)
{
    return std::ranges::all_of(QString(path).replace('\\', '/').split('/'), isDosName);
}

} // namespace tile13
