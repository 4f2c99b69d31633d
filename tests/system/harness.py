"""Finds the binaries under test, and gets reference pictures from `tiledeck play`."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from virtual_pi import VirtualPi

ROOT = Path(__file__).parents[2]
NATIVE = os.environ.get("TILEDECK", str(ROOT / "target/release/tiledeck"))


def board_option(board: str) -> list[str]:
    return ["--board", str(ROOT / f"examples/boards/{board}.toml") if board.startswith("wired") else board]


def rgb565(image: Image.Image) -> list[int]:
    samples = image.convert("RGB").tobytes()
    channels = zip(samples[0::3], samples[1::3], samples[2::3], strict=True)
    return [red >> 3 << 11 | green >> 2 << 5 | blue >> 3 for red, green, blue in channels]


def played(options: list[str], script: str, seconds: int = 1, binary: str = NATIVE) -> list[list[int]]:
    """The picture after `script`, and then after each further second.

    A clock on the screen runs in real time everywhere but in `play`, so a live picture must equal one of these.
    """
    with tempfile.TemporaryDirectory() as folder:
        shots = [f"{folder}/{second}.png" for second in range(seconds)]
        steps = ";".join([script, *(f"shot {shot}; wait 1000" for shot in shots)])
        subprocess.run([binary, "play", "-", *options], input=steps, text=True, check=True)
        return [rgb565(Image.open(shot)) for shot in shots]


def eventually(holds: Callable[[], bool], seconds: float = 10) -> bool:
    """Waits for a condition, so that a busy machine makes a test slower and not wrong."""
    end = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > end:
            return False
        time.sleep(0.05)
    return True


def shows(pi: VirtualPi, pictures: list[list[int]]) -> bool:
    return eventually(lambda: pi.picture() in pictures)


def press(pi: VirtualPi, buttons: str, held: float = 0.06, bounce: bool = False) -> None:
    for button in buttons.split():
        pi.press(button, held=held, bounce=bounce)
