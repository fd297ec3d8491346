#include "preview/icons.h"

#include "core/base/text.h"
#include "preview/signal_colours.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

namespace tile13::preview {
namespace {

constexpr int side = 16;

/// Pixel art, as befits the subject: a row a word, with the leftmost pixel in the top bit.
using Bitmap = std::array<std::uint16_t, side>;

struct Drawing {
    Bitmap ink;
    Bitmap accent;
};

/// Makes a drawing of rows in which # is ink and + the accent. Rows that are left out are blank, above and below.
constexpr Drawing drawn(std::initializer_list<std::string_view> rows)
{
    Drawing drawing{};
    std::size_t y = (side - rows.size()) / 2;
    for (const std::string_view row : rows) {
        for (std::size_t x = 0; x < row.size(); ++x)
            if (row[x] != ' ')
                (row[x] == '#' ? drawing.ink : drawing.accent)[y] |= 0x8000U >> x;
        ++y;
    }
    return drawing;
}

// clang-format off
constexpr std::array<Named<Drawing>, 17> drawings{{
    {"viewExported", drawn({" ############## ",
                            " #            # ",
                            " #         ++ # ",
                            " #         ++ # ",
                            " #   ++       # ",
                            " #  ++++      # ",
                            " # ++++++++++ # ",
                            " # ++++++++++ # ",
                            " #            # ",
                            " ############## ",
                            "      ####      ",
                            "    ########    "})},
    {"viewAsIs", drawn({"  ########      ",
                        "  #      ##     ",
                        "  #      # #    ",
                        "  #      #  #   ",
                        "  #      #####  ",
                        "  #          #  ",
                        "  # ++++++++ #  ",
                        "  #          #  ",
                        "  # ++++++++ #  ",
                        "  #          #  ",
                        "  # +++++    #  ",
                        "  #          #  ",
                        "  #          #  ",
                        "  ############  "})},
    {"viewTiled", drawn({"           ###  ",
                         "          ##### ",
                         "         # #### ",
                         "        #   ##  ",
                         "       #    #   ",
                         "      #    #    ",
                         "     #    #     ",
                         "    #    #      ",
                         "   #    #       ",
                         "  ++   #        ",
                         "  +++ #         ",
                         " +++++          ",
                         " +++++          ",
                         " +++            "})},
    {"blocks", drawn({" ############## ",
                      " #+++++#++++++# ",
                      " #+++++#++++++# ",
                      " #+++++#++++++# ",
                      " ############## ",
                      " #++#++++++#++# ",
                      " #++#++++++#++# ",
                      " #++#++++++#++# ",
                      " ############## ",
                      " #+++++#++++++# ",
                      " #+++++#++++++# ",
                      " #+++++#++++++# ",
                      " ############## "})},
    {"gids", drawn({" ############## ",
                    " #            # ",
                    " #            # ",
                    " #  ++  ++++  # ",
                    " # +++     ++ # ",
                    " #  ++     ++ # ",
                    " #  ++   +++  # ",
                    " #  ++     ++ # ",
                    " #  ++     ++ # ",
                    " # ++++ ++++  # ",
                    " #            # ",
                    " #            # ",
                    " ############## "})},
    {"grid", drawn({" #############  ",
                    " #   #   #   #  ",
                    " #   #   #   #  ",
                    " #   #   #   #  ",
                    " #############  ",
                    " #   #+++#   #  ",
                    " #   #+++#   #  ",
                    " #   #+++#   #  ",
                    " #############  ",
                    " #   #   #   #  ",
                    " #   #   #   #  ",
                    " #   #   #   #  ",
                    " #############  "})},
    {"objects", drawn({"   #+++         ",
                       "   #++++++      ",
                       "   #+++++++++   ",
                       "   #+++++++++++ ",
                       "   #+++++++++   ",
                       "   #++++++      ",
                       "   #+++         ",
                       "   #            ",
                       "   #            ",
                       "   #            ",
                       "   #            ",
                       "   #            ",
                       " #####          "})},
    {"shapes", drawn({"            +++ ",
                      "            +++ ",
                      "            +++ ",
                      "           # #  ",
                      "          #  #  ",
                      "         #   #  ",
                      "        #    #  ",
                      "       #     #  ",
                      "      #      #  ",
                      "     #       #  ",
                      "    #        #  ",
                      " +++        +++ ",
                      " +++########+++ ",
                      " +++        +++ "})},
    {"difference", drawn({"          ++    ",
                          "         ++     ",
                          "         ++     ",
                          "  ######++####  ",
                          "  ######++####  ",
                          "       ++       ",
                          "       ++       ",
                          "  ####++######  ",
                          "  ####++######  ",
                          "     ++         ",
                          "     ++         ",
                          "    ++          "})},
    {"wholeLevel", drawn({"################",
                          "#              #",
                          "# +++++++      #",
                          "# +     +      #",
                          "# +     +      #",
                          "# +     +   #  #",
                          "# +++++++  ### #",
                          "#         ######",
                          "#   ##   #######",
                          "################"})},
    {"zoomIn", drawn({"    #####       ",
                      "  ##     ##     ",
                      "  #   +   #     ",
                      " #    +    #    ",
                      " #    +    #    ",
                      " # +++++++ #    ",
                      " #    +    #    ",
                      " #    +    #    ",
                      "  #   +   #     ",
                      "  ##     ###    ",
                      "    ##### ###   ",
                      "           ###  ",
                      "            ### ",
                      "             ## "})},
    {"zoomOut", drawn({"    #####       ",
                       "  ##     ##     ",
                       "  #       #     ",
                       " #         #    ",
                       " #         #    ",
                       " # +++++++ #    ",
                       " #         #    ",
                       " #         #    ",
                       "  #       #     ",
                       "  ##     ###    ",
                       "    ##### ###   ",
                       "           ###  ",
                       "            ### ",
                       "             ## "})},
    {"walk", drawn({"       ##       ",
                    "      ####      ",
                    "     ######     ",
                    "                ",
                    "   #        #   ",
                    "  ##  ++++  ##  ",
                    " ###  ++++  ### ",
                    " ###  ++++  ### ",
                    "  ##  ++++  ##  ",
                    "   #        #   ",
                    "                ",
                    "     ######     ",
                    "      ####      ",
                    "       ##       "})},
    {"jump", drawn({"        ++++    ",
                    "        ++++    ",
                    "     ## ++++    ",
                    "    #   ++++    ",
                    "                ",
                    "   #            ",
                    "   #            ",
                    "         ###### ",
                    "  #      ###### ",
                    "  #      ###### ",
                    "         ###### ",
                    " ############## ",
                    " ############## "})},
    {"export", drawn({" #############  ",
                      " #  #     # # # ",
                      " #  #   # # # # ",
                      " #  #   # # # # ",
                      " #  #######   # ",
                      " #            # ",
                      " #            # ",
                      " #  ++++++++  # ",
                      " #  ++++++++  # ",
                      " #  ++++++++  # ",
                      " #  ++++++++  # ",
                      " #  ++++++++  # ",
                      " ############## "})},
    {"exportAll", drawn({"    ########### ",
                         "              # ",
                         "              # ",
                         " ##########   # ",
                         " # #    #  #  # ",
                         " # #  # #  #  # ",
                         " # ######  #  # ",
                         " #         #  # ",
                         " # +++++++ #  # ",
                         " # +++++++ #  # ",
                         " # +++++++ #  # ",
                         " # +++++++ #    ",
                         " ###########    "})},
    {"run", drawn({"   ++           ",
                   "   ++++         ",
                   "   ++++++       ",
                   "   ++++++++     ",
                   "   ++++++++++   ",
                   "   +++++++++++  ",
                   "   +++++++++++  ",
                   "   ++++++++++   ",
                   "   ++++++++     ",
                   "   ++++++       ",
                   "   ++++         ",
                   "   ++           "})},
}};
// clang-format on

class PixelIcon : public QIconEngine {
public:
    explicit PixelIcon(const Drawing& drawing) : m_drawing(drawing) {}

