"""Seeded maps and pictures for the benchmarks. Usage: inputs.py FOLDER"""
from __future__ import annotations

import base64
import json
import random
import struct
import sys
import zlib
from pathlib import Path

TILE = 16
GROUND, DECOR = 96, 64  # solid tiles, then tiles with holes
Layer = list[int]


def write_png(path: Path, width: int, rows: list[bytes], palette: bytes | None) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 3 if palette else 6, 0, 0, 0))
    colours = chunk(b"PLTE", palette) if palette else b""
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + colours + pixels + chunk(b"IEND", b""))


def make_tiles(dice: random.Random, count: int) -> list[list[bytes]]:
    """Rows of indices: each tile is speckled in four neighbouring colours, as pixel art's ramps are."""
    tiles = []
    for number in range(count):
        ramp = 1 + 4 * dice.randrange(40)
        has_holes = GROUND <= number < GROUND + DECOR
        tiles.append([bytes(0 if has_holes and (x - 8) ** 2 + (y - 8) ** 2 > 40 else ramp + dice.choice((0, 0, 0, 1, 1, 2, 3))
                            for x in range(TILE)) for y in range(TILE)])
    return tiles


def mosaic(tiles: list[list[bytes]], numbers: list[int], columns: int) -> list[bytes]:
    return [b"".join(tiles[number][y] for number in numbers[start:start + columns])
            for start in range(0, len(numbers), columns) for y in range(TILE)]


def true_colour(rows: list[bytes], palette: bytes) -> list[bytes]:
    colours = [palette[3 * index:3 * index + 3] + (b"\xff" if index else b"\0") for index in range(256)]
    return [b"".join(colours[index] for index in row) for row in rows]


def make_layers(dice: random.Random, cells: int) -> list[Layer]:
    """Ground everywhere, plants on a fifth of it, each on its own few kinds of ground, and roofs on a tenth."""
    ground = [1 + dice.randrange(GROUND) for _ in range(cells)]
    plants = [1 + GROUND + (gid * 5 + dice.randrange(4)) % DECOR if dice.random() < 0.2 else 0 for gid in ground]
    roofs = [1 + GROUND + dice.randrange(DECOR) if dice.random() < 0.1 else 0 for _ in range(cells)]
    return [ground, plants, roofs]


def write_tmx(path: Path, width: int, layers: list[Layer], packed: bool = False, sheet: str = "tiles.png") -> None:
    height = len(layers[0]) // width

    def element(cells: Layer) -> str:
        if packed:
            text = base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}I", *cells))).decode()
        else:
            text = ",\n".join(",".join(map(str, cells[at:at + width])) for at in range(0, len(cells), width))
        encoding = 'base64" compression="zlib' if packed else "csv"
        return f'<layer width="{width}" height="{height}"><data encoding="{encoding}">\n{text}\n</data></layer>\n'

    source = "../" + sheet if path.parent.name.startswith("game") else sheet
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" orientation="orthogonal" width="{width}" '
        f'height="{height}" tilewidth="16" tileheight="16">\n<tileset firstgid="1" name="Tiles" tilewidth="16" '
        f'tileheight="16" columns="16"><image source="{source}"/></tileset>\n'
        f"{element(layers[0])}{element(layers[1])}<objectgroup/>\n{element(layers[2])}</map>\n")


def write_json(path: Path, width: int, layers: list[Layer]) -> None:
    size = {"width": width, "height": len(layers[0]) // width}
    tiles = {"tilewidth": TILE, "tileheight": TILE}
    parts: list[dict[str, object]] = [{"type": "tilelayer", "data": cells, "opacity": 1, "visible": True, **size} for cells in layers]
    parts.insert(2, {"type": "objectgroup", "objects": []})
    tileset = {"firstgid": 1, "name": "Tiles", "image": "tiles.png", **tiles}
    path.write_text(json.dumps({"orientation": "orthogonal", "layers": parts, "tilesets": [tileset], **size, **tiles}))


def generate(folder: Path) -> None:
    dice = random.Random(13)
    palette = dice.randbytes(768)
    tiles = make_tiles(dice, 16384)
    folder.mkdir(parents=True, exist_ok=True)
    write_png(folder / "tiles.png", 256, true_colour(mosaic(tiles, list(range(GROUND + DECOR)), 16), palette), None)
    write_png(folder / "huge.png", 2048, true_colour(mosaic(tiles, list(range(16384)), 128), palette), None)
    write_png(folder / "photo.png", 256, [b"".join(bytes((x, y, (x + y + dice.randrange(24)) % 256, 255)) for x in range(256)) for y in range(160)], None)

    for name, count in (("game", 100), ("game10x", 1000)):
        (folder / name).mkdir(exist_ok=True)
        for number in range(count):
            write_tmx(folder / name / f"m{number}.tmx", 64, make_layers(dice, 64 * 48))
    small = make_layers(dice, 64 * 48)
    for name, sheet in (("64", "tiles.png"), ("64-huge-sheet", "huge.png"), ("64-photo", "photo.png")):
        write_tmx(folder / f"{name}.tmx", 64, small, sheet=sheet)
    for side in (256, 810, 3238):
        write_tmx(folder / f"{side}.tmx", side, make_layers(dice, side * side))
    large = make_layers(dice, 1024 * 1024)
    write_tmx(folder / "1024.tmx", 1024, large)
    write_tmx(folder / "1024-zlib.tmx", 1024, large, packed=True)
    write_json(folder / "1024.json", 1024, large)

    picture = mosaic(tiles, [dice.randrange(240) for _ in range(128 * 128)], 128)
    write_png(folder / "2048.png", 2048, picture, palette)
    write_png(folder / "2048-rgba.png", 2048, true_colour(picture, palette), None)
    write_png(folder / "2048-distinct.png", 2048, mosaic(tiles, list(range(16384)), 128), palette)
    write_png(folder / "6480.png", 6480, mosaic(tiles, [dice.randrange(240) for _ in range(405 * 405)], 405), palette)


if __name__ == "__main__":
    generate(Path(sys.argv[1]))
