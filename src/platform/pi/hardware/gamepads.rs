//! Gamepads and keyboards, through evdev. Each has a thread that sleeps until it is used.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::DirEntryExt;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use evdev::{Device, EventSummary, InputEvent, KeyCode};

use crate::console::Event;
use crate::console::input::gamepads::{ACROSS, Control, Gamepad, UP_AND_DOWN};

const FOLDER: &str = "/dev/input";
/// Looking again also catches a device that udev had not yet let us open.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// A stick is pushed beyond the first, in percent of its travel, and let go within the second.
const PUSHED: i64 = 60;
const LET_GO: i64 = 40;
const KEY_UP: i32 = 0;
const KEY_DOWN: i32 = 1;

/// With `is_needed`, the console is told whenever there comes to be none.
pub fn listen(events: Sender<Event>, is_needed: bool) {
    let mut scout = Scout {
        events,
        known: HashMap::new(),
        count: 0,
    };
    std::thread::spawn(move || {
        let mut had_any = true;
        loop {
            scout.look();
            let has_any = scout.known.values().any(Option::is_some);
            if is_needed && had_any && !has_any {
                let _ = scout.events.send(Event::GamepadWanted);
            }
            had_any = has_any;
            std::thread::sleep(LOOK_EVERY);
        }
    });
}

struct Scout {
    events: Sender<Event>,
    /// Each device's name and inode, with its thread, or `None` for such as a mouse.
    known: HashMap<(OsString, u64), Option<JoinHandle<()>>>,
    count: u32,
}

impl Scout {
    fn look(&mut self) {
        let mut before = std::mem::take(&mut self.known);
        before.retain(|_, thread| !thread.as_ref().is_some_and(JoinHandle::is_finished));
        for entry in fs::read_dir(FOLDER).into_iter().flatten().flatten() {
            let id = (entry.file_name(), entry.ino());
            if let Some(thread) = before.remove(&id) {
                self.known.insert(id, thread);
            } else if id.0.as_encoded_bytes().starts_with(b"event")
                && let Ok(device) = Device::open(entry.path())
            {
                let thread = self.take_up(device);
                self.known.insert(id, thread);
            }
        }
    }

    fn take_up(&mut self, mut device: Device) -> Option<JoinHandle<()>> {
        let keys = device.supported_keys()?;
        let is_keyboard = keys.contains(KeyCode::KEY_A) && keys.contains(KeyCode::KEY_Z);
        let is_pad = keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER);
        if !is_keyboard && !is_pad {
            return None;
        }
        // Otherwise the game's keys would be typed into the login prompt too.
        if is_keyboard {
            let _ = device.grab();
        }
        self.count += 1;
        let pad = Gamepad {
            number: self.count,
            name: device.name().unwrap_or_default().into(),
        };
        let reader = Reader {
            axes: axes_of(&device),
            has_ctrl_down: false,
            is_handed_back: false,
            events: self.events.clone(),
            pad,
        };
        Some(std::thread::spawn(move || reader.run(device)))
    }
}

struct Axis {
    code: u16,
    least: i64,
    most: i64,
    pushed: Option<Control>,
}

impl Axis {
    fn control_at(&self, value: i32) -> Option<Control> {
        let from_middle = 2 * i64::from(value) - self.least - self.most;
        let percent = 100 * from_middle / (self.most - self.least).max(1);
        let control = if percent < 0 {
            Control::Low(self.code)
        } else {
            Control::High(self.code)
        };
        let threshold = if self.pushed == Some(control) {
            LET_GO
        } else {
            PUSHED
        };
        (percent.abs() >= threshold).then_some(control)
    }
}

/// Other axes may be triggers, which rest at one end.
fn axes_of(device: &Device) -> Vec<Axis> {
    let all = device.get_absinfo().into_iter().flatten();
    let steering =
        all.filter(|(code, _)| ACROSS.contains(&code.0) || UP_AND_DOWN.contains(&code.0));
    let axes = steering.map(|(code, info)| Axis {
        code: code.0,
        least: info.minimum().into(),
        most: info.maximum().into(),
        pushed: None,
    });
    axes.collect()
}

struct Reader {
    pad: Gamepad,
    events: Sender<Event>,
    axes: Vec<Axis>,
    has_ctrl_down: bool,
    /// Ctrl and Alt give a keyboard back to the system, until it is plugged in again.
    is_handed_back: bool,
}

impl Reader {
    fn run(mut self, mut device: Device) {
        loop {
            match device.fetch_events() {
                Ok(batch) => batch.for_each(|event| self.hear(event)),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => return self.let_go_of_all(),
            }
            if self.is_handed_back {
                let _ = device.ungrab();
            }
        }
    }

    fn hear(&mut self, event: InputEvent) {
        match event.destructure() {
            _ if self.is_handed_back => {}
            EventSummary::Key(_, KeyCode::KEY_LEFTCTRL | KeyCode::KEY_RIGHTCTRL, value) => {
                self.has_ctrl_down = value != KEY_UP;
            }
            EventSummary::Key(_, KeyCode::KEY_LEFTALT | KeyCode::KEY_RIGHTALT, KEY_DOWN)
                if self.has_ctrl_down =>
            {
                self.is_handed_back = true;
                self.let_go_of_all();
            }
            // The console makes its own repeats.
            EventSummary::Key(_, key, value @ (KEY_UP | KEY_DOWN)) => {
                self.send(Control::Key(key.code()), value == KEY_DOWN);
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.steer(axis.0, value),
            _ => {}
        }
    }

    fn steer(&mut self, code: u16, value: i32) {
        let Some(axis) = self.axes.iter_mut().find(|axis| axis.code == code) else {
            return;
        };
        let now = axis.control_at(value);
        let before = std::mem::replace(&mut axis.pushed, now);
        if before != now {
            before.inspect(|&control| self.send(control, false));
            now.inspect(|&control| self.send(control, true));
        }
    }

    /// Sending fails only once the console has ended.
    fn send(&self, control: Control, closed: bool) {
        let pad = self.pad.clone();
        let _ = self.events.send(Event::Gamepad {
            pad,
            control,
            closed,
        });
    }

    fn let_go_of_all(&self) {
        let _ = self.events.send(Event::Unplugged(self.pad.clone()));
    }
}
