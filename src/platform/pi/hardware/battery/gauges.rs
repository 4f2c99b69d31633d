//! The gauges on I2C, and what their registers mean.

use std::ops::RangeInclusive;

use rppal::i2c::{self, I2c};

use super::{FINE_PERCENT, Reading};
use crate::console::battery::Flow;
use crate::platform::pi::board::Gauge;

const BUS: u8 = 1;
/// Any other reading is no lithium cell's, and must not switch the Pi off.
const BELIEVABLE_MILLIVOLTS: RangeInclusive<i32> = 2500..=4600;
/// A UPS-Lite reads a little over when it is full.
const MOST_BELIEVABLE_PERCENT: i32 = 120;

/// Millivolts, with the percent at each.
type Curve = [(i32, i32)];
const STRAIGHT: &Curve = &[(3000, 0), (4200, 100)];
const PISUGAR_2: &Curve = &[(3100, 0), (3660, 10), (3860, 40), (4000, 80), (4160, 100)];
const PISUGAR_2_PRO: &Curve = &[(3100, 0), (3490, 26), (3620, 55), (3800, 77), (4100, 100)];

#[derive(Debug, thiserror::Error)]
#[error("the battery's gauge, {}, cannot be read on {}: {cause}", gauge.name(), Gauge::DEVICE)]
pub struct GaugeFault {
    gauge: Gauge,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Bus(#[from] i2c::Error),
    #[error("what it says is not a battery's level")]
    Nonsense,
}

/// Only its own address is ever used.
pub struct Chip {
    gauge: Gauge,
    is_started: bool,
}

impl Chip {
    pub fn new(gauge: Gauge) -> Self {
        Self {
            gauge,
            is_started: false,
        }
    }

    pub fn read(&mut self) -> Result<Reading, GaugeFault> {
        let gauge = self.gauge;
        self.try_to_read()
            .map_err(|cause| GaugeFault { gauge, cause })
    }

    fn try_to_read(&mut self) -> Result<Reading, Cause> {
        match self.gauge {
            Gauge::WaveshareUpsC => waveshare(&open(0x43)?),
            Gauge::PiSugar2 => pisugar_2(&open(0x75)?, 0xA2, PISUGAR_2),
            Gauge::PiSugar2Pro => pisugar_2(&open(0x75)?, 0xD0, PISUGAR_2_PRO),
            Gauge::PiSugar3 => pisugar_3(&open(0x57)?),
            Gauge::UpsLite12 => ups_lite(&open(0x36)?),
            Gauge::UpsLite13 => {
                let chip = open(0x62)?;
                self.wake_ups_lite(&chip)?;
                ups_lite(&chip)
            }
        }
    }

    fn wake_ups_lite(&mut self, chip: &I2c) -> Result<(), Cause> {
        const MODE: u8 = 0x0A;
        const QUICK_START: u8 = 0x30;
        if !self.is_started {
            chip.smbus_write_byte(MODE, QUICK_START)?;
            self.is_started = true;
        }
        Ok(())
    }
}

fn open(address: u16) -> Result<I2c, Cause> {
    let mut chip = I2c::with_bus(BUS)?;
    chip.set_slave_address(address)?;
    Ok(chip)
}

/// An INA219, which counts 4 mV in the top 13 bits.
fn waveshare(chip: &I2c) -> Result<Reading, Cause> {
    const SHUNT: u8 = 0x01;
    const VOLTAGE: u8 = 0x02;
    let millivolts = i32::from(chip.smbus_read_word_swapped(VOLTAGE)? >> 3) * 4;
    let flow = match chip.smbus_read_word_swapped(SHUNT)? as i16 {
        ..0 => Flow::Draining,
        0 => Flow::Unknown,
        1.. => Flow::Charging,
    };
    of_voltage(millivolts, STRAIGHT, flow)
}

/// Two registers, the low byte first, count from 2.6 V. The top bit of their 14 is a sign.
fn pisugar_2(chip: &I2c, register: u8, curve: &Curve) -> Result<Reading, Cause> {
    const BASE_MILLIVOLTS: i32 = 2600;
    const NANOVOLTS_A_COUNT: i64 = 268_550;
    let bytes = [
        chip.smbus_read_byte(register)?,
        chip.smbus_read_byte(register + 1)?,
    ];
    let count = i16::from_le_bytes(bytes) << 2 >> 2;
    if count <= 0 {
        return Err(Cause::Nonsense);
    }
    let above_base = i64::from(count) * NANOVOLTS_A_COUNT / 1_000_000;
    of_voltage(BASE_MILLIVOLTS + above_base as i32, curve, Flow::Unknown)
}

fn pisugar_3(chip: &I2c) -> Result<Reading, Cause> {
    const STATUS: u8 = 0x02;
    const HAS_OUTSIDE_POWER: u8 = 0x80;
    const PERCENT: u8 = 0x2A;
    let flow = match chip.smbus_read_byte(STATUS)? & HAS_OUTSIDE_POWER {
        0 => Flow::Draining,
        _ => Flow::Charging,
    };
    of_level(
        i32::from(chip.smbus_read_byte(PERCENT)?) * FINE_PERCENT,
        flow,
    )
}

/// It tells of outside power only on GPIO 4, which is a button on some boards.
fn ups_lite(chip: &I2c) -> Result<Reading, Cause> {
    const LEVEL: u8 = 0x04;
    of_level(chip.smbus_read_word_swapped(LEVEL)?.into(), Flow::Unknown)
}

fn of_level(fine: i32, flow: Flow) -> Result<Reading, Cause> {
    let percent = fine / FINE_PERCENT;
    if percent > MOST_BELIEVABLE_PERCENT {
        return Err(Cause::Nonsense);
    }
    let percent = percent.min(100) as u8;
    Ok(Reading {
        percent,
        flow,
        fine,
    })
}

fn of_voltage(millivolts: i32, curve: &Curve, flow: Flow) -> Result<Reading, Cause> {
    if !BELIEVABLE_MILLIVOLTS.contains(&millivolts) {
        return Err(Cause::Nonsense);
    }
    let gain_over = |stretch: &Curve| {
        let ((low, at_low), (high, at_high)) = (stretch[0], stretch[1]);
        (millivolts.clamp(low, high) - low) * (at_high - at_low) / (high - low)
    };
    Ok(Reading {
        percent: curve.windows(2).map(gain_over).sum::<i32>() as u8,
        flow,
        fine: millivolts,
    })
}
