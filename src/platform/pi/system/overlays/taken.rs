//! Working out what one overlay takes, given its parameters.

use super::known::Claim;
use crate::platform::pi::system::boot_config::Parameter;

#[derive(Default)]
pub struct Taken {
    pub pins: Vec<u8>,
    /// Each as its bus and chip select.
    pub spidevs: Vec<(u8, u8)>,
    /// The SPI bus that it switches on, and that bus's own pins.
    pub bus: Option<(u8, &'static [u8])>,
    pub every_button: bool,
    pub is_unsure: bool,
}

impl Taken {
    pub fn by(claims: &[Claim], parameters: &[Parameter]) -> Self {
        let mut taken = Self::default();
        for claim in claims {
            taken.add(claim, parameters);
        }
        taken
    }

    /// Even an unknown overlay gives a pin away with a parameter such as `gpiopin=25`.
    pub fn by_unknown(parameters: &[Parameter]) -> Self {
        let names_a_pin = |parameter: &&Parameter| {
            let has = |word| parameter.name.contains(word);
            (has("gpio") || has("pin")) && !has("pull") && !has("func")
        };
        let pins = parameters
            .iter()
            .filter(names_a_pin)
            .filter_map(|parameter| number(parameter.value));
        Self {
            pins: pins.collect(),
            is_unsure: true,
            ..Self::default()
        }
    }

    pub fn is_nothing(&self) -> bool {
        self.pins.is_empty() && self.spidevs.is_empty() && !self.every_button
    }

    fn add(&mut self, claim: &Claim, parameters: &[Parameter]) {
        let given = |name: &str| {
            parameters
                .iter()
                .rfind(|parameter| parameter.name.eq_ignore_ascii_case(name))
        };
        let is_on = |name| given(name).is_some_and(|parameter| parameter.is_on());
        match *claim {
            Claim::Pins(pins) => self.pins.extend(pins),
            Claim::Movable(name, usual) => match given(name) {
                Some(parameter) => self.add_pin(parameter.value),
                None => self.pins.push(usual),
            },
            Claim::Optional(name) => {
                if let Some(parameter) = given(name) {
                    self.add_pin(parameter.value);
                }
            }
            Claim::Pair(usual) => self
                .pins
                .extend(named_pair(parameters, "pins_", '_').unwrap_or(usual)),
            Claim::Buttons => self.every_button = true,
            Claim::Spidev(chip_select) => self.spidevs.push((0, chip_select)),
            Claim::ChosenSpidev => self
                .spidevs
                .push(named_pair(parameters, "spi", '-').unwrap_or([0, 0]).into()),
            Claim::Bus(bus, pins) => self.bus = Some((bus, pins)),
            Claim::If(name, claim) if is_on(name) => self.add(claim, parameters),
            Claim::Unless(name, claim) if !is_on(name) => self.add(claim, parameters),
            Claim::If(..) | Claim::Unless(..) => {}
            Claim::Unsure => self.is_unsure = true,
        }
    }

    fn add_pin(&mut self, value: &str) {
        match number(value) {
            Some(pin) => self.pins.push(pin),
            None => self.is_unsure = true,
        }
    }
}

/// The two numbers in the name of the last parameter such as `pins_18_19` or `spi0-1`.
fn named_pair(parameters: &[Parameter], prefix: &str, separator: char) -> Option<[u8; 2]> {
    parameters
        .iter()
        .rev()
        .filter(|parameter| parameter.is_on())
        .find_map(|parameter| {
            let name = parameter.name.to_ascii_lowercase();
            let (first, second) = name.strip_prefix(prefix)?.split_once(separator)?;
            Some([number(first)?, number(second)?])
        })
}

fn number(text: &str) -> Option<u8> {
    match text.strip_prefix("0x") {
        Some(digits) => u8::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    }
}
