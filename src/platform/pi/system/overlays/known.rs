//! What each overlay takes, from the kernel's overlays and the vendors' own. Pins are BCM numbers.

use Claim::{
    Bus, Buttons, ChosenSpidev, If, Movable, Optional, Pair, Pins, Spidev, Unless, Unsure,
};

pub enum Claim {
    Pins(&'static [u8]),
    /// A pin that this parameter moves, and where it is otherwise.
    Movable(&'static str, u8),
    /// A pin that is taken only if this parameter names it.
    Optional(&'static str),
    /// The pins that a parameter such as `pins_18_19` names, or else these.
    Pair([u8; 2]),
    /// Whichever pins have buttons.
    Buttons,
    /// `/dev/spidev0.N`.
    Spidev(u8),
    /// The device that a parameter such as `spi0-1` names, or else `/dev/spidev0.0`.
    ChosenSpidev,
    /// It switches this SPI bus on, with these pins. They are in the way only of a screen on another bus.
    Bus(u8, &'static [u8]),
    If(&'static str, &'static Claim),
    Unless(&'static str, &'static Claim),
    /// It may take more than is listed.
    Unsure,
}

const I2C: Claim = Pins(&[2, 3]);
const I2S: Claim = Pins(&[18, 19, 20, 21]);
const SPI_0: Claim = Bus(0, &[9, 10, 11]);
const SPI_1: Claim = Bus(1, &[19, 20, 21]);

/// Names, and what they take. A name that ends in `*` is a family. The first that fits counts.
type Table = &'static [(&'static [&'static str], &'static [Claim])];

const SCREENS: Table = &[
    (
        &["drm-tftbonnet13", "tftbonnet13"],
        &[
            Spidev(0),
            Spidev(1),
            Pins(&[25, 26, 4, 5, 6, 17, 22, 23, 27]),
        ],
    ),
    (
        &["drm-minipitft*", "minipitft*"],
        &[Spidev(0), Spidev(1), Pins(&[25, 26])],
    ),
    (
        &["drm-st7789v_240x320", "st7789v_240x320"],
        &[Spidev(0), Spidev(1), Pins(&[12, 25])],
    ),
    (&["pitft22"], &[Spidev(0), Spidev(1), Pins(&[25])]),
    (
        &["pitft24rv2"],
        &[Spidev(0), Spidev(1), I2C, Pins(&[18, 23, 24, 25])],
    ),
    (&["pitft28-capacitive"], &[Spidev(0), I2C, Pins(&[24, 25])]),
    (
        &["pitft28-resistive", "pitft35-resistive"],
        &[Spidev(0), Spidev(1), Pins(&[24, 25])],
    ),
    (&["touch-stmpe"], &[Spidev(1), Pins(&[24])]),
    (&["touch-ft6236"], &[I2C, Pins(&[24])]),
    (&["gamepi20"], &[Spidev(0), Spidev(1), Pins(&[24, 25, 27])]),
    (&["gc9a01"], &[Spidev(0), Pins(&[18, 25, 27])]),
    (
        &["adafruit18", "adafruit-st7735r"],
        &[
            Spidev(0),
            Movable("dc_pin", 24),
            Movable("reset_pin", 25),
            Movable("led_pin", 18),
        ],
    ),
    (
        &["ssd1306-spi", "ssd1327-spi", "ssd1331-spi", "ssd1351-spi"],
        &[Spidev(0), Movable("dc_pin", 24), Movable("reset_pin", 25)],
    ),
    // Each of its displays has pins of its own.
    (
        &["fbtft"],
        &[
            ChosenSpidev,
            Optional("dc_pin"),
            Optional("reset_pin"),
            Optional("led_pin"),
            Unsure,
        ],
    ),
    (
        &["mipi-dbi-spi"],
        &[
            ChosenSpidev,
            Optional("dc-gpio"),
            Optional("reset-gpio"),
            Optional("backlight-gpio"),
            Unsure,
        ],
    ),
    (&["waveshare13"], &[Spidev(0), Pins(&[24, 25, 27]), Unsure]),
    (
        &[
            "waveshare*",
            "adafruit*",
            "pitft*",
            "piscreen*",
            "tft*",
            "tinylcd*",
            "rpi-display",
            "watterott-display",
        ],
        &[Spidev(0), Unsure],
    ),
    // Its `cs` parameter can move it to the other device.
    (&["ads7846"], &[Spidev(1), Optional("penirq"), Unsure]),
    (
        &["vc4-kms-dpi-*"],
        &[Pins(&[4, 5, 6, 12, 13, 16, 17]), Unsure],
    ),
];

const SOUND: Table = &[
    (&["audremap"], &[Pair([12, 13])]),
    (&["audremap18", "tiledeck-speaker"], &[Pins(&[18])]),
    (&["hifiberry-dac", "i2s-dac", "rpi-dac"], &[I2S]),
    (
        &["max98357a"],
        &[I2S, Unless("no-sdmode", &Movable("sdmode-pin", 4))],
    ),
    (&["googlevoicehat-soundcard"], &[I2S, Pins(&[16])]),
    (
        &[
            "hifiberry*",
            "iqaudio*",
            "justboom*",
            "rpi-dac*",
            "rpi-digiamp*",
            "rpi-codeczero",
            "wm8960*",
            "seeed-*",
        ],
        &[I2S, Unsure],
    ),
];

const SINGLE_PINS: Table = &[
    (
        &["gamepi20-buttons"],
        &[Pins(&[4, 5, 6, 12, 13, 16, 17, 20, 21, 22, 23, 26])],
    ),
    (
        &["gpio-keys", "gpio-no-irq", "gpio-no-bank0-irq"],
        &[Buttons],
    ),
    (&["gpio-key"], &[Movable("gpio", 3)]),
    (&["gpio-shutdown"], &[Movable("gpio_pin", 3)]),
    (&["gpio-poweroff"], &[Movable("gpiopin", 26)]),
    (&["gpio-fan"], &[Movable("gpiopin", 12)]),
    (&["gpio-led"], &[Movable("gpio", 19)]),
    (&["gpio-hog"], &[Movable("gpio", 26)]),
    (
        &["gpio-charger", "pwm-gpio", "pwm-pio"],
        &[Movable("gpio", 4)],
    ),
    (
        &["gpio-ir", "gpio-ir-tx", "pwm-ir-tx"],
        &[Movable("gpio_pin", 18)],
    ),
    (&["act-led"], &[Optional("gpio")]),
    (&["pwm"], &[Movable("pin", 18)]),
    (&["pwm-2chan"], &[Movable("pin", 18), Movable("pin2", 19)]),
    (&["pwm-gpio-fan"], &[Movable("fan_gpio", 18)]),
    (&["pps-gpio"], &[Movable("gpiopin", 18)]),
    (
        &["dht11", "w1-gpio", "w1-gpio-pi5"],
        &[Movable("gpiopin", 4)],
    ),
    (
        &["w1-gpio-pullup", "w1-gpio-pullup-pi5"],
        &[Movable("gpiopin", 4), Movable("extpullup", 5)],
    ),
    (
        &["rotary-encoder"],
        &[Movable("pin_a", 4), Movable("pin_b", 17)],
    ),
    (
        &["goodix"],
        &[I2C, Movable("interrupt", 4), Movable("reset", 17)],
    ),
];

const BUSES: Table = &[
    (&["spi0-0cs"], &[SPI_0, Spidev(0), Spidev(1)]),
    (&["spi0-1cs"], &[SPI_0, Movable("cs0_pin", 8), Spidev(1)]),
    (
        &["spi0-2cs"],
        &[SPI_0, Movable("cs0_pin", 8), Movable("cs1_pin", 7)],
    ),
    (&["spi1-1cs"], &[SPI_1, Movable("cs0_pin", 18)]),
    (
        &["spi1-2cs"],
        &[SPI_1, Movable("cs0_pin", 18), Movable("cs1_pin", 17)],
    ),
    (
        &["spi1-3cs"],
        &[
            SPI_1,
            Movable("cs0_pin", 18),
            Movable("cs1_pin", 17),
            Movable("cs2_pin", 16),
        ],
    ),
    (&["mcp2515-can0"], &[Spidev(0), Movable("interrupt", 25)]),
    (&["mcp2515-can1"], &[Spidev(1), Movable("interrupt", 25)]),
    (
        &["mcp2515", "mcp251xfd"],
        &[ChosenSpidev, Movable("interrupt", 25), Unsure],
    ),
    (&["enc28j60"], &[Spidev(0), Movable("int_pin", 25)]),
    (
        &["i2c-gpio"],
        &[Movable("i2c_gpio_sda", 23), Movable("i2c_gpio_scl", 24)],
    ),
    (&["i2c-rtc", "ads1015", "ads1115", "ssd1306"], &[I2C]),
    (
        &["uart0"],
        &[Movable("txd0_pin", 14), Movable("rxd0_pin", 15)],
    ),
    (
        &["uart1"],
        &[Movable("txd1_pin", 14), Movable("rxd1_pin", 15)],
    ),
    (
        &["uart0-pi5"],
        &[Pins(&[14, 15]), If("ctsrts", &Pins(&[16, 17]))],
    ),
    (
        &["uart2", "uart1-pi5"],
        &[Pins(&[0, 1]), If("ctsrts", &Pins(&[2, 3]))],
    ),
    (
        &["uart3", "uart2-pi5"],
        &[Pins(&[4, 5]), If("ctsrts", &Pins(&[6, 7]))],
    ),
    (
        &["uart4", "uart3-pi5"],
        &[Pins(&[8, 9]), If("ctsrts", &Pins(&[10, 11]))],
    ),
    (
        &["uart5", "uart4-pi5"],
        &[Pins(&[12, 13]), If("ctsrts", &Pins(&[14, 15]))],
    ),
];

const OFF_THE_HEADER: Table = &[
    (
        &[
            "vc4-kms-v3d*",
            "vc4-fkms-v3d*",
            "cma",
            "ramoops*",
            "upstream",
            "upstream-pi4",
        ],
        &[],
    ),
    (
        &[
            "dwc2",
            "dwc-otg",
            "nospi10",
            "disable-wifi*",
            "pi3-disable-wifi",
            "i2s-mmap",
        ],
        &[],
    ),
    // These choose which serial port the header gets. Whether it is on is up to `enable_uart`.
    (
        &[
            "disable-bt*",
            "miniuart-bt",
            "pi3-disable-bt",
            "pi3-miniuart-bt",
        ],
        &[],
    ),
    (
        &[
            "imx219",
            "imx477",
            "imx708",
            "ov5647",
            "rpi-backlight",
            "rpi-ft5406",
            "rpi-poe",
            "rpi-poe-plus",
        ],
        &[],
    ),
];

/// What an overlay takes, if it is known.
pub fn overlay(name: &str) -> Option<&'static [Claim]> {
    let name = name.to_ascii_lowercase();
    let name = name.trim_end_matches(".dtbo").trim_end_matches("-overlay");
    let fits = |known: &&str| {
        known
            .strip_suffix('*')
            .map_or(*known == name, |family| name.starts_with(family))
    };
    let mut rows = [SCREENS, SOUND, SINGLE_PINS, BUSES, OFF_THE_HEADER]
        .into_iter()
        .flatten();
    rows.find(|(names, _)| names.iter().any(fits))
        .map(|&(_, claims)| claims)
}

/// What `dtparam` can switch on with no overlay.
pub const BUILT_IN: &[Claim] = &[If("i2s", &I2S), If("i2c_arm", &I2C), If("i2c", &I2C)];
