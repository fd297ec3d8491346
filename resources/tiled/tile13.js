// Adds tile13 to Tiled: a preview, an export format, and its problems in the Issues view.
// Install it with `tile13 install-extension`, which also fills in the program's path.

(function () {
    const command = ["tile13"];

    /** Runs tile13 with no shell. `json` is what it printed, or null. */
    function run(args) {
        const process = new Process();
        process.codec = "UTF-8";
        try {
            // A program that is missing has no status of its own, and exec would give 0.
            if (!process.start(command[0], command.slice(1).concat(args)))
                throw "it does not start; run tile13 install-extension again";
            process.waitForFinished(-1);
            const status = process.exitCode;
            const output = process.readStdOut();
            return { ok: status === 0, json: output ? JSON.parse(output) : null, errors: process.readStdErr() };
        } catch (error) {
            return { ok: false, json: null, errors: `Cannot run ${command.join(" ")}: ${error}` };
        } finally {
            process.close();
        }
    }

    function showCell(path, cell) {
        const map = tiled.open(path);
        if (!map || !cell)
            return;
        map.selectedArea.set(Qt.rect(cell[0], cell[1], 1, 1));
        tiled.mapEditor.currentMapView.centerOn((cell[0] + 0.5) * map.tileWidth, (cell[1] + 0.5) * map.tileHeight);
    }

    function report(result, path) {
        if (!result.json) {
            tiled.error(`tile13: ${result.errors}`, () => {});
            return;
        }
        for (const problem of result.json.maps[0].problems) {
            const help = problem.help ? `; ${problem.help}` : "";
            const text = `tile13: ${FileInfo.fileName(path)}: ${problem.message} [${problem.name}]${help}`;
            const jump = () => showCell(path, problem.cells[0]);
            if (problem.severity === "error")
                tiled.error(text, jump);
            else if (problem.severity === "warning")
                tiled.warn(text, jump);
        }
    }

    function check(map) {
        report(run(["check", "--json", "--", map.fileName]), map.fileName);
    }

    /** The file of the map that is being edited, or "". */
    function activePath() {
        const asset = tiled.activeAsset;
        return asset && asset.isTileMap ? asset.fileName : "";
    }

    /** A map as TMX, by way of a file that is gone afterwards. */
    function textOf(map, scratch) {
        if (tiled.mapFormat("tmx").write(map, scratch))
            return null;
        const file = new TextFile(scratch, TextFile.ReadOnly);
        const text = file.readAll();
        file.close();
        File.remove(scratch);
        return text;
    }

    /** The file that `map` is a copy of, or "". Tiled hands a format only a nameless copy, and not only of the active map. */
    function originalOf(map, fileName) {
        const words = Array.from(Qt.application.arguments);
        if (words.includes("--export-map"))
            return FileInfo.canonicalPath(words[words.length - 2]);

        const isAlike = asset => asset.isTileMap && asset.width === map.width && asset.height === map.height;
        let maps = Array.from(tiled.openAssets).filter(isAlike);
        if (maps.length > 1) {
            const scratch = FileInfo.joinPaths(FileInfo.path(fileName), ".tile13-copy.tmx");
            const layersOf = asset => (textOf(asset, scratch) || "").match(/<data[^]*?<\/data>|<object id="\d+"/g) + "";
            const wanted = layersOf(map);
            maps = maps.filter(asset => layersOf(asset) === wanted);
        }
        const nameOf = path => FileInfo.completeBaseName(path).toUpperCase();
        const original = maps.find(asset => nameOf(asset.fileName) === nameOf(fileName))
            || maps.find(asset => asset === tiled.activeAsset) || maps[0];
        return original ? original.fileName : "";
    }

    /** Exports into the folder of `fileName` and, unless the map has a DOS name there already, under its name. */
    function write(map, fileName) {
        const folder = FileInfo.path(fileName);
        const name = FileInfo.completeBaseName(fileName);
        const original = originalOf(map, fileName) || FileInfo.joinPaths(folder, ".tile13-copy", `${name}.tmx`);
        const copy = FileInfo.joinPaths(folder, `.tile13-copy-${name}.tmx`);
        const failure = tiled.mapFormat("tmx").write(map, copy);
        const result = failure ? { ok: false, errors: failure }
                               : run(["export", "--json", "-o", folder, "--as", original, "--name", name, "--", copy]);
        File.remove(copy);
        if (!result.ok)
            return result.errors || "tile13 failed";
        report(result, original);
        const files = result.json.maps[0].outputs.map(output => output.tmx || output.level);
        tiled.log(`tile13: wrote ${files.join(", ")} in ${folder}`);
        return undefined;
    }

    // With "tmx" for an extension, Tiled could no longer tell its own format from a file's name.
    tiled.registerMapFormat("tile13", { name: "DOS game (tile13)", extension: "dos", write: write });

    // Only maps that have been previewed are checked at each save, since not every map is meant for DOS.
    const previewed = new Set();

    function addAction(id, text, shortcut, act) {
        const action = tiled.registerAction(id, () => {
            if (activePath())
                act(tiled.activeAsset);
            else
                tiled.alert("Save the map first: tile13 reads it from its file.");
        });
        action.text = text;
        action.shortcut = shortcut;
    }

    try {
        addAction("Tile13Preview", "Preview in tile13", "Ctrl+Alt+P", map => {
            const result = run(["view", "--detach", "--", map.fileName]);
            if (!result.ok)
                tiled.error(`tile13: ${result.errors}`, () => {});
            previewed.add(map.fileName);
            check(map);
        });
        addAction("Tile13Check", "Check with tile13", "", check);
        tiled.assetSaved.connect(asset => {
            if (previewed.has(asset.fileName))
                check(asset);
        });
        tiled.extendMenu("Map", [{ separator: true }, { action: "Tile13Preview" }, { action: "Tile13Check" }]);
    } catch (error) {
        // Under --export-map Tiled has no menus, and only the format is needed.
    }
})();
