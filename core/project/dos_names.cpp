#include "core/project/dos_names.h"

#include "core/base/dos_path.h"

namespace tile13 {

DosNames::DosNames(const Manifest& manifest)
{
    for (auto entry = manifest.entries.begin(); entry != manifest.entries.end(); ++entry) {
        if (!entry->stems.isEmpty())
            m_stems[entry.key()] = entry->stems;
        m_taken.unite({entry->stems.begin(), entry->stems.end()});
        for (const QString& file : entry->files.keys())
            m_taken << file.section('.', 0, 0);
    }
}

void DosNames::admitAs(const QString& source, const QString& name)
{
    const QString stem = dosStem(name);
    if (m_stems.contains(source))
        return;
    if (m_taken.contains(stem))
        fail(ProblemKind::NameClash, text("the name {} belongs to another map", stem), "choose another name");
    m_stems[source] = {take(stem)};
}

void DosNames::admit(QStringList sources)
{
    sources.removeDuplicates();
    sources.removeIf([this](const QString& source) { return m_stems.contains(source); });
    sources.sort();
    // A JSON twin of a TMX is usually an export of it.
    std::ranges::stable_partition(sources,
                                  [](const QString& source) { return source.endsWith(u".tmx", Qt::CaseInsensitive); });
    std::vector<std::pair<QString, QString>> later;
    for (const QString& source : std::as_const(sources)) {
        const QString name = baseNameOf(source);
        const QString stem = dosStem(name);
        if (stem == name.toUpper() && !m_taken.contains(stem))
            m_stems[source] = {take(stem)};
        else
            later.emplace_back(source, stem);
    }
    for (const auto& [source, stem] : later)
        m_stems[source] = {take(stem)};
}

QStringList DosNames::stemsOf(const QString& source, int sections)
{
    QStringList& stems = m_stems[source];
    if (stems.size() > sections)
        return stems;

    // The sections have one prefix, so that a game can count through them. Only a map that grows into longer numbers
    // has it cut further, since its earlier sections keep their names.
    const auto roomBefore = [](qsizetype number) { return stemLength - text("_{}", number).size(); };
    const auto numbered = [&](const QString& prefix, qsizetype number) {
        return text("{}_{}", shortened(prefix, roomBefore(number)), number);
    };
    const auto isFree = [&](const QString& prefix) {
        for (qsizetype number = stems.size(); number <= sections; ++number)
            if (m_taken.contains(numbered(prefix, number)))
                return false;
        return true;
    };
    const qsizetype room = roomBefore(sections);
    const QString wanted = stems.size() > 1 ? stems.last().section('_', 0, -2) : shortened(stems.first(), room);
    QString prefix = wanted;
    for (int number = 2; !isFree(prefix) && text("-{}", number).size() < room; ++number)
        prefix = ending(wanted, text("-{}", number), room);
    while (stems.size() <= sections)
        stems << take(numbered(prefix, stems.size()));
    return stems;
}

bool DosNames::isOfSource(const QString& stem) const
{
    return std::ranges::any_of(m_stems, [&](const QStringList& stems) { return stems.contains(stem); });
}

QString DosNames::take(const QString& wanted)
{
    QString stem = wanted;
    while (m_taken.contains(stem))
        stem = ending(wanted, text("-{}", ++m_lastNumber[wanted] + 1));
    m_taken << stem;
    return stem;
}

} // namespace tile13
