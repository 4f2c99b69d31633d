"""An ST7789 or ILI9341 controller, as seen from its SPI pins."""

from __future__ import annotations

import struct
import zlib
from array import array
from operator import ne

from boards import Board

COLUMNS, ROWS = 240, 320
MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE, BGR = 0x80, 0x40, 0x20, 0x08
SWRESET, SLPIN, SLPOUT, CASET, RASET, RAMWR, RAMWRC = 0x01, 0x10, 0x11, 0x2A, 0x2B, 0x2C, 0x3C
MS = 1_000_000


def _address(madctl: int, x: int, y: int) -> int:
    column, row = (y, x) if madctl & EXCHANGE else (x, y)
    if madctl & MIRROR_COLUMNS:
        column = COLUMNS - 1 - column
    if madctl & MIRROR_ROWS:
        row = ROWS - 1 - row
    return row * COLUMNS + column


def _decode(data: bytes, colmod: int) -> tuple[array[int], bytes]:
    """Whole pixels as RGB565, and the bytes left over."""
    whole = len(data) - len(data) % (2 if colmod == 5 else 3)
    if colmod == 5:
        pixels = array("H", data[:whole])
        pixels.byteswap()
    elif colmod == 3:
        nibbles = [n for byte in data[:whole] for n in (byte >> 4, byte & 15)]
        triples = zip(*[iter(nibbles)] * 3, strict=True)
        pixels = array("H", ((r * 17 >> 3) << 11 | (g * 17 >> 2) << 5 | b * 17 >> 3 for r, g, b in triples))
    else:
        triples = zip(*[iter(data[:whole])] * 3, strict=True)
        pixels = array("H", (r >> 3 << 11 | g >> 2 << 5 | b >> 3 for r, g, b in triples))
    return pixels, data[whole:]


class Panel:
    def __init__(self, board: Board, faults: set[str]) -> None:
        self.board, self.faults = board, faults
        self.memory = array("H", (i * 40503 & 0xFFFF for i in range(COLUMNS * ROWS)))  # noise, as at power-on
        self.windows = self.pixels_sent = self.pixels_changed = 0
        self.reset(-1000 * MS)

    def reset(self, ns: int) -> None:
        self.reset_at = ns
        self.awake = self.on = self.inverted = False
        self.madctl, self.colmod = 0, 6
        self.xs, self.ys = (0, COLUMNS - 1), (0, ROWS - 1)
        self.scroll_area, self.scroll = (0, ROWS), 0
        self.opcode, self.pending, self.cursor = 0, b"", 0
        self.ready_at = ns + 5 * MS

    def command(self, opcode: int, ns: int) -> None:
        if ns < self.ready_at:
            self.faults.add(f"command {opcode:#04x} sent within 5 ms of a reset or a change of sleep mode")
        self.opcode, self.pending = opcode, b""
        if opcode == SWRESET:
            self.reset(ns)
        elif opcode in (SLPIN, SLPOUT):
            if opcode == SLPOUT and ns < self.reset_at + 120 * MS:
                self.faults.add("sleep-out sent within 120 ms of a reset")
            self.awake, self.ready_at = opcode == SLPOUT, ns + 5 * MS
        elif opcode in (0x20, 0x21):
            self.inverted = opcode == 0x21
        elif opcode in (0x28, 0x29):
            self.on = opcode == 0x29
        elif opcode == RAMWR:
            self.cursor = 0
            self.windows += 1

    def data(self, data: bytes) -> None:
        self.pending += data
        arguments = self.pending
        if self.opcode in (RAMWR, RAMWRC):
            pixels, self.pending = _decode(arguments, self.colmod)
            self._write(pixels)
        elif self.opcode == CASET and len(arguments) == 4:
            self.xs = struct.unpack(">HH", arguments)
        elif self.opcode == RASET and len(arguments) == 4:
            self.ys = struct.unpack(">HH", arguments)
        elif self.opcode == 0x36:
            self.madctl = arguments[0]
        elif self.opcode == 0x3A:
            self.colmod = arguments[0] & 7
        elif self.opcode == 0x33 and len(arguments) == 6:
            self.scroll_area = struct.unpack(">HH", arguments[:4])
        elif self.opcode == 0x37 and len(arguments) == 2:
            self.scroll = int.from_bytes(arguments, "big")

    def _write(self, pixels: array[int]) -> None:
        (x0, x1), (y0, y1) = self.xs, self.ys
        width, height = (ROWS, COLUMNS) if self.madctl & EXCHANGE else (COLUMNS, ROWS)
        if not (x0 <= x1 < width and y0 <= y1 < height):
            self.faults.add("pixels sent to a window outside the controller's memory")
            return
        step = _address(self.madctl, 1, 0) - _address(self.madctl, 0, 0)
        done = 0
        while done < len(pixels):
            row, column = divmod(self.cursor, x1 - x0 + 1)
            run = pixels[done : done + x1 - x0 + 1 - column]
            first = _address(self.madctl, x0 + column, y0 + row % (y1 - y0 + 1))
            stop = first + step * len(run)
            cells = slice(first, stop if stop >= 0 else None, step)
            self.pixels_changed += sum(map(ne, self.memory[cells], run))
            self.memory[cells] = run
            done += len(run)
            self.cursor += len(run)
        self.pixels_sent += len(pixels)

    def picture(self) -> list[int]:
        """What a player holding the board upright sees, row by row, in RGB565."""
        board, (top, lines) = self.board, self.scroll_area
        flip = 0xFFFF if self.inverted != board.inverted else 0
        swap = (self.madctl ^ board.madctl) & BGR
        seen = []
        for y in range(board.size[1]):
            for x in range(board.size[0]):
                row, column = divmod(_address(board.madctl, x + board.offset[0], y + board.offset[1]), COLUMNS)
                if self.scroll and top <= row < top + lines:
                    row = top + (row - 2 * top + self.scroll) % lines
                p = self.memory[row * COLUMNS + column] ^ flip
                seen.append((p & 31) << 11 | p & 0x7E0 | p >> 11 if swap else p)
        return seen


def png(size: tuple[int, int], pixels: list[int]) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    width, height = size
    rgb = bytes(c for p in pixels for c in ((p >> 11) * 33 >> 2, (p >> 5 & 63) * 65 >> 4, (p & 31) * 33 >> 2))
    rows = b"".join(b"\0" + rgb[y * width * 3 : (y + 1) * width * 3] for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
