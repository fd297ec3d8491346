#include "preview/shell/welcome_page.h"

#include "core/base/installation.h"
#include "preview/shell/recent_files.h"
#include "preview/widgets.h"

#include <QFileInfo>

namespace tile13::preview {

WelcomePage::WelcomePage()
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
        plainLabel(tr(
            "See a Tiled map as DOS will draw it, while you edit it.\nDrop a map or a game here, or pictures to rip.")))
        ->setWordWrap(false);
    column->addSpacing(16);
    addButton(column, tr("Open the &Sample"), this, &WelcomePage::sampleRequested)->setObjectName("openSample");
    addButton(column, tr("&Open a Map or a Game…"), this, &WelcomePage::browseRequested);
    addButton(column, tr("Open a Fol&der of Levels…"), this, &WelcomePage::folderRequested);
    addButton(column, tr("&Rip Tiles from Pictures…"), this, &WelcomePage::ripRequested);
    column->addSpacing(16);
    for (const QString& path : recentFiles().mid(0, recentShown))
        addButton(column, withoutMnemonics(QFileInfo(path).fileName()), this, [this, path] {
            Q_EMIT openRequested(path);
        })->setFlat(true);
    column->addStretch();

    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addLayout(column);
    row->addStretch();
}

} // namespace tile13::preview
