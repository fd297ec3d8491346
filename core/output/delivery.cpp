// How deliveries get into an OutputFolder without putting any file at risk.

#include "core/base/parallel.h"
#include "core/output/output_folder.h"
#include "core/output/ownership.h"

namespace tile13 {

void Delivery::add(const QString& source, const QString& name, const QByteArray& bytes)
{
    files[name] = bytes;
    entries[source].files[name] = hashOf(bytes);
}

/// One call of `deliver`. Whenever it is killed, the manifest on disk owns every file that it may have written.
class OutputFolder::Transaction {
public:
    Transaction(OutputFolder& folder, std::span<const Delivery> deliveries, const Inputs& inputs)
        : m_folder(folder), m_deliveries(deliveries), m_inputs(inputs), m_before(folder.m_manifest),
          m_results(deliveries.size())
    {
        for (const auto& [source, entry] : m_before.entries.asKeyValueRange())
            for (const QString& name : entry.files.keys())
                m_users[name] << source;
    }

    std::vector<Result<Written>> run() &&
    {
        forEachLive([this](const Delivery& delivery, Written& written) { written = plan(delivery); });
        if (m_folder.m_mode.dryRun)
            return std::move(m_results);

        stageAll();
        const Result<void> saved = attempt({}, [this] {
            m_folder.save(intended());
            forEachLive([this](const Delivery& /*delivery*/, const Written& written) { placeAll(written); });
            m_folder.save(settle());
        });
        forEachLive([&](const Delivery& /*delivery*/, const Written& /*written*/) { orFail(saved); });
        m_folder.removeParts();
        return std::move(m_results);
    }

private:
    /// A file that is not yet as a delivery wants it. Deliveries may share one.
    struct Change {
        QByteArray bytes;
        std::optional<File> previous;
        Result<QString> aside;
        bool placed = false;
    };

    /// Runs a step for each delivery that has not failed yet, and records any failure as its result.
    template <typename Step>
    void forEachLive(Step step)
    {
        for (std::size_t i = 0; i < m_deliveries.size(); ++i)
            if (m_results[i])
                if (const Result<void> done = attempt({}, [&] { step(m_deliveries[i], *m_results[i]); }); !done)
                    m_results[i] = tl::unexpected(done.error());
    }

    [[nodiscard]] bool wasCutShort(const QString& name, const File& file, const Delivery& delivery) const
    {
        return (m_before.owned.contains(name) || m_folder.m_names.contains(manifestName)) &&
               isRemnant(file.bytes, delivery.files[name]);
    }

    void requireReplaceable(const QString& name, const File& file, const Delivery& delivery) const
    {
        if (m_inputs.includes(file.path, file.hash))
            failOn(file.path, ProblemKind::OverwritesInput, text("writing {} would overwrite this input", name),
                   "write to another folder");
        if (m_folder.m_mode.force || delivery.extended.contains(name))
            return;
        requireOurs(file.path, isOneOf(m_before.owned.value(name), file.bytes) || wasCutShort(name, file, delivery),
                    m_before.owned.contains(name) ? "the file has been changed since tile13 wrote it"
                                                  : "the file is in the way, and tile13 did not write it");
        for (const QString& user : m_users.value(name))
            if (!delivery.entries.contains(user) && m_before.entries[user].files[name] == file.hash)
                failOn(file.path, ProblemKind::NameClash, text("\"{}\" needs this file as it is", user),
                       "write to another folder");
    }

    Written plan(const Delivery& delivery)
    {
        Written written;
        std::map<QString, Change> changes;
        for (const auto& [name, bytes] : delivery.files.asKeyValueRange()) {
            const auto shared = m_changes.find(name);
            if (shared != m_changes.end() && shared->second.bytes != bytes)
                failOn(m_folder.absolute(name), ProblemKind::NameClash, "two maps need different files of this name",
                       "export them to different folders");
            std::optional<File> previous = m_folder.existing(name);
            if (previous && previous->bytes == bytes)
                continue;
            if (previous)
                requireReplaceable(name, *previous, delivery);
            changes[name] = {bytes, std::move(previous)};
            written << name;
        }
        m_changes.merge(changes);
        // A map is put in place after what it refers to.
        std::ranges::stable_sort(written, {},
                                 [](const QString& name) { return name.endsWith(".TMX") || name.endsWith(".T13"); });
        return written;
    }

