#include "core/base/text.h"

#include <QTextStream>

#include <fmt/format.h>

namespace tile13 {

QString grouped(std::int64_t number)
{
    return text("{}", fmt::group_digits(static_cast<std::uint64_t>(number)));
}

QString counted(std::int64_t number, const char* noun)
{
    return text("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

QString decodeText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

} // namespace tile13
