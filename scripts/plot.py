"""Draws the benchmark's CSV output as an SVG chart of our speed over MAGMA's and NVIDIA's."""

import argparse
import csv
import math
import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

# The double-precision rows that the manual's chart shows.
HEADLINES = (
    r"d(getrf|geqrf2)_gpu (1024|16384)|dpotrf_gpu L (1024|16384)|dsygvdx VL 4096"
    r"|dgesdd 2048, vectors|dgeev right 2048|d(getrf|potrf|geqrf|gemm) (8|64|512) x \d+"
)
PEERS = {"magma": ("MAGMA 2.9.0", "#1f77b4"), "vendor": ("cuSOLVER or cuBLAS", "#e07b00")}
LEFT, WIDTH, TOP, PITCH, BAR = 190, 520, 64, 26, 10

Speeds = dict[str, dict[str, float]]


def speeds(rows: Iterable[dict[str, str]], pattern: str) -> Speeds:
    """Each peer's time over ours, from the first row of each piece of work that has it."""
    found: Speeds = {}
    for row in rows:
        if row["unit"] == "s" and row["magmars"] and re.fullmatch(pattern, row["work"]):
            for peer in (peer for peer in PEERS if row[peer] and row["metric"] != "t/floor"):
                ratio = float(row[peer]) / float(row["magmars"])
                found.setdefault(row["work"], {}).setdefault(peer, ratio)
    return found


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.0f}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def chart(found: Speeds) -> Iterator[str]:
    """Bars start at equal speed, on an axis of doublings."""
    doublings = [math.log2(ratio) for ratios in found.values() for ratio in ratios.values()]
    least, most = min(-1, math.floor(min(doublings))), max(1, math.ceil(max(doublings)))
    width, height = LEFT + WIDTH + 50, TOP + PITCH * len(found) + 10

    def place(ratio: float) -> float:
        return LEFT + WIDTH * (math.log2(ratio) - least) / (most - least)

    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" font-size="11">'
    )
    yield box(0, 0, width, height, "white")
    yield text(LEFT - 8, 22, "magmars's speed over", "end")
    for index, (name, colour) in enumerate(PEERS.values()):
        yield box(LEFT + 130 * index, 13, BAR, BAR, colour)
        yield text(LEFT + 130 * index + 15, 22, name)
    for tick in (2.0**power for power in range(least, most + 1)):
        yield box(place(tick), TOP - 8, 1, height - TOP, "#555" if tick == 1 else "#ddd")
        yield text(place(tick), TOP - 14, f"{tick:g}×", "middle")
    for line, (work, ratios) in enumerate(found.items()):
        yield text(LEFT - 8, TOP + PITCH * line + 14, work, "end")
        for index, (peer, (_, colour)) in enumerate(PEERS.items()):
            if peer in ratios:
                start, end = sorted([place(1), place(ratios[peer])])
                top = TOP + PITCH * line + (BAR + 1) * index
                yield box(start, top, max(end - start, 1), BAR, colour)
                yield text(end + 4, top + 9, f"{ratios[peer]:.3g}")
    yield "</svg>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path, help="written by magmars-bench --csv")
    parser.add_argument("svg", type=Path)
    parser.add_argument("--rows", default=HEADLINES, metavar="REGEX", help="the work to show")
    given = parser.parse_args()
    found = speeds(csv.DictReader(given.csv.read_text().splitlines()), given.rows)
    if not found:
        parser.error(f"{given.csv} has no row that matches and has a peer's time")
    given.svg.write_text("\n".join(chart(found)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
