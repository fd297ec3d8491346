#pragma once

#include "preview/model/workbench.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace tile13::preview {

/// The game's levels, each with its picture, its DOS name, its problems and its fullest limit. A click opens one.
class LevelsPanel : public QWidget {
public:
    explicit LevelsPanel(Workbench& workbench);

private:
    void list();
    void describe();
    void filter();
    void markOpenLevel();

    Workbench& m_bench;
    QLineEdit* m_filter;
    QListWidget* m_list;
};

} // namespace tile13::preview
