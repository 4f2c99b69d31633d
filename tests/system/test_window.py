"""The real window, on a virtual X server."""

import os
import subprocess

import pytest
from PIL import Image, ImageGrab

from harness import NATIVE, eventually, played, rgb565


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


def test_the_window_shows_what_play_does_and_every_key_works(display, tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"} | {"DISPLAY": display}
    options = ["--game", "mines", "--seed", "1"]

    def xdotool(*words):
        return subprocess.run(
            ["xdotool", *words], env=env, check=True, text=True, capture_output=True, timeout=20
        ).stdout

    def screen():
        doubled = ImageGrab.grab((0, 0, 480, 480), xdisplay=display)
        single = doubled.resize((240, 240), Image.Resampling.NEAREST)
        return rgb565(single) if single.resize((480, 480), Image.Resampling.NEAREST) == doubled else None

    console = subprocess.Popen([NATIVE, "--data-dir", tmp_path / "data", *options], env=env, cwd=tmp_path)
    try:
        [window] = xdotool("search", "--sync", "--onlyvisible", "--name", "^tiledeck$").split()
        xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window)

        xdotool("key", "Right", "x", "d", "Down", "BackSpace", "s", "Left", "x", "a", "Up", "w", "w")
        moves = "press right b right down b down left b left up up up"
        [flagged] = played(options, moves)
        assert eventually(lambda: screen() == flagged)
        xdotool("key", "F12")
        assert eventually(lambda: (tmp_path / "tiledeck-1.png").exists())

        xdotool("key", "z")
        opened = played(options, f"{moves} a", seconds=12)
        assert eventually(lambda: screen() in opened)
        xdotool("key", "Escape", "Up", "Return", "sleep", "1", "key", "Return")
        assert console.wait(10) == 0
        assert rgb565(Image.open(tmp_path / "tiledeck-1.png")) == flagged
    finally:
        console.kill()


@pytest.mark.parametrize("ending", ["windowclose", "windowkill", "term"])
def test_a_window_that_is_ended_from_outside_saves(display, tmp_path, ending):
    """A step of the cursor is not saved for 30 seconds, so only the ending can have saved it."""
    env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"} | {"DISPLAY": display}
    options = ["--game", "mines", "--seed", "1"]

    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], env=env, text=True, timeout=20)

    def screen():
        return rgb565(ImageGrab.grab((0, 0, 480, 480), xdisplay=display).resize((240, 240), Image.Resampling.NEAREST))

    console = subprocess.Popen([NATIVE, "--data-dir", tmp_path, *options], env=env)
    try:
        [window] = xdotool("search", "--sync", "--onlyvisible", "--name", "^tiledeck$").split()
        xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window, "key", "Right", "Down")
        [moved] = played(options, "press right down")
        assert eventually(lambda: screen() == moved)
        if ending == "term":
            console.terminate()
        else:
            xdotool(ending, window)
        console.wait(10)
    finally:
        console.kill()
    assert played(["--data-dir", str(tmp_path)], "") == [moved]
