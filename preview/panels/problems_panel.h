#pragma once

#include "preview/model/game_screen.h"

#include <QBoxLayout>
#include <QWidget>

namespace tile13::preview {

/// The list that `tile13 check` prints. A click goes to a problem's cells in turn, and a button applies a remedy.
class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(GameScreen& gameScreen);

private:
    void refresh();

    GameScreen& m_screen;
    QVBoxLayout* m_rows;
    QJsonValue m_listed;
};

} // namespace tile13::preview
