#include "preview/export/user_command.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace tile13::preview {

QStringList commandWords(const QString& command, const QString& folder, const QString& tmxName)
{
    const QMap<QString, QString> values{{"{folder}", QDir::toNativeSeparators(folder)},
                                        {"{map}", QDir::toNativeSeparators(QDir(folder).filePath(tmxName))},
                                        {"{name}", tmxName}};
    const QRegularExpression token(R"(\{\w+\}|.)");
    QStringList words;
    for (const QString& word : QProcess::splitCommand(command)) {
        QString& filled = words.emplace_back();
        for (const QRegularExpressionMatch& match : token.globalMatch(word))
            filled += values.value(match.captured(), match.captured());
    }
    return words;
}

Result<void> startCommand(const QString& command, const QString& folder, const QString& tmxName)
{
    return attempt({}, [&] {
        const QStringList words = commandWords(command, folder, tmxName);
        if (words.isEmpty() || !QProcess::startDetached(words.first(), words.mid(1), folder))
            fail(ProblemKind::RunFailed, text("cannot start \"{}\"", words.value(0)),
                 "change it under File > Set Run Command");
    });
}

} // namespace tile13::preview
