#pragma once

#include <QSettings>
#include <QStringList>

namespace tile13::preview {

/// The newest first.
[[nodiscard]] inline QStringList recentFiles()
{
    return QSettings().value("recent").toStringList();
}

inline void addRecentFile(const QString& path)
{
    constexpr int kept = 10;
    QStringList files = recentFiles();
    // Storing waits for the disk, and the window's first picture with it.
    if (files.value(0) == path)
        return;
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recent", files.mid(0, kept));
}

} // namespace tile13::preview
