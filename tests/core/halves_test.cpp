#include "tests/support/workspace.h"

namespace tile13::test {
namespace {

/// Maps of twenty cells, whose two halves each draw so many of them.
class HalfOrder : public Workspace {
protected:
    void writeHalves(int earlier, int laterFrom, int laterTo) const
    {
        writeMap({20, 1}, layerXml(repeatedCsv(20, [=](int i) { return i < earlier ? 1 : 0; })) + "<objectgroup/>" +
                              layerXml(repeatedCsv(20, [=](int i) { return i >= laterFrom && i < laterTo ? 2 : 0; })));
    }
    [[nodiscard]] bool isEarlierInFront(const SettingWords& flags = {}) const
    {
        return toInt(loaded(flags).layers.front.at(0, 0)) == 1;
    }
};

TEST_F(HalfOrder, TheHalvesChangePlacesWhereTheLaterHidesNineTenthsAndDrawsMore)
{
    writeHalves(10, 1, 20);
    EXPECT_TRUE(isEarlierInFront());
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("halves-swapped"));

    writeHalves(10, 2, 20);
    EXPECT_FALSE(isEarlierInFront());
    EXPECT_THAT(namesOf(exportMap().problems), ElementsAre("front-hides-back"));

    writeHalves(10, 0, 10);
    EXPECT_FALSE(isEarlierInFront());
}

TEST_F(HalfOrder, TheUserOverrulesItAndTheAsIsViewNeverAppliesIt)
{
    writeHalves(10, 0, 20);
    EXPECT_FALSE(isEarlierInFront({{"swap-halves", {"false"}}}));
    EXPECT_TRUE(isEarlierInFront({{"swap-halves", {"true"}}}));
    EXPECT_TRUE(isEarlierInFront({{"engine", {"manual"}}}));
    EXPECT_EQ(picture(view::View::AsIs).pixel(0, 0), colourOf(2));
}

TEST_F(HalfOrder, AnObjectLayerAtTheBottomLeavesAllTheArtBehindThePlayer)
{
    writeMap({1, 1}, "<objectgroup/>" + layerXml("3"));
    EXPECT_THAT(numbersOf(loaded().layers.back), ElementsAre(3));
}

TEST_F(HalfOrder, TranslucentArtHidesNothing)
{
    writeMap({2, 1}, layerXml("1,0") + "<objectgroup/>" + layerXml("2,2", "opacity='0.9'"));
    EXPECT_THAT(exportMap().problems, IsEmpty());
}

} // namespace

} // namespace tile13::test
