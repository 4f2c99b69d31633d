"""What a Pi may have besides its screen and buttons: a sound player, PWM, a battery and gamepads."""

import json
import os
import struct
import sys
import threading
import time
from array import array
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
UDEV_DELAY = 0.12


@dataclass(frozen=True)
class Product:
    name: str
    keys: tuple[int, ...]
    axes: tuple[int, ...] = ()
    stick: tuple[int, int] = (-32768, 32767)


GAMEPAD = Product("Virtual gamepad", tuple(range(0x130, 0x13F)), (0, 1, 2, 0x10, 0x11))
CHEAP_PAD = Product("USB gamepad", tuple(range(0x120, 0x12A)), (0, 1), (0, 255))
KEYBOARD = Product("Virtual keyboard", tuple(range(1, 120)))
MOUSE = Product("Virtual mouse", (0x110, 0x111))


@dataclass(frozen=True)
class Fittings:
    """What is there when the program starts."""

    player: str = "works"  # or "greedy", which reads without a pause, "stuck", "dies" or "missing"
    pwm: str = "absent"  # or "works", or "broken", where exporting does nothing
    supplies: dict[str, dict[str, object]] = field(default_factory=dict)
    gauge: tuple[int, dict[int, int]] = (0, {})  # its address and its registers
    pads: tuple[Product, ...] = ()


class Speaker:
    def __init__(self, home: Path, mode: str) -> None:
        self.folder = home / "sound"
        self.folder.mkdir()
        for name in ("runs", "played"):
            (self.folder / name).touch()
        self.set_mode(mode)

    def set_mode(self, mode: str) -> None:
        (self.folder / "mode").write_text(mode)
        program = self.folder / "aplay"
        program.unlink(missing_ok=True)
        if mode != "missing":
            source = Path(__file__).with_name("aplay.py").read_text()
            # Without the preloaded library, which may be for another processor.
            program.write_text(f"#!/usr/bin/env -S -u LD_PRELOAD {sys.executable} -IS\n{source}")
            program.chmod(0o755)

    @property
    def runs(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in (self.folder / "runs").read_text().splitlines()]

    @property
    def is_open(self) -> bool:
        return any(Path(f"/proc/{run['pid']}").exists() for run in self.runs)

    @property
    def samples(self) -> list[int]:
        """One side of all that has been played."""
        data = (self.folder / "played").read_bytes()
        return list(array("h", data[: len(data) // 4 * 4])[::2])


class Pwm:
    """The kernel's pwm-gpio on a pin, as the second of two chips. Its files come a moment after the export."""

    def __init__(self, root: Path, pin: int, works: bool) -> None:
        folder = root / "sys/class/pwm"
        folder.mkdir(parents=True)
        for name, device in [("pwmchip0", "2020c000.pwm"), ("pwmchip2", f"pwm_gpio@{pin:x}")]:
            chip = root / f"sys/devices/platform/{device}/pwm/{name}"
            chip.mkdir(parents=True)
            (chip / "export").touch()
            (folder / name).symlink_to(f"../../devices/platform/{device}/pwm/{name}")
        self._chip = folder / "pwmchip2"
        if works:
            threading.Thread(target=self._serve_export, daemon=True).start()

    def _serve_export(self) -> None:
        try:
            while not (self._chip / "export").read_text():
                time.sleep(0.01)
            time.sleep(UDEV_DELAY)
            (self._chip / "pwm0").mkdir()
            for name in ("enable", "duty_cycle", "period"):
                (self._chip / "pwm0" / name).write_text("0")
        except FileNotFoundError:
            return  # The Pi has been put away.

    def _read(self, name: str) -> int:
        file = self._chip / "pwm0" / name
        return int(file.read_text() or 0) if file.exists() else 0

    @property
    def percent(self) -> int:
        return self._read("enable") * 100 * self._read("duty_cycle") // max(1, self._read("period"))


class Pad:
    def __init__(self, home: Path, number: int, product: Product, word_bytes: int) -> None:
        self.number, self._time = number, bytes(2 * word_bytes)
        keys = sum(1 << key for key in product.keys).to_bytes(96, "little")
        axes = sum(1 << axis for axis in product.axes)
        description = struct.pack("<64s96s3i", product.name.encode(), keys, axes, *product.stick)
        (home / f"pad{number}").write_bytes(description)
        self._node = home / f"root/dev/input/event{number}"
        self._node.parent.mkdir(parents=True, exist_ok=True)
        hidden = self._node.with_name("new")
        os.mkfifo(hidden)
        self._fifo = os.open(hidden, os.O_RDWR)
        hidden.rename(self._node)

    def send(self, kind: int, code: int, value: int) -> None:
        events = [struct.pack("<HHi", kind, code, value), struct.pack("<HHi", EV_SYN, 0, 0)]
        os.write(self._fifo, b"".join(self._time + event for event in events))

    def tap(self, *keys: int) -> None:
        for key in keys:
            self._push(EV_KEY, key, 1, 0)

    def flick(self, axis: int, value: int, rest: int = 0) -> None:
        self._push(EV_ABS, axis, value, rest)

    def _push(self, kind: int, code: int, value: int, rest: int) -> None:
        for level, pause in ((value, 0.06), (rest, 0.1)):
            self.send(kind, code, level)
            time.sleep(pause)

    def unplug(self) -> None:
        self._node.unlink()
        os.close(self._fifo)


def write_supply(root: Path, name: str, fields: dict[str, object]) -> None:
    folder = root / "sys/class/power_supply" / name
    folder.mkdir(parents=True, exist_ok=True)
    for key, value in fields.items():
        (folder / "new").write_text(f"{value}\n")
        (folder / "new").replace(folder / key)


def write_gauge(home: Path, registers: dict[int, int]) -> None:
    (home / "gauge.new").write_bytes(array("H", [registers.get(at, 0) & 0xFFFF for at in range(256)]).tobytes())
    (home / "gauge.new").replace(home / "gauge")
