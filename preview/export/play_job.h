#pragma once

#include "core/pipeline/play.h"
#include "preview/model/open_map.h"

#include <QProcess>

namespace tile13::preview {

/// Plays the open map in DOSBox, with its unsaved work. Each start ends the game before it.
class PlayJob : public QObject {
    Q_OBJECT

public:
    explicit PlayJob(const OpenMap& openMap) : m_map(openMap) {}
    ~PlayJob() override { stop(); }
    Q_DISABLE_COPY_MOVE(PlayJob)

    /// From the screen whose top left is this map pixel.
    void play(QPoint screen);
    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

Q_SIGNALS:
    void playing(bool isUnsaved);
    void failed(const tile13::Problem& problem);

private:
    void start(const Launch& launch, const std::shared_ptr<QTemporaryDir>& folder, bool isUnsaved);
    void stop();

    const OpenMap& m_map;
    std::shared_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<QProcess> m_dosBox;
    BackgroundTask m_task;
};

} // namespace tile13::preview
