#include "preview/shell/theme.h"

#include "preview/signal_colours.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace tile13::preview {
namespace {

/// Fusion, since native styles ignore much of a palette. On a dark one its check boxes and pressed buttons
/// vanish, so they get an outline and a tint.
class ThemeStyle : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_PanelButtonCommand && option->state.testFlag(State_On)) {
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1),
                              translucent(option->palette.color(QPalette::Active, QPalette::Highlight), 70));
        }
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QPalette paletteFrom(QColor window, QColor base, QColor text)
{
    QPalette palette(window, window);
    const QColor faint = window.lightness() < 128 ? text.darker(150) : QColor(100, 100, 105);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(128, 128, 132));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(58, 118, 200));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

Theme storedTheme()
{
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(Theme::Dark)));
}

void applyTheme(Theme theme)
{
    QSettings().setValue("theme", static_cast<int>(theme));
    if (theme == Theme::System) {
        QApplication::setPalette({});
        return;
    }
    QApplication::setStyle(new ThemeStyle);
    QApplication::setPalette(theme == Theme::Dark ? paletteFrom({46, 47, 53}, {32, 33, 38}, {226, 227, 232})
                                                  : paletteFrom({240, 240, 242}, Qt::white, {24, 24, 28}));
}

} // namespace tile13::preview
