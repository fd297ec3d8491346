#pragma once

#include "preview/stage.h"

#include <QWidget>

namespace tile13::preview {

/// The sheets that the engine has loaded for the part of the map on the screen, with each tile's number of uses.
class SheetsPanel : public QWidget {
public:
    explicit SheetsPanel(const Stage& stage);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] const view::EngineView::Part* part() const;

    const Stage& m_stage;
};

} // namespace tile13::preview
