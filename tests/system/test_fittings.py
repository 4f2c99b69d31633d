"""The dimmed backlight, batteries and gamepads on the virtual Pi."""

import errno
import os
import subprocess
import time

import pytest

from fittings import CHEAP_PAD, EV_ABS, EV_KEY, GAMEPAD, KEYBOARD, MOUSE, Fittings
from harness import NATIVE, eventually, played, press, shows
from virtual_pi import VirtualPi

MINES = ["--game", "mines", "--seed", "1"]
BINARIES = [NATIVE, *(os.environ[name] for name in ("TILEDECK_ARMV6", "TILEDECK_ARM64") if name in os.environ)]
CAPTURED = {"stderr": subprocess.PIPE, "text": True}
EAST, HAT_X = 0x131, 0x10
KEY_X, KEY_RIGHT, CTRL, ALT = 45, 106, 29, 56


def battery(capacity, status="Discharging", **more):
    return {"type": "Battery", "capacity": capacity, "status": status, **more}


def board_with(tmp_path, gauge):
    (tmp_path / "board.toml").write_text(f"preset = 'waveshare-1.3'\n[battery]\ngauge = '{gauge}'\n")
    return ["--board", str(tmp_path / "board.toml")]


def doctor_on_battery(tmp_path, options, fittings):
    command = [NATIVE, "doctor", "--data-dir", str(tmp_path), *options]
    with VirtualPi(command, fittings=fittings, stdout=subprocess.PIPE, text=True) as pi:
        lines = pi.process.communicate(timeout=20)[0].splitlines()
        assert pi.figures()["faults"] == []
        return next(line for line in lines if "battery:" in line), pi.gauge_writes


def test_the_brightness_is_set_and_kept_and_the_screen_dims_before_it_sleeps(start):
    dimmable = Fittings(pwm="works")
    with start(fittings=dimmable) as pi:
        assert pi.pwm.percent == 100 and not pi.output >> 24 & 1
        press(pi, "menu down down left left")
        assert eventually(lambda: pi.pwm.percent == 64)
        press(pi, "down down down down left left left")
        assert pi.stop() == 0 and pi.dark
    with start(*MINES, fittings=dimmable) as pi:
        assert pi.pwm.percent == 64
        assert eventually(lambda: pi.pwm.percent == 16, 20)
        assert eventually(lambda: pi.dark, 20)
        press(pi, "a")
        assert eventually(lambda: pi.pwm.percent == 64)


@pytest.mark.parametrize("pwm", ["absent", "broken"])
def test_without_pwm_the_backlight_is_switched_and_has_no_setting(start, pwm):
    with start(fittings=Fittings(pwm=pwm), **CAPTURED) as pi:
        press(pi, "menu")
        assert shows(pi, played([], "press menu"))
        assert pi.stop() == 0 and pi.dark
        assert ("cannot be dimmed" in pi.process.stderr.read()) == (pwm == "broken")


