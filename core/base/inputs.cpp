#include "core/base/inputs.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace tile13 {
namespace {

using Listings = QHash<QString, QMultiHash<QString, QString>>;

/// macOS stores accents decomposed.
QString folded(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

std::optional<QString> findEntry(const QString& path, Listings& listings)
{
    constexpr qsizetype longestPath = 4096;
    const QFileInfo wanted(path);
    if (wanted.exists())
        return path;
    const bool hasFolder = !path.isEmpty() && path.size() <= longestPath && wanted.path() != path;
    const std::optional<QString> folder = hasFolder ? findEntry(wanted.path(), listings) : std::nullopt;
    if (!folder)
        return std::nullopt;

    if (!listings.contains(*folder)) {
        QMultiHash<QString, QString>& names = listings[*folder];
        for (const QString& name : QDir(*folder).entryList(QDir::AllEntries | QDir::Hidden, QDir::Unsorted))
            names.insert(folded(name), name);
    }
    QStringList matches = listings[*folder].values(folded(wanted.fileName()));
    matches.sort();
    if (matches.contains(wanted.fileName()))
        matches = {wanted.fileName()};
    if (matches.size() > 1)
        failOn(path, ProblemKind::AmbiguousPath, text("the name could mean {}", matches.join(" or ")),
               "write the name in the file's own letter case");
    return matches.isEmpty() ? std::nullopt : std::optional(QDir(*folder).filePath(matches.first()));
}

} // namespace

std::optional<QString> findFile(const QString& path)
{
    Listings listings;
    return findEntry(path, listings);
}

std::optional<File> Inputs::find(const QString& path)
{
    const QString asked = absolutePath(path);
    if (std::optional<File> file = findExactly(asked))
        return file;
    // The name as it was asked for counts too: a file that takes it later wins over its twin.
    m_inexact << asked;

    std::optional<File> file = findExactly(findEntry(asked, m_listings).value_or(asked));
    if (file)
        m_hashes[asked] = file->hash;
    return file;
}

std::optional<File> Inputs::findExactly(const QString& path)
{
    File file{.path = absolutePath(path)};
    // Noted before reading, so that a file which cannot be read is still watched.
    m_hashes[file.path] = ContentHash::Missing;
    Result<QByteArray> bytes = readFile(file.path);
    if (!bytes && bytes.error().kind == ProblemKind::MissingFile)
        return std::nullopt;
    file.bytes = orFail(std::move(bytes));
    m_hashes[file.path] = file.hash = hashOf(file.bytes);
    return file;
}

File Inputs::read(const QString& path)
{
    std::optional<File> file = find(path);
    if (!file)
        failOn(path, ProblemKind::MissingFile, "there is no such file");
    return *std::move(file);
}

bool Inputs::includes(const QString& path, ContentHash content) const
{
    const QFileInfo target(path);
    const QString name = target.fileName();
    for (auto input = m_hashes.begin(); input != m_hashes.end(); ++input) {
        std::error_code missing;
        if ((input.value() == content || input.key().endsWith(name, Qt::CaseInsensitive)) &&
            std::filesystem::equivalent(QFileInfo(input.key()).filesystemFilePath(), target.filesystemFilePath(),
                                        missing))
            return true;
    }
    return false;
}

std::vector<FolderEntry> Inputs::search(const QString& folder, const QStringList& endings)
{
    // QDir drops a name that it cannot decode, and nobody would hear of the file.
    std::vector<FolderEntry> entries;
    std::error_code error;
    const bool wantsFolders = endings.contains(u"/");
    for (std::filesystem::directory_iterator at(QDir(folder).filesystemPath(), error), end; at != end;
         at.increment(error)) {
        const std::u8string own = at->path().filename().u8string();
        const QString name = QString::fromUtf8(QByteArrayView(std::as_bytes(std::span(own))));
        const bool hasEnding = endings.contains(QStringView(name).mid(name.lastIndexOf('.')), Qt::CaseInsensitive);
        if (name.startsWith('.') || !(hasEnding || wantsFolders))
            continue;
        if (const bool isFolder = at->is_directory(error); isFolder ? wantsFolders : hasEnding)
            entries.push_back({name, isFolder, at->is_symlink(error),
                               name.contains(QChar::ReplacementCharacter) && !QDir(folder).exists(name)});
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    QString names;
    for (const FolderEntry& entry : entries)
        names += entry.name + '/';
    m_searches[{folder, endings}] = hashOf(names.toUtf8());
    return entries;
}

void Inputs::add(const Inputs& more)
{
    insertEach(m_hashes, more.m_hashes);
    insertEach(m_searches, more.m_searches);
    m_inexact += more.m_inexact;
}

QStringList Inputs::paths() const
{
    QStringList paths = m_hashes.keys();
    for (const auto& [folder, endings] : m_searches.keys())
        paths << folder;
    return paths;
}

ContentHash Inputs::hashAt(const QString& path, bool anyCase)
{
    if (!m_hashes.contains(path))
        static_cast<void>(attempt(path, [&] { return anyCase ? find(path) : findExactly(path); }));
    return m_hashes.value(path);
}

Inputs Inputs::now(Inputs& known) const
{
    Inputs current = *this;
    for (auto file = current.m_hashes.begin(); file != current.m_hashes.end(); ++file)
        *file = known.hashAt(file.key(), m_inexact.contains(file.key()));
    for (const auto& [folder, endings] : m_searches.keys())
        static_cast<void>(current.search(folder, endings));
    return current;
}

} // namespace tile13
