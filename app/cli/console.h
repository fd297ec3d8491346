#pragma once

#include "app/cli/commands.h"

namespace tile13::cli {

/// Makes the streams carry UTF-8 and line ends unchanged, as they do by themselves except on Windows.
/// Returns what undoes that.
[[nodiscard]] std::function<void()> prepareConsole();

/// To stdout.
void print(const QByteArray& bytes);
void printLine(const QString& line);
void printJson(const QJsonObject& json);

/// To stderr. The result is the status that the problems call for.
Exit report(const Problems& problems);
void tell(const QString& line);

/// A bar on stderr, if that is a terminal.
void showProgress(int done, int total);

} // namespace tile13::cli
