#include "core/targets/t13/loaded_level.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

class T13Target : public Workspace {
protected:
    T13Target() { write("tile13.toml", "target = 't13'"); }

    /// What the runtime makes of the exported file.
    [[nodiscard]] t13::LoadedLevel level(const QString& stem = "MAP") const
    {
        EXPECT_TRUE(exportMap().succeeded());
        return t13::LoadedLevel::load(read("out/" + stem + ".T13")).value();
    }

    /// The colours of some pixels of a screen, with 0 where nothing is drawn.
    static QList<QRgb> shown(const t13::LoadedLevel& level, QPoint screen, int milliseconds,
                             const QList<QPoint>& pixels)
    {
        IndexedImage frame(screenSize);
        for (const Half half : drawingOrder)
            level.draw(frame, half, {screen, screen, milliseconds});
        QList<QRgb> colours;
        for (const QPoint pixel : pixels) {
            const int index = toInt(frame[Cell::at(pixel)]);
            const Rgba colour = toRgba(level.paletteAt(milliseconds)[index]);
            colours << (index == 0 ? 0 : qRgb(colour.r, colour.g, colour.b));
        }
        return colours;
    }

    static QString textOf(const t13::LoadedLevel& level, T13Text text)
    {
        std::array<char, 64> buffer{};
        t13CopyText(level.runtime(), text, buffer.data(), buffer.size());
        return buffer.data();
    }

    static QString propertyOf(const t13::LoadedLevel& level, const T13Data& data, const char* name)
    {
        T13Property property;
        return t13FindProperty(level.runtime(), &data, name, &property) ? textOf(level, property.text) : "missing";
    }

    static QString separate()
    {
        return "<properties><property name='separate' type='bool' value='true'/></properties>";
    }
};

TEST_F(T13Target, NeighboursOfOneParallaxShareAPlaneUnlessSeparate)
{
    writeMap({2, 1}, layerXml("1,1", "name='Far' parallaxx='0.5'") + layerXml("2,0", "name='Hills' parallaxx='0.5'") +
                         layerXml("3,3", "name='Ground'") + layerXml("0,4", "name='Grass'") +
                         layerXml("0,0", "name='Coins'", separate()) + layerXml("5,0", "name='Signs'") +
                         "<objectgroup/>" + layerXml("0,6", "name='Leaves'"));
    const t13::LoadedLevel loaded = level();
    QStringList planes;
    for (int plane = 0; plane < loaded.planeCount(); ++plane)
        planes << textOf(loaded, loaded.planeAt(plane).name);
    EXPECT_THAT(planes, ElementsAre("Far", "Ground", "Coins", "Signs", "Leaves"));
    EXPECT_EQ(loaded.planeAt(4).half, T13HalfFront);
}

TEST_F(T13Target, APlaneMovesByTiledsFormulaRoundedDown)
{
    // With the screen at 33, its centre is 13 past the origin, and 0.7 of that is 9.1: the tile is at 8 * 5 + 2 + 9
    // - 33.
    writeMap({60, 1}, layerXml(repeatedCsv(60, [](int i) { return i == 5; }), "parallaxx='0.3' offsetx='2'"),
             "parallaxoriginx='180'");
    EXPECT_THAT(shown(level(), {33, 0}, 0, {{17, 0}, {18, 0}, {25, 0}, {26, 0}}),
                ElementsAre(0, colourOf(1), colourOf(1), 0));
}

TEST_F(T13Target, ARepeatingImageWrapsAtItsOwnWidthAndAStillOneStaysOnTheScreen)
{
    write("strip.png", sheetOf({3, 1}, {37, 4}, 20));
    write("sky.png", sheetOf({2, 1}, {160, 200}, 30));
    writeMap({100, 1}, "<imagelayer parallaxx='0' parallaxy='0'><image source='sky.png'/></imagelayer><imagelayer "
                       "repeatx='1' offsetx='5'><image source='strip.png'/></imagelayer>");
    EXPECT_THAT(shown(level(), {400, 0}, 0, {{48, 0}, {49, 3}, {86, 0}, {159, 4}, {160, 4}}),
                ElementsAre(colourOf(22), colourOf(20), colourOf(21), colourOf(30), colourOf(31)));
}