@pytest.mark.parametrize(
    ("gauge", "address", "registers", "percent", "writes"),
    [
        ("waveshare-ups-c", 0x43, {0x02: 3900 // 4 << 3, 0x01: -900}, 75, []),
        ("pisugar2", 0x75, {0xA2: 0x54, 0xA3: 0x12}, 40, []),
        ("pisugar2-pro", 0x75, {0xD0: 0x75, 0xD1: 0x11}, 77, []),
        ("pisugar3", 0x57, {0x2A: 63, 0x02: 0x80}, 63, []),
        ("ups-lite-1.2", 0x36, {0x04: 104 * 256}, 100, []),
        ("ups-lite-1.3", 0x62, {0x04: 21 * 256 + 9}, 21, [(0x0A, 0x30)]),
    ],
)
def test_each_gauge_is_read_at_its_own_address_alone(tmp_path, gauge, address, registers, percent, writes):
    found = doctor_on_battery(tmp_path, board_with(tmp_path, gauge), Fittings(gauge=(address, registers)))
    assert found == (f"ok    battery: {percent}%", writes)


def test_the_kernel_is_asked_first_and_a_gamepads_battery_is_not_ours(tmp_path):
    supplies = {"AC": {"type": "Mains"}, "A-pad": battery(1, scope="Device"), "BAT0": battery(58)}
    fittings = Fittings(supplies=supplies, gauge=(0x57, {0x2A: 90}))
    assert doctor_on_battery(tmp_path, board_with(tmp_path, "pisugar3"), fittings)[0].endswith("58%")


def test_a_gauge_that_is_not_named_is_left_alone(start):
    with start(fittings=Fittings(gauge=(0x57, {0x2A: 1}))) as pi:
        time.sleep(0.5)
        assert pi.picture() in played([], "")


@pytest.mark.parametrize("binary", BINARIES[:2])
def test_an_empty_battery_saves_and_powers_off_but_not_while_charging(start, tmp_path, binary):
    fittings = Fittings(gauge=(0x57, {0x2A: 1, 0x02: 0x80}))
    with start(
        "--service", *MINES, *board_with(tmp_path, "pisugar3"), named=False, fittings=fittings, binary=binary
    ) as pi:
        time.sleep(9)
        pi.set_gauge({0x2A: 1})
        press(pi, "right")
        assert pi.process.poll() is None
        assert pi.process.wait(40) == 80 and pi.dark
    assert played(["--data-dir", str(tmp_path)], "") == played(MINES, "press right")


def test_a_gauge_that_fails_or_talks_nonsense_switches_nothing_off(start, tmp_path):
    fittings = Fittings(gauge=(0x43, {0x02: 3000 // 4 << 3, 0x01: -900}))
    with start("--service", *board_with(tmp_path, "waveshare-ups-c"), named=False, fittings=fittings, **CAPTURED) as pi:
        assert eventually(lambda: pi.picture() not in played([], ""))
        pi.set(i2c_errno=errno.EIO)
        time.sleep(2.5)
        pi.set_gauge({0x01: -900})
        pi.set(i2c_errno=0)
        time.sleep(11)
        assert pi.picture() in played([], "")
        assert pi.stop() == 0
        [warning] = pi.process.stderr.read().splitlines()
        assert "waveshare-ups-c" in warning


def test_the_launcher_shows_the_kernels_battery(start):
    with start(fittings=Fittings(supplies={"BAT0": battery(58)})) as pi:
        [plain] = played([], "")
        assert eventually(lambda: pi.picture()[: 240 * 24] != plain[: 240 * 24])
        assert pi.picture()[240 * 24 :] == plain[240 * 24 :]


@pytest.mark.parametrize(
    ("board", "binary"), list(zip(["display-hat-mini", "pirate-audio", "pitft-2.8"], BINARIES * 3, strict=False))
)
def test_a_board_with_four_buttons_asks_for_a_gamepad_and_plays_with_one(start, board, binary):
    options = [*MINES, "--board", board]
    with start(*MINES, board=board, binary=binary) as pi:
        plain = played(options, "")
        assert eventually(lambda: pi.picture() not in plain)
        pad = pi.plug(GAMEPAD)
        assert eventually(lambda: pi.has_opened(pad))
        pad.flick(HAT_X, 1)
        pad.flick(1, -30000)
        pad.flick(0, 9000)
        pad.flick(2, 32767)
        pad.tap(EAST)
        press(pi, "down")
        assert shows(pi, played(options, "press right up b down"))


def test_unplugging_lets_go_and_the_next_pad_works(start):
    with start("--game", "quest", "--seed", "1", fittings=Fittings(pads=(MOUSE, CHEAP_PAD))) as pi:
        pad = pi.pads[1]
        assert eventually(lambda: pi.has_opened(pad))
        press(pi, "menu")
        pad.send(EV_ABS, 1, 255)
        time.sleep(0.6)
        pad.unplug()
        time.sleep(0.5)
        sent = pi.figures()["bytes"]
        time.sleep(0.5)
        assert pi.figures()["bytes"] == sent
        pad = pi.plug(GAMEPAD)
        assert eventually(lambda: pi.has_opened(pad))
        pad.tap(EAST)
        assert eventually(lambda: pi.figures()["bytes"] > sent)


def test_a_keyboard_plays_without_typing_into_the_system_until_it_is_handed_back(start):
    with start(*MINES, fittings=Fittings(pads=(KEYBOARD,))) as pi:
        [keyboard] = pi.pads
        assert eventually(lambda: pi.lit and pi.grabbed == {0})
        keyboard.tap(KEY_RIGHT, KEY_X)
        expected = played(MINES, "press right b")
        assert shows(pi, expected)
        keyboard.send(EV_KEY, CTRL, 1)
        keyboard.tap(ALT, KEY_RIGHT)
        assert eventually(lambda: pi.lit and not pi.grabbed) and pi.picture() in expected
