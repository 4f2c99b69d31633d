"""Stands in for aplay. It notes its arguments and keeps what it plays, at the pace of a real card."""

import json
import os
import sys
import time
from pathlib import Path

BYTES_A_SECOND = 48_000 * 4


def seconds_of(option: str) -> float:
    return int(sys.argv[sys.argv.index(option) + 1]) / 1e6


def main() -> int:
    folder = Path(os.environ["VIRTUAL_PI"]) / "sound"
    with (folder / "runs").open("a") as runs:
        print(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:]}), file=runs)
    mode = (folder / "mode").read_text()
    if mode == "stuck":
        time.sleep(60)
    period, buffer = seconds_of("-F"), seconds_of("-B")
    empty_at = time.monotonic()
    with (folder / "played").open("ab", buffering=0) as played:
        while data := os.read(0, round(period * BYTES_A_SECOND)):
            if mode == "dies":
                return 1
            played.write(data)
            now = time.monotonic()
            empty_at = max(empty_at, now) + len(data) / BYTES_A_SECOND
            if mode != "greedy":
                time.sleep(max(0, empty_at - buffer - now))
    return 0


if __name__ == "__main__":
    sys.exit(main())
