#pragma once

#include "core/base/installation.h"

namespace tile13 {

/// One of the files that compare.py generates.
[[nodiscard]] inline QString benchmarkInput(const QString& name)
{
    return programPath("../benchmark/" + name);
}

} // namespace tile13
