#include "core/base/platform.h"
#include "preview/shell/main_window.h"
#include "preview/shell/theme.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

using namespace tile13;

preview::OpenRequest requestFrom(const QCommandLineParser& parser)
{
    preview::OpenRequest request{.view =
                                     valueNamed(view::viewNames, parser.value("view")).value_or(view::View::Export)};
    for (const QString& path : parser.positionalArguments())
        request.paths << absolutePath(path);
    for (const QString& setting : parser.values("set"))
        request.flags[setting.section('=', 0, 0)] << setting.section('=', 1);
    return request;
}

int run(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tile13");
    QApplication::setApplicationName("tile13");
    QApplication::setApplicationVersion(TILE13_VERSION);
    QApplication::setDesktopFileName("tile13");

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "The window of tile13. `tile13 view` starts it, and takes every setting as a flag.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"view", "Start in this view.", "export|as-is|tiled"},
                       {"set", "Override a key of tile13.toml.", "KEY=VALUE"},
                       {"new-window", "Open a window even if there is one already."}});
    parser.addPositionalArgument("FILE", "A map, a folder of them, a project or world of Tiled's, or pictures to rip.",
                                 "[FILE...]");
    parser.process(application);

    const preview::OpenRequest request = requestFrom(parser);
    if (!request.paths.isEmpty() && !parser.isSet("new-window") && preview::handOver(request))
        return 0;

    if (const preview::Theme theme = preview::storedTheme(); theme != preview::Theme::System)
        preview::applyTheme(theme);
    preview::MainWindow window;
    window.open(request);
    window.show();
    window.activateWindow();
    const preview::RequestListener listener(
        [&window](const preview::OpenRequest& later) {
            window.open(later);
            window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
            window.raise();
        },
        [&window] { window.workbench().link.listen(); });
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    return tile13::endProgram(run(argc, argv));
}