TEST_F(T13Target, StackedAnimationsOfUnrelatedPeriodsStayExact)
{
    const auto frames = [](int id, int milliseconds) {
        return text("<tile id='{0}'><animation><frame tileid='{0}' duration='{2}'/><frame tileid='{1}' "
                    "duration='{2}'/></animation></tile>",
                    id, id + 1, milliseconds);
    };
    write("map.tmx",
          mapXml({2, 1}, tilesetXml("tiles.png", 1, "tilewidth='8' tileheight='8'", frames(0, 997) + frames(2, 1009)) +
                             layerXml("1,0") + layerXml("3,0", "offsetx='4'")));
    const t13::LoadedLevel loaded = level();
    for (const int time : {0, 996, 997, 1009, 1994, 502'489, 2'011'945})
        EXPECT_THAT(shown(loaded, {}, time, {{0, 0}, {7, 0}, {11, 0}}),
                    ElementsAre(colourOf(1 + (time / 997 % 2)), colourOf(3 + (time / 1009 % 2)),
                                colourOf(3 + (time / 1009 % 2))))
            << time;
    EXPECT_LT(read("out/MAP.T13").size(), 2'500);
}

TEST_F(T13Target, TakingATranslucentCoinAwayLeavesWhatWasBehindIt)
{
    write("black.png", imageOf({8, 8}, QList<QRgb>(64, qRgba(0, 0, 0, 85))));
    writeMap({1, 1}, tilesetXml("black.png", 17) + layerXml("15") + layerXml("17", "", separate()));
    const t13::LoadedLevel loaded = level();
    EXPECT_THAT(shown(loaded, {}, 0, {{0, 0}}), ElementsAre(qRgb(170, 8, 170)));
    const Rgba ground = toRgba(loaded.paletteAt(0)[toInt(loaded.pictureOf(loaded.tileAt(0, {})).at(0, 0))]);
    EXPECT_EQ(qRgb(ground.r, ground.g, ground.b), colourOf(15));
}

TEST_F(T13Target, ACycleMovesOnlyTheArtThatHasItsIndices)
{
    QImage strip(8, 8, QImage::Format_Indexed8);
    strip.setColorTable({0, colourOf(1), colourOf(2), colourOf(3), colourOf(2)});
    strip.fill(4);
    strip.setPixel(0, 0, 2);
    write("tiles.png", strip);
    for (const auto& [cycle, after] : {std::pair("1-3@100", 1), std::pair("3-1@100", 3)}) {
        writeMap({1, 1}, text("<properties><property name='cycle' value='{}'/></properties>", cycle) + layerXml("1"));
        EXPECT_THAT(shown(level(), {}, 99, {{0, 0}}), ElementsAre(colourOf(2)));
        EXPECT_THAT(shown(level(), {}, 100, {{0, 0}, {1, 0}}), ElementsAre(colourOf(after), colourOf(2)));
    }
    EXPECT_THAT(namesOf(exportMap({{"reserve", {"3-9"}}}).problems), Contains("bad-cycle"));
    writeMap({1, 1}, "<properties><property name='cycle' value='night'/></properties>");
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("bad-cycle"));
}

TEST_F(T13Target, StackedTilesPoolTheirDataAndBlocksKeepTheirTypes)
{
    write("map.tmx",
          mapXml({1, 1}, tilesetXml("tiles.png", 1, "tilewidth='8' tileheight='8'",
                                    "<tile id='0' type='Ice'><properties><property name='grip' value='1'/><property "
                                    "name='cold' value='yes'/></properties></tile>"
                                    "<tile id='1'><properties><property name='grip' value='9'/></properties></tile>") +
                             layerXml("1") + layerXml("2") + layerXml("2", "", markedAsBlocks)));
    const t13::LoadedLevel loaded = level();
    T13Data data;
    ASSERT_TRUE(t13TileData(loaded.runtime(), static_cast<unsigned>(loaded.tileAt(0, {})), &data));
    EXPECT_EQ(textOf(loaded, data.className), "Ice");
    EXPECT_EQ(propertyOf(loaded, data, "grip"), "9");
    EXPECT_EQ(propertyOf(loaded, data, "cold"), "yes");
    EXPECT_EQ(loaded.blockAt({}), 2);
}

TEST_F(T13Target, AnObjectHasItsSpriteAsItShowsAndItsDoorNamesAT13)
{
    write("wide.png", sheetOf({2, 1}, {2, 2}, 40));
    writeCell("next level.tmx", 1);
    writeMap({4, 4},
             "<tileset firstgid='17'><tile id='0'><image source='wide.png'/></tile></tileset><objectgroup name='Exits'>"
             "<object id='7' name='a &amp; b' gid='2147483665' x='3' y='20' width='12' "
             "height='6'><properties><property name='to' type='file' value='next level.tmx'/>"
             "<property name='key' type='class'><properties><property name='count' type='int' "
             "value='2'/></properties></property></properties></object></objectgroup>");
    const t13::LoadedLevel loaded = level();
    T13Object object;
    ASSERT_TRUE(t13Object(loaded.runtime(), 0, &object));
    const T13Box box = t13ObjectBox(&object);
    EXPECT_EQ(QRect(box.x, box.y, box.width, box.height), QRect(3, 14, 12, 6));
    EXPECT_EQ(textOf(loaded, object.name), "a & b");
    EXPECT_EQ(propertyOf(loaded, object.data, "to"), "NEXT_LEV.T13");
    EXPECT_EQ(propertyOf(loaded, object.data, "key.count"), "2");

    IndexedImage sprite({12, 6});
    loaded.drawSprite(sprite, object.sprite, {}, {});
    EXPECT_EQ(loaded.paletteAt(0)[toInt(sprite.at(5, 5))].r, qRed(colourOf(41)) / 4);
    EXPECT_EQ(loaded.paletteAt(0)[toInt(sprite.at(6, 0))].r, qRed(colourOf(40)) / 4);
}

TEST_F(T13Target, ASpriteMayBeStretchedOneWayAndSquashedTheOther)
{
    write("quarters.png", sheetOf({2, 2}, {2, 2}, 40));
    writeMap({4, 4}, "<tileset firstgid='17'><tile id='0'><image source='quarters.png'/></tile></tileset>"
                     "<objectgroup><object id='1' gid='17' x='0' y='2' width='10' height='2'/></objectgroup>");
    const t13::LoadedLevel loaded = level();
    IndexedImage sprite({11, 3});
    loaded.drawSprite(sprite, 0, {}, {});
    forEachCell(sprite.rect(), [&](Cell pixel) {
        if (pixel.x == 10 || pixel.y == 2)
            EXPECT_EQ(sprite[pixel], PaletteIndex::Transparent);
        else
            EXPECT_EQ(loaded.paletteAt(0)[toInt(sprite[pixel])].r,
                      qRed(colourOf(40 + (pixel.x / 5) + (2 * pixel.y))) / 4);
    });
}

TEST_F(T13Target, ALevelOverItsMemoryIsRefusedWithWhatCostsMostOrCutUp)
{
    // A hundred different tiles of 4 KB.
    write("many.png", sheetOf({10, 10}, {64, 64}));
    write("map.tmx", mapXml({10, 10},
                            tilesetXml("many.png", 1, "tilewidth='64' tileheight='64'") +
                                layerXml(repeatedCsv(100, [](int i) { return i + 1; })),
                            "", {64, 64}));
    EXPECT_TRUE(exportMap().succeeded());
    EXPECT_THAT(
        describe(exportMap({{"memory", {"250"}}}).problems.at(0)),
        testing::AllOf(Mentions("may have 250"), Mentions("tile pictures take 401 KB"), Mentions("into 2 levels")));

    const SettingWords cut{{"memory", {"250"}}, {"sections", {"true"}}};
    for (const QString& file : exportMap(cut).levelFiles)
        EXPECT_LE(t13::LoadedLevel::load(read("out/" + file)).value().memory(), 250 * 1024);
    EXPECT_THAT(list("out", "*.T13"), ElementsAre("MAP_1.T13", "MAP_2.T13"));
    EXPECT_EQ(picture(view::View::Export, cut), sheetOf({10, 10}, {64, 64}));
}

TEST_F(T13Target, SectionsShowTheParallaxOfTheWholeLevel)
{
    const QString far =
        layerXml(repeatedCsv(40'000, [](int i) { return 1 + (i % 13); }), "parallaxx='0.4' parallaxy='1.5'");
    writeMap({400, 100}, far + layerXml(repeatedCsv(40'000, [](int i) { return i % 7 == 0 ? 16 : 0; })));
    const view::Snapshot whole = look(view::View::Export);
    const view::Snapshot cut = look(view::View::Export, {{"memory", {"100"}}});
    ASSERT_GT(cut.dos->sections.size(), 1U);
    for (const QPoint screen : {QPoint(0, 0), QPoint(1'500, 300), QPoint(2'880, 600)})
        EXPECT_EQ(view::drawFrame(cut, {.area = {screen, screenSize}}).indices,
                  view::drawFrame(whole, {.area = {screen, screenSize}}).indices);
}

TEST_F(T13Target, AMapTooLargeForATmxIsToldAboutIt)
{
    writeMap({200, 200}, layerXml(repeatedCsv(40'000, [](int) { return 1; })));
    EXPECT_THAT(exportMap({{"target", {"tmx"}}}).problems.at(0).help, Mentions("--target t13"));
    EXPECT_TRUE(exportMap().succeeded());
}

} // namespace

} // namespace tile13::test
