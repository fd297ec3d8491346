#include "tests/support/window.h"

#include <QAbstractButton>
#include <QAction>
#include <QDockWidget>
#include <QSettings>

namespace tile13::test {

WindowTest::WindowTest()
{
    QSettings().clear();
    reopenWindow();
}

void WindowTest::reopenWindow()
{
    if (m_window)
        m_window->close();
    m_window = std::make_unique<preview::MainWindow>();
    m_window->resize(1000, 600);
    m_window->show();
    m_window->activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
}

void WindowTest::open(const QString& name)
{
    window().openPaths({path(name)});
    settle();
}

void WindowTest::writeLevel(int backGid, const QString& more) const
{
    writeMap({60, 40}, layerXml(repeatedCsv(2400, [=](int i) { return i == 0 ? 0 : backGid; }), "name='Under'") +
                           "<objectgroup/>" +
                           layerXml(repeatedCsv(2400, [](int i) { return i == 0 ? 1 : 0; }), "name='Over'") + more);
}

QString doorXml(const QString& map)
{
    return text("<objectgroup><object id='1' type='Door' x='40' y='40' width='16' height='16'><properties>"
                "<property name='arrive' value='gate'/><property name='to' type='file' value='{}'/>"
                "</properties></object></objectgroup>",
                map);
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window().windowHandle(), key, modifiers);
    settle();
}

void WindowTest::settle()
{
    EXPECT_TRUE(eventually([this] { return !window().workbench().isBusy(); }));
    QCoreApplication::processEvents();
}

void WindowTest::trigger(const QString& caption)
{
    const QList<QAction*> actions = window().findChildren<QAction*>();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->text().remove('&') == caption; });
    ASSERT_NE(found, actions.end()) << caption.toStdString();
    (*found)->trigger();
    settle();
}

QWidget& WindowTest::panel(const char* name)
{
    auto& dock = child<QDockWidget>(name);
    dock.raise();
    QCoreApplication::processEvents();
    return *dock.widget();
}

void WindowTest::click(const QString& caption)
{
    // A new button is shown by one round of events, and given its size by the next.
    settle();
    QCoreApplication::processEvents();
    const QList<QAbstractButton*> buttons = window().findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
        return button->isVisible() && button->text().remove('&') == caption;
    });
    ASSERT_NE(found, buttons.end()) << caption.toStdString();
    QTest::mouseClick(*found, Qt::LeftButton, {}, QPoint(8, (*found)->height() / 2));
    settle();
}

QPoint WindowTest::placeOf(QPoint framePixel)
{
    const QRect monitor = window().viewport().monitorRect();
    const QPointF within((framePixel.x() + 0.5) * monitor.width() / 320,
                         (framePixel.y() + 0.5) * monitor.height() / 200);
    return ((within + monitor.topLeft()) / window().devicePixelRatio()).toPoint();
}

QRgb WindowTest::shownAt(QPoint framePixel)
{
    return window().viewport().grab().toImage().pixel(placeOf(framePixel) * window().devicePixelRatio());
}

} // namespace tile13::test
