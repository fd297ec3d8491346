#pragma once

#include "preview/model/game.h"
#include "preview/model/open_map.h"

#include <QUndoStack>

namespace tile13::preview {

/// Changes the open map's settings: on trial, or for good in tile13.toml. What is saved can be undone.
class ProjectSettings : public QObject {
    Q_OBJECT

public:
    ProjectSettings(OpenMap& openMap, const Game& game) : m_map(openMap), m_game(game) {}

    /// Until another game is opened, or the trial is saved.
    void tryOut(const SettingWords& words, const QString& caption);

    /// Where the file cannot be written, the settings go on trial instead. Returns what it announces.
    QString save(const SettingWords& words, const QString& caption);
    void apply(const Remedy& remedy, const QString& caption);

    [[nodiscard]] QUndoStack& history() { return m_history; }

Q_SIGNALS:
    void tried(const QString& message, const tile13::SettingWords& words, const QString& caption);
    void saved(const QString& message);
    void announced(const QString& message);

private:
    class Change;

    [[nodiscard]] QString newFile() const;

    OpenMap& m_map;
    const Game& m_game;
    QUndoStack m_history;
};

/// Whether a file lies in the sample that is installed with the program, which is never written to.
[[nodiscard]] bool isInSample(const QString& path);

} // namespace tile13::preview
