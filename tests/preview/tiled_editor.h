#pragma once

#include "core/base/files.h"
#include "core/output/tiled_extension.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace tile13::test {

/// A real Tiled with the extension, on the X display that DISPLAY names, worked by real clicks and keys.
class TiledEditor {
public:
    /// What of Tiled and xdotool is not installed.
    [[nodiscard]] static QStringList missing(QStringList programs = {})
    {
        programs << "tiled"
                 << "xdotool";
        programs.removeIf([](const QString& name) { return !QStandardPaths::findExecutable(name).isEmpty(); });
        return programs;
    }

    /// Its settings go into XDG_CONFIG_HOME, which must not be the user's. `script` is a further extension.
    TiledEditor(const QStringList& maps, const QByteArray& script)
    {
        const QDir settings(m_settings);
        orFail(installTiledExtension(settings.filePath("tiled/extensions")));
        orFail(replaceFile(settings.filePath("tiled/extensions/hands.js"), hands + script));
        // Else Tiled would ask its website for news.
        settings.mkdir("mapeditor.org");
        orFail(replaceFile(settings.filePath("mapeditor.org/tiled.conf"),
                           "[Install]\nCheckForUpdates=false\nDisplayNews=false\n[Storage]\nExportOnSave=true\n"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "xcb");
        environment.insert("XDG_DATA_HOME", settings.filePath("tiled/data"));
        m_process.setProcessEnvironment(environment);
        m_process.start("tiled", QStringList{"--new-instance"} + maps);
    }

    ~TiledEditor()
    {
        m_process.kill();
        m_process.waitForFinished();
        for (const char* folder : {"/tiled", "/mapeditor.org"})
            QDir(m_settings + folder).removeRecursively();
    }
    Q_DISABLE_COPY_MOVE(TiledEditor)

    /// Gives Tiled the keyboard, and puts the pointer on its map.
    void takeHold() const
    {
        xdotool({"search",     "--sync",
                 "--all",      "--onlyvisible",
                 "--pid",      QString::number(m_process.processId()),
                 "--name",     "tmx",
                 "windowmove", "%1",
                 "0",          "0",
                 "windowsize", "--sync",
                 "%1",         "1200",
                 "700",        "windowfocus",
                 "--sync",     "%1",
                 "mousemove",  "--window",
                 "%1",         "600",
                 "350"});
    }

    static void press(const QString& keys) { xdotool({"key", keys}); }

    /// Takes up the third tile of the map's first tileset, then the fourth, and so on in turn.
    static void nextBrush() { press("F6"); }
    static void click()
    {
        xdotool({"mousemove", "601", "350", "mousemove", "600", "350", "click", "--delay", "0", "1"});
    }

private:
    static constexpr const char* hands = R"(
        function onKey(key, act) {
            tiled.registerAction("Hand" + key, () => act(tiled.activeAsset)).shortcut = key;
            tiled.extendMenu("Map", [{ action: "Hand" + key }]);
        }
        var strokes = 0;
        onKey("F6", map => {
            const brush = new TileMap();
            brush.setSize(1, 1);
            brush.setTileSize(map.tileWidth, map.tileHeight);
            const layer = new TileLayer();
            layer.width = layer.height = 1;
            brush.addLayer(layer);
            const edit = layer.edit();
            edit.setTile(0, 0, map.tilesets[0].tile(2 + strokes++ % 2));
            edit.apply();
            map.currentLayer = Array.from({ length: map.layerCount }, (_, i) => map.layerAt(i)).find(one => one.isTileLayer);
            tiled.mapEditor.currentBrush = brush;
        });
    )";

    static void xdotool(const QStringList& words)
    {
        QProcess process;
        process.start("xdotool", words);
        process.waitForFinished();
    }

    QString m_settings = qEnvironmentVariable("XDG_CONFIG_HOME");
    QProcess m_process;
};

} // namespace tile13::test
