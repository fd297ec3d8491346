#pragma once

#include "t13.h"

namespace player {

/// The longest path that DOS takes, with its closing 0.
inline constexpr unsigned pathSize = 128;

struct Options {
    char path[pathSize] = {};
    bool hasScreen = false; ///< /AT
    T13Int x = 0;
    T13Int y = 0;
    T13Int time = 0;
    bool shot = false;
    T13Int benchFrames = 0;
};

/// False if the line is not understood.
[[nodiscard]] bool parse(const char* line, Options& options);

/// Letter case aside. `lower` has no capitals.
[[nodiscard]] bool isWord(const char* text, const char* lower);

} // namespace player
