"""Refused pins, a missing gpiochip0 and lost buttons on the virtual Pi, and what `doctor` makes of them."""

import errno
import functools
import os
import subprocess

import pytest

from harness import NATIVE, played, press, shows
from virtual_pi import VirtualPi

MINES = ["--game", "mines", "--seed", "1"]
UART = (14, 15)
# A move in each game: a flag, a settlement, a page of the story, and a bid.
MOVES = {"mines": "right b", "island": "a", "quest": "a", "rails": "b down a up"}
SET_UPS = [
    ("waveshare-1.3", "zero", ()),
    ("gamepi13", "zero2", ()),
    ("gamepi15", "pi4", ()),
    ("gamepi20", "zero", ()),
    ("adafruit-bonnet", "pi5", ()),
    ("gamepi13", "pi5", UART),
    ("gamepi15", "zero", UART),
    ("gamepi20", "pi5", UART),
]
BINARIES = [os.environ[name] for name in ("TILEDECK_ARMV6", "TILEDECK_ARM64") if name in os.environ]


@functools.cache
def pictures(game, board, moves):
    return played(["--game", game, "--seed", "1", "--board", board], f"press {moves}" if moves else "", seconds=3)


def ended(tmp_path, *arguments, board="gamepi13", **hardware):
    """The exit code and the output of a command that ends by itself, having driven no pin and sent nothing."""
    command = [NATIVE, *arguments, "--data-dir", str(tmp_path)]
    with VirtualPi(command, board, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **hardware) as pi:
        output = pi.process.communicate(timeout=20)[0]
        assert pi.figures()["faults"] == [] and pi.bytes == 0 and pi.output == 0
        return pi.process.returncode, output


def play_a_move(start, game, board, **how):
    with start("--game", game, "--seed", "1", board=board, **how) as pi:
        expected = pictures(game, board, MOVES[game])
        assert pi.picture() not in expected
        press(pi, MOVES[game])
        assert shows(pi, expected)
        assert pi.stop() == 0


@pytest.mark.parametrize("game", MOVES)
@pytest.mark.parametrize(("board", "model", "held"), SET_UPS)
def test_every_game_plays_on_every_preset(start, game, board, model, held):
    play_a_move(start, game, board, pi=model, held=held)


@pytest.mark.parametrize("game", MOVES)
@pytest.mark.parametrize("binary", BINARIES)
def test_the_arm_binaries_play_every_game_with_the_uart_on(start, game, binary):
    play_a_move(start, game, "gamepi13", binary=binary, held=UART)


def test_a_refused_spare_is_a_warning_and_keeps_its_pull_up(start):
    with start(*MINES, board="gamepi13", held=UART, stderr=subprocess.PIPE, text=True) as pi:
        assert all(pi.get("pulled_up") >> pin & 1 for pin in UART)
        press(pi, "y")
        assert shows(pi, pictures("mines", "gamepi13", "b"))
        assert pi.stop() == 0
        r, x = pi.process.communicate()[1].splitlines()
        assert r.startswith("warning: GPIO 14") and x.startswith("warning: GPIO 15") and "enable_uart=0" in x


@pytest.mark.parametrize(("pin", "button"), [(21, "a"), (5, "up"), (26, "menu")])
def test_a_refused_main_button_is_an_error_and_the_board_is_not_remembered(tmp_path, pin, button):
    code, output = ended(tmp_path, "--board", "gamepi13", held=(pin,))
    assert code == 1 and f"error: GPIO {pin}, the button `{button}`" in output and "overlay" in output
    assert not (tmp_path / "settings.json").exists()


@pytest.mark.parametrize("command", [[], ["doctor"]])
def test_without_gpiochip0_the_cause_and_the_cure_are_named(tmp_path, command):
    code, output = ended(tmp_path, *command, "--board", "gamepi13", pi="pi5", gpiochip=15)
    assert code == 1 and "there is no /dev/gpiochip0" in output and "sudo tiledeck setup --board" in output


def test_when_the_buttons_fail_the_console_saves_and_exits_with_1(start, tmp_path):
    with start(*MINES, stderr=subprocess.PIPE, text=True) as pi:
        press(pi, "right down")
        moved = played(MINES, "press right down")
        assert shows(pi, moved)
        (pi._home / "line21").write_bytes(b"less than an event")
        assert "the buttons can no longer be read" in pi.process.communicate(timeout=10)[1]
        assert pi.process.returncode == 1 and pi.dark
    assert played(["--data-dir", str(tmp_path)], "") == moved


@pytest.mark.parametrize(
    ("hardware", "code", "line"),
    [
        ({}, 0, "ok    pins: every button can be read"),
        ({}, 0, "ok    SPI: /dev/spidev0.0 opens, and takes a transfer in mode 0"),
        ({"held": UART}, 0, "warn  pins: GPIO 15, a spare button"),
        ({"held": (20,)}, 1, "FAULT pins: GPIO 20, the button `b`"),
        ({"open_errno": errno.EACCES}, 1, "FAULT SPI"),
    ],
)
def test_the_doctor_tries_the_hardware(tmp_path, hardware, code, line):
    found, output = ended(tmp_path, "doctor", "--board", "gamepi13", **hardware)
    faults = [line for line in output.splitlines() if line.startswith(("FAULT pins", "FAULT SPI"))]
    assert line in output and len(faults) == code and found >= code


def doctor_beside(pi, *options):
    """What `doctor` says on the same virtual Pi."""
    env = os.environ | {"VIRTUAL_PI": str(pi._home), "LD_PRELOAD": str(pi._home / "devices.so")}
    return subprocess.run([NATIVE, "doctor", *options], env=env, capture_output=True, text=True, timeout=20).stdout


def test_the_doctor_leaves_a_running_console_alone_and_tries_spi_once_it_has_gone(start, tmp_path_factory):
    options = ["--board", "gamepi20", "--data-dir", tmp_path_factory.mktemp("other")]
    with start(*MINES) as pi:
        pull_ups = pi.get("pulled_up")
        assert "note  pins: a console is using them" in doctor_beside(pi, *options)
        assert pi.get("pulled_up") == pull_ups
        press(pi, "b")
        assert shows(pi, played(MINES, "press b"))

        assert pi.stop() == 0
        pi.set(spi_errno=errno.EIO)
        assert "FAULT SPI" in doctor_beside(pi, *options)


def test_with_no_board_the_doctor_touches_no_pin(tmp_path):
    with VirtualPi([NATIVE, "doctor", "--data-dir", str(tmp_path)], stdout=subprocess.PIPE, text=True) as pi:
        assert "the buttons are unchecked" in pi.process.communicate(timeout=20)[0]
        assert (pi._home / "wire").read_bytes() == b""
