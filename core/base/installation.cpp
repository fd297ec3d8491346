#include "core/base/installation.h"

#include <QCoreApplication>
#include <QDir>

namespace tile13 {
QString programPath(const QString& name)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

QString resourcePath(const QString& name)
{
    return QDir::cleanPath(programPath("../share/tile13/" + name));
}

} // namespace tile13
