#include "core/project/settings_file.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <sstream>

namespace tile13 {
namespace {

using Kind = SettingKey::Kind;

constexpr int formatVersion = 1;

[[noreturn]] void failAt(const toml::source_region& place, const QString& message, const QString& help = {})
{
    tile13::failAt(static_cast<int>(place.begin.line), ProblemKind::BadSetting, message, help);
}

toml::table parse(const QString& content)
{
    // toml++ recurses once for each part of a dotted key, with no limit of its own.
    constexpr qsizetype mostCharacters = 16'000;
    if (content.size() > mostCharacters)
        fail(ProblemKind::PastLimit, text("the file has more than {} characters", grouped(mostCharacters)));
    try {
        return toml::parse(content.toStdString());
    } catch (const toml::parse_error& error) {
        failAt(error.source(), text("not valid TOML: {}", error.description()),
               "the file must be UTF-8, and a path with backslashes needs 'single quotes'");
    }
}

const char* formOf(const SettingKey& key)
{
    if (key.kind == Kind::Switch)
        return "true or false";
    return key.kind == Kind::Number ? "a whole number" : "text in quotes";
}

QStringList wordsOf(const toml::node& value, const SettingKey& key)
{
    if (const toml::array* list = value.as_array(); list && key.kind == Kind::List) {
        QStringList words;
        for (const toml::node& item : *list)
            words += wordsOf(item, key);
        return words;
    }
    if (const auto* word = value.as_string())
        return {QString::fromStdString(word->get())};
    if (const auto* on = value.as_boolean(); on && key.kind == Kind::Switch)
        return {on->get() ? "true" : "false"};
    if (const auto* number = value.as_integer(); number && (key.kind == Kind::List || key.kind == Kind::Number))
        return {QString::number(number->get())};
    failAt(value.source(), text("{} takes {}", key.name, formOf(key)));
}

SettingWords readWords(const File& file)
{
    const toml::table table = parse(decodeText(file.bytes));
    if (const toml::node* format = table.get("format"); format && format->value<int>() != formatVersion)
        failAt(format->source(), text("this tile13 reads only format = {}", formatVersion),
               format->is_integer() ? "upgrade tile13" : "write the number without quotes");

    SettingWords words;
    for (const auto& [name, value] : table) {
        const SettingKey* key = findSettingKey(QString::fromUtf8(name.str()));
        if (!key && name.str() == "format")
            continue;
        if (!key)
            failAt(name.source(), text("there is no setting \"{}\"", name.str()),
                   "tile13 export --help lists them under Settings");
        QStringList& own = words[key->name] = wordsOf(value, *key);
        if (key->kind == Kind::Path && !own.first().isEmpty())
            own = {pathBeside(file.path, own.first())};
        if (const Result<Settings> checked = settingsFrom({{key->name, own}}); !checked)
            failAt(value.source(), checked.error().message);
    }
    return words;
}

QString tomlText(const SettingKey& key, const QStringList& words, const QDir& folder)
{
    QString word = words.value(0);
    if (key.kind == Kind::Switch || key.kind == Kind::Number)
        return word;
    const toml::array list = mapped<toml::array>(words, &QString::toStdString);
    const toml::value one(
        (key.kind == Kind::Path && !word.isEmpty() ? folder.relativeFilePath(word) : word).toStdString());
    const toml::node& node = key.kind == Kind::List ? static_cast<const toml::node&>(list) : one;
    std::ostringstream out;
    out << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(out.str());
}

/// toml++ counts lines, and characters within them, from 1.
qsizetype offsetOf(const QString& content, toml::source_position position)
{
    qsizetype offset = 0;
    for (toml::source_index line = 1; line < position.line; ++line)
        offset = content.indexOf('\n', offset) + 1;
    for (toml::source_index column = 1; column < position.column && offset < content.size(); ++column)
        offset += content[offset].isHighSurrogate() ? 2 : 1;
    return offset;
}

/// A comment on the key's line stays.
void dropKey(QString& content, const QString& key)
{
    const toml::table table = parse(content);
    const auto entry = table.find(key.toStdString());
    if (entry == table.end())
        return;
    const qsizetype start = offsetOf(content, entry->first.source().begin);
    const qsizetype end = offsetOf(content, entry->second.source().end);
    static const QRegularExpression rest(R"(^[ \t]*(\r?\n)?)");
    content.remove(start, end - start + rest.match(content.mid(end)).capturedLength());
}

} // namespace

SettingWords SettingsFile::under(const SettingWords& flags) const
{
    SettingWords merged = words;
    merged.insert(flags);
    return merged;
}

Result<SettingsFile> findSettingsFile(const QString& mapPath, Inputs& inputs)
{
    return attempt(mapPath, [&]() -> SettingsFile {
        const QString beside = pathBeside(absolutePath(mapPath), settingsFileName);
        for (QString path = beside, previous; path != previous;
             previous = std::exchange(path, pathBeside(QFileInfo(path).path(), settingsFileName)))
            if (const std::optional<File> file = inputs.findExactly(path))
                return {file->path, true, inFile(file->path, [&] { return readWords(*file); })};
        return {beside};
    });
}

Result<void> saveSettings(const QString& path, const SettingWords& words, const QStringList& dropped)
{
    return attempt(path, [&] {
        QString content =
            QFileInfo::exists(path) ? decodeText(orFail(readFile(path))) : text("format = {}\n", formatVersion);
        const QString newline = content.contains("\r\n") ? "\r\n" : "\n";
        for (const SettingKey& key : settingKeys()) {
            if (!words.contains(key.name))
                continue;
            const QString value = tomlText(key, words[key.name], QFileInfo(path).dir());
            const toml::table table = parse(content);
            if (const toml::node* old = table.get(key.name)) {
                const qsizetype start = offsetOf(content, old->source().begin);
                content.replace(start, offsetOf(content, old->source().end) - start, value);
            } else {
                content += text("{}{} = {}{}", content.isEmpty() || content.endsWith('\n') ? QString() : newline,
                                key.name, value, newline);
            }
        }
        for (const QString& key : dropped)
            dropKey(content, key);
        const File updated{path, content.toUtf8()};
        readWords(updated); // Fails rather than write what could not be read back.
        orFail(saveFile(path, updated.bytes));
    });
}

} // namespace tile13