    void stageAll()
    {
        const std::vector<QString> names = mapped(m_changes, &std::pair<const QString, Change>::first);
        parallelFor(names.size(), [&](std::size_t i) {
            Change& change = m_changes.at(names[i]);
            change.aside = writeAside(m_folder.pathOf(names[i]), change.bytes);
        });
        forEachLive([this](const Delivery& /*delivery*/, const Written& written) {
            for (const QString& name : written)
                orFail(m_changes[name].aside);
        });
    }

    static void reserve(const Delivery& delivery, Manifest& manifest)
    {
        for (const auto& [source, stems] : delivery.reserved.asKeyValueRange())
            manifest.entries[source].stems = stems;
    }

    /// The old manifest, also claiming the new names and contents. A map that is new to the folder has no old entry to
    /// keep, so it gets its whole one, which may leave nothing to settle.
    Manifest intended()
    {
        Manifest manifest = m_before;
        forEachLive([&](const Delivery& delivery, const Written& /*written*/) {
            for (const auto& [source, entry] : delivery.entries.asKeyValueRange()) {
                ManifestEntry& claim = manifest.entries[source];
                if (claim.files.isEmpty())
                    claim = entry;
                claim.stems = entry.stems;
                for (const auto& [name, hash] : entry.files.asKeyValueRange())
                    if (QList<ContentHash>& hashes = manifest.owned[name]; !hashes.contains(hash))
                        hashes << hash;
            }
            reserve(delivery, manifest);
        });
        return manifest;
    }

    void placeAll(const Written& written)
    {
        Written placed;
        const Result<void> done = attempt({}, [&] {
            for (const QString& name : written) {
                if (!m_changes[name].placed) {
                    orFail(moveIntoPlace(*m_changes[name].aside, m_folder.pathOf(name)));
                    m_changes[name].placed = true;
                    placed << name;
                }
            }
        });
        for (const QString& name : done ? Written() : placed) {
            Change& change = m_changes[name];
            change.placed = change.previous ? !replaceFile(m_folder.pathOf(name), change.previous->bytes)
                                            : !removeFile(m_folder.pathOf(name));
        }
        orFail(done);
    }

    Manifest settle()
    {
        Manifest manifest = m_before;
        forEachLive([&](const Delivery& delivery, const Written& /*written*/) {
            reserve(delivery, manifest);
            insertEach(manifest.entries, delivery.entries);
            // One that was already as we would write it is ours too.
            for (const ManifestEntry& entry : delivery.entries)
                for (const auto& [name, hash] : entry.files.asKeyValueRange())
                    manifest.owned[name] = {hash};
        });
        for (const auto& [name, change] : m_changes)
            if (change.placed)
                manifest.owned[name] = {hashOf(change.bytes)};

        // A map may be made from one of our files, such as another map's palette.
        FileHashes needed;
        for (const auto files : {&ManifestEntry::inputs, &ManifestEntry::files})
            for (const ManifestEntry& entry : std::as_const(manifest.entries))
                insertEach(needed, entry.*files);
        bool isWhole = true;
        for (const auto& [name, hash] : needed.asKeyValueRange()) {
            const QList<ContentHash> hashes = manifest.owned.value(name);
            if (hashes.size() > 1 && hashes.contains(hash) && m_folder.holds({.files = {{name, hash}}}))
                manifest.owned[name] = {hash};
            else if (hashes.size() > 1)
                isWhole = false;
        }
        // A map that a killed run has replaced may need files that its entry does not list yet.
        for (const QString& name : isWhole ? manifest.owned.keys() : QStringList())
            if (!needed.contains(name))
                removeOrphan(name, manifest.owned.take(name));
        return manifest;
    }

    /// One that the user has changed, or now reads from, has become theirs.
    void removeOrphan(const QString& name, const QList<ContentHash>& ours) const
    {
        const std::optional<File> file = attempt({}, [&] { return m_folder.existing(name); }).value_or(std::nullopt);
        if (file && isOneOf(ours, file->bytes) && !isReadOnly(file->path) && !m_inputs.includes(file->path, file->hash))
            removeFile(file->path);
    }

    OutputFolder& m_folder;
    std::span<const Delivery> m_deliveries;
    const Inputs& m_inputs;
    const Manifest m_before;
    QHash<QString, QStringList> m_users;
    std::map<QString, Change> m_changes;
    std::vector<Result<Written>> m_results;
};

std::vector<Result<Written>> OutputFolder::deliver(std::span<const Delivery> deliveries, const Inputs& inputs)
{
    return Transaction(*this, deliveries, inputs).run();
}

} // namespace tile13
