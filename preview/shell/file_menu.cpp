#include "core/output/tiled_extension.h"
#include "core/view/save_picture.h"
#include "preview/export/export_dialog.h"
#include "preview/shell/menus.h"
#include "preview/shell/recent_files.h"
#include "preview/viewport/viewport.h"
#include "preview/widgets.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>

namespace tile13::preview {
namespace {

/// False, with the dialog opened, where there is no folder yet.
bool requireFolder(MainWindow& window)
{
    if (!window.exportJob().folder().isEmpty())
        return true;
    window.say(QObject::tr("Export once first, to choose the folder."));
    showExportDialog(window.workbench(), window);
    return false;
}

/// The command lives in the user's settings, never in a project, so that opening a map cannot bring one along.
void askForCommand(MainWindow& window)
{
    bool accepted = false;
    const QString command = QInputDialog::getText(
        &window, QObject::tr("Run Command"),
        QObject::tr(
            "With no command, F5 plays the level in DOSBox. With one, it exports\n"
            "and then starts that, with no shell. {folder} is the export folder,\n"
            "{map} the exported map's path, and {name} its file name. For example:\n\ndosbox {folder}/GAME.EXE -exit"),
        QLineEdit::Normal, QSettings().value("runCommand").toString(), &accepted);
    if (accepted)
        QSettings().setValue("runCommand", command);
}

void exportAndRun(MainWindow& window)
{
    if (const QString command = QSettings().value("runCommand").toString(); command.isEmpty()) {
        window.say(QObject::tr("Starting DOSBox…"));
        window.workbench().playJob.play(window.gameScreen().area().topLeft());
    } else if (requireFolder(window)) {
        window.exportJob().run(command);
    }
}

void saveScreenshot(MainWindow& window, bool asShown)
{
    if (!window.gameScreen().snapshot())
        return;
    const QImage shown = window.viewport().screenshot().convertToFormat(QImage::Format_RGBA8888);
    const auto* pixels = reinterpret_cast<const Rgba*>(shown.constBits());
    const Image image = asShown ? Image{.pixels = {shown.size(), {pixels, pixels + areaOf(shown.size())}}}
                                : window.gameScreen().frame();

    const QString& map = window.openMap().path();
    QFileDialog dialog(&window, QObject::tr("Save a Screenshot"),
                       isInSample(map) ? QDir::home().filePath("screenshot.png") : pathBeside(map, "screenshot.png"),
                       QObject::tr("PNG or PCX (*.png *.pcx)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    if (const Result<void> saved = view::savePicture(path, image, window.openMap().inputs(), true); !saved)
        window.complain(saved.error());
    else
        window.say(text("Saved {}", path));
}

void addRecentMenu(MainWindow& window, Menu& file)
{
    QMenu* recent = file->addMenu(QObject::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), &window,
                              [&window, path] { window.openPaths({path}); });
    });
}

} // namespace

void addFileMenu(MainWindow& window)
{
    Menu menu(window, "&File");
    ExportJob& exportJob = window.exportJob();

    menu.add("&Open…", "Ctrl+O", [&window] { window.browseForMap(); });
    menu.add("Open a Fol&der…", "Ctrl+Shift+O", [&window] { window.browseForFolder(); });
    addRecentMenu(window, menu);
    menu.add("Open the Sa&mple", "", [&window] { window.openSample(); });
    menu.add("Rip &Tiles from Pictures…", "Ctrl+R", [&window] { window.browseForPictures(); });
    menu->addSeparator();
    asTool(menu.addForMaps("&Export…", "Ctrl+E", [&window] { showExportDialog(window.workbench(), window); }), "export",
           "Choose where and how the files for DOS are written");
    const auto exportAgain = [&](ExportJob::Scope scope) {
        if (requireFolder(window))
            exportJob.exportTo(exportJob.folder(), scope);
    };
    menu.addForMaps("Export &Again", "Ctrl+Shift+E", [=] { exportAgain(ExportJob::Scope::Level); });
    asTool(menu.addForMaps("Export A&ll", "Ctrl+Alt+E", [=] { exportAgain(ExportJob::Scope::Game); }), "exportAll",
           "Write every level of the game");
    menu.addForMaps("Export on Every Sa&ve", "", [=, &exportJob](bool on) {
        exportJob.setExportsOnSave(on);
        if (on)
            exportAgain(ExportJob::Scope::Level);
    });
    asTool(menu.addForMaps("R&un", "F5", [&window] { exportAndRun(window); }), "run",
           "Play from this screen in DOSBox, or start your own command");
    menu.add("Set Run Comma&nd…", "", [&window] { askForCommand(window); });
    menu->addSeparator();
    menu.addForMaps("Save a &Screenshot…", "F12", [&window] { saveScreenshot(window, true); });
    menu.addForMaps("Save the 320×200 &Frame…", "Shift+F12", [&window] { saveScreenshot(window, false); });
    menu.addForMaps("&Copy a Screenshot", "Ctrl+Shift+C",
                    [&window] { QGuiApplication::clipboard()->setImage(window.viewport().screenshot()); });
    menu->addSeparator();
    menu.add("&Install the Tiled Extension", "", [&window] {
        if (const Result<QStringList> path = installTiledExtension(); !path)
            window.complain(path.error());
        else
            window.say(QObject::tr("Installed. In Tiled, Map > Preview in tile13 starts the live link."));
    });
    menu.add("&Quit", "Ctrl+Q", [&window] { window.close(); });
}

} // namespace tile13::preview
