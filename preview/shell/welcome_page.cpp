#include "preview/shell/welcome_page.h"

#include "core/base/installation.h"
#include "preview/shell/recent_files.h"
#include "preview/widgets.h"

#include <QFileInfo>

namespace tile13::preview {

QWidget* newWelcomePage(MainWindow& window, const SettingWords& flags)
{
    constexpr int recentShown = 4;
    auto* column = new QVBoxLayout;
    const auto addCentred = [column](QLabel* label) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
        return label;
    };
    column->addStretch();
    addCentred(new QLabel)->setPixmap(QPixmap(resourcePath("icons/tile13.png")));
    column->addSpacing(8);
    addCentred(
        plainLabel(
            "See a Tiled map as DOS will draw it, while you edit it.\nDrop a map or a game here, or pictures to rip."))
        ->setWordWrap(false);
    column->addSpacing(16);
    addButton(column, "Open the &Sample", &window, &MainWindow::openSample)->setObjectName("openSample");
    addButton(column, "&Open a Map or a Game…", &window, &MainWindow::browseForMap);
    addButton(column, "Open a Fol&der of Levels…", &window, &MainWindow::browseForFolder);
    addButton(column, "&Rip Tiles from Pictures…", &window, &MainWindow::browseForPictures);
    column->addSpacing(16);
    for (const QString& path : recentFiles().mid(0, recentShown))
        addButton(column, withoutMnemonics(QFileInfo(path).fileName()), &window, [=, &window] {
            window.open({{path}, window.openMap().view(), flags});
        })->setFlat(true);
    column->addStretch();

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->addLayout(column);
    row->setAlignment(Qt::AlignHCenter);
    return page;
}

} // namespace tile13::preview
