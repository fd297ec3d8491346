#pragma once

#include "preview/model/workbench.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace tile13::preview {

/// Whether the level fits, and a bar for each limit. The bar that is chosen says what uses it and what would help.
class BudgetPanel : public QWidget {
public:
    explicit BudgetPanel(Workbench& workbench);

protected:
    void changeEvent(QEvent* event) override;

private:
    class Bar;

    void showVerdict();
    void showBars();
    void showLesson();

    Workbench& m_bench;
    QVBoxLayout* m_rows;
    QLabel* m_verdict;
    std::vector<Bar*> m_bars;
    QWidget* m_lesson = nullptr;
    std::optional<QString> m_chosen; ///< The key of a share, or empty for none. Until a click, it is the fullest.
};

} // namespace tile13::preview
