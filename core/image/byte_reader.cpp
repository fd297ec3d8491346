#include "core/image/byte_reader.h"

#include "core/base/problem.h"

namespace tile13 {
namespace {

constexpr const char* saveAgain = "save it again from a paint program";

} // namespace

void ByteReader::failCutShort() const
{
    fail(ProblemKind::BadImage,
         text("the {} is cut short: it needs more than there is after byte {}", m_format,
              grouped(m_unread.data() - m_start)),
         saveAgain);
}

void ByteReader::failDamaged(const QString& why) const
{
    fail(ProblemKind::BadImage,
         text("the {} is damaged near byte {}: {}", m_format, grouped(m_unread.data() - m_start), why), saveAgain);
}

void ByteReader::failUnsupported(const QString& what) const
{
    fail(ProblemKind::BadImage, text("the {} has {}, which tile13 does not read", m_format, what), "save it as PNG");
}

} // namespace tile13
