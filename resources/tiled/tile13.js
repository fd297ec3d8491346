// Adds tile13 to Tiled: a preview, an export format, and its problems in the Issues view.
// Install it with `tile13 install-extension`, which also fills in the program's path.

(function () {
    const program = "tile13";

    /** Runs tile13 with no shell. `json` is what it printed, or null. */
    function run(args) {
        const process = new Process();
        process.codec = "UTF-8";
        try {
            const status = process.exec(program, args, false);
            const output = process.readStdOut();
            return { ok: status === 0, json: output ? JSON.parse(output) : null, errors: process.readStdErr() };
        } catch (error) {
            return { ok: false, json: null, errors: `Cannot run ${program}: ${error}` };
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

    /** The file of the map that is being edited, or "". Tiled hands a format only a nameless copy. */
    function activePath() {
        const asset = tiled.activeAsset;
        return asset && asset.isTileMap ? asset.fileName : "";
    }

    /** Exports into the folder of `fileName`, under its name. */
    function write(map, fileName) {
        const folder = FileInfo.path(fileName);
        const name = FileInfo.completeBaseName(fileName);
        const saved = activePath();
        const isOwnName = saved && FileInfo.completeBaseName(saved).toUpperCase() === name.toUpperCase();
        const exportFrom = (source, original) => run(["export", "--json", "-o", folder, "--as", original, "--", source]);

        let result;
        if (isOwnName && !tiled.activeAsset.modified) {
            result = exportFrom(saved, saved);
        } else {
            // Beside the map, the copy has the same tile13.toml and the same relative paths.
            const scratch = FileInfo.joinPaths(saved ? FileInfo.path(saved) : folder, ".tile13-copy");
            const copy = `${scratch}-${name}.tmx`;
            const failure = tiled.mapFormat("tmx").write(map, copy);
            result = failure ? { ok: false, errors: failure }
                             : exportFrom(copy, isOwnName ? saved : FileInfo.joinPaths(scratch, `${name}.tmx`));
            File.remove(copy);
        }
        if (!result.ok)
            return result.errors;
        report(result, saved || fileName);
        tiled.log(`tile13: wrote ${result.json.maps[0].outputs.map(output => output.tmx).join(", ")} in ${folder}`);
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
