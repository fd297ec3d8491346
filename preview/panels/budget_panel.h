#pragma once

#include "preview/model/open_map.h"

#include <QWidget>

namespace tile13::preview {

/// A bar for each of the engine's limits.
class BudgetPanel : public QWidget {
public:
    explicit BudgetPanel(const OpenMap& openMap);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 12; }

    const OpenMap& m_map;
};

} // namespace tile13::preview
