#!/usr/bin/env python3
"""Mines against Simon Tatham's. Needs `cargo build --release`, Debian's sgt-puzzles and ../shared/mines."""

import json
from statistics import mean

from measure import SHARED, TILEDECK, timed, wilson

SGT_MINES = "/usr/games/sgt-mines"
BOARDS = 1000
REPEATS = 200
GAMES = 10_000
# A size, its mines, and how many boards: fewer where the peer is slow.
CROWDED = [
    ("30x16", 170, 200),
    ("4x4", 7, 1000),
    ("9x9", 60, 200),
    ("16x16", 128, 50),
    ("16x16", 150, 50),
    ("16x16", 247, 1000),
    ("30x16", 300, 50),
    ("3x30", 45, 200),
    ("50x50", 2000, 10),
]


def mean_bbbv(lines: str) -> float:
    return mean(float(json.loads(line)["bbbv"]) for line in lines.splitlines())


def generation(size: str, mines: int, count: int) -> float:
    """Prints a row of the table, and returns the peer's seconds for a board."""
    theirs, ids = timed(SGT_MINES, "--generate", count, f"{size}n{mines}")
    ours, boards = timed(TILEDECK, "mines", "generate", "--size", size, "--mines", mines, "--count", count)
    bbbv = mean_bbbv(boards) / mean_bbbv(timed(TILEDECK, "mines", "show", "-", stdin=ids)[1])
    times = f"{ours / count * 1e3:.2f} ms against {theirs / count * 1e3:.2f}"
    print(f"generating {size}/{mines}: {theirs / ours:.1f} times as fast ({times}), with {bbbv:.0%} of the 3BV")
    return theirs / count


def main() -> None:
    generation("16x16", 40, BOARDS)
    expert = generation("30x16", 99, BOARDS)
    for size, mines, count in CROWDED:
        generation(size, mines, count)

    positions = [json.loads(line) for line in (SHARED / "mines/positions.jsonl").read_text().splitlines()]
    seconds, name = max(
        (
            timed(TILEDECK, "mines", "odds", "-", stdin=(json.dumps(each | {"odds": None}) + "\n") * REPEATS)[0],
            each["name"],
        )
        for each in positions
    )
    seconds /= REPEATS
    print(f"slowest odds ({name}): {seconds * 1e3:.2f} ms, {seconds / (5 * expert):.1%} of five boards by the peer")

    result = timed(TILEDECK, "mines", "autoplay", "--size", "30x16", "--mines", 99, "--games", GAMES)[1]
    print(f"following hints on {GAMES} classic 30x16/99 boards wins {wilson(json.loads(result)['won'], GAMES)}")


if __name__ == "__main__":
    main()
