//! The SPI link, as mipidsi wants it, in as few system calls as spidev allows.

use std::convert::Infallible;

use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};
use display_interface_spi::SPIInterface;
use embedded_hal_bus::spi::{ExclusiveDevice, NoDelay};
use mipidsi::interface::{Interface, InterfaceKind};
use rppal::gpio::OutputPin;
use rppal::spi::{Bus, Mode, SlaveSelect, Spi};

use super::error::PiError;
use crate::platform::pi::board;

const BUFSIZ: &str = "/sys/module/spidev/parameters/bufsiz";
const DEFAULT_BUFSIZ: usize = 4096;
/// The Pi's DMA takes no more than this at once.
const LARGEST_TRANSFER: usize = 65_532;

const BUSES: [Bus; 7] = [
    Bus::Spi0,
    Bus::Spi1,
    Bus::Spi2,
    Bus::Spi3,
    Bus::Spi4,
    Bus::Spi5,
    Bus::Spi6,
];
const CHIP_SELECTS: [SlaveSelect; 3] = [SlaveSelect::Ss0, SlaveSelect::Ss1, SlaveSelect::Ss2];
const MODES: [Mode; 4] = [Mode::Mode0, Mode::Mode1, Mode::Mode2, Mode::Mode3];

/// The board has been checked, so its numbers are in range.
pub fn open(wanted: board::Spi) -> Result<Spi, PiError> {
    let bus = BUSES[usize::from(wanted.bus)];
    let select = CHIP_SELECTS[usize::from(wanted.chip_select)];
    let mode = MODES[usize::from(wanted.mode)];
    Spi::new(bus, select, wanted.clock_hz, mode).map_err(|cause| PiError::opening(wanted, cause))
}

/// Joins mipidsi to display-interface-spi, and splits what it sends at spidev's limit.
pub struct Wire {
    // rppal's own `SpiDevice` costs three ioctls a write, and this one costs one.
    link: SPIInterface<ExclusiveDevice<Spi, KernelDriven, NoDelay>, OutputPin>,
    buffer: Vec<u8>,
}

impl Wire {
    pub fn new(spi: Spi, dc: OutputPin) -> Self {
        let bufsiz = std::fs::read_to_string(BUFSIZ)
            .ok()
            .and_then(|text| text.trim().parse().ok());
        let Ok(device) = ExclusiveDevice::new_no_delay(spi, KernelDriven);
        let buffer = vec![0; bufsiz.unwrap_or(DEFAULT_BUFSIZ).clamp(4, LARGEST_TRANSFER)];
        Self {
            link: SPIInterface::new(device, dc),
            buffer,
        }
    }
}

impl Interface for Wire {
    type Word = u8;
    type Error = DisplayError;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), DisplayError> {
        self.link.send_commands(DataFormat::U8(&[command]))?;
        arguments
            .chunks(self.buffer.len())
            .try_for_each(|piece| self.link.send_data(DataFormat::U8(piece)))
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), DisplayError> {
        let mut pixels = pixels.into_iter().fuse();
        loop {
            let mut count = 0;
            for (slot, pixel) in self.buffer.chunks_exact_mut(N).zip(&mut pixels) {
                slot.copy_from_slice(&pixel);
                count += 1;
            }
            if count == 0 {
                return Ok(());
            }
            self.link
                .send_data(DataFormat::U8(&self.buffer[..count * N]))?;
        }
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), DisplayError> {
        self.send_pixels(std::iter::repeat_n(pixel, count as usize))
    }
}

/// Stands in for the chip select, which the kernel drives.
struct KernelDriven;

impl embedded_hal::digital::ErrorType for KernelDriven {
    type Error = Infallible;
}

impl embedded_hal::digital::OutputPin for KernelDriven {
    fn set_low(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
