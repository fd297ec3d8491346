#include "core/output/output_folder.h"

namespace tile13 {
namespace {

QString nameIn(const QString& path)
{
    return QFileInfo(path).completeBaseName().toUpper();
}

qsizetype sharedEnding(const QString& one, const QString& other)
{
    return std::ranges::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).in1 - one.rbegin();
}

} // namespace

OutputFolder::OutputFolder(const QString& path, WriteMode mode)
    : m_folder(absolutePath(path)), m_mode(mode), m_isNew(!m_folder.exists())
{
    if (!mode.dryRun)
        lock();
    for (const QString& name :
         m_folder.entryList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Unsorted))
        if (const QString upper = name.toUpper(); name == upper || !m_names.contains(upper))
            m_names[upper] = name;
    if (const std::optional<File> file = existing(manifestName)) {
        Result<Manifest> manifest = decodeManifest(*file);
        if (manifest || !mode.force || manifest.error().kind != ProblemKind::BadManifest)
            m_manifest = orFail(std::move(manifest));
    }
    findGoneSources();
}

OutputFolder::~OutputFolder()
{
    m_lock.reset();
    if (m_isNew && !m_mode.dryRun)
        QDir().rmdir(m_folder.path()); // Only an empty one goes.
}

void OutputFolder::lock()
{
    constexpr int patienceMilliseconds = 120'000;
    // A live writer holds the system's lock too, so this age only clears what a killed one left.
    constexpr int staleMilliseconds = 500;
    m_lock = std::make_unique<QLockFile>(m_folder.filePath(".tile13-lock"));
    m_lock->setStaleLockTime(staleMilliseconds);
    if (!m_folder.mkpath("."))
        fail(ProblemKind::WriteFailed, "cannot create the folder");
    if (m_lock->tryLock(patienceMilliseconds))
        return;
    if (m_lock->error() == QLockFile::LockFailedError)
        fail(ProblemKind::WriteFailed, "another tile13 has been writing to the folder for two minutes");
    fail(ProblemKind::WriteFailed, "cannot write to the folder: it is read-only, or its disk is full");
}

std::optional<File> OutputFolder::existing(const QString& name) const
{
    if (!m_names.contains(name))
        return std::nullopt;
    File file{.path = pathOf(name)};
    file.bytes = orFail(readFile(file.path));
    file.hash = hashOf(file.bytes);
    return file;
}

bool OutputFolder::holds(const ManifestEntry& entry) const
{
    return std::all_of(entry.files.keyBegin(), entry.files.keyEnd(), [&](const QString& name) {
        const std::optional<File> file = attempt({}, [&] { return existing(name); }).value_or(std::nullopt);
        return file && file->hash == entry.files[name];
    });
}

bool OutputFolder::hasLevelOf(const ManifestEntry& entry) const
{
    return std::any_of(entry.files.keyBegin(), entry.files.keyEnd(), [this](const QString& name) {
        return (name.endsWith(".TMX") || name.endsWith(".LVL")) && m_names.contains(name);
    });
}

void OutputFolder::findGoneSources()
{
    for (const QString& source : m_manifest.entries.keys()) {
        const ManifestEntry entry = m_manifest.entries.value(source);
        if (entry.stems.isEmpty() || QFileInfo::exists(absolute(source)))
            continue;
        // Deleting a map and its export is how the user gives its names back.
        if (hasLevelOf(entry))
            m_goneSources.insert(nameIn(source), source);
        else
            m_manifest.entries.remove(source);
    }
}

void OutputFolder::followMoves(const QMap<QString, FileHashes>& sources)
{
    struct Move {
        QString from;
        QString to;
        std::pair<bool, qsizetype> likeness; ///< Whether the map is unchanged, and then how much of its path is.
    };
    std::vector<Move> moves;
    for (auto source = sources.begin(); source != sources.end(); ++source) {
        const QString& to = source.key();
        const QList<ContentHash> contents = source->values();
        const auto isRead = [&](ContentHash content) {
            return content != ContentHash::Missing && contents.contains(content);
        };
        for (const QString& from : m_goneSources.values(nameIn(to)))
            if (const FileHashes before = m_manifest.entries.value(from).inputs; std::ranges::any_of(before, isRead))
                moves.push_back({from, to, {isRead(before.value(from)), sharedEnding(from, to)}});
    }
    std::ranges::stable_sort(moves, std::greater{}, &Move::likeness);
    for (const Move& move : moves)
        if (m_manifest.entries.contains(move.from) && !m_manifest.entries.contains(move.to))
            m_manifest.entries.insert(move.to, m_manifest.entries.take(move.from));
}

QString OutputFolder::pathOf(const QString& name) const
{
    return m_folder.filePath(m_names.value(name, name));
}

void OutputFolder::save(const Manifest& manifest)
{
    if (manifest == m_manifest)
        return;
    orFail(replaceFile(pathOf(manifestName), encodeManifest(manifest)));
    m_manifest = manifest;
}

void OutputFolder::removeParts() const
{
    for (const QString& name : m_folder.entryList(QDir::Files | QDir::Hidden | QDir::System, QDir::Unsorted))
        if (isWrittenAside(name))
            QFile::remove(m_folder.filePath(name));
}

} // namespace tile13
