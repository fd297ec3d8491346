#include "core/base/parallel.h"
#include "preview/qt_image.h"
#include "tests/support/dice.h"
#include "tests/support/workspace.h"

#include <QStandardPaths>
#include <QThread>

namespace tile13::test {
namespace {

using view::View;

/// Maps that mix what Tiled 1.8 can draw, in few enough colours to be exact.
class RandomMap : public Workspace, public testing::WithParamInterface<int> {
protected:
    void generate(bool translucent)
    {
        m_translucent = translucent;
        m_cells = {m_dice.between(1, 12), m_dice.between(1, 9)};
        m_tile = {m_dice.between(2, 9), m_dice.between(2, 9)};
        QString body;
        for (int count = m_dice.between(1, 6); count > 0; --count)
            body += m_dice.oneIn(4) ? collection() : sheet();
        const int layers = m_dice.between(1, 5);
        const int split = m_dice.between(0, layers);
        for (int index = 0; index < layers; ++index) {
            const QString one = m_dice.oneIn(6) ? imageLayer() : tileLayer();
            body += (index == split ? "<objectgroup/>" : "") +
                    (m_dice.oneIn(4) ? "<group " + style() + '>' + one + "</group>" : one);
        }
        write("map.tmx",
              mapXml(m_cells, body,
                     text("renderorder='{}'", m_dice.among({"right-down", "right-up", "left-down", "left-up"})),
                     m_tile));
    }

