#pragma once

#include "preview/document.h"

#include <QWidget>

namespace tile13::preview {

/// A bar for each of the engine's limits.
class BudgetPanel : public QWidget {
public:
    explicit BudgetPanel(const Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 12; }

    const Document& m_document;
};

} // namespace tile13::preview
