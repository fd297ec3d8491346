#pragma once

#include "core/base/problem.h"
#include "core/tiled/gid.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace tile13::tiled {

inline constexpr int maxNesting = 256;

struct Attribute {
    QString name;
    QString value;
};

/// One element of a TMX, TSX or TX file. XML and JSON are both read into these, and TMX is written from them.
struct Element {
    QString name;
    std::vector<Attribute> attributes; ///< In file order, which matters to the engine.
    std::vector<Element> children;
    QString text;
    QByteArray payload;     ///< The text of <data> and <chunk>: it is ASCII, and most of a file.
    std::vector<Gid> cells; ///< Their <tile> children or JSON array, likewise kept small.
    int line = 0;

    [[nodiscard]] const QString* find(const char* attribute) const;
    [[nodiscard]] bool has(const char* attribute) const { return find(attribute) != nullptr; }
    [[nodiscard]] const Element* child(const char* childName) const;
    [[nodiscard]] std::vector<const Element*> all(const char* childName) const;

    // These fail, with the line, on a value of the wrong kind, and on a missing one that has no fallback.
    [[nodiscard]] QString string(const char* attribute, const QString& fallback = {}) const;
    [[nodiscard]] double real(const char* attribute, std::optional<double> fallback = {}) const;
    [[nodiscard]] int integer(const char* attribute, std::optional<int> fallback = {}) const;
    [[nodiscard]] int integerFrom(int least, const char* attribute, std::optional<int> fallback = {}) const;
    [[nodiscard]] bool flag(const char* attribute, bool fallback) const;

    template <typename Table>
    [[nodiscard]] auto choice(const char* attribute, const Table& table) const
    {
        const auto value = valueNamed(table, string(attribute, table[0].name));
        if (!value)
            failAttribute(attribute, "a value that Tiled writes");
        return *value;
    }

    /// Replaces the attribute, or adds it at the end.
    Element& set(const QString& attribute, const QString& value);
    Element& set(const QString& attribute, std::int64_t value) { return set(attribute, QString::number(value)); }
    Element& add(Element element) { return children.emplace_back(std::move(element)); }

    [[noreturn]] void fail(ProblemKind kind, const QString& message, const QString& help = {}) const;
    [[noreturn]] void failAttribute(const char* attribute, const QString& expected) const;
};

/// The shortest decimal form, without an exponent.
[[nodiscard]] QString numberText(double number);
[[nodiscard]] QString pointsText(std::span<const QPointF> points);

} // namespace tile13::tiled
