#!/usr/bin/env python3
"""Quest on a virtual Pi Zero: the bytes of a pace and of a cell, and the frames that arrive while the park scrolls."""

import json
import subprocess
import sys
import tempfile
import time

from measure import ROOT, TILEDECK

sys.path.append(str(ROOT / "tests/virtual-pi"))
from virtual_pi import VirtualPi

TO_THE_PARK = (
    "press b; hold down 200; hold right 1650; hold down 600; hold down 1300"  # living room, garden, park
    "; hold down 500"
)
# In this week, nothing happens on Monday morning.
SEED = "2"
SECONDS = 1.5
PIXELS_A_PACE = 2
PIXELS_A_CELL = 20
BYTES_A_FRAME = 240 * 240 * 2


def state(data_dir: str, script: str) -> dict[str, list[int]]:
    command = [TILEDECK, "play", "-", "--game", "quest", "--seed", SEED, "--data-dir", data_dir]
    output = subprocess.run(command, input=f"{script}; state", text=True, check=True, stdout=subprocess.PIPE).stdout
    game: dict[str, list[int]] = json.loads(output)["game"]
    return game


def walk(script: str, button: str, seconds: float) -> tuple[int, int, float]:
    """Holds a button after a script. Returns the bytes sent, the pixels walked, and the frames shown a second."""
    with tempfile.TemporaryDirectory() as data_dir:
        start = state(data_dir, script)["position"]
        with VirtualPi([TILEDECK, "--board", "waveshare-1.3", "--data-dir", data_dir], pi="zero") as pi:
            pi.wait_until_lit()
            time.sleep(0.5)
            before = pi.figures()
            pi.press(button, held=seconds, after=0.04)
            after = pi.figures()
            pi.stop()
        end = state(data_dir, "")["position"]
    pixels = abs(end[0] - start[0]) + abs(end[1] - start[1])
    # A frame that scrolls is at most the whole view, so this counts no more frames than there were.
    frames = (after["pixels_sent"] - before["pixels_sent"]) / (240 * 200) / (seconds + 0.04)
    return after["bytes"] - before["bytes"], pixels, frames


def main() -> None:
    sent, pixels, _ = walk("press b; hold left 400", "right", 0.8)
    for name, length in [("pace", PIXELS_A_PACE), ("cell", PIXELS_A_CELL)]:
        cost = sent / pixels * length
        print(f"in the bedroom: {cost:.0f} bytes a {name} of {length} pixels, {cost / BYTES_A_FRAME:.1%} of a frame")
    _, pixels, frames = walk(TO_THE_PARK, "down", SECONDS)
    paces = pixels / PIXELS_A_PACE / SECONDS
    cells = pixels / PIXELS_A_CELL / SECONDS
    print(f"in the park: {frames:.0f} frames, {paces:.0f} paces and {cells:.1f} cells a second")


if __name__ == "__main__":
    main()
