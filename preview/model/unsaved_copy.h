#pragma once

#include "core/base/files.h"

namespace tile13::preview {

/// A map as Tiled holds it, in a temporary file that lasts as long as anything still reads it.
struct UnsavedCopy {
    UnsavedCopy(QString ofMap, QString inFile) : map(std::move(ofMap)), file(std::move(inFile)) {}
    ~UnsavedCopy() { removeFile(file); }
    Q_DISABLE_COPY_MOVE(UnsavedCopy)

    const QString map;
    const QString file;
};

} // namespace tile13::preview
