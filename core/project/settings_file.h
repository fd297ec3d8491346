#pragma once

#include "core/base/inputs.h"
#include "core/project/settings.h"

namespace tile13 {

inline constexpr const char* settingsFileName = "tile13.toml";

struct SettingsFile {
    QString path; ///< Where there is none yet, the one that would stand beside the map.
    bool exists = false;
    SettingWords words;

    /// The file's words, with `flags` winning.
    [[nodiscard]] SettingWords under(const SettingWords& flags) const;
};

/// The nearest tile13.toml in the map's folder or above.
[[nodiscard]] Result<SettingsFile> findSettingsFile(const QString& mapPath, Inputs& inputs);

/// Sets these keys in the file, takes out those `dropped`, and leaves its other keys and its comments as they are.
[[nodiscard]] Result<void> saveSettings(const QString& path, const SettingWords& words,
                                        const QStringList& dropped = {});

} // namespace tile13
