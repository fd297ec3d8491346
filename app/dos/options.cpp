#include "options.h"

namespace player {
namespace {

using Word = char[pathSize];

/// Takes the next word off the line. A slash starts one, as it does for DOS's own commands.
bool takeWord(const char*& line, Word& word)
{
    while (*line == ' ' || *line == '\t')
        ++line;
    unsigned length = 0;
    while (*line != 0 && *line != ' ' && *line != '\t' && (*line != '/' || length == 0) && length + 1 < pathSize)
        word[length++] = *line++;
    word[length] = 0;
    return length > 0;
}

bool takeNumber(const char*& line, T13Int& number)
{
    constexpr T13Int largest = 2'000'000'000;
    Word word;
    takeWord(line, word);
    const bool negative = word[0] == '-';
    const char* digit = negative ? word + 1 : word;
    number = 0;
    do {
        if (*digit < '0' || *digit > '9' || number > largest / 10)
            return false;
        number = (number * 10) + (*digit - '0');
    } while (*++digit != 0);
    number = negative ? -number : number;
    return true;
}

bool takeOption(const char*& line, Options& options)
{
    Word word;
    takeWord(line, word);
    if (isWord(word, "/at")) {
        options.hasScreen = true;
        return takeNumber(line, options.x) && takeNumber(line, options.y);
    }
    if (isWord(word, "/time"))
        return takeNumber(line, options.time) && options.time >= 0;
    if (isWord(word, "/bench"))
        return takeNumber(line, options.benchFrames) && options.benchFrames > 0;
    if (isWord(word, "/shot"))
        options.shot = true;
    return word[0] == 0 || isWord(word, "/shot");
}

} // namespace

bool parse(const char* line, Options& options)
{
    bool understood = takeWord(line, options.path) && options.path[0] != '/';
    while (understood && *line != 0)
        understood = takeOption(line, options);
    return understood;
}

bool isWord(const char* text, const char* lower)
{
    for (; *lower != 0; ++text, ++lower)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *lower)
            return false;
    return *text == 0;
}

} // namespace player
