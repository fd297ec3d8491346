#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "core/base/platform.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <cstdio>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

/// A command lives for moments, and would spend a fifteenth of them on giving memory back and asking for it again.
void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int mebibyte = 1 << 20;
    // NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread yet
    mallopt(M_TOP_PAD, 16 * mebibyte);
    mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
    mallopt(M_TRIM_THRESHOLD, 256 * mebibyte);
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

int run(int argc, char** argv)
{
    using tile13::cli::Exit;
    keepFreedMemory();
    const QCoreApplication application(argc, argv);
    const auto restoreConsole = qScopeGuard(tile13::cli::prepareConsole());
    Exit exit = tile13::cli::run(QCoreApplication::arguments().mid(1));
    if (std::ferror(stdout) != 0)
        exit = tile13::cli::report(
            {{.kind = tile13::ProblemKind::WriteFailed, .message = "cannot write the result to the standard output"}});
    return static_cast<int>(exit);
}

} // namespace

int main(int argc, char** argv)
{
    return tile13::endProgram(run(argc, argv));
}
