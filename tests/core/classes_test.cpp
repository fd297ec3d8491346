#include "core/tiled/read_map.h"
#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

/// "name:type=value", sorted, with a class's members in braces.
QString listed(const tiled::Properties& properties)
{
    QStringList entries;
    for (const tiled::Property& property : properties)
        entries << property.name + ':' + property.type + '=' +
                       (property.members.empty() ? property.value : '{' + listed(property.members) + '}');
    entries.sort();
    return entries.join(' ');
}

class Classes : public Workspace {
protected:
    void writeProject(const QString& types, const QString& more = {}) const
    {
        write("game/my.tiled-project", text(R"({{"propertyTypes":[{}]{}}})", types, more));
    }

    Result<tiled::Map> readInProject(const QString& name = "map.tmx", const QString& original = {})
    {
        return tiled::readMap(path(name), m_inputs, m_cache, {original, path("game/my.tiled-project")});
    }

    QString firstObject() { return listed(orFail(readInProject()).layers.at(0).objects.at(0).properties); }
    [[nodiscard]] QStringList watched() const { return m_inputs.paths(); }

private:
    Inputs m_inputs;
    std::shared_ptr<tiled::Cache> m_cache = std::make_shared<tiled::Cache>();
};

QString classJson(const char* name, const char* uses, const QString& members)
{
    return text(R"({{"type":"class","name":"{}","useAs":[{}],"members":[{}]}})", name, uses, members);
}

TEST_F(Classes, DefaultsReachWhateverTheClassIsFor)
{
    writeProject(classJson("A", R"("map","layer","tile")", R"({"name":"n","type":"int","value":1})") + ',' +
                 classJson("A", R"("object")", R"({"name":"f","type":"file","value":"a.wav"})"));
    write("map.tmx", mapXml({1, 1},
                            tilesetXml("tiles.png", 1, "tilewidth='8' tileheight='8'", "<tile id='0' type='A'/>") +
                                "<objectgroup class='A'><object gid='1'/></objectgroup>",
                            "class='A'"));
    const tiled::Map map = orFail(readInProject());
    EXPECT_EQ(listed(map.properties), "n:int=1");
    EXPECT_EQ(listed(map.layers[0].properties), "n:int=1");
    EXPECT_EQ(listed(map.detailsOf({1})->properties), "n:int=1");
    EXPECT_EQ(listed(map.layers[0].objects[0].properties), "f:file=game/a.wav");
}

TEST_F(Classes, AClassGivesOnlyWhatNeitherTheObjectNorItsTileDoes)
{
    writeProject(
        classJson("A", R"("object")",
                  R"({"name":"a","value":"class"},{"name":"b","value":"class"},{"name":"c","value":"class"})"));
    write("map.tmx",
          mapXml({1, 1}, tilesetXml("tiles.png", 1, "tilewidth='8' tileheight='8'",
                                    "<tile id='0'><properties><property name='b' value='tile'/></properties></tile>") +
                             "<objectgroup><object gid='1' type='A'><properties><property name='a' value='own'/>"
                             "</properties></object></objectgroup>"));
    EXPECT_EQ(firstObject(), "a:=own b:=tile c:=class");
}

TEST_F(Classes, MembersInJsonGetTheirTypesAndTheRestOfTheirClassAtAnyDepth)
{
    writeProject(classJson("Loot", R"("property")",
                           R"({"name":"odds","type":"float","value":0.5},{"name":"sound","type":"file","value":""},
                     {"name":"at","type":"class","propertyType":"Spot","value":{"x":7}})") +
                 ',' + classJson("Spot", R"("property")", R"({"name":"x","type":"int","value":0},
                                                    {"name":"door","type":"object","value":0})"));
    write("t/chest.tj", R"({"object":{"properties":[
        {"name":"a","type":"class","propertytype":"Loot","value":{"odds":1,"sound":"x.wav","at":{"door":3}}},
        {"name":"b","type":"list","value":[{"type":"class","propertytype":"Loot","value":{}}]}]}})");
    writeMap({1, 1}, "<objectgroup><object template='t/chest.tj'/></objectgroup>");
    EXPECT_EQ(firstObject(), "a:class={at:class={door:object=3 x:int=0} odds:float=1 sound:file=t/x.wav} "
                             "b:list={:class={at:class={door:object=0 x:int=7} odds:float=0.5 sound:file=}}");
}

