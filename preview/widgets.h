#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

// Widgets as this window wants them. Qt takes a < for markup and an & for a shortcut unless it is told otherwise,
// and much of our text comes from users' files.

namespace tile13::preview {

[[nodiscard]] inline QLabel* plainLabel(const QString& text = {})
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

[[nodiscard]] inline QString plainToolTip(const QString& text)
{
    return "<p style='white-space: pre'>" + text.toHtmlEscaped() + "</p>";
}

inline void setTextColour(QLabel& label, QColor colour)
{
    QPalette palette;
    palette.setColor(QPalette::WindowText, colour);
    label.setPalette(palette);
}

[[nodiscard]] inline QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

/// Leaves the keyboard with the viewport.
template <typename Context, typename OnClick>
QPushButton* addButton(QBoxLayout* layout, const QString& text, Context* context, OnClick onClick)
{
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, context, std::move(onClick));
    layout->addWidget(button);
    return button;
}

} // namespace tile13::preview
