#!/usr/bin/env python3
"""Runs an unmodified Pi program against a simulated LCD board. See README.md."""

import argparse
import errno
import json
import mmap
import os
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from boards import BOARDS, PIS
from fittings import Fittings, Pad, Product, Pwm, Speaker, write_gauge, write_supply
from panel import Panel, png

REGISTER_BYTES = 0x30000
CONTROL = (
    "rp1",
    "grounded",
    "pulled_up",
    "high",
    "output",
    "bufsiz",
    "idle_hz",
    "peak_hz",
    "spi_errno",
    "open_errno",
    "gpiochip",
    "held",
    "gauge_address",
    "i2c_errno",
)
RECORD = struct.Struct("<Q6I")
PINS, TRANSFER, REFUSED, LINE, I2C, GRAB, SOUND = range(1, 8)
# ELF machine -> the C compiler for devices.c, and the emulator with its C library.
TOOLS = {
    62: ("gcc", []),
    183: ("aarch64-linux-gnu-gcc", ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]),
    40: ("arm-linux-gnueabihf-gcc", ["qemu-arm", "-L", "/usr/arm-linux-gnueabihf"]),
}


class VirtualPi:
    def __init__(
        self,
        command: list[str],
        board: str = "waveshare-1.3",
        pi: str = "zero2",
        bufsiz: int = 4096,
        open_errno: int = 0,
        gpiochip: int = 0,
        held: tuple[int, ...] = (),
        fittings: Fittings | None = None,
        **popen: object,
    ) -> None:
        self.board, self.pi = BOARDS[board], PIS[pi]
        self.faults: set[str] = set()
        self.panel = Panel(self.board, self.faults)
        self.bytes = self.transfers = self.wire_ns = self.high = self.output = 0
        self.changes: list[int] = []  # when each transfer that changed a pixel ended, in monotonic ns
        self._lines: dict[int, tuple[int, int]] = {}
        self._folder = tempfile.TemporaryDirectory(prefix="virtual-pi-")
        self._home = Path(self._folder.name)
        with open(command[0], "rb") as program:
            self._elf_header = program.read(20)
        fittings = fittings or Fittings()
        self._fit(fittings)
        self._lay_out_files(bufsiz)
        self.set(gauge_address=fittings.gauge[0])
        self.set(rp1=self.pi.rp1, idle_hz=self.pi.idle_hz, peak_hz=self.pi.peak_hz)
        self.set(pulled_up=0x1FF, bufsiz=bufsiz, open_errno=open_errno)
        self.set(gpiochip=gpiochip, held=sum(1 << pin for pin in set(held)))
        self.process = self._start(command, popen)

    def _fit(self, fittings: Fittings) -> None:
        self.speaker = Speaker(self._home, fittings.player)
        self.sound_sent: list[tuple[int, int, bool]] = []  # when, how many bytes, and whether any was not silence
        self.gauge_writes: list[tuple[int, int]] = []  # each register and value
        self.grabbed: frozenset[int] = frozenset()  # the numbers of the input devices
        self.pwm = None
        if fittings.pwm != "absent" and self.board.backlight is not None:
            self.pwm = Pwm(self._home / "root", self.board.backlight, works=fittings.pwm == "works")
        for name, fields in fittings.supplies.items():
            self.set_supply(name, **fields)
        self.set_gauge(fittings.gauge[1])
        self.pads: list[Pad] = []
        for product in fittings.pads:
            self.plug(product)

    def set_supply(self, name: str, **fields: object) -> None:
        write_supply(self._home / "root", name, fields)

    def set_gauge(self, registers: dict[int, int]) -> None:
        write_gauge(self._home, registers)

    def plug(self, product: Product) -> Pad:
        self.pads.append(Pad(self._home, len(self.pads), product, word_bytes=4 * self._elf_header[4]))
        return self.pads[-1]

    def has_opened(self, pad: Pad) -> bool:
        files = Path(f"/proc/{self.process.pid}/fd").iterdir()
        return any(os.path.realpath(file).endswith(f"/event{pad.number}") for file in files)

    def _lay_out_files(self, bufsiz: int) -> None:
        home = self._home
        (home / "cpuinfo").write_text(f"Revision\t: {self.pi.revision}\nModel\t\t: {self.pi.name}\n")
        (home / "model").write_text(self.pi.name + "\0")
        (home / "bufsiz").write_text(f"{bufsiz}\n")
        (home / "memory").write_bytes(bytes(REGISTER_BYTES + 4096))
        (home / "wire").touch()
        for pin in range(28):
            os.mkfifo(home / f"line{pin}")
        self._wire, self._unread = (home / "wire").open("rb"), b""
        with open(home / "memory", "r+b") as file:
            self._memory = memoryview(mmap.mmap(file.fileno(), 0)).cast("I")

    def _start(self, command: list[str], popen: dict[str, Any]) -> "subprocess.Popen[Any]":
        compiler, emulator = TOOLS[self._elf_header[18]]
        emulator = emulator and [shutil.which(emulator[0]) or emulator[0], *emulator[1:]]
        library, source = self._home / "devices.so", Path(__file__).with_name("devices.c")
        subprocess.run([compiler, "-O2", "-U_FORTIFY_SOURCE", "-shared", "-fPIC", source, "-o", library], check=True)
        env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
        env["VIRTUAL_PI"] = str(self._home)
        env["PATH"] = str(self.speaker.folder)
        env.update({"QEMU_SET_ENV": f"LD_PRELOAD={library}"} if emulator else {"LD_PRELOAD": str(library)})
        return subprocess.Popen(emulator + command, env=env, **popen)

    def __enter__(self) -> "VirtualPi":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(signal.SIGKILL)
        self._wire.close()
        self._folder.cleanup()

    def stop(self, how: int = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.process.wait(10)

    def get(self, field: str) -> int:
        return self._memory[REGISTER_BYTES // 4 + CONTROL.index(field)]

    def set(self, **fields: int) -> None:
        for field, value in fields.items():
            self._memory[REGISTER_BYTES // 4 + CONTROL.index(field)] = int(value)
        inputs = self.get("pulled_up") & ~self.get("grounded") & ~self.get("output")
        self._memory[(0x10008 if self.pi.rp1 else 0x34) // 4] = inputs | self.get("high") & self.get("output")

    def switch(self, button: str, closed: bool, bounce: bool = False) -> None:
        """Closes or opens a button's contact. With `bounce` it chatters for about 3 ms first."""
        pin = self.board.buttons[button]
        wanted, debounce_us = self._lines.get(pin, (0, 0))
        if not self.get("pulled_up") >> pin & 1:
            self.faults.add(f"the button on GPIO {pin} has no pull-up")
        steps = [closed, not closed] * 3 * bounce + [closed]
        for index, low in enumerate(steps, 1):
            self.set(grounded=self.get("grounded") & ~(1 << pin) | low << pin)
            if wanted & (0x20 if low else 0x10) and (index == len(steps) or not debounce_us):
                if debounce_us:
                    time.sleep(debounce_us / 1e6)
                fifo = os.open(self._home / f"line{pin}", os.O_RDWR | os.O_NONBLOCK)
                os.write(fifo, struct.pack("<Q4I24x", time.monotonic_ns(), 2 if low else 1, pin, 0, 0))
                os.close(fifo)
            if index < len(steps):
                time.sleep(0.0004)

    def press(self, button: str, held: float = 0.06, after: float = 0.1, bounce: bool = False) -> int:
        """Presses and releases a button. Returns when it went down, in monotonic ns."""
        self.sync()
        down = time.monotonic_ns()
        self.switch(button, True, bounce)
        time.sleep(held)
        self.switch(button, False, bounce)
        time.sleep(after)
        return down

    def sync(self) -> None:
        """Takes in everything that the program has done so far."""
        data, at = self._unread + self._wire.read(), 0
        while at + RECORD.size <= len(data):
            ns, kind, length, high, output, a, b = RECORD.unpack_from(data, at)
            if at + RECORD.size + length > len(data):
                break
            at += RECORD.size + length
            payload = data[at - length : at]
            if kind == PINS:
                self._pins(ns, high, output)
            elif kind == TRANSFER:
                self._transfer(ns, payload, hz=a, select=b & 0xFFFF, mode=b >> 16)
            elif kind == REFUSED:
                self.faults.add(f"an SPI message of {a} bytes is over spidev's bufsiz")
            elif kind == LINE:
                self._lines[a] = (b, int.from_bytes(payload, "little"))
            elif kind == I2C:
                self._i2c(address=a, register=b, written=payload)
            elif kind == GRAB:
                self.grabbed = self.grabbed | {a} if b else self.grabbed - {a}
            elif kind == SOUND:
                self.sound_sent.append((ns, a, bool(b)))
        self._unread = data[at:]

    def _i2c(self, address: int, register: int, written: bytes) -> None:
        if address != self.get("gauge_address"):
            self.faults.add(f"I2C address {address:#x} was probed")
        self.gauge_writes += [(register, value) for value in written]

    def _driven(self, pin: int | None, high: bool) -> bool:
        return pin is not None and bool(self.output >> pin & 1) and bool(self.high >> pin & 1) == high

    def _pins(self, ns: int, high: int, output: int) -> None:
        board, was_in_reset = self.board, self._driven(self.board.reset, False)
        self.high, self.output = high, output
        if was_in_reset != self._driven(board.reset, False):
            self.panel.reset(ns)
        for pin in range(28):
            if output >> pin & 1 and pin not in (board.dc, board.reset, board.backlight):
                self.faults.add(f"GPIO {pin} was made an output, but it is not this board's DC, reset or backlight")

    def _transfer(self, ns: int, data: bytes, hz: int, select: int, mode: int) -> None:
        self.bytes += len(data)
        self.transfers += 1
        self.wire_ns += len(data) * 8 * 10**9 // hz
        peak = hz * self.pi.peak_hz // self.pi.idle_hz
        for wrong, fault in (
            (select != self.board.chip_select, f"data sent to chip select {select}"),
            (mode not in self.board.spi_modes, f"SPI mode {mode}"),
            (peak > 62_500_000, f"with a busy core the SPI clock is {peak} Hz, over the controller's 62.5 MHz"),
            (not self.output >> self.board.dc & 1, "data sent while DC is not an output"),
            (self._driven(self.board.reset, False), "data sent while the panel is held in reset"),
        ):
            if wrong:
                self.faults.add(fault)
                return
        changed = self.panel.pixels_changed
        if self._driven(self.board.dc, True):
            self.panel.data(data)
        else:
            for opcode in data:
                self.panel.command(opcode, ns)
        if self.panel.pixels_changed != changed:
            self.changes.append(ns)

    @property
    def lit(self) -> bool:
        self.sync()
        backlight = self.board.backlight is None or self._driven(self.board.backlight, True)
        backlight |= self.pwm is not None and self.pwm.percent > 0
        return backlight and self.panel.awake and self.panel.on

    @property
    def dark(self) -> bool:
        """Stricter than `not lit`: the backlight's pin is held low, because a pin that is let go can relight it."""
        is_lit = self.lit
        is_held_low = self._driven(self.board.backlight, False) or (self.pwm is not None and self.pwm.percent == 0)
        return not is_lit and (self.board.backlight is None or is_held_low)

    def wait_until_lit(self, timeout: float = 10) -> bool:
        end = time.monotonic() + timeout
        while not self.lit and self.process.poll() is None and time.monotonic() < end:
            time.sleep(0.01)
        return self.lit

    def picture(self) -> list[int]:
        return self.panel.picture() if self.lit else [0] * (self.board.size[0] * self.board.size[1])

    def figures(self) -> dict[str, Any]:
        lit, panel = self.lit, self.panel
        return {
            "lit": lit,
            "exit": self.process.poll(),
            "bytes": self.bytes,
            "transfers": self.transfers,
            "wire_ms": round(self.wire_ns / 1e6, 1),
            "windows": panel.windows,
            "pixels_sent": panel.pixels_sent,
            "pixels_changed": panel.pixels_changed,
            "faults": sorted(self.faults),
        }


def known_button(pi: VirtualPi, name: str) -> str:
    if name not in pi.board.buttons:
        sys.exit(f"unknown button: {name} (this board has {' '.join(pi.board.buttons)})")
    return name


def run_step(pi: VirtualPi, step: str) -> None:
    match step.split():
        case ["press" | "bounce" as how, *buttons]:
            for button in buttons:
                pi.press(known_button(pi, button), bounce=how == "bounce")
        case ["hold", button, ms]:
            pi.press(known_button(pi, button), held=int(ms) / 1000)
        case ["wait", ms]:
            time.sleep(int(ms) / 1000)
        case ["shot", path]:
            Path(path).write_bytes(png(pi.board.size, pi.picture()))
        case ["spi", "fails" | "works" as state]:
            pi.set(spi_errno=errno.EIO if state == "fails" else 0)
        case ["term" | "kill" as how]:
            pi.stop(signal.SIGTERM if how == "term" else signal.SIGKILL)
        case ["figures"]:
            print(json.dumps(pi.figures()), flush=True)
        case [_, *_]:
            sys.exit(f"unknown step: {step.strip()}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=BOARDS, default="waveshare-1.3")
    parser.add_argument("--pi", choices=PIS, default="zero2")
    parser.add_argument("--bufsiz", type=int, default=4096)
    parser.add_argument("--spidev", choices=("present", "missing", "denied"), default="present")
    parser.add_argument("--gpiochip", type=int, default=0, help="the number of the only /dev/gpiochip")
    parser.add_argument("--held", type=int, action="append", default=[], help="a pin that another driver holds")
    parser.add_argument("--do", default="wait 500", help="steps, separated by semicolons")
    parser.add_argument("command", nargs="+")
    args = parser.parse_args()
    open_errno = {"present": 0, "missing": errno.ENOENT, "denied": errno.EACCES}[args.spidev]
    with VirtualPi(args.command, args.board, args.pi, args.bufsiz, open_errno, args.gpiochip, tuple(args.held)) as pi:
        if not pi.wait_until_lit():
            pi.faults.add("the screen never lit")
        for step in [*args.do.split(";"), "figures"]:
            run_step(pi, step)
        return 1 if pi.faults else 0


if __name__ == "__main__":
    sys.exit(main())
