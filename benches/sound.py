#!/usr/bin/env python3
"""Sound on a virtual Pi Zero: from a press to its first sample, how much is buffered, and what music costs."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from measure import ROOT, TILEDECK

sys.path.append(str(ROOT / "tests/virtual-pi"))
from virtual_pi import VirtualPi

BYTES_A_MILLISECOND = 48 * 4
MUSIC_SECONDS = 6


def console(game: str, data_dir: str) -> VirtualPi:
    pi = VirtualPi([TILEDECK, "--board", "gamepi20", "--game", game, "--data-dir", data_dir], "gamepi20", pi="zero")
    pi.wait_until_lit()
    return pi


def delays(pi: VirtualPi, presses: int, pause: float) -> list[float]:
    """In milliseconds."""
    found = []
    for number in range(presses):
        down = pi.press(["left", "right"][number % 2], after=pause)
        pi.sync()
        first = next(ns for ns, _, is_heard in pi.sound_sent if is_heard and ns > down)
        found.append((first - down) / 1e6)
    return found


def most_ahead(pi: VirtualPi) -> float:
    """The most milliseconds that had been sent and could not yet have been played."""
    empty_at, most = 0.0, 0.0
    for ns, length, _ in pi.sound_sent:
        empty_at = max(empty_at, ns / 1e6) + length / BYTES_A_MILLISECOND
        most = max(most, empty_at - ns / 1e6)
    return most


def seconds_used(pi: VirtualPi) -> float:
    fields = Path(f"/proc/{pi.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    with tempfile.TemporaryDirectory() as data_dir, console("mines", data_dir) as pi:
        for state, presses, pause in [("closed", 8, 2.0), ("open", 60, 0.113)]:
            times = delays(pi, presses, pause)
            print(f"with the card {state}: {statistics.median(times):.1f} ms, and {max(times):.1f} at worst")
        print(f"buffered: at most {most_ahead(pi):.0f} ms")
    with tempfile.TemporaryDirectory() as data_dir, console("quest", data_dir) as pi:
        before = seconds_used(pi)
        time.sleep(MUSIC_SECONDS)
        print(f"music: {(seconds_used(pi) - before) / MUSIC_SECONDS:.1%} of a core")


if __name__ == "__main__":
    main()
