"""A virtual Pi that also works out what other drivers would have sent for the same frames."""

import sys
from array import array
from dataclasses import dataclass
from itertools import pairwise

from measure import ROOT

sys.path.append(str(ROOT / "tests/virtual-pi"))
from panel import COLUMNS, RAMWR, ROWS
from virtual_pi import VirtualPi

TRANSFER = 64
BUFSIZ = 4096
# A longer silence than this on the wire ends a frame.
GAP_NS = 2_000_000
SPAN_GAP = 4


def window_cost(pixels: int) -> int:
    """Five transfers of 11 bytes in all set a window, and then its pixels go."""
    return 11 + 2 * pixels + TRANSFER * (5 + -(-2 * pixels // BUFSIZ))


@dataclass
class Baselines:
    floor: int = 0
    full: int = 0
    box: int = 0
    spans: int = 0

    def add(self, changed_rows: list[tuple[int, list[int]]], screen_pixels: int) -> None:
        """Each changed row, with its changed columns."""
        if not changed_rows:
            return
        self.floor += 2 * sum(len(columns) for _, columns in changed_rows)
        self.full += window_cost(screen_pixels)
        width = max(columns[-1] for _, columns in changed_rows) - min(columns[0] for _, columns in changed_rows) + 1
        self.box += window_cost(width * (changed_rows[-1][0] - changed_rows[0][0] + 1))
        # Like fbcp-ili9341, it merges a span with one in the row above when few pixels are wasted.
        boxes: list[list[int]] = []
        above: list[list[int]] = []
        for row, columns in changed_rows:
            starts = [x for before, x in zip([-99, *columns], columns, strict=False) if x - before > SPAN_GAP + 1]
            ends = [x + 1 for x, after in zip(columns, [*columns[1:], 999], strict=True) if after - x > SPAN_GAP + 1]
            here = []
            for start, end in zip(starts, ends, strict=True):
                for box in above:
                    left, right, top, bottom = box
                    merged = (max(right, end) - min(left, start)) * (row + 1 - top)
                    if bottom == row and merged - (right - left) * (row - top) - (end - start) <= SPAN_GAP:
                        box[:] = min(left, start), max(right, end), top, row + 1
                        break
                else:
                    box = [start, end, row, row + 1]
                    boxes.append(box)
                here.append(box)
            above = here
        self.spans += sum(window_cost((right - left) * (bottom - top)) for left, right, top, bottom in boxes)


class MeteredPi(VirtualPi):
    """For a board whose rows are the controller's own, such as the GamePi13."""

    frames: "list[array[int]] | None" = None
    last_ns = 0
    drawn: tuple[tuple[int, int, int, int], ...] = ()

    def __enter__(self) -> "MeteredPi":
        return self

    def begin(self) -> None:
        self.sync()
        self.frames = []

    def _transfer(self, ns: int, data: bytes, hz: int, select: int, mode: int) -> None:
        if self.frames is not None:
            silence = ns - len(data) * 8 * 10**9 // hz - self.last_ns
            starts_pixels = data == bytes([RAMWR]) and self._driven(self.board.dc, False)
            (x0, x1), (y0, y1) = self.panel.xs, self.panel.ys
            x, y = (x0 + x1) // 2, (y0 + y1) // 2
            # Frames that follow each other with no silence are told apart by a place being drawn again.
            repeats = starts_pixels and any(a <= x <= b and c <= y <= d for a, b, c, d in self.drawn)
            if silence > GAP_NS or repeats:
                self.frames.append(self.panel.memory[:])
                self.drawn = ()
            if starts_pixels:
                self.drawn += ((x0, x1, y0, y1),)
        self.last_ns = ns
        super()._transfer(ns, data, hz, select, mode)

    def baselines(self) -> Baselines:
        self.sync()
        frames, costs = [*(self.frames or []), self.panel.memory], Baselines()
        for old, new in pairwise(frames):
            rows = []
            for row in range(ROWS):
                before, after = old[row * COLUMNS : (row + 1) * COLUMNS], new[row * COLUMNS : (row + 1) * COLUMNS]
                if before != after:
                    rows.append((row, [x for x in range(COLUMNS) if before[x] != after[x]]))
            costs.add(rows, self.board.size[0] * self.board.size[1])
        return costs
