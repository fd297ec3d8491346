#include "preview/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace tile13::preview {
namespace {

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
    // Native styles ignore much of a palette.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(theme == Theme::Dark ? paletteFrom({46, 47, 53}, {32, 33, 38}, {226, 227, 232})
                                                  : paletteFrom({240, 240, 242}, Qt::white, {24, 24, 28}));
}

} // namespace tile13::preview
