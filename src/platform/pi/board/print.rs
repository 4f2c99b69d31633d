//! Writing a board as a file to start from.

use super::{Board, Controller, roles};

impl Board {
    /// A whole board file, with a comment on every key.
    pub fn to_file(&self, title: &str) -> String {
        let pins = |pins: &[u8]| match pins {
            [] => "\"none\"".to_owned(),
            [pin] => pin.to_string(),
            several => format!("{several:?}"),
        };
        let controller = if self.controller == Controller::St7789 {
            "st7789"
        } else {
            "ili9341"
        };
        let buttons: String = roles()
            .zip(&self.buttons)
            .map(|((name, _), list)| format!("{name} = {}\n", pins(list)))
            .collect();
        let Self {
            size,
            offset,
            rotation,
            mirrored,
            inverted,
            spi,
            dc,
            ..
        } = self;
        format!(
            r#"# {title}
# Use this file with `tiledeck --board FILE`, and check the picture with Settings > Test card.
# A shorter file can start with `preset = "NAME"` and give only the keys that differ.

[display]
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

[spi]
# The device is /dev/spidevBUS.CHIP_SELECT.
bus = {bus}
chip_select = {chip_select}
# 0 to 3. Try 3 if the screen stays blank.
mode = {mode}
# Lower this if the picture has snow.
clock_hz = {clock_hz}

# Pins are BCM (GPIO) numbers, not places on the header. "none" is a pin that the board lacks.
[pins]
dc = {dc}
reset = {reset}
backlight = {backlight}

# Buttons close to ground. Each takes one pin or a list. `hint` does what holding menu does.
[buttons]
{buttons}# The centre of a five-way stick. It acts as A unless it is listed above.
stick = {stick}
"#,
            width = size.width,
            height = size.height,
            offset_x = offset.0,
            offset_y = offset.1,
            color_order = if self.bgr { "bgr" } else { "rgb" },
            bus = spi.bus,
            chip_select = spi.chip_select,
            mode = spi.mode,
            clock_hz = spi.clock_hz,
            reset = pins(self.reset.as_slice()),
            backlight = pins(self.backlight.as_slice()),
            stick = pins(self.stick.as_slice()),
        )
    }
}