TEST_F(Classes, AnObjectTypesFileInEitherFormIsReadAndWatched)
{
    writeMap({1, 1}, "<objectgroup><object type='Bat'/></objectgroup>");
    writeProject("", R"(,"objectTypesFile":"types")");
    EXPECT_THAT(namesOf(orFail(readInProject()).warnings), ElementsAre("missing-file"));
    EXPECT_THAT(watched(), testing::IsSupersetOf({path("game/types"), path("game/my.tiled-project")}));
    write(
        "game/types",
        "<objecttypes><objecttype name='Bat'><property name='hp' type='int' default='3'/></objecttype></objecttypes>");
    EXPECT_EQ(firstObject(), "hp:int=3");
    write("game/types", R"([{"name":"Bat","properties":[{"name":"hp","type":"int","value":4}]}])");
    EXPECT_EQ(firstObject(), "hp:int=4");
}

TEST_F(Classes, AClassThatHoldsItselfEndsAndOneThatExplodesIsRefused)
{
    const auto member = [](const char* name, int number) {
        return text(R"({{"name":"{}","type":"class","propertyType":"C{}","value":{{}}}})", name, number);
    };
    const auto numbered = [](int number, const QString& members) {
        return classJson(qPrintable(text("C{}", number)), R"("object","property")", members);
    };
    writeMap({1, 1}, "<objectgroup><object type='C0'/></objectgroup>");
    writeProject(numbered(0, member("a", 1)) + ',' + numbered(1, member("self", 1) + R"(,{"name":"s","value":"x"})"));
    EXPECT_EQ(firstObject(), "a:class={s:=x}");

    QStringList doubling;
    for (int number = 0; number < 40; ++number)
        doubling << numbered(number, member("a", number + 1) + ',' + member("b", number + 1));
    writeProject(doubling.join(','));
    EXPECT_EQ(readInProject().error().name(), "past-limit");
}

TEST_F(Classes, ATypeOfAnUnknownKindIsAWarning)
{
    writeMap({1, 1}, "");
    writeProject(R"({"type":"enum","name":"Way"},{"type":"Class","name":"Bat"})");
    EXPECT_THAT(orFail(readInProject()).warnings.at(0).message, Mentions("over: Bat"));
}

TEST_F(Classes, ADamagedProjectIsNamedWithItsLine)
{
    writeMap({1, 1}, "");
    write("game/my.tiled-project", "{\n\"propertyTypes\": [,");
    EXPECT_THAT(describe(readInProject().error()), Mentions("my.tiled-project:2: error"));
}

TEST_F(Classes, AnEditorsCopyNamesFilesAndProblemsAsItsOriginalWould)
{
    writeProject("");
    const QString door = "<properties><property name='to' type='file' value='../levels/b.tmx'/></properties>";
    const QString body = door + tilesetXml("../levels/gone.png") + "<objectgroup>" + door + "<object>" + door +
                         "</object></objectgroup>";
    write("copies/a.tmx", mapXml({1, 1}, body));
    const tiled::Map map = orFail(readInProject("copies/a.tmx", path("levels/a.tmx")));
    for (const tiled::Properties& properties :
         {map.properties, map.layers[0].properties, map.layers[0].objects[0].properties})
        EXPECT_EQ(listed(properties), "to:file=b.tmx");
    EXPECT_EQ(map.warnings.at(0).file, path("levels/a.tmx"));
    EXPECT_THAT(map.warnings.at(0).message, Mentions("\"gone.png\""));

    write("copies/a.tmx", "<map");
    EXPECT_EQ(readInProject("copies/a.tmx", path("levels/a.tmx")).error().file, path("levels/a.tmx"));
}

} // namespace
} // namespace tile13::test
