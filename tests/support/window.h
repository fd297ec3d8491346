#pragma once

#include "preview/shell/main_window.h"
#include "preview/viewport/viewport.h"
#include "tests/support/workspace.h"

#include <QTest>

namespace tile13::test {

/// The real window on a project, driven by real events.
class WindowTest : public Workspace {
public:
    WindowTest();

    /// Shows the window on a file, and waits for its picture.
    void open(const QString& name = "map.tmx");

    /// 60x40 cells: Front is tile 1 in the top left cell, and Back is `backGid` in the rest.
    void writeLevel(int backGid = 2, const QString& more = {}) const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void settle();
    void trigger(const QString& caption);
    void click(const QString& caption);

    /// Brings a panel forward.
    QWidget& panel(const char* name);

    /// Where a pixel of the 320x200 frame is in the viewport, and its colour as it is shown.
    [[nodiscard]] QPoint placeOf(QPoint framePixel);
    [[nodiscard]] QRgb shownAt(QPoint framePixel);
    [[nodiscard]] QImage shown() { return window().viewport().screenshot(); }
    [[nodiscard]] QPoint camera() { return window().gameScreen().area().topLeft(); }

    [[nodiscard]] preview::MainWindow& window() { return *m_window; }
    void reopenWindow();

    template <typename Widget>
    [[nodiscard]] Widget& child(const char* name = nullptr)
    {
        auto* found = window().findChild<Widget*>(name);
        if (!found)
            throw std::runtime_error("the window has no such widget");
        return *found;
    }

private:
    std::unique_ptr<preview::MainWindow> m_window;
};

/// A door at 40,40, 16 pixels a side, that comes out at the object "gate".
[[nodiscard]] QString doorXml(const QString& map);

/// Sets the PATH for as long as it lives.
class ScopedPath {
public:
    explicit ScopedPath(const QString& folders) { qputenv("PATH", folders.toLocal8Bit()); }
    ~ScopedPath() { qputenv("PATH", m_before); }
    Q_DISABLE_COPY_MOVE(ScopedPath)

private:
    QByteArray m_before = qgetenv("PATH");
};

template <typename Holds>
[[nodiscard]] bool eventually(Holds holds)
{
    return QTest::qWaitFor(holds, 20'000);
}

} // namespace tile13::test
