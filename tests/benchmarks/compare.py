#!/usr/bin/env python3
"""Times whole commands beside Tiled's own tools, alternating in one run, and prints the medians.

Needs Debian's tiled and time. The inputs are generated into build/benchmark on the first run.
"""
from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

sys.dont_write_bytecode = True
import inputs  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "benchmark"
CORPUS = ROOT.parent / "shared" / "corpus"
HEADLESS = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
Command = list[str]


@dataclass
class Job:
    name: str
    ours: Command
    theirs: list[Command] = field(default_factory=list)
    keeps_output: bool = False


def tile13(*words: str) -> Command:
    return [str(ROOT / "build" / "bin" / "tile13"), *words]


def render(name: str, source: str) -> Job:
    return Job(f"render --full, {name}", tile13("render", source, "--full", "-o", "ours.png"),
               [["tmxrasterizer", "--no-smoothing", source, "theirs.png"]])


def export(name: str, source: str, maps: list[str] | None = None, target: str = "tmx") -> Job:
    return Job(f"export, {name}", tile13("export", source, "--sections", "--target", target, "-o", "out"),
               [["tiled", "--export-map", "tmx", path, "theirs.tmx"] for path in ([source] if maps is None else maps)])


def rip(name: str, source: str) -> Job:
    return Job(f"rip, {name}", tile13("rip", source, "-o", "out", "--max-tiles", "16384"))


def all_jobs() -> list[Job]:
    jobs = [
        render("256x256", "256.tmx"),
        export("100 maps of 64x48", "game", [f"game/m{number}.tmx" for number in range(100)]),
        Job("export, the same again", tile13("export", "game", "--sections", "-o", "out"), keeps_output=True),
        export("one map of 1,000 in a folder", "game10x/m0.tmx"),
        export("1024x1024", "1024.tmx"),
        export("1024x1024 in zlib", "1024-zlib.tmx"),
        export("1024x1024 in JSON", "1024.json"),
        export("64x48 from a sheet of 2048x2048", "64-huge-sheet.tmx"),
        export("64x48, quantised", "64-photo.tmx"),
        Job("check, 100 maps", tile13("check", "game")),
        Job("check, 1024x1024", tile13("check", "1024.tmx", "--sections")),
        Job("dump, 1024x1024", tile13("dump", "1024.tmx"), [["tiled", "--export-map", "json", "1024.tmx", "theirs.json"]]),
        Job("dump --format tiles, 1024x1024", tile13("dump", "1024.tmx", "--format", "tiles")),
        rip("2048x2048, indexed", "2048.png"),
        rip("2048x2048, true colour", "2048-rgba.png"),
        rip("2048x2048, all 16,384 tiles distinct", "2048-distinct.png"),
        Job("10x: render --full, 810x810", tile13("render", "810.tmx", "--full", "-o", "ours.png")),
        Job("10x: export, 1,000 maps", tile13("export", "game10x", "-o", "out")),
        Job("10x: export, 3238x3238", tile13("export", "3238.tmx", "--sections", "-o", "out")),
        Job("10x: rip, 6480x6480", tile13("rip", "6480.png", "-o", "out")),
    ]
    if not CORPUS.exists():
        print("The public corpus is absent, so its levels are skipped.", file=sys.stderr)
        return jobs
    levels = [line.split("\t")[0] for line in (CORPUS / "maps.tsv").read_text().splitlines()[1:]]
    return [render("orthogonal-outside", str(CORPUS / "tiled/examples/orthogonal-outside.tmx")), *jobs,
            *(export(f"{level} as {target}", str(CORPUS / level), target=target) for target in ("tmx", "t13") for level in levels)]


def milliseconds(commands: list[Command]) -> float:
    start = time.perf_counter()
    for command in commands:
        subprocess.run(command, env=HEADLESS, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return 1000 * (time.perf_counter() - start)


def peak_mebibytes(command: Command) -> float:
    milliseconds([["/usr/bin/time", "-o", "peak.txt", "-f", "%M", *command]])
    return int(Path("peak.txt").read_text()) / 1024


def measure(job: Job, runs: int) -> str:
    def prepare() -> None:
        shutil.rmtree("out", ignore_errors=True)
        Path("ours.png").unlink(missing_ok=True)
        if job.keeps_output:
            milliseconds([job.ours])
        os.sync()

    ours, theirs = [], []
    for _ in range(runs):
        prepare()
        ours.append(milliseconds([job.ours]))
        theirs.append(milliseconds(job.theirs))
    prepare()
    own, peer = statistics.median(ours), statistics.median(theirs)
    row = f"| {job.name} | {own:.1f} ms | {peak_mebibytes(job.ours):.0f} MiB |"
    if not job.theirs:
        return row + " | | |"
    row += f" {peer:.0f} ms | {peak_mebibytes(job.theirs[0]):.0f} MiB | {peer / own:.1f}x |"
    if job.ours[1] == "render":
        row += f" {Path('ours.png').stat().st_size:,} bytes beside {Path('theirs.png').stat().st_size:,}"
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the jobs whose names contain this")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    if not (WORK / "6480.png").exists():
        inputs.generate(WORK)
    os.chdir(WORK)
    print("| Job | tile13 | Peak | Tiled | Peak | Speed-up |\n|---|---|---|---|---|---|")
    for job in all_jobs():
        if arguments.only in job.name:
            print(measure(job, arguments.runs), flush=True)


if __name__ == "__main__":
    main()
