#pragma once

#include "core/project/settings.h"

// Problems and settings in a level designer's words, where the core has the command line's.

namespace tile13::preview {

/// What is wrong, as a sentence.
[[nodiscard]] QString sentenceOf(const Problem& problem);

/// What to do about it in Tiled, if there is anything that its remedies do not say.
[[nodiscard]] QString hintOf(const Problem& problem);

/// "cave.tmx, line 12", or as much of that as is known.
[[nodiscard]] QString placeOf(const Problem& problem);

/// All of the above under its title, on a few lines.
[[nodiscard]] QString inPlainWords(const Problem& problem);

[[nodiscard]] QString captionOf(const Remedy& remedy);
[[nodiscard]] QString captionOf(const SettingKey& key);
[[nodiscard]] QString hintOf(const SettingKey& key);

/// One of the words that a setting takes.
[[nodiscard]] QString captionOfChoice(const QString& word);

} // namespace tile13::preview
