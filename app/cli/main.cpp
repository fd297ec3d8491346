#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/heap.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    using tile13::cli::Exit;
    tile13::cli::tuneHeap();
    const QCoreApplication application(argc, argv);
    tile13::cli::prepareConsole();
    Exit exit = tile13::cli::run(QCoreApplication::arguments().mid(1));
    if (std::ferror(stdout) != 0)
        exit = tile13::cli::report(
            {{.kind = tile13::ProblemKind::WriteFailed, .message = "cannot write the result to the standard output"}});
    return static_cast<int>(exit);
}
