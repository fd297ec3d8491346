// Exits as soon as a window has been painted: ours with the picture of the map given, or an empty one without.

#include "preview/shell/main_window.h"

#include <QApplication>
#include <QWindow>

namespace {

[[noreturn]] void exitOncePainted(QWidget& window, const std::function<bool()>& isReady)
{
    window.show();
    while (!window.windowHandle()->isExposed() || !isReady())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    window.repaint();
    std::quick_exit(0);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tile13-benchmarks");
    if (argc < 2) {
        QWidget empty;
        exitOncePainted(empty, [] { return true; });
    }
    tile13::preview::MainWindow window;
    window.openPaths({argv[1]});
    exitOncePainted(window, [&window] { return !window.openMap().isLoading(); });
}
