#pragma once

#include "core/base/files.h"

namespace tile13 {

/// Whether a file is one of those that we wrote, though a checkout may have given it CRLF line ends.
[[nodiscard]] bool isOneOf(const QList<ContentHash>& ours, const QByteArray& bytes);

/// Whether this is what a power cut leaves of `whole`: at most its start, and then zeros. Replacing it loses nothing.
[[nodiscard]] bool isRemnant(QByteArrayView bytes, QByteArrayView whole);

/// Fails where the user has protected the file, or else where it is not `ours`.
void requireOurs(const QString& path, bool isOurs, const char* whyNot);

} // namespace tile13
