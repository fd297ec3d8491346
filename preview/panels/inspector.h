#pragma once

#include "preview/stage.h"

#include <QLabel>

namespace tile13::preview {

/// All that is known of the cell in focus, as plain text. Empty where there is none.
[[nodiscard]] QString describeFocus(const Stage& stage);

class Inspector : public QWidget {
public:
    explicit Inspector(const Stage& stage);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Stage& m_stage;
    QLabel* m_text;
};

} // namespace tile13::preview
