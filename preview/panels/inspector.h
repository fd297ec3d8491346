#pragma once

#include "preview/model/game_screen.h"

#include <QLabel>

namespace tile13::preview {

/// All that is known of the cell in focus, as plain text. Empty where there is none.
[[nodiscard]] QString describeFocus(const GameScreen& gameScreen);

class Inspector : public QWidget {
public:
    explicit Inspector(const GameScreen& gameScreen);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const GameScreen& m_screen;
    QLabel* m_text;
};

} // namespace tile13::preview
