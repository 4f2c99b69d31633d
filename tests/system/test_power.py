"""Cutting the power, and damaging what was written."""

import json
import os
import random
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest

from harness import NATIVE, ROOT, eventually
from virtual_pi import VirtualPi

GAMES = ["mines", "island", "quest", "rails"]
KILLS = int(os.environ.get("TILEDECK_KILLS", "80"))
# How each game is played on, and the part of its summary that only moves change.
MOVES = {
    "mines": ("hold menu 450; press a", lambda game: game["rows"]),
    "island": ("hold menu 450; press a a", lambda game: game["actions"]),
    "quest": ("press b b; hold left 200; hold right 200", lambda game: (game["day"], game["minute"])),
    "rails": ("hold menu 450; press a a", lambda game: game["actions"]),
}


def play(folder, script, *options):
    command = [NATIVE, "play", "-", "--data-dir", str(folder), *options]
    result = subprocess.run(command, input=script, text=True, capture_output=True)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


@pytest.mark.parametrize("game", GAMES)
def test_a_kill_at_any_moment_loses_at_most_two_seconds(tmp_path, game):
    rng, (move, progress) = random.Random(game), MOVES[game]
    script = tmp_path / "script"
    # Each round takes at least 0.7 seconds, so a move must be on disk three rounds later.
    script.write_text(f"{move}; state\n" * 3000)
    for kill in range(KILLS // len(GAMES)):
        folder = tmp_path / f"data-{kill // 5}"
        command = [NATIVE, "play", str(script), "--game", game, "--seed", str(kill), "--data-dir", str(folder)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as console:
            lines = [console.stdout.readline() for _ in range(rng.randint(5, 12))]
            time.sleep(rng.random() * 0.01)
            console.kill()
            lines += console.stdout.readlines()
        recent = [progress(json.loads(line)["game"]) for line in lines if line.endswith("\n")][-5:]
        (state,), warnings = play(folder, "state")
        assert state["screen"].startswith(game) and not warnings
        if game == "mines":
            # One more round may have been played, and saved, without being printed.
            covered = [sum(row.count("#") for row in rows) for rows in [progress(state["game"]), *recent]]
            assert covered[0] <= max(covered[1:]) or min(covered[1:]) < 12
        else:
            assert progress(state["game"]) >= min(recent)


def test_a_save_is_written_synced_renamed_and_its_folder_synced_in_that_order(tmp_path):
    folder, trace = tmp_path / "data", tmp_path / "trace"
    play(folder, "press a", "--game", "mines")
    command = ["strace", "-fy", "-o", trace, "-e", "trace=write,fsync,fdatasync,rename,renameat,renameat2"]
    subprocess.run([*command, NATIVE, "play", "-", "--data-dir", folder], input=b"press down b; wait 2000", check=True)
    lines = [line for line in trace.read_text().splitlines() if "/saves" in line]
    calls = [(re.findall(r"(write|fsync|rename)", line)[0], re.findall(r"/saves/?([\w.]*)", line)) for line in lines]
    assert calls[:5] == [
        ("write", ["mines.json.tmp"]),
        ("fsync", ["mines.json.tmp"]),
        ("rename", ["mines.json", "mines.json.bak"]),
        ("rename", ["mines.json.tmp", "mines.json"]),
        ("fsync", [""]),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_written_while_idle(tmp_path, game):
    folder, trace = tmp_path / "data", tmp_path / "trace"
    command = ["strace", "-fy", "-o", trace, "-e", "trace=write", NATIVE, "play", "-", "--data-dir", folder]
    script = b"press a; wait 40000; state; wait 600000; state"
    subprocess.run([*command, "--game", game], input=script, check=True, stdout=subprocess.DEVNULL)
    idle = trace.read_text().split("write(1<")[1]
    assert str(folder) not in idle


@pytest.mark.parametrize("name", ["settings.json", "place.json", *(f"saves/{game}.json" for game in GAMES)])
def test_a_file_that_is_cut_short_or_damaged_costs_only_its_last_save(tmp_path, name):
    good, rng, game = tmp_path / "good", random.Random(name), next((game for game in GAMES if game in name), "mines")
    shutil.copytree(ROOT / "tests/saves/1", good)
    shutil.copy(good / name, good / f"{name}.bak")
    contents, folder = (good / name).read_bytes(), tmp_path / "damaged"
    shutil.copytree(good, folder)
    (expected,), _ = play(folder, "state", "--game", game)
    for at in rng.sample(range(len(contents) - 1), min(KILLS // 10, len(contents) - 1)):
        for damaged in [
            contents[:at],
            contents[:at] + bytes([contents[at] ^ 1 << rng.randrange(8)]) + contents[at + 1 :],
        ]:
            shutil.rmtree(folder)
            shutil.copytree(good, folder)
            (folder / name).write_bytes(damaged)
            (state,), _ = play(folder, "state", "--game", game)
            assert state["game"] == expected["game"]


@contextmanager
def mines_on_a_pi(folder):
    with VirtualPi([NATIVE, "--board", "waveshare-1.3", "--game", "mines", "--data-dir", str(folder)]) as pi:
        assert pi.wait_until_lit(30)
        yield pi


def test_a_failed_save_lands_while_the_console_is_idle(tmp_path):
    (tmp_path / "saves").mkdir()
    full_disk = tmp_path / "saves/mines.json.tmp"
    full_disk.symlink_to("/dev/full")
    with mines_on_a_pi(tmp_path) as pi:
        pi.press("a")
        time.sleep(2)
        assert not (tmp_path / "saves/mines.json").exists()
        full_disk.unlink()
        assert eventually((tmp_path / "saves/mines.json.bak").exists)
        pi.stop(signal.SIGKILL)
    assert play(tmp_path, "state", "--game", "mines")[0][0]["game"]["status"] == "playing"


def test_a_deleted_data_folder_is_taken_back_at_the_next_move(tmp_path):
    folder = tmp_path / "data"
    with mines_on_a_pi(folder) as pi:
        shutil.rmtree(folder)
        pi.press("a")
        assert eventually((folder / "saves/mines.json").exists)
        second = subprocess.run([NATIVE, "play", "-", "--data-dir", str(folder)], input=b"", capture_output=True)
        assert second.returncode == 1 and b"another tiledeck is using" in second.stderr
