#!/usr/bin/env python3
"""Quest on a virtual Pi Zero: the bytes of a step, and the frames that arrive while the park scrolls."""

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
SECONDS = 1.5


def state(data_dir: str, script: str) -> dict[str, list[int]]:
    command = [TILEDECK, "play", "-", "--game", "quest", "--data-dir", data_dir]
    output = subprocess.run(command, input=f"{script}; state", text=True, check=True, stdout=subprocess.PIPE).stdout
    game: dict[str, list[int]] = json.loads(output)["game"]
    return game


def walk(script: str, button: str, seconds: float) -> tuple[int, int, float]:
    """Holds a button after a script. Returns the bytes sent, the steps taken, and the frames shown a second."""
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
    steps = (abs(end[0] - start[0]) + abs(end[1] - start[1])) // 2
    # A frame that scrolls is at most the whole view, so this counts no more frames than there were.
    frames = (after["pixels_sent"] - before["pixels_sent"]) / (240 * 200) / (seconds + 0.04)
    return after["bytes"] - before["bytes"], steps, frames


def main() -> None:
    sent, steps, _ = walk("press b; hold left 400", "right", 0.8)
    print(f"in the bedroom: {sent / steps:.0f} bytes a step, {sent / steps / 115_200:.1%} of a frame")
    _, steps, frames = walk(TO_THE_PARK, "down", SECONDS)
    print(f"in the park: {frames:.0f} frames and {steps / SECONDS:.0f} steps a second")


if __name__ == "__main__":
    main()
