#pragma once

#include "preview/model/live_advice.h"

#include <QWidget>

namespace tile13::preview {

/// The colours that the palette has moved furthest: each as it was drawn, above what DOS shows for it.
class ColourMoves : public QWidget {
public:
    explicit ColourMoves(const LiveAdvice& advice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const LiveAdvice& m_advice;
};

} // namespace tile13::preview
