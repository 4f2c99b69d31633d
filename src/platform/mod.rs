//! Where pixels and sound go, and presses come from: a Pi, a window, a script, or another machine.

#[cfg(target_os = "linux")]
mod aplay;
#[cfg(feature = "link")]
pub mod link;
pub mod pi;
pub mod script;
#[cfg(feature = "window")]
pub mod window;
#[cfg(feature = "workshop")]
pub mod workshop;

/// Has SIGTERM, SIGINT and SIGHUP end the console as Quit does.
#[cfg(unix)]
pub fn quit_on_signals(
    events: std::sync::mpsc::Sender<crate::console::Event>,
) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    std::thread::spawn(move || {
        for _ in signals.forever() {
            // This fails only once the console has ended.
            let _ = events.send(crate::console::Event::Quit);
        }
    });
    Ok(())
}
