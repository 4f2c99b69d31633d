"""What the tests in a real browser share."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

import zxingcpp
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from harness import NATIVE
from virtual_pi import VirtualPi

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield browser
        browser.close()


@contextmanager
def serving(*arguments: object, binary: str = NATIVE) -> Iterator[tuple[str, "subprocess.Popen[str]"]]:
    """Runs `host` or `workshop` on loopback, and gives its address."""
    command = [binary, *map(str, arguments), "--listen", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield json.loads(process.stdout.readline())["url"], process
        finally:
            process.kill()


def image_of(pi: VirtualPi) -> Image.Image:
    pixels = pi.picture()
    samples = bytes(part for pixel in pixels for part in (pixel >> 11 << 3, (pixel >> 5 & 63) << 2, (pixel & 31) << 3))
    return Image.frombytes("RGB", (len(pixels) // 240, 240), samples)


def scan(pi: VirtualPi) -> str:
    """The text of the QR code on the glass, or nothing."""
    codes = zxingcpp.read_barcodes(image_of(pi))
    return str(codes[0].text) if codes else ""
