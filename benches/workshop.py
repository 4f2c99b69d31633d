#!/usr/bin/env python3
"""The workshop in Chromium: from a save to the new picture on the page. It needs Playwright."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import ROOT, TILEDECK

sys.path += [str(ROOT / "tests/system"), str(ROOT / "tests/virtual-pi")]
from browsing import chromium, serving

SAVES = 30
# Presses Ctrl+S, and gives the milliseconds until the corner of the preview has changed.
TIME_A_SAVE = """async () => {
  const corner = () => String(document.querySelector("#preview canvas").getContext("2d").getImageData(0, 0, 1, 1).data);
  const [before, start] = [corner(), performance.now()];
  dispatchEvent(new KeyboardEvent("keydown", { key: "s", ctrlKey: true }));
  while (corner() === before) await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        subprocess.run([TILEDECK, "new", "timed", "--from", "sokoban", "--data-dir", folder], check=True)
        code = Path(folder, "games/timed/main.lua").read_text()
        with serving("workshop", "--data-dir", folder, binary=TILEDECK) as (url, _):
            page = browser.new_page()
            page.goto(f"{url}#game/timed")
            times = []
            for number in range(SAVES):
                page.get_by_label("main.lua").click()
                page.wait_for_timeout(300)
                page.keyboard.press("Control+a")
                color = ["red", "gold"][number % 2]
                page.keyboard.insert_text(
                    f"{code} local old = draw function draw() old() rect(0, 0, 1, 1, '{color}') end"
                )
                times.append(page.evaluate(TIME_A_SAVE))
    print(f"Milliseconds from a save to its picture: median {statistics.median(times):.0f}, most {max(times):.0f}")


if __name__ == "__main__":
    main()
