// How an OutputFolder knows its sources again when they have been linked to, moved or deleted.

#include "core/output/output_folder.h"

#include <QFileInfo>

#include <algorithm>

namespace tile13 {
namespace {

QString nameIn(const QString& path)
{
    return baseNameOf(path).toUpper();
}

} // namespace

void OutputFolder::followLinks(const QDir& asGiven)
{
    QMap<QString, ManifestEntry> entries;
    for (auto entry = m_manifest.entries.begin(); entry != m_manifest.entries.end(); ++entry) {
        // A path may have been recorded before a link stood in it, or from a link to this folder.
        const QString direct = absolute(entry.key());
        QString real = QFileInfo(direct).canonicalFilePath();
        if (real.isEmpty())
            real = QFileInfo(QDir::cleanPath(asGiven.filePath(entry.key()))).canonicalFilePath();
        const QString source = real.isEmpty() || real == direct ? entry.key() : relative(real);
        if (!entries.contains(source)) {
            entries[source] = *entry;
            continue;
        }
        // Of two names for one map, the plainer is the map's. The other's files stay, as those of a gone map do.
        const bool isPlainer = entry->stems.value(0) < entries[source].stems.value(0);
        const ManifestEntry other = isPlainer ? std::exchange(entries[source], *entry) : *entry;
        entries[text("{} as {}", source, other.stems.value(0))] = other;
    }
    m_manifest.entries = entries;
}

void OutputFolder::forgetDeleted()
{
    for (const QString& source : m_manifest.entries.keys()) {
        const ManifestEntry entry = m_manifest.entries.value(source);
        if (entry.stems.isEmpty() || QFileInfo::exists(absolute(source)))
            continue;
        // Deleting a map and its export is how the user gives its names back.
        if (hasLevelOf(entry))
            m_gone << source;
        else
            m_manifest.entries.remove(source);
    }
}

void OutputFolder::followMoves(const QStringList& sources)
{
    if (m_manifest.entries.isEmpty())
        return;
    using Likeness = std::pair<QString, ContentHash>;
    QMultiHash<QString, QString> namesakes;
    QMultiMap<Likeness, QString> before;
    for (auto entry = m_manifest.entries.begin(); entry != m_manifest.entries.end(); ++entry) {
        namesakes.insert(nameIn(entry.key()), entry.key());
        before.insert({nameIn(entry.key()), entry->content}, entry.key());
    }
    QMultiMap<Likeness, QString> now;
    for (const QString& source : sources)
        if (const QStringList known = namesakes.values(nameIn(source));
            !known.isEmpty() && known != QStringList{source})
            now.insert({nameIn(source), Inputs().hashAt(absolute(source), false)}, source);

    QMap<QString, QString> moves;
    for (auto to = now.begin(); to != now.end(); ++to)
        if (to.key().second != ContentHash::Missing && now.count(to.key()) == 1 && before.count(to.key()) == 1 &&
            before.value(to.key()) != *to)
            moves[before.value(to.key())] = *to;
    const auto isDoubtful = [&](const QString& from) {
        const bool mayBeCopy = !m_gone.contains(from) && moves.key(from).isEmpty();
        return mayBeCopy || (m_manifest.entries.contains(moves[from]) && !moves.contains(moves[from]));
    };
    for (auto from = moves.keyBegin();
         (from = std::find_if(moves.keyBegin(), moves.keyEnd(), isDoubtful)) != moves.keyEnd();)
        moves.remove(QString(*from));

    QMap<QString, ManifestEntry> moved;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        moved[*move] = m_manifest.entries.take(move.key());
        m_gone.removeAll(move.key());
    }
    insertEach(m_manifest.entries, moved);
}

void OutputFolder::move(const QString& from, const QString& to)
{
    if (m_gone.removeAll(from) == 0)
        failOn(absolute(from), ProblemKind::NameClash,
               m_manifest.entries.contains(from) ? "this map still exists, and keeps its name"
                                                 : "the folder has no export of this map");
    m_manifest.entries.insert(to, m_manifest.entries.take(from));
}

QString OutputFolder::goneNamesakeOf(const QString& source) const
{
    const auto found = std::ranges::find_if(
        m_gone, [&](const QString& gone) { return gone != source && nameIn(gone) == nameIn(source); });
    return found != m_gone.end() ? *found : QString();
}

} // namespace tile13
