#!/usr/bin/env python3
"""Link play on loopback: bytes for a cursor step and when idle, the host's time for a press, and memory for a guest."""

import json
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from websockets.sync.client import ClientConnection, connect

from measure import TILEDECK

BEAT = '{"type":"beat"}'
# WebSocket's own, for a message of over 125 bytes.
FRAMING_BYTES = 4
PRESSES = 300
# Under the host's limit on presses.
BETWEEN_PRESSES = 0.03


@contextmanager
def table(game: str, guests: int) -> Iterator[tuple[str, int]]:
    with tempfile.TemporaryDirectory() as folder:
        seats = ",".join(["guest"] * guests)
        options = ["--game", game, "--seats", seats, "--seed", "1", "--listen", "127.0.0.1:0", "--data-dir", folder]
        with subprocess.Popen([TILEDECK, "host", *options], stdout=subprocess.PIPE) as host:
            assert host.stdout
            yield json.loads(host.stdout.readline())["url"].replace("http", "ws") + "/socket?width=320", host.pid
            host.kill()


def drain(guest: ClientConnection, seconds: float) -> list[str | bytes]:
    """All that comes within a time. Heartbeats are answered."""
    messages = []
    end = time.monotonic() + seconds
    try:
        while True:
            messages.append(guest.recv(max(0, end - time.monotonic())))
            if messages[-1] == BEAT:
                guest.send(BEAT)
    except TimeoutError:
        return messages


def press(guest: ClientConnection, button: str) -> None:
    guest.send(json.dumps({"type": "press", "button": button}))


def picture_time(guest: ClientConnection) -> float | None:
    try:
        while isinstance(guest.recv(0.2), str):
            pass
    except TimeoutError:
        return None
    return time.perf_counter()


def resident_kb(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0])


def spread(values: list[float]) -> str:
    ordered = sorted(values)
    return f"median {statistics.median(values):.1f}, 95% {ordered[len(values) * 95 // 100]:.1f}, most {ordered[-1]:.1f}"


def island_bytes() -> None:
    with table("island", 4) as (address, _), connect(address) as guest:
        drain(guest, 0.5)
        sizes = []
        for direction in random.Random(1).choices(["up", "down", "left", "right"], k=PRESSES):
            press(guest, direction)
            sizes.append(float(sum(len(message) + FRAMING_BYTES for message in drain(guest, BETWEEN_PRESSES))))
        print("Bytes for a cursor step in Island:", spread(sizes))
        print("Sent in 7 idle seconds:", drain(guest, 7))


def five_guests() -> None:
    """Island has four seats, so this is Rails. The guests take turns to press at random, and some presses are moves."""
    with table("rails", 5) as (address, pid), ExitStack() as stack:
        time.sleep(1)
        alone = resident_kb(pid)
        guests = [stack.enter_context(connect(address)) for _ in range(5)]
        times = []
        luck = random.Random(1)
        for number in range(PRESSES):
            guest = guests[number % len(guests)]
            for other in guests:
                drain(other, BETWEEN_PRESSES / len(guests))
            start = time.perf_counter()
            press(guest, luck.choice(["up", "down", "left", "right", "a", "a", "b"]))
            if shown := picture_time(guest):
                times.append(1000 * (shown - start))
        print(f"Milliseconds from a press to its picture, over {len(times)} presses:", spread(times))
        print(f"Resident kB for each guest: {(resident_kb(pid) - alone) / len(guests):.0f}")


if __name__ == "__main__":
    island_bytes()
    five_guests()
