//! The simulator: the console in a desktop window. The loop runs on its own thread, as it does on a Pi.

#[cfg(any(windows, target_os = "macos"))]
mod audio;
mod console_thread;
mod keyboard;

use std::any::Any;
use std::error::Error;
use std::io::Write;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use softbuffer::Surface;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use self::console_thread::ConsoleThread;
use crate::console::input::Key;
use crate::console::live::{Delivery, Mailbox};
use crate::console::{Cues, Event, Setup};
use crate::gfx::image::to_rgb;
use crate::gfx::{Color, Frame};

/// For a desktop that does not say how large its monitor is.
const USUAL_SCALE: u32 = 2;

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}. `tiledeck play SCRIPT` plays with no display")]
pub struct WindowError(String);

/// Whether there is any desktop to open a window on.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
}

/// Runs the console until it quits or the window is closed.
pub fn run(mut setup: Setup) -> Result<(), WindowError> {
    let event_loop = connect()?;
    setup.fittings.speaker = speaker();
    let mailbox = Mailbox::new(setup.screen);
    let mut simulator = Simulator {
        frame: Frame::new(setup.screen),
        legend: keyboard::legend(setup.screen.width),
        console: ConsoleThread::start(setup, mailbox.clone(), event_loop.create_proxy()),
        mailbox,
        surface: None,
        held: Vec::new(),
        failure: None,
    };
    let ended = event_loop.run_app(&mut simulator);
    simulator.console.finish();
    let failure = simulator
        .failure
        .or(ended.err().map(|error| error.to_string()));
    failure.map_or(Ok(()), |cause| Err(WindowError(cause)))
}

fn speaker() -> Option<Cues> {
    #[cfg(target_os = "linux")]
    return Some(super::aplay::start(None));
    #[cfg(any(windows, target_os = "macos"))]
    return Some(audio::start());
    #[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
    None
}

fn connect() -> Result<EventLoop<()>, WindowError> {
    // winit panics when it cannot load a desktop library, and the panic says which.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| ()));
    let connected = std::panic::catch_unwind(EventLoop::new);
    std::panic::set_hook(hook);
    match connected {
        Ok(Ok(event_loop)) => Ok(event_loop),
        Ok(Err(error)) => Err(WindowError(without_source_place(&error.to_string()))),
        Err(panic) => Err(WindowError(message_of(&*panic))),
    }
}

/// winit's errors begin with a place in its own source.
fn without_source_place(message: &str) -> String {
    let cause = message.split_once(": ").map_or(message, |(_, cause)| cause);
    cause.to_owned()
}

fn message_of(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    let message = formatted
        .or(literal)
        .unwrap_or("a desktop library is missing");
    message.trim_end_matches('.').to_owned()
}

struct Simulator {
    mailbox: Mailbox,
    console: ConsoleThread,
    frame: Frame,
    legend: Frame,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    held: Vec<Key>,
    failure: Option<String>,
}

impl ApplicationHandler for Simulator {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.stop_on(opened, event_loop);
    }

    /// The console has posted a frame, or has ended.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        match self.mailbox.collect(&mut self.frame, Some(Duration::ZERO)) {
            Delivery::Frame | Delivery::Sleep => {
                if let Some(surface) = &self.surface {
                    surface.window().request_redraw();
                }
            }
            Delivery::Nothing => {}
            Delivery::Closed => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if !event.repeat => self.key(&event),
            WindowEvent::Focused(false) => self.release_all(),
            WindowEvent::RedrawRequested => {
                let painted = self.paint();
                self.stop_on(painted, event_loop);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            _ => {}
        }
    }

    /// On macOS, Cmd-Q, the Dock's Quit and logging out all end the process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.console.save_and_stop();
    }
}

impl Simulator {
    fn unscaled_size(&self) -> (u32, u32) {
        (
            self.frame.width() as u32,
            (self.frame.height() + self.legend.height()) as u32,
        )
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let (width, height) = self.unscaled_size();
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().height * 5 / 6);
        let scale = room.map_or(USUAL_SCALE, |room| (room / height).max(1));
        let attributes = Window::default_attributes()
            .with_title("tiledeck")
            .with_inner_size(PhysicalSize::new(width * scale, height * scale))
            .with_min_inner_size(PhysicalSize::new(width, height));
        let window = Rc::new(event_loop.create_window(attributes)?);
        self.surface = Some(Surface::new(
            &softbuffer::Context::new(window.clone())?,
            window,
        )?);
        Ok(())
    }

    /// Fills the window with the screen and the legend, centred at the largest whole scale that fits.
    fn paint(&mut self) -> Result<(), Box<dyn Error>> {
        let (columns, rows) = self.unscaled_size();
        let Some(surface) = &mut self.surface else {
            return Ok(());
        };
        let PhysicalSize { width, height } = surface.window().inner_size();
        let Some((nonzero_width, nonzero_height)) =
            NonZeroU32::new(width).zip(NonZeroU32::new(height))
        else {
            return Ok(());
        };
        surface.resize(nonzero_width, nonzero_height)?;

        let scale = (width / columns).min(height / rows).max(1);
        let left = width.saturating_sub(columns * scale) / 2;
        let top = height.saturating_sub(rows * scale) / 2;
        let pictures = [&self.frame, &self.legend].into_iter();
        let source = pictures.flat_map(|frame| frame.pixels().chunks(columns as usize));
        let repeated = source.flat_map(|row| std::iter::repeat_n(row, scale as usize));

        let mut buffer = surface.buffer_mut()?;
        buffer.fill(0);
        let lines = buffer.chunks_mut(width as usize).skip(top as usize);
        for (line, row) in lines.zip(repeated) {
            stretch(row, scale as usize, &mut line[left as usize..]);
        }
        Ok(buffer.present()?)
    }

    /// For when the focus is lost, as the releases will go to another window.
    fn release_all(&mut self) {
        for key in std::mem::take(&mut self.held) {
            self.edge(key, false);
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let closed = event.state.is_pressed();
        if let Some(key) = keyboard::key_for(&event.logical_key) {
            self.held.retain(|&held| held != key);
            self.held.extend(closed.then_some(key));
            self.edge(key, closed);
        } else if closed && keyboard::is_screenshot(&event.logical_key) {
            let outcome = match self.screenshot() {
                Ok(name) => format!("saved {name}"),
                Err(error) => format!("cannot save a screenshot in the current folder: {error}"),
            };
            eprintln!("{outcome}");
            if let Some(surface) = &self.surface {
                surface.window().set_title(&format!("tiledeck - {outcome}"));
            }
        }
    }

    fn screenshot(&self) -> std::io::Result<String> {
        let mut names = (1..).map(|number| format!("tiledeck-{number}.png"));
        let name = names
            .find(|name| !std::path::Path::new(name).exists())
            .unwrap_or_default();
        std::fs::File::create_new(&name)?.write_all(&self.frame.to_png()?)?;
        Ok(name)
    }

    fn edge(&self, key: Key, closed: bool) {
        self.console.send(Event::Edge {
            key,
            closed,
            at: Instant::now(),
        });
    }

    fn stop_on(&mut self, outcome: Result<(), Box<dyn Error>>, event_loop: &ActiveEventLoop) {
        if let Err(error) = outcome {
            self.failure = Some(error.to_string());
            event_loop.exit();
        }
    }
}

fn stretch(row: &[Color], scale: usize, line: &mut [u32]) {
    for (block, &color) in line.chunks_mut(scale).zip(row) {
        let [red, green, blue] = to_rgb(color);
        block.fill(u32::from_be_bytes([0, red, green, blue]));
    }
}
