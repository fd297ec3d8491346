#include "core/base/installation.h"
#include "core/base/platform.h"
#include "core/view/rendezvous.h"
#include "tests/support/window.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStatusBar>
#include <QTcpSocket>

namespace tile13::test {
namespace {

/// The window's end of the link, with the test in Tiled's place.
class Link : public WindowTest {
protected:
    Link()
    {
        writeLevel();
        open();
        window().workbench().link.listen();
        m_address = QJsonDocument::fromJson(orFail(readFile(view::linkFile()))).object();
    }

    /// What the window answers.
    QByteArray post(const QByteArray& secret, const QByteArray& body)
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_address["port"].toInt());
        socket.write("POST / HTTP/1.1\r\nAuthorization: Bearer " + secret +
                     "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        EXPECT_TRUE(eventually([&] { return socket.bytesAvailable() > 0; }));
        settle();
        return socket.readAll();
    }

    [[nodiscard]] QByteArray secret() const { return m_address["secret"].toString().toLatin1(); }

    QByteArray news(const QString& map, const QString& copy = {}, const QJsonArray& brush = {})
    {
        const QJsonObject told{{"number", ++m_count}, {"map", path(map)}, {"copy", copy}, {"brush", brush}};
        return QJsonDocument(QJsonObject{{"editor", "test"}, {"news", told}}).toJson();
    }

    /// Tells of map.tmx with its Back painted over.
    void paint(int gid, const QByteArray& more = {})
    {
        const QString name = text("copy-{}.tmx", m_count);
        const QByteArray copy = read("map.tmx")
                                    .replace(",2", ',' + QByteArray::number(gid))
                                    .replace("tiles.png", path("tiles.png").toUtf8())
                                    .replace("</map>", more + "</map>");
        orFail(replaceFile(pathBeside(view::linkFile(), name), copy));
        post(secret(), news("map.tmx", name));
    }

private:
    QJsonObject m_address;
    int m_count = 0;
};

TEST_F(Link, OnlyTheUserCanReadTheSecretAndNothingIsHeardWithoutIt)
{
    // On Windows the user's temporary folder guards it, and Qt reports no permissions.
    EXPECT_FALSE(!isWindows &&
                 QFileInfo(view::linkFile()).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    write("other.tmx", read("map.tmx"));
    EXPECT_THAT(post("guess", news("other.tmx")), Mentions("403"));
    EXPECT_THAT(post(secret(), "not JSON"), Mentions("400"));
    EXPECT_EQ(window().openMap().path(), path("map.tmx"));
    EXPECT_THAT(post(secret(), news("other.tmx")), Mentions("200"));
    EXPECT_EQ(window().openMap().path(), path("other.tmx"));
}

TEST_F(Link, ACopyOutsideTheLinksFolderIsLeftAlone)
{
    write("mine.tmx", read("map.tmx"));
    post(secret(), news("map.tmx", QFileInfo(view::linkFile()).dir().relativeFilePath(path("mine.tmx"))));
    EXPECT_FALSE(window().openMap().showsUnsaved());
    EXPECT_TRUE(QFileInfo::exists(path("mine.tmx")));
}

TEST_F(Link, UnsavedWorkIsMarkedAndNeverExportedButItsSaveIs)
{
    write("tile13.toml", "output = 'out'");
    open();
    trigger("Export on Every Save");
    paint(7);
    paint(9);
    EXPECT_EQ(shownAt({100, 100}), colourOf(9));
    EXPECT_EQ(child<QLabel>("link").text(), "Unsaved");
    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_THAT(window().statusBar()->currentMessage(), Mentions("as last saved"));
    EXPECT_EQ(exportedPicture().pixel(100, 100), colourOf(2));

    writeLevel(9);
    post(secret(), news("map.tmx"));
    EXPECT_TRUE(eventually([this] { return read("out/MAP.TMX").contains("9,9"); }));
    EXPECT_EQ(child<QLabel>("link").text(), "Live");
    EXPECT_TRUE(eventually([] { return QDir(pathBeside(view::linkFile(), "../kept")).isEmpty(); }));
}

TEST_F(Link, ADoorInUnsavedWorkStillLeadsToItsLevel)
{
    write("cave.tmx", read("map.tmx"));
    const QString way = QFileInfo(view::linkFile()).dir().relativeFilePath(path("cave.tmx"));
    paint(3, doorXml(way).toUtf8());
    EXPECT_THAT(namesOf(window().openMap().latest()->problems), IsEmpty());
    QTest::mouseDClick(&window().viewport(), Qt::LeftButton, {}, placeOf({48, 48}));
    QTest::mouseRelease(&window().viewport(), Qt::LeftButton);
    EXPECT_EQ(window().openMap().path(), path("cave.tmx"));
}

TEST_F(Link, TheScreenGoesToAStrokeThatIsOffIt)
{
    post(secret(), news("map.tmx", {}, {30, 20}));
    EXPECT_EQ(camera(), QPoint(0, 0));
    post(secret(), news("map.tmx", {}, {59, 39}));
    EXPECT_EQ(camera(), QPoint(160, 120));
}

TEST_F(Link, FollowingCanBeTurnedOffAndClosingLeavesNothingBehind)
{
    write("other.tmx", read("map.tmx"));
    trigger("Follow Tiled's Active Map");
    post(secret(), news("other.tmx"));
    EXPECT_EQ(window().openMap().path(), path("map.tmx"));
    paint(3);
    EXPECT_EQ(shownAt({100, 100}), colourOf(3));
    reopenWindow();
    EXPECT_FALSE(QFileInfo::exists(pathBeside(view::linkFile(), "..")));
}

TEST_F(Link, F5PlaysUnsavedWorkInDosBoxAndSaysSo)
{
    if (isWindows)
        GTEST_SKIP() << "a shell script stands in for DOSBox";
    if (!QFileInfo::exists(resourcePath("dos/PLAY.COM")))
        GTEST_SKIP() << "the DOS player was not built";
    write("bin/dosbox", text("#!/bin/sh\ncp MAP.T13 '{0}.part' && mv '{0}.part' '{0}'\n", path("played")));
    QFile::setPermissions(path("bin/dosbox"), QFile::ReadOwner | QFile::ExeOwner);
    const ScopedPath onPath(path("bin") + ':' + qEnvironmentVariable("PATH"));
    const auto play = [this](const char* message) {
        QFile::remove(path("played"));
        press(Qt::Key_F5);
        EXPECT_TRUE(eventually(
            [&] { return QFileInfo::exists(path("played")) && window().statusBar()->currentMessage() == message; }));
        return read("played");
    };
    const QByteArray saved = play("Playing in DOSBox");
    paint(7);
    const QByteArray unsaved = play("Playing in DOSBox, with your unsaved changes");
    EXPECT_NE(unsaved, saved);
    writeLevel(7);
    post(secret(), news("map.tmx"));
    EXPECT_EQ(play("Playing in DOSBox").size(), unsaved.size());
}

} // namespace
} // namespace tile13::test
