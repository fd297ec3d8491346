#pragma once

#include "preview/model/game_screen.h"

namespace tile13::preview {

/// Keeps advice on the open map, and lights up on the screen the cells that it points out. It is worked out once the
/// map has come to rest, and only while it is of use, so that it never delays a picture.
class LiveAdvice : public QObject {
    Q_OBJECT

public:
    explicit LiveAdvice(GameScreen& gameScreen);

    /// It may be of an earlier state of the map, but never of another map.
    [[nodiscard]] const view::Advice& current() const { return *m_advice; }
    [[nodiscard]] bool isBusy() const { return m_rest.isActive() || m_task.isBusy(); }
    void setShown(bool shown);

    /// Lights the cells up and moves to the first or, if they are lit, puts them out.
    void toggle(view::Highlight highlight);

Q_SIGNALS:
    void changed();

private:
    void schedule();
    void advise();
    void adopt(std::shared_ptr<const view::Advice> advice);

    GameScreen& m_screen;
    bool m_isShown = false;
    QString m_path;
    std::weak_ptr<const view::Snapshot> m_subject;
    std::shared_ptr<const view::Advice> m_advice = std::make_shared<view::Advice>();
    QTimer m_rest;
    BackgroundTask m_task;
};

} // namespace tile13::preview
