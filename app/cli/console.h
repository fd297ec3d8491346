#pragma once

#include "app/cli/command.h"

namespace tile13::cli {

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
