//! Taking a gamepad's controls for buttons.

use std::time::Duration;

use super::Console;
use crate::console::input::gamepads::{Control, Gamepad};
use crate::console::screens::View;

const ASK_FOR_GAMEPAD_FOR: Duration = Duration::from_secs(5);

impl Console {
    pub(super) fn push_control(&mut self, pad: &Gamepad, control: Control) {
        if std::mem::take(&mut self.is_asking_for_gamepad) {
            self.warning = None;
        }
        if !self.asleep && self.offer_control_to_page(pad, control) {
            return;
        }
        let remappings = &self.services.settings.gamepads;
        match self.gamepads.close(pad, control, remappings) {
            Some(key) => self.edge(key, true, self.now),
            None => drop(self.wake()),
        }
    }

    /// Returns whether the page took it.
    fn offer_control_to_page(&mut self, pad: &Gamepad, control: Control) -> bool {
        let view = View {
            slots: &self.slots,
            services: &self.services,
            save_fault: self.save_fault.as_deref(),
        };
        let Some(reply) = self.pages.control(pad, control, &view) else {
            return false;
        };
        self.wake();
        if let Some(request) = self.pages.obey(reply, &self.services.guard) {
            self.obey(request);
        }
        true
    }

    pub(super) fn release_control(&mut self, pad: &Gamepad, control: Control) {
        for key in self.gamepads.open(pad, Some(control)) {
            self.edge(key, false, self.now);
        }
    }

    pub(super) fn unplug(&mut self, pad: &Gamepad) {
        for key in self.gamepads.open(pad, None) {
            self.services.buttons.forget(key);
        }
    }

    pub(super) fn ask_for_gamepad(&mut self) {
        self.is_asking_for_gamepad = true;
        self.warn(
            "Connect a gamepad or a keyboard to play.".into(),
            ASK_FOR_GAMEPAD_FOR,
        );
    }
}
