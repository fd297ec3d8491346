#include "app/cli/console.h"

#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tile13::cli {
namespace {

void write(std::FILE* stream, const QByteArray& bytes)
{
    // A failure stays on the stream, where main looks for it.
    static_cast<void>(std::fwrite(bytes.constData(), 1, bytes.size(), stream));
    static_cast<void>(std::fflush(stream));
}

/// Names come from users' files, and must not steer the terminal.
QByteArray printable(QString line)
{
    for (QChar& c : line)
        if (c.category() == QChar::Other_Control && c != '\n')
            c = QChar::ReplacementCharacter;
    return line.toUtf8() + '\n';
}

} // namespace

std::function<void()> prepareConsole()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The console outlives this program, and so gets its code page back.
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    return [codePage] { SetConsoleOutputCP(codePage); };
#else
    return [] {};
#endif
}

void print(const QByteArray& bytes)
{
    write(stdout, bytes);
}

void printLine(const QString& line)
{
    print(printable(line));
}

void printJson(const QJsonObject& json)
{
    // Qt escapes only the controls below the space.
    QString printed = QJsonDocument(json).toJson();
    for (char16_t control = 0x7F; control < 0xA0; ++control)
        printed.replace(QChar(control), text("\\u{:04x}", int{control}));
    print(printed.toUtf8());
}

void tell(const QString& line)
{
    write(stderr, printable(line));
}

Exit report(const Problems& problems)
{
    for (const Problem& problem : problems)
        tell(describe(problem));
    return hasAny(problems, Severity::Error) ? Exit::BadInput : Exit::Done;
}

void showProgress(int done, int total)
{
    constexpr int width = 30;
    if (total < 2 || isatty(fileno(stderr)) == 0)
        return;
    const QByteArray bar = '[' + QByteArray(qsizetype{width} * done / total, '#').leftJustified(width) +
                           text("] {}/{}", done, total).toUtf8();
    write(stderr, '\r' + (done < total ? bar : QByteArray(bar.size(), ' ') + '\r'));
}

} // namespace tile13::cli
