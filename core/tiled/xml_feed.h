#pragma once

#include <QIODevice>

#include <optional>

namespace tile13::tiled {

/// Hands a file to an XML reader a little at a time. The cells of a layer are most of a map and have no markup, so
/// once the reader has found their element, they can be taken from here without its decoding them.
class XmlFeed : public QIODevice {
public:
    explicit XmlFeed(QByteArray bytes);

    /// All the text of the <data> or <chunk> that the reader has just started, if that is long and plain.
    /// The reader then gets only its last line.
    [[nodiscard]] std::optional<QByteArray> takeText();

    /// What the reader's count of lines lacks.
    [[nodiscard]] int skippedLines() const { return m_skippedLines; }

    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* to, qint64 most) override;
    qint64 writeData(const char* /*from*/, qint64 /*count*/) override { return -1; }

private:
    void findText();

    QByteArray m_bytes;
    qsizetype m_at = 0;
    qsizetype m_textStart = 0; ///< Of the next text that may be taken.
    qsizetype m_textEnd = 0;
    int m_skippedLines = 0;
};

} // namespace tile13::tiled
