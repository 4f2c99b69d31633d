//! The host's page while guests gather.

use super::invitation::Invitation;
use crate::console::Input;
use crate::console::guests::Hall;
use crate::console::pages::{Page, Press, Reply, Stake};
use crate::console::screens::{Seats, Shell, View};
use crate::gfx::font::shortened;
use crate::gfx::{Font, Frame, Point, Rectangle, Style, palette, parts};

const CHAIR_GAP: i32 = 3;
/// The seats are listed in large letters only if this many fit beside the code.
const FEWEST_LETTERS: i32 = 12;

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
    let (left, top, width, height) = parts(area);
    let has_room = |font: Font| {
        let is_wide_enough = width >= FEWEST_LETTERS * font.width();
        is_wide_enough && height >= hall.chairs.len() as i32 * chair_height(font)
    };
    let font = if has_room(Font::Body) {
        Font::Body
    } else {
        Font::Small
    };
    let letters = (width / font.width()) as usize;
    let mut write = |text, at, ink| frame.text(shortened(text, letters), at, Style::new(font, ink));
    for (row, chair) in (0..).zip(&hall.chairs) {
        let (who, ink) = match &chair.holder {
            Some(holder) if hall.is_present(chair.seat) => (holder.name.as_str(), palette::LIME),
            Some(_) => ("(away)", palette::ORANGE),
            None => ("(free)", palette::STEEL),
        };
        let at = Point::new(left, top + 1 + row * chair_height(font));
        write(&chair.label, at, palette::WHITE);
        write(who, at + Point::new(0, font.height()), ink);
    }
}

fn chair_height(font: Font) -> i32 {
    2 * font.height() + CHAIR_GAP
}
