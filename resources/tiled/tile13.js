// Adds tile13 to Tiled: a live preview, an export format, and its problems in the Issues view.
// Install it with `tile13 install-extension`, which also fills in the program's path.

(function () {
    const command = ["tile13"];

    /** Runs tile13 with no shell. `json` is what it printed, or null. Tiled stands still meanwhile, so there is a limit. */
    function run(args, seconds = 5) {
        // It is never closed: Tiled 1.8 closes it again when it is collected, and reports that as an error.
        const process = new Process();
        process.codec = "UTF-8";
        try {
            // A program that is missing has no status of its own, and exec would give 0.
            if (!process.start(command[0], command.slice(1).concat(args)))
                throw "it does not start; run tile13 install-extension again";
            if (!process.waitForFinished(seconds * 1000)) {
                process.kill();
                throw `it took over ${seconds} seconds`;
            }
            const status = process.exitCode;
            const output = process.readStdOut();
            return { ok: status === 0, json: output ? JSON.parse(output) : null, errors: process.readStdErr() };
        } catch (error) {
            return { ok: false, json: null, errors: `Cannot run ${command.join(" ")}: ${error}` };
        }
    }

    /** Calls `visit` for each layer of a map or a group, at any depth. */
    function forEachLayer(parent, visit) {
        for (let i = 0; i < parent.layerCount; ++i) {
            const layer = parent.layerAt(i);
            visit(layer);
            if (layer.isGroupLayer)
                forEachLayer(layer, visit);
        }
    }

    function activeMap() {
        const asset = tiled.activeAsset;
        return asset && asset.isTileMap ? asset : null;
    }

    /** A map that has no file can only be the active one. */
    function turnTo(path) {
        const map = File.exists(path) ? tiled.open(path) : activeMap();
        if (!map || !map.isTileMap)
            return null;
        tiled.activeAsset = map;
        return map;
    }

    function goToLayer(path, id) {
        const map = turnTo(path);
        if (map)
            forEachLayer(map, layer => {
                if (layer.id === id)
                    map.currentLayer = layer;
            });
    }

    /** Centres a cell, and selects the object of an ID or else the cell. Returns the map if it selected the cell. */
    function goTo(path, cell, id) {
        const map = turnTo(path);
        if (!map || !cell)
            return null;
        tiled.mapEditor.currentMapView.centerOn((cell[0] + 0.5) * map.tileWidth, (cell[1] + 0.5) * map.tileHeight);
        let found = null;
        forEachLayer(map, layer => {
            if (id && !found && layer.isObjectLayer)
                found = Array.from(layer.objects).find(object => object.id === id);
        });
        if (found) {
            map.currentLayer = found.layer;
            map.selectedObjects = [found];
            return null;
        }
        map.selectedArea.set(Qt.rect(cell[0], cell[1], 1, 1));
        return map;
    }

    function report(result, path) {
        if (!result.json) {
            tiled.error(`tile13: ${result.errors}`, () => {});
            return;
        }
        for (const problem of result.json.maps[0].problems) {
            const help = problem.help ? `; ${problem.help}` : "";
            const text = `tile13: ${FileInfo.fileName(path)}: ${problem.message} [${problem.name}]${help}`;
            const jump = () => goTo(path, problem.cells[0], 0);
            if (problem.severity === "error")
                tiled.error(text, jump);
            else if (problem.severity === "warning")
                tiled.warn(text, jump);
        }
    }

    function check(map) {
        report(run(["check", "--json", "--", map.fileName]), map.fileName);
    }

    function readText(path) {
        const file = new TextFile(path, TextFile.ReadOnly);
        const text = file.readAll();
        file.close();
        return text;
    }

    /** A map as TMX, which is left in the file `path`. Null where that cannot be written. */
    function copyOf(map, path) {
        return tiled.mapFormat("tmx").write(map, path) ? null : readText(path);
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
            const layersOf = asset => (copyOf(asset, scratch) || "").match(/<data[^]*?<\/data>|<object id="\d+"/g) + "";
            const wanted = layersOf(map);
            maps = maps.filter(asset => layersOf(asset) === wanted);
            File.remove(scratch);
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
                               : run(["export", "--json", "-o", folder, "--as", original, "--name", name, "--", copy], 120);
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

    /**
     * Finds out when the active map has changed. Tiled tells scripts of strokes, but not of undo, objects or layers. So
     * a map that is quick to write is written again and again, and compared; a larger one only when a glance differs.
     */
    class MapWatch {
        constructor(map) {
            this.map = map;
            this.text = null;
            this.savedText = null;
            // Until a copy has been timed, a guess: Tiled writes some 4,000 cells a millisecond.
            this.cost = map ? map.width * map.height * map.layerCount / 4000 : 0;
            this.lastCopy = 0;
            this.lastChange = Date.now();
            this.lastGlance = "";
            this.isPainted = false;
            this.isMoving = false;
            this.strokes = [];
        }

        get isQuick() {
            return this.cost <= 10;
        }

        /** Milliseconds until the next look. Between strokes, copying takes at most a twentieth of Tiled's time. */
        get rest() {
            const now = Date.now();
            if (this.isPainted && this.isQuick)
                return Math.max(0, this.lastCopy + Math.max(30, 6 * this.cost) - now);
            if (this.isPainted)
                return Math.max(0, this.lastChange + 60 + this.cost - now);
            return now - this.lastChange > 60000 ? 500 : Math.max(100, Math.min(20 * this.cost, 200));
        }

        notePaint(region, layer) {
            this.isPainted = true;
            this.lastChange = Date.now();
            const area = region.boundingRect;
            this.strokes = this.strokes.slice(-63).concat(
                { layer: layer.id, x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) });
        }

        /** What is cheap to ask of any map: its layers, the selected objects, and a cell of each recent stroke. */
        glance() {
            const seen = [this.map.modified, this.map.width, this.map.height];
            // In Qt 5, `this` is undefined in the loop of an arrow function.
            const strokes = this.strokes;
            forEachLayer(this.map, layer => {
                seen.push(layer.id, layer.name, layer.visible, layer.opacity, layer.offset, layer.objectCount);
                for (const stroke of strokes.filter(one => one.layer === layer.id))
                    seen.push(layer.cellAt(stroke.x, stroke.y).tileId);
            });
            for (const object of Array.from(this.map.selectedObjects).slice(0, 50))
                seen.push(object.pos, object.size, object.rotation, object.name, JSON.stringify(object.properties()));
            return seen.join();
        }

        needsCopy() {
            if (this.isQuick)
                return this.text === null || this.map.modified || this.text !== this.savedText;
            if (this.text === null)
                return this.map.modified || !this.map.fileName;
            // A drag is copied once, when it has come to rest.
            const before = this.lastGlance;
            this.lastGlance = this.glance();
            if (before !== this.lastGlance && !this.isPainted) {
                this.isMoving = true;
                return false;
            }
            return this.isPainted || this.isMoving;
        }

        /** Null without a change; else whether there is unsaved work, which is then in the file `path`. */
        look(path) {
            if ((this.isPainted && this.rest > 0) || !this.needsCopy())
                return null;
            const before = this.text;
            const wasUnsaved = before !== this.savedText;
            const start = Date.now();
            this.text = copyOf(this.map, path) || "";
            this.lastCopy = Date.now();
            // One slow write, on a busy machine, does not make a map a large one.
            this.cost = before === null ? this.lastCopy - start : Math.min(this.lastCopy - start, this.cost + 2);
            this.isPainted = this.isMoving = false;
            // Tiled counts a new selection as a change, so `modified` alone does not tell.
            if (!this.map.modified && this.map.fileName)
                this.savedText = this.text;
            const isUnsaved = this.text !== this.savedText;
            const isNews = this.text !== before || isUnsaved !== wasUnsaved;
            if (!isNews || !isUnsaved)
                File.remove(path);
            if (isNews)
                this.lastChange = this.lastCopy;
            return isNews ? isUnsaved : null;
        }
    }

    /** Tiled's end of the live link. It only ever posts questions, and never waits for their answers. */
    class Link {
        constructor() {
            this.editor = Date.now().toString(36) + Math.random().toString(36).slice(2);
            this.file = undefined;
            this.address = null;
            this.hasFailed = false;
            this.watch = null;
            this.path = null;
            this.questions = 0;
            this.newsCount = 0;
            this.mark = null;
        }

        /** Looks for a window, unless there is one. */
        connect() {
            if (this.file === undefined)
                this.file = (run(["view", "--link"], 1).json || {}).link || "";
            if (this.address || !this.file || !File.exists(this.file))
                return;
            // A window that has crashed leaves its file behind.
            if (this.hasFailed)
                run(["view", "--link"], 1);
            this.hasFailed = false;
            if (!File.exists(this.file))
                return;
            this.address = JSON.parse(readText(this.file));
            this.watch = null;
            this.ask(0);
        }

        /** Only the latest question leads to another, so there is always one loop. */
        ask(wait, news) {
            const number = ++this.questions;
            const request = new XMLHttpRequest();
            request.onreadystatechange = () => {
                if (request.readyState !== XMLHttpRequest.DONE)
                    return;
                const answer = request.status === 200 && request.responseText ? JSON.parse(request.responseText) : null;
                if (answer && answer.show)
                    this.show(answer.show);
                if (number !== this.questions)
                    return;
                if (answer && answer.wantsNews)
                    this.watch = null;
                this.hasFailed = !answer;
                if (answer)
                    this.step();
                else
                    this.address = null;
            };
            request.open("POST", `http://127.0.0.1:${Number(this.address.port)}/`);
            request.setRequestHeader("Authorization", `Bearer ${this.address.secret}`);
            request.setRequestHeader("Content-Type", "application/json");
            request.send(JSON.stringify({ editor: this.editor, wait: Math.round(wait), news: news }));
        }

        step() {
            let news;
            let wait = 1000;
            try {
                this.dropMark();
                news = this.findNews();
                if (this.watch.map)
                    wait = this.watch.rest;
            } finally {
                this.ask(wait, news);
            }
        }

        findNews() {
            const map = activeMap();
            const isAnother = !this.watch || this.watch.map !== map || this.path !== (map && map.fileName);
            if (isAnother)
                this.watch = new MapWatch(map);
            this.path = map && map.fileName;
            const copy = `${this.editor}-${this.newsCount}.tmx`;
            const stroke = this.watch.isPainted ? this.watch.strokes[this.watch.strokes.length - 1] : null;
            const isUnsaved = map ? this.watch.look(FileInfo.joinPaths(FileInfo.path(this.file), copy)) : null;
            if (isUnsaved === null && !isAnother)
                return undefined;
            return { number: ++this.newsCount, map: this.path || "", copy: isUnsaved ? copy : "",
                     brush: stroke ? [stroke.x, stroke.y] : [] };
        }

        /** Something has happened in Tiled. The look waits until its command is over. */
        wake() {
            if (this.address)
                this.ask(0);
            else
                this.connect();
        }

        notePaint(map, region, layer) {
            if (!this.address || !this.watch || this.watch.map !== map) {
                this.wake();
                return;
            }
            const wasPainted = this.watch.isPainted;
            this.watch.notePaint(region, layer);
            if (!wasPainted)
                this.ask(this.watch.rest);
        }

        show(place) {
            if (!place.cell) {
                goToLayer(place.map, place.layer);
                return;
            }
            const map = goTo(place.map, place.cell, place.object);
            this.mark = map && { map: map, cell: place.cell, until: Date.now() + 1500 };
        }

        /** Tiled paints only within a selection, so the cell that we have selected is let go again. */
        dropMark() {
            const mark = this.mark;
            if (!mark || Date.now() < mark.until || mark.map !== activeMap())
                return;
            this.mark = null;
            const area = mark.map.selectedArea.boundingRect;
            if (area.x === mark.cell[0] && area.y === mark.cell[1] && area.width === 1 && area.height === 1)
                mark.map.selectedArea.set(Qt.rect(0, 0, 0, 0));
        }
    }

    function addAction(id, text, shortcut, act) {
        const action = tiled.registerAction(id, () => {
            const map = activeMap();
            if (map && map.fileName)
                act(map);
            else
                tiled.alert("Save the map first: tile13 reads it from its file.");
        });
        action.text = text;
        action.shortcut = shortcut;
    }

    function joinEditor() {
        const link = new Link();
        // Only maps that have been previewed are checked at each save, since not every map is meant for DOS.
        const previewed = new Set();

        addAction("Tile13Preview", "Preview in tile13", "Ctrl+Alt+P", map => {
            const result = run(["view", "--detach", "--link", "--", map.fileName]);
            if (!result.ok)
                tiled.error(`tile13: ${result.errors}`, () => {});
            previewed.add(map.fileName);
            link.wake();
        });
        addAction("Tile13Check", "Check with tile13", "", check);
        tiled.extendMenu("Map", [{ separator: true }, { action: "Tile13Preview" }, { action: "Tile13Check" }]);

        const listenTo = asset => {
            if (!asset.isTileMap)
                return;
            asset.regionEdited.connect((region, layer) => link.notePaint(asset, region, layer));
            for (const signal of [asset.modifiedChanged, asset.selectedObjectsChanged, asset.currentLayerChanged])
                signal.connect(() => link.wake());
        };
        Array.from(tiled.openAssets).forEach(listenTo);
        tiled.assetOpened.connect(listenTo);
        tiled.activeAssetChanged.connect(() => link.wake());
        tiled.assetSaved.connect(asset => {
            // A linked window has the problems already, and checking would only hold Tiled up.
            if (previewed.has(asset.fileName) && !link.address)
                check(asset);
            link.wake();
        });
        link.connect();
    }

    // Under --export-map Tiled has no menus, and only the format is needed.
    if (!Array.from(Qt.application.arguments).some(word => word.startsWith("--export-")))
        joinEditor();
})();
