#include "core/base/installation.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace tile13 {
namespace {

QString tiledExtensionsFolder()
{
    const bool isLowerCase = QSysInfo::kernelType() != u"winnt" && QSysInfo::kernelType() != u"darwin";
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           (isLowerCase ? "/tiled" : "/Tiled") + "/extensions";
}

} // namespace

QString programPath(const QString& name)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

QString resourcePath(const QString& name)
{
    return QDir::cleanPath(programPath("../share/tile13/" + name));
}

Result<QString> installTiledExtension(const QString& folder)
{
    const QDir target(folder.isEmpty() ? tiledExtensionsFolder() : folder);
    QString path = target.filePath("tile13.js");
    return attempt(path, [&] {
        // Tiled may be started without our folder on its PATH.
        const QByteArray command = QJsonDocument(QJsonArray{programPath("tile13")}).toJson(QJsonDocument::Compact);
        QByteArray script = orFail(readFile(resourcePath("tiled/tile13.js")));
        script.replace("const program = \"tile13\";", "const program = " + command.sliced(1).chopped(1) + ';');
        target.mkpath(".");
        orFail(replaceFile(path, script));
        return path;
    });
}

} // namespace tile13