    [[nodiscard]] QIconEngine* clone() const override { return new PixelIcon(m_drawing); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette palette = QGuiApplication::palette();
        const bool isOff = mode == QIcon::Disabled;
        const QColor ink = palette.color(isOff ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        const QColor accent = isOff ? ink : colourOf(Severity::Note, palette);
        if (m_picture.size() != size || m_colours != std::pair(ink, accent)) {
            m_picture = rendered(size, ink, accent);
            m_colours = {ink, accent};
        }
        return m_picture;
    }

private:
    /// Enlarged by whole pixels only, with a margin for the rest.
    [[nodiscard]] QPixmap rendered(QSize size, QColor ink, QColor accent) const
    {
        const int scale = std::max(1, std::min(size.width(), size.height()) / side);
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.translate(QPoint(size.width() - (side * scale), size.height() - (side * scale)) / 2);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                if (const unsigned bit = 0x8000U >> x; ((m_drawing.ink[y] | m_drawing.accent[y]) & bit) != 0)
                    painter.fillRect(x * scale, y * scale, scale, scale, (m_drawing.ink[y] & bit) != 0 ? ink : accent);
        return picture;
    }

    Drawing m_drawing;
    QPixmap m_picture;
    std::pair<QColor, QColor> m_colours;
};

} // namespace

QIcon iconNamed(const QString& name)
{
    const std::optional<Drawing> drawing = valueNamed(drawings, name);
    return drawing ? QIcon(new PixelIcon(*drawing)) : QIcon();
}

} // namespace tile13::preview
