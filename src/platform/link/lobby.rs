//! The host's page while guests gather.

use super::invitation::Invitation;
use crate::console::Input;
use crate::console::guests::{Chair, Hall};
use crate::console::pages::{Page, Press, Reply, Stake};
use crate::console::screens::{Seats, Shell, View};
use crate::gfx::font::shortened;
use crate::gfx::{Font, Frame, Point, Rectangle, Style, palette, parts};

const CHAIR_HEIGHT: i32 = 29;

pub struct Lobby(Invitation);

impl Lobby {
    pub fn new(invitation: Invitation) -> Self {
        Self(invitation)
    }
}

impl Page<Shell> for Lobby {
    fn name(&self, _: &View) -> &'static str {
        "lobby"
    }

    /// The tap that started the game must not close it.
    fn stake(&self, input: Input, _: &View) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, _: &View) -> Reply<Shell> {
        match press.input {
            Input::A if !self.0.go_on() => Reply::Close,
            Input::B => Reply::open(Seats::default()),
            Input::A | Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        if let Some(aside) = self.0.draw(frame, "Guests", ("Play", "Seats")) {
            draw_chairs(frame, aside, &view.services.hall);
        }
    }
}

fn draw_chairs(frame: &mut Frame, area: Rectangle, hall: &Hall) {
    let (left, top, width, _) = parts(area);
    let letters = (width / Font::Small.width()) as usize;
    for (
        row,
        Chair {
            seat,
            label,
            holder,
        },
    ) in (0..).zip(&hall.chairs)
    {
        let (who, ink) = match holder {
            Some(holder) if hall.is_present(*seat) => (holder.name.as_str(), palette::LIME),
            Some(_) => ("(away)", palette::ORANGE),
            None => ("(free)", palette::STEEL),
        };
        let at = Point::new(left, top + 1 + row * CHAIR_HEIGHT);
        frame.text(shortened(label, letters), at, Style::small(palette::WHITE));
        let below = at + Point::new(0, Font::Small.height());
        frame.text(shortened(who, letters), below, Style::small(ink));
    }
}
