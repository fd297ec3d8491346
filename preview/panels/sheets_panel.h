#pragma once

#include "preview/model/game_screen.h"

#include <QWidget>

namespace tile13::preview {

/// The sheets that the engine has loaded for the part of the map on the screen, with each tile's number of uses.
class SheetsPanel : public QWidget {
public:
    explicit SheetsPanel(const GameScreen& gameScreen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> section() const;

    const GameScreen& m_screen;
};

} // namespace tile13::preview
