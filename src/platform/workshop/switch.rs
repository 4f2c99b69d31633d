//! *Workshop* in the launcher. It stays on while games are played, until it is switched off.

use std::sync::{Arc, Mutex};

use super::knock::Knocks;
use super::{Bench, Workshop};
use crate::console::Input;
use crate::console::app::{App, Card};
use crate::console::pages::{AnyPage, Page, Press, Question, Reply};
use crate::console::screens::{Shell, View};
use crate::gfx::{Frame, Style, Tile, palette, tile, widgets};
use crate::platform::link::invitation::Invitation;
use crate::platform::link::{Reach, lock};

static ICON: Tile = tile!("console/workshop");

const TITLE: &str = "Workshop";

#[derive(Clone)]
pub struct Switch {
    bench: Arc<Bench>,
    reach: Reach,
    on: Arc<Mutex<Option<(Workshop, Knocks)>>>,
}

impl Switch {
    pub fn new(bench: Bench, reach: Reach) -> Self {
        Self {
            bench: Arc::new(bench),
            reach,
            on: Arc::default(),
        }
    }

    fn switch_on(&self, view: &View) -> Result<Doorstep, String> {
        let mut on = lock(&self.on);
        let (workshop, knocks) = match &mut *on {
            Some(already) => already,
            off => {
                let events = view.services.events.clone();
                let knocks = Knocks::new(events.clone());
                let workshop = Workshop::open(
                    Arc::clone(&self.bench),
                    &self.reach,
                    Some(knocks.clone()),
                    events,
                )?;
                off.insert((workshop, knocks))
            }
        };
        Ok(Doorstep {
            switch: self.clone(),
            invitation: workshop.invitation.clone(),
            knocks: knocks.clone(),
        })
    }

    fn switch_off(&self) {
        *lock(&self.on) = None;
        self.bench.forget_secret();
    }
}

impl App for Switch {
    fn card(&self) -> Card {
        let tagline = if self.is_listening() {
            "Switched on"
        } else {
            "Make your own game"
        };
        Card {
            icon: &ICON,
            title: TITLE,
            tagline,
        }
    }

    fn open(&self, view: &View) -> AnyPage<Shell> {
        match self.switch_on(view) {
            Ok(doorstep) => Box::new(doorstep),
            Err(fault) => {
                Box::new(Question::notice("notice", "It cannot open", fault).on_empty_page(TITLE))
            }
        }
    }

    fn is_listening(&self) -> bool {
        lock(&self.on).is_some()
    }
}

/// The address, or whoever is knocking.
struct Doorstep {
    switch: Switch,
    invitation: Invitation,
    knocks: Knocks,
}

impl Page<Shell> for Doorstep {
    fn name(&self, _: &View) -> &'static str {
        "workshop"
    }

    fn press(&mut self, press: Press, _: &View) -> Reply<Shell> {
        match (press.input, self.knocks.show()) {
            (Input::Move(_), _) => {}
            (Input::A, Some(_)) => self.knocks.let_in(),
            (Input::B, Some(_)) => self.knocks.refuse(),
            (Input::A, None) => {
                if !self.invitation.go_on() {
                    return Reply::Close;
                }
            }
            (Input::B, None) => {
                self.switch.switch_off();
                return Reply::Close;
            }
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        if let Some(code) = self.knocks.show() {
            widgets::page(frame, TITLE, "");
            let message =
                "Let it in only if your browser shows this number. It can change all your files.";
            widgets::dialog(frame, &format!("Browser {code}"), message);
            return widgets::hint_bar(frame, "Let in", "Refuse");
        }
        if let Some(aside) = self.invitation.draw(frame, TITLE, ("Keep on", "Turn off")) {
            frame.paragraph(
                "Make games in a browser on this Wi-Fi.",
                aside,
                Style::small(palette::WHITE),
            );
        }
    }
}
