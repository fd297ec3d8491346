#pragma once

#include "preview/model/workbench.h"

#include <QLabel>
#include <QPushButton>

namespace tile13::preview {

/// All that is known of the cell in focus, as plain text. Empty where there is none.
[[nodiscard]] QString describeFocus(const GameScreen& gameScreen);

class Inspector : public QWidget {
public:
    explicit Inspector(Workbench& workbench);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    Workbench& m_bench;
    QLabel* m_text;
    QPushButton* m_door;
};

} // namespace tile13::preview
