"""Quest on a virtual Pi Zero: what walking costs on the wire, and reloading while it runs."""

import subprocess
import time
from contextlib import contextmanager

from PIL import Image

from harness import NATIVE, eventually
from virtual_pi import VirtualPi

FULL_FRAME = 115_200
MAGENTA = 0xF81F
FLOOR_ABOVE_SPEECH = 1000


@contextmanager
def quest(data_dir, *options):
    command = [NATIVE, "--board", "waveshare-1.3", "--game", "quest", "--data-dir", str(data_dir), *map(str, options)]
    with VirtualPi(command, pi="zero") as pi:
        assert pi.wait_until_lit(30)
        yield pi
        assert pi.figures()["faults"] == []


def test_a_step_inside_a_room_sends_at_most_a_twentieth_of_a_frame(tmp_path):
    with quest(tmp_path, "--seed", 2) as pi:
        pi.press("b", after=1)
        for button in ["left", "right", "down", "right", "up"]:
            before = pi.figures()["bytes"]
            pi.press(button, held=0.005, after=0.04)
            assert eventually(lambda before=before: pi.figures()["bytes"] > before)
            assert pi.figures()["bytes"] - before <= FULL_FRAME / 20


def test_a_world_and_a_tile_pack_reload_while_the_console_runs(tmp_path):
    world, data_dir = tmp_path / "world", tmp_path / "data"
    subprocess.run([NATIVE, "quest", "new", world], check=True)
    with quest(data_dir, "--world", world) as pi:
        Image.new("RGB", (20, 20), "magenta").save(world / "floor.png")
        assert eventually(lambda: pi.picture().count(MAGENTA) > FLOOR_ABOVE_SPEECH)

        (data_dir / "tiles/quest").mkdir(parents=True)
        Image.new("RGB", (20, 20), "magenta").convert("P").save(data_dir / "tiles/quest/need_food.png")
        assert eventually(lambda: MAGENTA in pi.picture()[: 240 * 20])


def test_a_player_who_stands_in_a_still_room_sends_nothing(tmp_path):
    world, data_dir = tmp_path / "world", tmp_path / "data"
    subprocess.run([NATIVE, "quest", "new", "--starter", world], check=True)
    (world / "garden.tmx").unlink()
    with quest(data_dir, "--world", world) as pi:
        pi.press("left", after=1)
        before = pi.figures()["bytes"]
        time.sleep(2)
        assert pi.figures()["bytes"] == before


def test_a_repainted_floor_shows_while_time_stands_still(tmp_path):
    with quest(tmp_path) as pi:
        (tmp_path / "tiles/quest").mkdir(parents=True)
        Image.new("RGB", (20, 20), "magenta").save(tmp_path / "tiles/quest/floor.png")
        # After 10 seconds, the end of the music would wake the game anyway.
        assert eventually(lambda: pi.picture().count(MAGENTA) > FLOOR_ABOVE_SPEECH, 6)
