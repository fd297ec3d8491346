#pragma once

#include <QStringList>

namespace tile13 {

/// The names of the files of a delivery that were not already as they should be.
using Written = QStringList;

struct WriteMode {
    bool force = false;
    bool dryRun = false;
};

} // namespace tile13
