#include "core/output/output_folder.h"

#include "core/output/ownership.h"

namespace tile13 {
OutputFolder::OutputFolder(const QString& path, WriteMode mode)
    : m_folder(realPath(path)), m_mode(mode), m_isNew(!m_folder.exists())
{
    if (!mode.dryRun)
        lock();
    for (const QString& name :
         m_folder.entryList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Unsorted))
        if (const QString upper = name.toUpper(); name == upper || !m_names.contains(upper))
            m_names[upper] = name;
    if (const std::optional<File> file = existing(manifestName); file && !isRemnant(file->bytes, {})) {
        Result<Manifest> manifest = decodeManifest(*file);
        if (manifest || !mode.force || manifest.error().kind != ProblemKind::BadManifest)
            m_manifest = orFail(std::move(manifest));
    }
    m_saved = m_manifest;
    followLinks(absolutePath(path));
    forgetDeleted();
}

OutputFolder::~OutputFolder()
{
    m_lock.unlock();
    if (m_isNew && !m_mode.dryRun)
        QDir().rmdir(m_folder.path()); // Only an empty one goes.
}

void OutputFolder::lock()
{
    constexpr int patienceMilliseconds = 120'000;
    // A live writer holds the system's lock too, so this age only clears what a killed one left.
    constexpr int staleMilliseconds = 500;
    m_lock.setStaleLockTime(staleMilliseconds);
    if (!m_folder.mkpath("."))
        fail(ProblemKind::WriteFailed, "cannot create the folder");
    if (!m_lock.tryLock(patienceMilliseconds))
        fail(ProblemKind::WriteFailed, m_lock.error() == QLockFile::LockFailedError
                                           ? "another tile13 has been writing to the folder for two minutes"
                                           : "cannot write to the folder: it is read-only, or its disk is full");
}

std::optional<File> OutputFolder::existing(const QString& name) const
{
    if (!m_names.contains(name))
        return std::nullopt;
    const QByteArray bytes = orFail(readFile(pathOf(name)));
    return File{.path = pathOf(name), .bytes = bytes, .hash = hashOf(bytes)};
}

bool OutputFolder::holds(const ManifestEntry& entry) const
{
    return std::all_of(entry.files.keyBegin(), entry.files.keyEnd(),
                       [&](const QString& name) { return readFile(pathOf(name)).map(hashOf) == entry.files[name]; });
}

bool OutputFolder::hasLevelOf(const ManifestEntry& entry) const
{
    return std::ranges::any_of(entry.levels(), [this](const QString& name) { return m_names.contains(name); });
}

QString OutputFolder::relative(const QString& path) const
{
    const qsizetype name = path.lastIndexOf('/') + 1;
    const std::scoped_lock lock(m_remembering);
    QString& folder = m_relativeFolders[path.first(name)];
    if (folder.isEmpty())
        folder = m_folder.relativeFilePath(path.first(name) + "<name>");
    return folder.chopped(sizeof("<name>") - 1) + path.sliced(name);
}

void OutputFolder::save(const Manifest& manifest)
{
    if (manifest == m_saved)
        return;
    // All else can be made again after a power cut, as long as this says what is ours.
    orFail(replaceFile(pathOf(manifestName), encodeManifest(manifest), Sync::Yes));
    m_saved = m_manifest = manifest;
}

void OutputFolder::removeParts() const
{
    for (const QString& name : m_folder.entryList(QDir::Files | QDir::Hidden | QDir::System, QDir::Unsorted))
        if (isWrittenAside(name))
            removeFile(m_folder.filePath(name));
}

} // namespace tile13
