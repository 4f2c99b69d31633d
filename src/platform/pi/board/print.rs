//! Writing a board as a file to start from.

use super::fittings::{name_in, names_in};
use super::{Board, Controller, Gauge, Speaker, Spi, roles};
use crate::gfx::Size;

impl Board {
    /// A whole board file, with a comment on every key.
    pub fn to_file(&self, title: &str) -> String {
        let sections = [
            heading(title),
            self.display_section(),
            self.spi_section(),
            self.pins_section(),
            self.buttons_section(),
            self.fittings_sections(),
        ];
        sections.join("\n")
    }

    fn display_section(&self) -> String {
        let controller = match self.controller {
            Controller::St7789 => "st7789",
            Controller::Ili9341 => "ili9341",
        };
        let Size { width, height } = self.size;
        let (offset_x, offset_y) = self.offset;
        let rotation = self.rotation;
        let mirrored = self.mirrored;
        let inverted = self.inverted;
        let color_order = if self.bgr { "bgr" } else { "rgb" };
        format!(
            r#"[display]
# "st7789" or "ili9341"
controller = "{controller}"
# As the player sees it: [240, 240] or [320, 240]
size = [{width}, {height}]
# Where the glass starts in the controller's 240x320 memory, before rotation
offset = [{offset_x}, {offset_y}]
# Clockwise: 0, 90, 180 or 270. A screen 320 wide needs 90 or 270.
rotation = {rotation}
# Change this if text reads backwards.
mirrored = {mirrored}
# Change this if black shows as white.
inverted = {inverted}
# "rgb" or "bgr". Change this if red shows as blue.
color_order = "{color_order}"
"#
        )
    }

    fn spi_section(&self) -> String {
        let Spi {
            bus,
            chip_select,
            mode,
            clock_hz,
        } = self.spi;
        format!(
            "[spi]
# The device is /dev/spidevBUS.CHIP_SELECT.
bus = {bus}
chip_select = {chip_select}
# 0 to 3. Try 3 if the screen stays blank.
mode = {mode}
# Lower this if the picture has snow.
clock_hz = {clock_hz}
"
        )
    }

    fn pins_section(&self) -> String {
        let dc = self.dc;
        let reset = pins(self.reset.as_slice());
        let backlight = pins(self.backlight.as_slice());
        format!(
            r#"# Pins are BCM (GPIO) numbers, not places on the header. "none" is a pin that the board lacks.
[pins]
dc = {dc}
reset = {reset}
backlight = {backlight}
"#
        )
    }

    fn buttons_section(&self) -> String {
        let mut buttons = String::new();
        for ((name, _), list) in roles().zip(&self.buttons) {
            buttons += &format!("{name} = {}\n", pins(list));
        }
        let stick = pins(self.stick.as_slice());
        let needs_gamepad = self.needs_gamepad;
        format!(
            "# Buttons close to ground. Each takes one pin or a list. `hint` does what holding menu does.
[buttons]
{buttons}# The centre of a five-way stick. It acts as A unless it is listed above.
stick = {stick}
# With true, buttons may be missing, and a gamepad or a keyboard makes up for them.
gamepad = {needs_gamepad}
"
        )
    }

    fn fittings_sections(&self) -> String {
        let speakers = names_in(&Speaker::NAMED);
        let speaker = name_in(&Speaker::NAMED, self.speaker);
        let card = self.card.as_deref().unwrap_or("none");
        let gauges = names_in(&Gauge::NAMED);
        let gauge = name_in(&Gauge::NAMED, self.gauge);
        format!(
            r#"[sound]
# What `tiledeck setup` switches on: {speakers}
speaker = "{speaker}"
# Another card to play on, such as a USB one, by its name in `aplay -l`
card = "{card}"

[battery]
# {gauges}
gauge = "{gauge}"
"#
        )
    }
}

fn heading(title: &str) -> String {
    format!(
        r#"# {title}
# Use this file with `tiledeck --board FILE`, and check the picture with Settings > Test card.
# A shorter file can start with `preset = "NAME"` and give only the keys that differ.
"#
    )
}

fn pins(list: &[u8]) -> String {
    match list {
        [] => r#""none""#.to_owned(),
        [pin] => pin.to_string(),
        several => format!("{several:?}"),
    }
}