    /// In DAC steps. A pixel that only one of the two has counts as the most.
    static int largestDifference(const QImage& one, const QImage& other)
    {
        int largest = one.size() == other.size() ? 0 : 255;
        forEachCell(one.rect() & other.rect(), [&](Cell at) {
            const QRgb a = qPremultiply(one.pixel(at.point()));
            const QRgb b = qPremultiply(other.pixel(at.point()));
            for (const int shift : {0, 8, 16, 24})
                largest = std::max(largest, std::abs(static_cast<int>((a >> shift & 255) / 4) -
                                                     static_cast<int>((b >> shift & 255) / 4)));
        });
        return largest;
    }

private:
    QString image(QSize size)
    {
        QImage art(size, QImage::Format_ARGB32);
        const int holes = m_dice.among({2, 5, 10'000});
        forEachCell(art.rect(), [&](Cell at) {
            const QRgb alpha = m_translucent && m_dice.oneIn(5) ? 0x60FFFFFF : 0xFFFFFFFF;
            art.setPixel(at.point(), m_dice.oneIn(holes) ? 0 : colourOf(m_dice.between(1, 12) * 37) & alpha);
        });
        const QString name = text("art{}.png", ++m_images);
        write(name, m_dice.oneIn(3) ? indexed(art) : art);
        return text("<image source='{}'{}/>", name,
                    m_dice.oneIn(5) ? text(" trans='{:06x}'", colourOf(37) & 0xFFFFFF) : QString());
    }

    QSize tileSize() { return m_dice.oneIn(3) ? QSize{m_dice.between(1, 20), m_dice.between(1, 20)} : m_tile; }

    QString tileset(const QString& attributes, QString inside, int count)
    {
        if (m_dice.oneIn(5))
            inside.prepend(text("<tileoffset x='{}' y='{}'/>", m_dice.between(-5, 5), m_dice.between(-5, 5)));
        return text("<tileset firstgid='{}' name='T' {}>{}</tileset>", std::exchange(m_nextGid, m_nextGid + count),
                    attributes, inside);
    }

    QString sheet()
    {
        const QSize tile = tileSize();
        const int margin = m_dice.among({0, 0, 1, 3});
        const int spacing = m_dice.among({0, 0, 1, 2});
        const QString art =
            image({margin + (3 * tile.width()) + (2 * spacing), margin + (2 * tile.height()) + spacing});
        const QString animation = m_dice.oneIn(4) ? "<tile id='1'><animation><frame tileid='4' duration='99'/><frame "
                                                    "tileid='1' duration='99'/></animation></tile>"
                                                  : "";
        return tileset(text("tilewidth='{}' tileheight='{}' margin='{}' spacing='{}'", tile.width(), tile.height(),
                            margin, spacing),
                       art + animation, 6);
    }

    QString collection()
    {
        QString tiles;
        for (int id = 0; id < 3; ++id)
            tiles += text("<tile id='{}'>{}</tile>", id, image(tileSize()));
        return tileset("tilewidth='20' tileheight='20'", tiles, 3);
    }

    QString style()
    {
        QString attributes = m_dice.oneIn(10) ? "visible='0' " : "";
        if (m_dice.oneIn(4))
            attributes += text("offsetx='{}' offsety='{}' ", m_dice.between(0, 40) / 5.0, m_dice.between(0, 9));
        if (m_dice.oneIn(8))
            attributes += "tintcolor='#ff80c0' ";
        if (m_translucent && m_dice.oneIn(3))
            attributes += text("opacity='0.{}' ", m_dice.between(1, 9));
        return attributes;
    }

    QString tileLayer()
    {
        const bool flips = m_dice.oneIn(2);
        QStringList gids;
        for (int i = 0; i < areaOf(m_cells); ++i) {
            const unsigned bits = flips ? static_cast<unsigned>(m_dice.between(0, 7)) << 29 : 0;
            gids << QString::number(m_dice.oneIn(3) ? 0 : m_dice.between(1, m_nextGid - 1) | bits);
        }
        return layerXml(gids.join(','), text("width='{}' height='{}' {}", m_cells.width(), m_cells.height(), style()));
    }

    QString imageLayer()
    {
        const int repeats = m_dice.between(0, 3);
        const QString attributes = style();
        return text("<imagelayer repeatx='{}' repeaty='{}' {}>{}</imagelayer>", repeats % 2, repeats / 2, attributes,
                    image(tileSize()));
    }

    Dice m_dice{GetParam()};
    bool m_translucent = false;
    QSize m_cells;
    QSize m_tile;
    int m_nextGid = 1;
    int m_images = 0;
};

TEST_P(RandomMap, TheEnginesPictureOfTheExportIsTiledsView)
{
    generate(false);
    const QImage expected = at6Bits(picture(View::Tiled));
    for (const char* dialect : {"source", "manual"}) {
        // The manual's engine stacks the halves the other way round.
        ASSERT_TRUE(
            exportMap({{"engine", {dialect}}, {"swap-halves", {dialect == std::string("manual") ? "true" : "false"}}})
                .succeeded());
        EXPECT_EQ(exportedPicture("MAP", dialect), expected) << dialect;
    }
}

TEST_P(RandomMap, TheRuntimesPictureIsTiledsViewAtAnyTime)
{
    generate(false);
    const SettingWords flags{{"target", {"t13"}}, {"swap-halves", {"false"}}};
    for (const int time : {0, 98, 99, 200}) {
        const auto drawn = [&](View view) {
            Image image = orFail(view::render(look(view, flags), {.milliseconds = time, .full = true}));
            if (image.isIndexed())
                image.table.front() = {};
            return at6Bits(preview::toQImage(image));
        };
        EXPECT_EQ(drawn(View::Export), drawn(View::Tiled)) << time;
    }
}

TEST_P(RandomMap, TiledsViewIsWhatTiledsOwnRasterizerDraws)
{
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    const bool translucent = GetParam() % 2 == 0;
    generate(translucent);
    // Ours comes first: after a QProcess, ThreadSanitizer no longer sees this thread's locks.
    const QImage ours = picture(View::Tiled);
    ASSERT_EQ(run("tmxrasterizer", {"--no-smoothing", "map.tmx", "tiled.png"}).status, 0);
    EXPECT_LE(largestDifference(ours, QImage(path("tiled.png")).copy(ours.rect())), translucent ? 1 : 0);
}

TEST_P(RandomMap, TheBytesDoNotDependOnTheNumberOfThreads)
{
    generate(true);
    setThreadLimit(4);
    ASSERT_TRUE(exportMap().succeeded());
    const auto parallel = contents("out");
    QDir(path("out")).removeRecursively();
    setThreadLimit(1);
    exportMap();
    setThreadLimit(QThread::idealThreadCount());
    EXPECT_EQ(contents("out"), parallel);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomMap, testing::Range(0, 40)); // NOLINT: GoogleTest's macro

} // namespace
} // namespace tile13::test
