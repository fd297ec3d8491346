#include "tests/runtime/levels.h"

#include <gmock/gmock.h>

#include <array>

namespace tile13::t13::test {
namespace {

std::string textOf(const LoadedLevel& level, T13Text text)
{
    std::array<char, 32> buffer{};
    t13CopyText(level.runtime(), text, buffer.data(), buffer.size());
    return buffer.data();
}

T13Int numberOf(PropertyType type, const char* value)
{
    Contents contents = dotLevel({"1"});
    contents.data.properties = {{"ab", PropertyType::Int, "1"}, {"a", type, value}};
    const LoadedLevel level = loaded(contents);
    T13Property property;
    EXPECT_TRUE(t13FindProperty(level.runtime(), &level.runtime()->head.data, "a", &property));
    EXPECT_EQ(property.type, static_cast<int>(type));
    EXPECT_EQ(textOf(level, property.text), value);
    return property.number;
}

TEST(T13Data, APropertyHasItsTextAndANumber)
{
    EXPECT_EQ(numberOf(PropertyType::String, "12"), 0);
    EXPECT_EQ(numberOf(PropertyType::Int, "-70000"), -70'000);
    EXPECT_EQ(numberOf(PropertyType::Float, "-1.5"), -98'304);
    EXPECT_EQ(numberOf(PropertyType::Float, "1e9"), 2'147'483'647);
    EXPECT_EQ(numberOf(PropertyType::Bool, "true"), 1);
    EXPECT_EQ(numberOf(PropertyType::Bool, "false"), 0);
    EXPECT_EQ(numberOf(PropertyType::Color, "#7f102030"), 0x7F102030);
    EXPECT_EQ(numberOf(PropertyType::Color, "#fffffe"), -2);
    EXPECT_EQ(numberOf(PropertyType::Object, "41"), 41);
}

TEST(T13Data, ATileHasAClassAndPropertiesEvenWithoutAPicture)
{
    const LoadedLevel level = loaded(levelWithEverything());
    T13Data data;
    T13Property property;
    t13TileData(level.runtime(), 2, &data);
    EXPECT_TRUE(t13TextIs(level.runtime(), data.className, "Coin"));
    EXPECT_FALSE(t13TextIs(level.runtime(), data.className, "Coins"));
    EXPECT_FALSE(t13FindProperty(level.runtime(), &data, "to", &property));
    EXPECT_TRUE(t13FindProperty(level.runtime(), &data, "worth", &property));
    EXPECT_EQ(property.number, -5);
    t13TileData(level.runtime(), 5, &data);
    EXPECT_EQ(textOf(level, data.className), "Trap");
    EXPECT_FALSE(t13TileData(level.runtime(), 6, &data));
    EXPECT_EQ(textOf(level, data.className), "");
}

TEST(T13Data, AnObjectKeepsAllThatItWasGiven)
{
    const LoadedLevel level = loaded(levelWithEverything());
    T13Object object;
    ASSERT_TRUE(t13Object(level.runtime(), 0, &object));
    EXPECT_EQ(textOf(level, object.name) + textOf(level, object.group) + textOf(level, object.text) +
                  textOf(level, object.data.className),
              "PöytäThingsHelloDoor");
    EXPECT_EQ(std::tuple(object.id, object.shape, object.visible, object.sprite), std::tuple(7, 3, 1, 0));
    EXPECT_EQ(std::tuple(object.x, object.y, object.width, object.height, object.rotation),
              std::tuple(-384, 576, 1280, 768, 23'040));
    const T13Box box = t13ObjectBox(&object);
    EXPECT_EQ(QRect(box.x, box.y, box.width, box.height), QRect(-1, 2, 5, 3));
    T13Point point;
    EXPECT_TRUE(t13Point(level.runtime(), &object, 1, &point));
    EXPECT_EQ(QPoint(point.x, point.y), QPoint(384, -512));
    EXPECT_FALSE(t13Point(level.runtime(), &object, 2, &point));
    EXPECT_FALSE(t13Object(level.runtime(), 1, &object));
}

TEST(T13Data, ATextIsCutToItsBufferAndTellsItsLength)
{
    const LoadedLevel level = loaded(levelWithEverything());
    std::array<char, 3> buffer{};
    EXPECT_EQ(t13CopyText(level.runtime(), level.runtime()->head.data.className, buffer.data(), buffer.size()), 4);
    EXPECT_STREQ(buffer.data(), "Ca");
}

TEST(T13Data, CellsAndBlocksAreZeroOutsideTheirGrids)
{
    const LoadedLevel level = loaded(levelWithEverything());
    EXPECT_EQ(level.tileAt(1, {0, 1}), TileNumber{5});
    EXPECT_EQ(level.blockAt({2, 1}), 200);
    for (const Cell outside : {Cell{3, 0}, {-1, 1}, {0, 2}, {0, -1}}) {
        EXPECT_EQ(level.tileAt(1, outside), TileNumber::Empty);
        EXPECT_EQ(level.blockAt(outside), 0);
    }
    EXPECT_EQ(loaded(dotLevel({"1"})).blockAt({0, 0}), 0);
}

TEST(T13Data, ACellThatIsSetIsDrawn)
{
    Contents contents = dotLevel({"12", "34"});
    contents.blocks = Raster<std::uint8_t>({2, 2});
    const QByteArray file = fileOf(contents);
    T13Level level;
    T13Plane plane;
    ASSERT_EQ(t13Load(&level, {file.constData(), static_cast<T13Long>(file.size())}), T13Ok);
    t13Plane(&level, 0, &plane);
    t13SetCell(&level, &plane, 1, 0, 0);
    t13SetCell(&level, &plane, 1, 1, 9);
    t13SetCell(&level, &plane, 2, 0, 8);
    t13SetBlock(&level, 0, 1, 2);

    IndexedImage image({2, 2});
    const T13Surface surface{t13FarOver(image.values().data(), 4), 2, 2, 2};
    const T13View view = t13Screen(0, 0, 0);
    t13Draw(&level, &surface, &view, T13DrawBack);
    EXPECT_THAT(rowsOf(image), testing::ElementsAre("1.", "39"));
    EXPECT_EQ(t13Block(&level, 0, 1), 2);
    t13Free(&level);
}

} // namespace
} // namespace tile13::t13::test
