#include "core/output/ownership.h"

namespace tile13 {

bool isOneOf(const QList<ContentHash>& ours, const QByteArray& bytes)
{
    return ours.contains(hashOf(bytes)) || ours.contains(hashOf(QByteArray(bytes).replace("\r\n", "\n")));
}

bool isRemnant(QByteArrayView bytes, QByteArrayView whole)
{
    while (bytes.endsWith('\0'))
        bytes.chop(1);
    return bytes.isEmpty() || whole.startsWith(bytes);
}

void requireOurs(const QString& path, bool isOurs, const char* whyNot)
{
    if (!isOurs || isReadOnly(path))
        failOn(path, ProblemKind::ForeignFile, isOurs ? "the file is read-only" : whyNot,
               "move it away, or overwrite it with --force");
}

} // namespace tile13
