#pragma once

#include "preview/model/workbench.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace tile13::preview {

/// Says what is shown and what has just happened, offers what may follow, and has the ways to the neighbouring levels.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Workbench& workbench);

    /// For a while, in place of the details. With an `offer`, a button of that caption does `act` meanwhile.
    void say(const QString& message, const QString& offer = {}, std::function<void()> act = {});

    void setShowsMap(bool shown);

private:
    void showDetails();
    void showLink();
    void showNeighbours();

    Workbench& m_bench;
    bool m_showsMap = false;
    QLabel* m_details;
    QLabel* m_link;
    QToolButton* m_offer;
    std::function<void()> m_act;
    std::vector<QToolButton*> m_neighbours;
};

} // namespace tile13::preview
