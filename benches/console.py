#!/usr/bin/env python3
"""Plays a fixed script for each game on a virtual Pi Zero, and prints a table. It takes a few minutes.

It builds what it measures. The instruction counts need valgrind.
"""

import argparse
import itertools
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from measure import ROOT, TILEDECK
from wire import TRANSFER, MeteredPi

BOARD = "gamepi13"
FULL_FRAME_MS = 115_200 * 8 / 31_250
PANEL_DELAYS_MS = 125
IDLE_SECONDS = 10
TRIALS = os.environ.get("TILEDECK_TRIALS", str(ROOT / "target/release/examples/trials"))
# As scripts/cross-build has it, but with the symbols that callgrind needs.
PI_PROFILE = {
    "CARGO_PROFILE_RELEASE_LTO": "true",
    "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "1",
    "CARGO_PROFILE_RELEASE_STRIP": "false",
}

# The way to a cursor, its steps while the camera is still, and then some play. `right:600` holds for 600 ms.
SCRIPTS = {
    "mines": ("", "right down left up", "a right right b down down a left left left b menu:450 a menu:450 a menu b"),
    "island": ("a", "left right", "a a a a a a a a b right b menu:450 a menu b"),
    "quest": ("b", "right left", "b b down:200 right:1650 down:600 down:1300 down:1200 menu b"),
    "rails": ("left", "right left", "right right down b a right left a right a a a menu:450 a b right b menu b"),
}
# In this week, nothing happens on Monday morning.
SEEDS = {"quest": "2"}
# Rails' first full map is many decisions away, so that much is played beforehand in game time.
PRELUDES = {"rails": "hold menu 450; press a; wait 90000;" * 40}


def play(pi: MeteredPi, script: str) -> None:
    for step in script.split():
        button, _, held = step.partition(":")
        pi.press(button, held=int(held or 60) / 1000, after=0.2)


def activity(pid: int) -> tuple[int, int]:
    """Processor nanoseconds and wake-ups so far, over all threads."""
    counts = [(task / "schedstat").read_text().split() for task in Path(f"/proc/{pid}/task").iterdir()]
    return sum(int(count[0]) for count in counts), sum(int(count[2]) for count in counts)


def step_time(pi: MeteredPi, button: str) -> float:
    """From a press to the last pixel that it changed."""
    down = pi.press(button, held=0.012, after=0.2)
    pi.sync()
    changes = [ns for ns in pi.changes if ns > down]
    # What comes after a silence is the next tick's doing, such as a walker standing still again.
    last = next((ns for ns, later in itertools.pairwise(changes) if later - ns > 4_000_000), changes[-1])
    return (last - down) / 1e6


def on_the_wire(game: str) -> dict[str, str]:
    approach, steps, rest = SCRIPTS[game]
    with tempfile.TemporaryDirectory() as data_dir:
        options = ["--game", game, "--seed", SEEDS.get(game, "1"), "--data-dir", data_dir]
        if game in PRELUDES:
            subprocess.run([TILEDECK, "play", "-", *options], input=PRELUDES[game], text=True, check=True)
        with MeteredPi([TILEDECK, "--board", BOARD, *options], BOARD, pi="zero") as pi:
            started = time.monotonic_ns()
            pi.wait_until_lit()
            first_picture = (pi.last_ns - started) / 1e6
            play(pi, approach)
            time.sleep(4)
            pi.begin()
            sent = pi.bytes + TRANSFER * pi.transfers
            step = statistics.median(step_time(pi, button) for button in steps.split() * 8)
            play(pi, rest)
            time.sleep(1)
            baselines = pi.baselines()
            sent = pi.bytes + TRANSFER * pi.transfers - sent
            time.sleep(12)
            busy, wakes = activity(pi.process.pid)
            time.sleep(IDLE_SECONDS)
            busier, more_wakes = activity(pi.process.pid)
            memory = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pi.process.pid}/status").read_text())[0]
            if pi.faults:
                raise SystemExit(f"{game}: {pi.faults}")
    return {
        "cost on the wire, kB": f"{sent / 1000:.0f}",
        "against full frames": f"{sent / baselines.full:.2f}",
        "against one bounding box": f"{sent / baselines.box:.2f}",
        "against merged spans": f"{sent / baselines.spans:.2f}",
        "against the floor": f"{sent / baselines.floor:.2f}",
        "cursor step, of a full frame's time": f"{step / FULL_FRAME_MS:.3f}",
        "first picture, of the delays and a frame": f"{first_picture / (PANEL_DELAYS_MS + FULL_FRAME_MS):.2f}",
        "idle, of a core": f"{(busier - busy) / IDLE_SECONDS / 1e9:.2%}",
        "idle wake-ups a second": f"{(more_wakes - wakes) / IDLE_SECONDS:.0f}",
        "resident memory, MB": f"{int(memory) / 1000:.1f}",
    }


def instructions(game: str, presses: int) -> dict[str, int]:
    """The 99th percentile of the instructions in a tick, for each screen at the larger size."""
    with tempfile.TemporaryDirectory() as folder:
        function = "tiledeck::trials::ticks::measured_tick"
        options = [f"--toggle-collect={function}", f"--dump-after={function}", "--combine-dumps=yes"]
        command = ["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={folder}/counts", *options]
        output = subprocess.check_output([*command, TRIALS, "ticks", game, "320", str(presses)], text=True)
        with open(f"{folder}/counts") as counts:
            totals = [int(line.split()[1]) for line in counts if line.startswith("totals:")]
    by_screen = defaultdict(list)
    for screen, total in zip(output.split(), totals, strict=False):
        by_screen[screen].append(total)
    return {screen: sorted(counts)[(len(counts) - 1) * 99 // 100] for screen, counts in by_screen.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(SCRIPTS))
    parser.add_argument("--presses", type=int, default=2000, help="random presses under callgrind; 0 leaves it out")
    arguments = parser.parse_args()
    if "TILEDECK" not in os.environ:
        build = "cargo build --release --no-default-features --features workshop,internals --bins --example trials"
        subprocess.run(build.split(), cwd=ROOT, env=os.environ | PI_PROFILE, check=True)
    columns = {game: on_the_wire(game) for game in arguments.games}
    for game in arguments.games if arguments.presses else []:
        screen, worst = max(instructions(game, arguments.presses).items(), key=lambda item: item[1])
        columns[game]["million instructions a tick, 99th percentile"] = f"{worst / 1e6:.2f}"
        columns[game]["on the worst screen"] = screen
    print("| |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    for measure in next(iter(columns.values())):
        print("|", measure, "|", " | ".join(column[measure] for column in columns.values()), "|")
    if arguments.presses:
        sokoban = instructions("sokoban", arguments.presses)["sokoban"]
        print(f"The Sokoban template takes {sokoban / 1e6:.2f} million instructions a tick, at the 99th percentile.")
    if "TILEDECK" not in os.environ:
        for kind in ("armv6", "arm64"):
            binary = subprocess.check_output([ROOT / "scripts/cross-build", kind], text=True).splitlines()[-1]
            print(f"The {kind} binary is {os.path.getsize(binary) / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
