#include "core/output/tiled_extension.h"

#include "core/base/installation.h"
#include "core/base/platform.h"
#include "core/output/ownership.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tile13 {
namespace {

constexpr const char* commandLine = R"(const command = ["tile13"];)";
constexpr const char* signaturePrefix = "// Installed by tile13: ";

/// Of the one script that was installed without a signature, with its program's path taken out.
constexpr ContentHash unsignedScript{0xE1DA21C3CE2176C3};

struct Installation {
    QString extensions;
    QStringList launcher; ///< What starts a program outside its sandbox.
};

std::vector<Installation> findInstallations()
{
    std::vector<Installation> found;
    if (const QDir flatpak(QDir::home().filePath(".var/app/org.mapeditor.Tiled")); flatpak.exists())
        found.push_back({flatpak.filePath("config/tiled/extensions"), {"flatpak-spawn", "--host"}});
    if (const QDir snap(QDir::home().filePath("snap/tiled/current")); snap.exists())
        found.push_back({snap.filePath(".config/tiled/extensions")});

    const QString program = QStandardPaths::findExecutable("tiled");
    if (const QDir beside = QFileInfo(realPath(program)).dir(); !program.isEmpty() && beside.exists("tiled.ini"))
        found.push_back({beside.filePath("extensions")});

    const bool isLowerCase = !isWindows && !isMacOs;
    const QDir usual(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                     (isLowerCase ? "/tiled" : "/Tiled"));
    if (found.empty() || usual.exists())
        found.push_back({usual.filePath("extensions")});
    return found;
}

QByteArray withSignature(const QByteArray& script)
{
    return script + signaturePrefix + QByteArray::number(static_cast<qulonglong>(hashOf(script)), 16) + '\n';
}

bool isUnedited(QByteArray script)
{
    script.replace("\r\n", "\n");
    const QString anyProgram =
        QString(script).replace(QRegularExpression("const program = \".*\";"), "const program = \"tile13\";");
    return withSignature(script.left(script.lastIndexOf(signaturePrefix))) == script ||
           hashOf(anyProgram.toUtf8()) == unsignedScript;
}

QString install(const Installation& installation, bool force)
{
    const QString path = QDir(installation.extensions).filePath("tile13.js");
    if (!force && QFileInfo::exists(path))
        requireOurs(path, isUnedited(orFail(readFile(path))), "the script has been changed since tile13 installed it");

    // Tiled may be started without our folder on its PATH.
    const QJsonArray command = QJsonArray::fromStringList(installation.launcher + QStringList{programPath("tile13")});
    QByteArray script = orFail(readFile(resourcePath("tiled/tile13.js"))).replace("\r\n", "\n");
    script.replace(commandLine, "const command = " + QJsonDocument(command).toJson(QJsonDocument::Compact) + ';');
    QDir().mkpath(installation.extensions);
    orFail(replaceFile(realPath(path), withSignature(script)));
    return path;
}

} // namespace

Result<QStringList> installTiledExtension(const QString& folder, bool force)
{
    return attempt(folder, [&] {
        QStringList paths;
        for (const Installation& installation :
             folder.isEmpty() ? findInstallations() : std::vector<Installation>{{folder}})
            paths << install(installation, force);
        return paths;
    });
}

} // namespace tile13
