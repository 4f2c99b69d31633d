"""The Pi models and LCD boards that can be simulated. Pins are BCM numbers; see docs/boards.md."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pi:
    name: str
    revision: str
    idle_hz: int  # the SPI clock's source while the core idles, as it will under a light game
    peak_hz: int  # and under load; the kernel picks the divisor for this one
    rp1: bool = False


@dataclass(frozen=True)
class Board:
    size: tuple[int, int]
    madctl: int  # the address mode and window offset that give an upright picture in true colours
    offset: tuple[int, int]
    buttons: dict[str, int]
    backlight: int | None
    reset: int | None = 27
    dc: int = 25
    chip_select: int = 0
    inverted: bool = True
    spi_modes: tuple[int, ...] = (0, 3)


PIS = {
    "zero": Pi("Raspberry Pi Zero W Rev 1.1", "9000c1", 250_000_000, 400_000_000),
    "zero2": Pi("Raspberry Pi Zero 2 W Rev 1.0", "902120", 250_000_000, 400_000_000),
    "pi4": Pi("Raspberry Pi 4 Model B Rev 1.4", "c03114", 200_000_000, 500_000_000),
    "pi5": Pi("Raspberry Pi 5 Model B Rev 1.0", "d04170", 200_000_000, 200_000_000, rp1=True),
}


def _buttons(*pins: int, **spare: int) -> dict[str, int]:
    return dict(zip(("up", "down", "left", "right", "a", "b", "menu"), pins, strict=True)) | spare


_GAMEPI = _buttons(5, 6, 16, 13, 21, 20, 26, x=15, y=12, select=19, l=23, r=14)
_GAMEPI20 = _buttons(12, 20, 21, 13, 23, 4, 26, x=22, y=17, select=16, l=5, r=6)
_PIMORONI = {"a": 5, "b": 6, "menu": 16, "down": 24}
_PITFT = {"a": 17, "b": 22, "menu": 23, "down": 27}
BOARDS = {
    "waveshare-1.3": Board((240, 240), 0x60, (0, 0), _buttons(6, 19, 5, 26, 21, 20, 16, stick=13), backlight=24),
    "gamepi13": Board((240, 240), 0x00, (0, 0), _GAMEPI, backlight=None),
    "gamepi15": Board((240, 240), 0xC0, (0, 80), _GAMEPI, backlight=24),
    "gamepi20": Board((320, 240), 0xA8, (0, 0), _GAMEPI20, backlight=24, spi_modes=(3,)),
    "adafruit-bonnet": Board((240, 240), 0x00, (0, 0), _buttons(17, 22, 27, 23, 5, 6, 4), backlight=26, reset=None),
    "display-hat-mini": Board((320, 240), 0xA0, (0, 0), _PIMORONI, 13, None, dc=9, chip_select=1),
    "pirate-audio": Board((240, 240), 0x00, (0, 0), _PIMORONI, 13, None, dc=9, chip_select=1),
    "pitft-2.8": Board((320, 240), 0xE8, (0, 0), _PITFT, 18, None, inverted=False),
    # Home-built handhelds, for trying board files: a Display HAT Mini and an ILI9341 PiTFT with wired buttons.
    "wired-st7789": Board((320, 240), 0xA0, (0, 0), _buttons(12, 20, 21, 26, 5, 6, 16), 13, None, dc=9, chip_select=1),
    "wired-ili9341": Board((320, 240), 0xE8, (0, 0), _buttons(5, 6, 12, 13, 17, 22, 27), 18, None, inverted=False),
}
