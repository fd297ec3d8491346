#include "app/cli/flags.h"

#include "core/base/parallel.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace tile13::cli {
namespace {

QStringList toList(const std::vector<std::string>& words)
{
    return mapped<QStringList>(words, QString::fromStdString);
}

} // namespace

std::optional<QPoint> pairFrom(const QString& word, QChar separator)
{
    bool hasFirst = false;
    bool hasSecond = false;
    const QPoint pair(word.section(separator, 0, 0).toInt(&hasFirst), word.section(separator, 1).toInt(&hasSecond));
    return hasFirst && hasSecond ? std::optional(pair) : std::nullopt;
}

void Flags::option(const std::string& names, const char* placeholder, const char* help, const Accept& accept)
{
    const auto callback = [=](const std::string& given) {
        if (!accept(QString::fromStdString(given)))
            throw CLI::ValidationError(names, fmt::format("expected {}, not \"{}\"", placeholder, given));
    };
    m_app.add_option_function<std::string>(names, callback, help)
        ->type_name(placeholder)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void Flags::toggle(const char* name, bool& value, const char* help)
{
    m_app.add_flag(name, value, help);
}

void Flags::number(const char* names, int& value, int least, int most, const char* help)
{
    m_app.add_option(names, value, help)->check(CLI::Range(least, most).description(""))->type_name("N");
}

void Flags::word(const char* names, const char* placeholder, QString& value, const char* help)
{
    option(names, placeholder, help, [&value](const QString& given) { return !(value = given).isEmpty(); });
}

void Flags::paths(const char* name, QStringList& value, const char* help)
{
    const auto keep = [&value](const std::vector<std::string>& words) { value = toList(words); };
    m_app.add_option_function<std::vector<std::string>>(name, keep, help)->type_name("")->required();
}

void Flags::require(const char* name)
{
    m_app.get_option(name)->required();
}

void Flags::exclude(const char* name, const char* other)
{
    m_app.get_option(name)->excludes(other);
}

void Flags::map(QStringList& paths)
{
    option("MAP", "FILE", "A TMX or JSON map", [&paths](const QString& given) {
        paths = {given};
        return !given.isEmpty() && !QFileInfo(given).isDir();
    });
    require("MAP");
}

void Flags::writeMode(WriteMode& mode)
{
    toggle("--dry-run", mode.dryRun, "Say what would be written, and write nothing");
    toggle("--force", mode.force, "Overwrite files that tile13 did not write, though never an input");
}

void Flags::threads()
{
    static constexpr int mostThreads = 1024;
    option("-j,--jobs", "N", "How many threads to use (default: one a core)", [](const QString& given) {
        const int count = given.toInt();
        setThreadLimit(std::clamp(count, 1, mostThreads));
        return count > 0;
    });
}

void Flags::settings(SettingWords& words, bool writes)
{
    for (const SettingKey& key : settingKeys()) {
        if (key.onlyForWriting && !writes)
            continue;
        const std::string name = std::string(key.name == std::string("output") ? "-o,--" : "--") + key.name;
        const auto set = [&words, &key](const QStringList& given) {
            const bool isPath = key.kind == SettingKey::Kind::Path && !given.last().isEmpty();
            words[key.name] = isPath ? QStringList{absolutePath(given.last())} : given;
            if (const Result<Settings> checked = settingsFrom(words); !checked)
                throw CLI::ValidationError("--" + checked.error().message.toStdString());
            return true;
        };
        const auto setSwitch = [set](std::int64_t count) { set({count > 0 ? "true" : "false"}); };
        const auto setList = [set](const std::vector<std::string>& given) { set(toList(given)); };
        if (key.kind == SettingKey::Kind::Switch)
            m_app.add_flag_function(name + ",!--no-" + key.name, setSwitch, key.help);
        else if (key.kind == SettingKey::Kind::List)
            m_app.add_option_function<std::vector<std::string>>(name, setList, key.help)
                ->type_name(key.placeholder)
                ->allow_extra_args(false);
        else
            option(name, key.placeholder, key.help, [set](const QString& given) { return set({given}); });
        m_app.get_options().back()->group("Settings, which tile13.toml can hold too");
    }
}

} // namespace tile13::cli
