#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

/// What --tile-data writes, as Tiled's own format reads it back.
class TileDataInTmx : public Workspace {
protected:
    static QString animated(int id, const QList<std::pair<int, int>>& frames)
    {
        QString xml;
        for (const auto& [tile, milliseconds] : frames)
            xml += text("<frame tileid='{}' duration='{}'/>", tile, milliseconds);
        return text("<tile id='{}'><animation>{}</animation></tile>", id, xml);
    }

    void writeTiles(QSize cells, const QString& tiles, const QString& layers) const
    {
        write("map.tmx",
              mapXml(cells, tilesetXml("tiles.png", 1, "name='T' tilewidth='8' tileheight='8'", tiles) + layers));
    }

    [[nodiscard]] tiled::Map exported(const char* mode) const
    {
        EXPECT_THAT(exportMap({{"tile-data", {"true"}}, {"tiles", {mode}}}).problems, IsEmpty());
        return orFail(readMap("out/MAP.TMX"));
    }

    [[nodiscard]] QRgb exportedAt(QPoint pixel, int milliseconds) const
    {
        const Image frame = view::drawFrame(look(view::View::Tiled, {}, "out/MAP.TMX"),
                                            {.area = {pixel, QSize(1, 1)}, .milliseconds = milliseconds});
        const Rgba colour = frame.pixels.at(0, 0);
        return qRgb(colour.r, colour.g, colour.b);
    }
};

TEST_F(TileDataInTmx, TilesOfOnePictureStayApartWhereTheirDataDiffers)
{
    write("tiles.png", sheetOf({1, 1}, {32, 8}));
    writeTiles({3, 1},
               "<tile id='1' type='Lava'><properties><property name='harm' type='int' value='3'/></properties></tile>",
               layerXml("1,2,3"));
    for (const char* mode : {"keep", "bake"}) {
        const tiled::Map map = exported(mode);
        EXPECT_EQ(map.detailsOf(map.layers[0].gidAt({0, 0})), nullptr);
        const tiled::Tile* lava = map.detailsOf(map.layers[0].gidAt({1, 0}));
        ASSERT_NE(lava, nullptr);
        EXPECT_EQ(lava->type, "Lava");
        EXPECT_EQ(lava->properties.at(0).value, "3");
    }
    exportMap();
    EXPECT_THAT(read("out/MAP.TMX"), Not(Mentions("Lava")));
}

TEST_F(TileDataInTmx, AnAnimationKeepsItsFramesAndTheirTimes)
{
    writeTiles({1, 1}, animated(0, {{0, 100}, {4, 50}}), layerXml("1"));
    for (const char* mode : {"keep", "bake"}) {
        static_cast<void>(exported(mode));
        EXPECT_EQ(exportedAt({}, 99), colourOf(1));
        EXPECT_EQ(exportedAt({}, 100), colourOf(5));
        EXPECT_EQ(exportedAt({}, 150), colourOf(1));
    }
}

TEST_F(TileDataInTmx, StackedAnimationsBecomeOne)
{
    writeTiles({2, 1}, animated(0, {{0, 30}, {1, 30}}) + animated(2, {{2, 20}, {3, 20}}),
               layerXml("1,0") + layerXml("3,0", "offsetx='4'"));
    static_cast<void>(exported("auto"));
    for (int time = 5; time < 240; time += 10) {
        EXPECT_EQ(exportedAt({0, 0}, time), colourOf(1 + (time / 30 % 2))) << time;
        EXPECT_EQ(exportedAt({7, 0}, time), colourOf(3 + (time / 20 % 2))) << time;
    }
}

} // namespace

} // namespace tile13::test
