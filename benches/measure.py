"""What the benchmarks share: running a program, and timing it by processor time."""

import os
import resource
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
TILEDECK = os.environ.get("TILEDECK", str(ROOT / "target/release/tiledeck"))


def timed(*command: object, stdin: str = "") -> tuple[float, str]:
    """The processor seconds that a command took, and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(list(map(str, command)), input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def wilson(wins: int, games: int) -> str:
    """A share with its 95% Wilson interval."""
    z, share = 1.96, wins / games
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * (share * (1 - share) / games + z * z / (4 * games * games)) ** 0.5 / (1 + z * z / games)
    return f"{share:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"
