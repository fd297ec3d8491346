// Third-party headers that nearly every file needs. Only the build uses this: each file still includes its own.
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QRect>
#include <QStringList>

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <span>
