#pragma once

#include "core/output/output_folder.h"
#include "core/project/settings.h"

#include <functional>

namespace CLI {
class App;
}

namespace tile13::cli {

/// Two whole numbers around `separator`, or nothing.
[[nodiscard]] std::optional<QPoint> pairFrom(const QString& word, QChar separator);

/// The flags of one command. Each is read into a variable, which must outlive the parsing.
class Flags {
public:
    /// False for a word that is not of the placeholder's form.
    using Accept = std::function<bool(const QString&)>;

    Flags(CLI::App& command, std::function<void()> parser) : m_app(command), m_parser(std::move(parser)) {}

    /// Reads the command line. What is wrong with it, or a request for help, leaves the command by an exception.
    void parse() const { m_parser(); }

    void option(const std::string& names, const char* placeholder, const char* help, const Accept& accept);
    void toggle(const char* name, bool& value, const char* help);
    void number(const char* names, int& value, int least, int most, const char* help);
    void word(const char* names, const char* placeholder, QString& value, const char* help);
    void paths(const char* name, QStringList& value, const char* help);

    template <typename Table, typename Value>
    void choice(const char* name, const char* placeholder, const Table& table, Value& value, const char* help)
    {
        option(name, placeholder, help, [&table, &value](const QString& given) {
            const std::optional<Value> chosen = valueNamed(table, given);
            value = chosen.value_or(value);
            return chosen.has_value();
        });
    }

    void require(const char* name);
    void exclude(const char* name, const char* other);

    // Those that several commands have.
    void map(QStringList& paths);
    void json(bool& value) { toggle("--json", value, "Print the result as JSON"); }
    void writeMode(WriteMode& mode);
    void threads();
    void settings(SettingWords& words, bool writes = false);

private:
    CLI::App& m_app;
    std::function<void()> m_parser;
};

} // namespace tile13::cli
