#include "core/targets/target.h"

#include "core/targets/t13/draft.h"
#include "core/targets/t13/runtime_level.h"
#include "core/targets/tmx/draft.h"
#include "core/targets/tmx/engine_level.h"

namespace tile13 {

const Target& targetOf(const Settings& settings)
{
    static constexpr std::array<Target, targetNames.size()> targets{{
        {".TMX", "tmx", true, tmx::draftOf, tmx::loadCompiled},
        {".T13", "level", false, t13::draftOf, t13::loadCompiled},
    }};
    return targets[static_cast<std::size_t>(settings.target)];
}

} // namespace tile13
