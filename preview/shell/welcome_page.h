#pragma once

#include <QWidget>

namespace tile13::preview {

class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

Q_SIGNALS:
    void openRequested(const QString& path);
    void sampleRequested();
    void browseRequested();
    void folderRequested();
    void ripRequested();
};

} // namespace tile13::preview
