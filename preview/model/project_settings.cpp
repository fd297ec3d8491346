#include "preview/model/project_settings.h"

#include "core/base/installation.h"
#include "core/project/settings_file.h"

#include <QFileInfo>

namespace tile13::preview {
namespace {

std::optional<QByteArray> contentOf(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace

class ProjectSettings::Change : public QUndoCommand {
public:
    Change(ProjectSettings& owner, Result<SettingsFile> file, SettingWords words, const QString& caption)
        : QUndoCommand(QString(caption).replace('&', "&&")), m_owner(owner), m_file(std::move(file)),
          m_words(std::move(words)), m_caption(caption)
    {
    }

    [[nodiscard]] const QString& outcome() const { return m_outcome; }

    void redo() override
    {
        const Result<void> written = attempt({}, [this] { write(); });
        m_isWritten = written.has_value();
        SettingWords flags = m_flagsBefore = m_owner.m_map.flags();
        // A flag would go on overriding the file.
        for (const QString& key : m_words.keys())
            flags.remove(key);
        flags.insert(m_isWritten ? SettingWords() : m_words);
        m_owner.m_map.setFlags(flags);
        m_outcome = m_isWritten
                        ? tile13::text("Saved to {}: {}", settingsFileName, m_caption)
                        : tile13::text("Kept until you close this game, as {}: {}", written.error().message, m_caption);
        Q_EMIT m_owner.saved(m_outcome);
    }

    void undo() override
    {
        const Result<void> restored = m_isWritten ? attempt({}, [this] { restore(); }) : Result<void>();
        SettingWords flags = m_owner.m_map.flags();
        for (const QString& key : m_words.keys()) {
            flags.remove(key);
            if (m_flagsBefore.contains(key))
                flags[key] = m_flagsBefore[key];
        }
        m_owner.m_map.setFlags(flags);
        Q_EMIT m_owner.announced(restored ? "Undone: " + m_caption : "Not undone: " + restored.error().message);
    }

private:
    void write()
    {
        if (!m_file)
            fail(ProblemKind::BadSetting, tile13::text("{} has a mistake in it", settingsFileName));
        const QString& path = m_file->path;
        if (!QFileInfo::exists(QFileInfo(path).path()))
            fail(ProblemKind::WriteFailed, "the map has no folder yet");
        if (isInSample(path))
            fail(ProblemKind::WriteFailed, "the sample is read-only");
        m_before = contentOf(path);
        if (isReadOnly(path) || isReadOnly(QFileInfo(path).path()) || !saveSettings(path, m_words))
            fail(ProblemKind::WriteFailed, tile13::text("{} cannot be written", settingsFileName));
        m_after = contentOf(path);
    }

    /// To the byte, unless the user has edited the file since. Then only our keys go back.
    void restore() const
    {
        if (contentOf(m_file->path) != m_after) {
            SettingWords earlier;
            QStringList added;
            for (const QString& key : m_words.keys()) {
                if (m_file->words.contains(key))
                    earlier[key] = m_file->words[key];
                else
                    added << key;
            }
            orFail(saveSettings(m_file->path, earlier, added));
        } else if (m_before) {
            orFail(saveFile(m_file->path, *m_before));
        } else if (!removeFile(m_file->path)) {
            fail(ProblemKind::WriteFailed, tile13::text("{} cannot be removed", settingsFileName));
        }
    }

    ProjectSettings& m_owner;
    Result<SettingsFile> m_file;
    SettingWords m_words;
    QString m_caption;
    QString m_outcome;
    SettingWords m_flagsBefore;
    std::optional<QByteArray> m_before;
    std::optional<QByteArray> m_after;
    bool m_isWritten = false;
};

void ProjectSettings::tryOut(const SettingWords& words, const QString& caption)
{
    SettingWords flags = m_map.flags();
    flags.insert(words);
    m_map.setFlags(flags);
    Q_EMIT tried("On trial: " + caption, words, caption);
}

QString ProjectSettings::save(const SettingWords& words, const QString& caption)
{
    Inputs read;
    Result<SettingsFile> file = findSettingsFile(m_map.path(), read);
    if (file && !file->exists)
        file->path = newFile();
    auto* change = new Change(*this, file, words, caption);
    m_history.push(change);
    return change->outcome();
}

void ProjectSettings::apply(const Remedy& remedy, const QString& caption)
{
    // A layer's name joins those that are already set.
    const QStringList others =
        remedy.setting == u"blocks-layer" ? m_map.latest()->settings.blocksLayers : QStringList();
    save({{remedy.setting, others + QStringList{remedy.value}}}, caption);
}

/// At the top of the game, so that all its levels find it.
QString ProjectSettings::newFile() const
{
    const bool isInGame = isGame(m_game.path()) && m_map.path().startsWith(m_game.folder() + '/');
    return isInGame ? QDir(m_game.folder()).filePath(settingsFileName) : pathBeside(m_map.path(), settingsFileName);
}

bool isInSample(const QString& path)
{
    return realPath(path).startsWith(realPath(resourcePath("sample")) + '/');
}

} // namespace tile13::preview
