"""Sound on the virtual Pi, with players that work and players that do not."""

import os
import subprocess
import time
import wave
from array import array

import pytest

from fittings import Fittings
from harness import NATIVE, ROOT, eventually, played, press, shows

MINES = ["--game", "mines", "--seed", "1"]
BINARIES = [NATIVE, *(os.environ[name] for name in ("TILEDECK_ARMV6", "TILEDECK_ARM64") if name in os.environ)]


def trimmed(samples):
    sounding = [at for at, sample in enumerate(samples) if sample]
    return list(samples[sounding[0] : sounding[-1] + 1]) if sounding else []


@pytest.mark.parametrize("binary", BINARIES)
def test_a_press_plays_what_the_script_records_and_then_the_card_is_closed(start, tmp_path_factory, binary):
    wav = tmp_path_factory.mktemp("sound") / "flag.wav"
    subprocess.run([NATIVE, "play", "-", *MINES, "--wav", wav], input=b"press b", check=True)
    with wave.open(str(wav)) as file:
        expected = trimmed(array("h", file.readframes(file.getnframes())))
    with start(*MINES, board="gamepi20", binary=binary) as pi:
        assert pi.speaker.runs == []
        press(pi, "b")
        assert eventually(lambda: pi.speaker.runs and not pi.speaker.is_open)
        assert expected and trimmed(pi.speaker.samples) == expected
        [run] = pi.speaker.runs
        assert "plughw:Headphones" in run["arguments"]


def test_a_player_that_reads_too_fast_is_still_fed_in_real_time(start):
    begun = time.monotonic()
    with start("--game", "quest", board="gamepi13", fittings=Fittings(player="greedy")) as pi:
        assert eventually(lambda: len(pi.speaker.samples) > 48_000)
        assert len(pi.speaker.samples) / 48_000 < time.monotonic() - begun


@pytest.mark.parametrize(("player", "word"), [("missing", "alsa-utils"), ("stuck", "stuck"), ("dies", "stopped")])
def test_a_failing_player_stalls_nothing_is_reported_once_and_is_tried_again(start, player, word):
    expected = played([*MINES, "--board", "gamepi13"], "press" + " right left" * 10 + " b")
    with start(*MINES, board="gamepi13", fittings=Fittings(player=player), stderr=subprocess.PIPE, text=True) as pi:
        press(pi, "right left " * 10 + "b")
        assert shows(pi, expected)
        pi.speaker.set_mode("works")
        assert eventually(lambda: pi.press("b") and any(pi.speaker.samples), 20)
        assert pi.stop() == 0
        [warning] = pi.process.stderr.read().splitlines()
        assert word in warning
        assert eventually(lambda: not pi.speaker.is_open)


def test_a_board_with_no_speaker_and_a_muted_console_start_no_player(start, tmp_path):
    with start(*MINES) as pi:
        press(pi, "a b right")
        assert pi.speaker.runs == []
    mute = "press menu up up up up a b"
    subprocess.run([NATIVE, "play", "-", *MINES, "--data-dir", tmp_path], input=mute, text=True, check=True)
    with start("--game", "quest", board="gamepi20") as pi:
        press(pi, "a b right")
        assert pi.speaker.runs == []


def test_our_overlay_moves_the_sound_to_gpio_18_alone(tmp_path):
    (tmp_path / "boot/firmware").mkdir(parents=True)
    (tmp_path / "boot/firmware/config.txt").touch()
    subprocess.run([NATIVE, "setup", "--board", "gamepi13", "--root", tmp_path], check=True)
    pi = "/dts-v1/; / { chosen: chosen {}; audio_pins: pins { brcm,pins = <40 41>; brcm,function = <4>; }; };"
    subprocess.run(["dtc", "-@", "-o", "pi.dtb"], input=pi, text=True, cwd=tmp_path, check=True)
    overlay = "boot/firmware/overlays/tiledeck-speaker.dtbo"
    source = ROOT / "scripts/packaging/tiledeck-speaker.dts"
    assert (tmp_path / overlay).read_bytes() == subprocess.check_output(["dtc", "-O", "dtb", source])
    subprocess.run(["fdtoverlay", "-i", "pi.dtb", "-o", "both.dtb", overlay], cwd=tmp_path, check=True)
    ask = ["fdtget", "both.dtb", "/pins", "brcm,pins", "/pins", "brcm,function", "/chosen", "bootargs"]
    answers = subprocess.check_output(ask, cwd=tmp_path, text=True).split()
    assert answers == ["18", "2", "snd_bcm2835.enable_headphones=1"]
