#include "tests/support/window.h"

#include <QAction>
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

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window().windowHandle(), key, modifiers);
    settle();
}

void WindowTest::settle()
{
    EXPECT_TRUE(eventually([this] { return !window().openMap().isLoading() && !window().exportJob().isBusy(); }));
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
