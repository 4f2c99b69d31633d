//! Each private that is still open: its income, its owner and its power.

use super::{MARGIN, close_on_b, page};
use crate::console::pages::{Page, Press};
use crate::games::rails::rules::{Game, Owner};
use crate::games::rails::screen::game::choices::describe_power;
use crate::games::rails::screen::game::pages::{RailsScreens, Reply, Sight};
use crate::games::rails::screen::game::story::Story;
use crate::games::rails::title::PrivateId;
use crate::gfx::{Font, Frame, Label, Point, Style, palette, widgets};

const TOP: i32 = 22;
const PITCH: i32 = 28;

pub struct Privates;

impl Page<RailsScreens> for Privates {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-privates"
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        close_on_b(press)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        page(frame, "Privates", &sight.view.game);
        draw(frame, &sight.view.game, &sight.story);
        widgets::hint_bar(frame, "", "Back");
    }
}

fn draw(frame: &mut Frame, game: &Game, story: &Story) {
    let mut top = TOP;
    for private in game.title.private_ids() {
        let Some(owner) = owner_or_price(game, story, private) else {
            continue;
        };
        let spec = &game.title[private];
        let about = describe_power(game, private).unwrap_or_else(|| "No power.".into());
        let heading = format_args!("{}, pays ¥{}", spec.id, game.income(private));
        frame.text(
            heading,
            Point::new(MARGIN, top),
            Style::small(palette::WHITE),
        );
        frame.text(
            owner,
            Point::new(frame.width() - MARGIN, top),
            Style::small(palette::GOLD).right(),
        );
        frame.text(
            about,
            Point::new(MARGIN, top + Font::Small.height()),
            Style::small(palette::MIST),
        );
        top += PITCH;
    }
    if top == TOP {
        frame.text(
            "They have all closed.",
            Point::new(MARGIN, TOP + 8),
            Style::body(palette::MIST),
        );
    }
}

/// `None` once it has closed.
fn owner_or_price(game: &Game, story: &Story, private: PrivateId) -> Option<Label> {
    match game.owner(private) {
        Owner::Nobody => None,
        Owner::Bank => Some(Label::of(format_args!("¥{}", game.value(private)))),
        Owner::Player(seat) => Some(story.name(seat).clone()),
        Owner::Corp(corp) => Some(Label::of(&game.title[corp].id)),
    }
}
