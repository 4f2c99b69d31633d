//! Reading the Pi's `config.txt`, and adding to it.

use crate::platform::pi::board::{Board, Spi};

/// A line that may take effect.
struct Setting<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
    /// It is not under a filter such as `[pi4]`.
    is_for_all: bool,
}

/// The settings, and whether a line added at the end would be for every Pi.
fn read(text: &str) -> (Vec<Setting<'_>>, bool) {
    let (mut settings, mut is_for_all, mut is_for_none) = (Vec::new(), true, false);
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let text = text.split('#').next().unwrap_or("").trim();
        if text.starts_with('[') {
            is_for_all = text.eq_ignore_ascii_case("[all]");
            is_for_none = !is_for_all && (is_for_none || text.eq_ignore_ascii_case("[none]"));
        } else if let Some((key, value)) = text.split_once('=').filter(|_| !is_for_none) {
            settings.push(Setting { line, key: key.trim(), value: value.trim(), is_for_all });
        }
    }
    (settings, is_for_all)
}

/// The line that gives a board its SPI device.
pub fn spi_line(spi: Spi) -> String {
    if spi.bus == 0 {
        "dtparam=spi=on".into()
    } else {
        format!("dtoverlay=spi{}-{}cs", spi.bus, spi.chip_select + 1)
    }
}

/// Whether SPI is on for every model of Pi.
pub fn enables(text: &str, spi: Spi) -> bool {
    let mut is_on = false;
    for Setting { key, value, is_for_all, .. } in read(text).0 {
        let mut parts = value.split(',').map(str::trim);
        if spi.bus > 0 {
            let selects = parts.next().and_then(|name| {
                name.strip_prefix(&format!("spi{}-", spi.bus))?.strip_suffix("cs")?.parse::<u8>().ok()
            });
            is_on |= is_for_all && key == "dtoverlay" && selects > Some(spi.chip_select);
        } else if let Some(switch) =
            parts.rfind(|part| key == "dtparam" && part.split('=').next() == Some("spi"))
        {
            is_on = matches!(switch, "spi" | "spi=on" | "spi=1" | "spi=true" | "spi=yes")
                && (is_on || is_for_all);
        }
    }
    is_on
}

/// What to add at the end to switch SPI on, in the file's own line ends. It is empty if SPI is on.
pub fn addition(text: &str, spi: Spi) -> String {
    if enables(text, spi) {
        return String::new();
    }
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let lines = [
        (!text.is_empty() && !text.ends_with('\n')).then(String::new),
        (!read(text).1).then(|| "[all]".into()),
        Some(spi_line(spi)),
    ];
    lines.into_iter().flatten().map(|line| line + end).collect()
}

/// The overlays that would take the screen or its buttons, each with its line number.
pub fn conflicts<'a>(text: &'a str, board: Option<&Board>) -> Vec<(usize, &'a str)> {
    const SCREEN_DRIVERS: [&str; 11] = [
        "fbtft",
        "mipi-dbi-spi",
        "pitft",
        "piscreen",
        "waveshare",
        "tft",
        "adafruit",
        "minipitft",
        "tinylcd",
        "rpi-display",
        "spi0-0cs",
    ];
    let uses = |pin: u8| board.is_some_and(|board| board.uses_pin(pin));
    let clashes = |overlay: &str| {
        let (name, options) = overlay.split_once([',', ':']).unwrap_or((overlay, ""));
        let named = options
            .split(',')
            .filter_map(|option| option.split_once('='))
            .filter(|(key, _)| key.contains("gpio") || key.contains("pin"));
        let named: Vec<u8> = named.filter_map(|(_, pin)| pin.trim().parse::<u8>().ok()).collect();
        let is_on =
            |bus, select| board.is_some_and(|board| (board.spi.bus, board.spi.chip_select) == (bus, select));
        let usual: &[u8] = match name {
            "gpio-key" | "gpio-shutdown" => &[3],
            "w1-gpio" | "w1-gpio-pullup" => &[4],
            "gpio-fan" => &[12],
            "gpio-ir" => &[18],
            _ if name.starts_with("spi1-") && board.is_some_and(|board| board.spi.bus == 1) => &[],
            _ if ["spi1-", "hifiberry", "iqaudio", "googlevoicehat", "max98357a"]
                .iter()
                .any(|kind| name.starts_with(kind)) =>
            {
                &[18, 19, 20, 21]
            }
            "spi0-1cs" | "mcp2515-can1" if is_on(0, 1) => return true,
            "mcp2515-can0" | "enc28j60" if is_on(0, 0) => return true,
            _ => &[],
        };
        let pins = if named.is_empty() { usual } else { &named };
        name == "gpio-keys"
            || SCREEN_DRIVERS.iter().any(|driver| name.starts_with(driver))
            || pins.iter().any(|&pin| uses(pin))
    };
    read(text)
        .0
        .into_iter()
        .filter(|setting| setting.key == "dtoverlay" && clashes(setting.value))
        .map(|setting| (setting.line, setting.value))
        .collect()
}

#[test]
fn spi_is_added_once_and_for_every_pi() {
    let spi = Spi { bus: 0, chip_select: 0, mode: 0, clock_hz: 1 };
    for (text, added) in [
        ("", "dtparam=spi=on\n"),
        ("#dtparam=spi=on\n", "dtparam=spi=on\n"),
        ("dtparam=i2c_arm=on, spi=on # both\n[pi4]\narm_boost=1", ""),
        ("[pi4]\ndtparam=spi=on\n", "[all]\ndtparam=spi=on\n"),
        ("[pi4]\r\nx=1\r\n[all]\r\ny=2", "\r\ndtparam=spi=on\r\n"),
        ("dtparam=spi=on\n[pi5]\ndtparam=spi=off\n[all]\n", "dtparam=spi=on\n"),
        ("dtparam=spi=on\n[none]\ndtparam=spi=off\n", ""),
    ] {
        assert_eq!(addition(text, spi), added, "{text:?}");
        assert_eq!(addition(&format!("{text}{added}"), spi), "");
    }
    assert_eq!(
        addition("dtparam=spi=on\ndtoverlay=spi1-1cs\n", Spi { bus: 1, chip_select: 1, ..spi }),
        "dtoverlay=spi1-2cs\n"
    );
}

#[test]
fn an_overlay_is_in_the_way_only_if_it_takes_the_boards_pins() {
    let text =
        "dtoverlay=gpio-fan,gpiopin=25\ndtoverlay=gpio-fan\ndtoverlay=hifiberry-dac\ndtoverlay=vc4-kms-v3d\n";
    assert_eq!(
        conflicts(text, Board::preset("waveshare-1.3").as_ref()),
        [(1, "gpio-fan,gpiopin=25"), (3, "hifiberry-dac")]
    );
}
