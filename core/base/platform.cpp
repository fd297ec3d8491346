#include "core/base/platform.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace tile13 {

int endProgram(int status)
{
#ifdef Q_OS_WIN
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), status);
#endif
    return status;
}

} // namespace tile13
