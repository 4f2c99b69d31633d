//! Each player's cash, worth and holdings.

use super::company::Company;
use super::{close_on_b, page};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::rules::{Game, Seat};
use crate::games::rails::screen::game::pages::heading::chip;
use crate::games::rails::screen::game::pages::{RailsScreens, Reply, Sight};
use crate::games::rails::screen::game::story::short_names;
use crate::games::rails::title::CorpId;
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Color, Font, Frame, Label, Point, Style, palette, rect};

/// The rows' names take this much.
const LEFT: i32 = 42;
const ROW_HEIGHT: i32 = 20;
/// A column this wide has room for the large font.
const WIDE_COLUMN: i32 = 48;
/// A narrower one has room for three digits.
const FOUR_DIGIT_COLUMN: i32 = 36;

fn column_width(screen_width: i32, game: &Game) -> i32 {
    (screen_width - LEFT) / game.seats().count() as i32
}

pub struct Players {
    /// The one that A shows.
    corp: CorpId,
    /// Cut to fit the columns.
    names: Vec<Label>,
}

impl Players {
    pub fn new(corp: CorpId, sight: &Sight) -> Self {
        // Half a letter's width keeps neighbours apart.
        let room =
            column_width(sight.screen.width as i32, &sight.view.game) - Font::Small.width() / 2;
        let names = short_names(&sight.view.setup, (room / Font::Small.width()) as usize);
        Self { corp, names }
    }
}

impl Page<RailsScreens> for Players {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-players"
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => Reply::replace(Company(self.corp)),
            _ => close_on_b(press),
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        page(frame, "Players", &sight.view.game);
        draw(frame, &sight.view.game, &self.names);
        widgets::hint_bar(frame, "Company", "Back");
    }
}

fn draw(frame: &mut Frame, game: &Game, names: &[Label]) {
    let font = if column_width(frame.width(), game) >= WIDE_COLUMN {
        Font::Body
    } else {
        Font::Small
    };
    let top_of = |row: i32| BAR + ROW_HEIGHT * row;
    let gold_if = |is_special| {
        if is_special {
            palette::GOLD
        } else {
            palette::MIST
        }
    };

    draw_row(frame, game, top_of(0), Font::Small, |seat| {
        (names[seat.index()].clone(), gold_if(seat == game.priority))
    });
    draw_money(frame, game, top_of(1), font, "Cash", Game::cash);
    draw_money(frame, game, top_of(2), font, "Worth", Game::worth);
    for (row, corp) in (3..).zip(game.market_order()) {
        chip(frame, game.title, corp, Point::new(4, top_of(row)));
        draw_row(frame, game, top_of(row), font, |seat| {
            match game[corp].held(seat) {
                0 => (Label::of("-"), palette::SLATE),
                held => (
                    Label::of(format_args!("{held}%")),
                    gold_if(game[corp].president() == Some(seat)),
                ),
            }
        });
    }
}

fn draw_money(
    frame: &mut Frame,
    game: &Game,
    top: i32,
    font: Font,
    name: &str,
    amount_of: fn(&Game, Seat) -> i32,
) {
    frame.text(name, Point::new(1, top + 4), Style::small(palette::STEEL));
    let is_narrow = column_width(frame.width(), game) < FOUR_DIGIT_COLUMN;
    draw_row(frame, game, top, font, |seat| {
        (money(amount_of(game, seat), is_narrow), palette::WHITE)
    });
}

/// In a narrow column, 2,340 is "2k3".
fn money(amount: i32, is_narrow: bool) -> Label {
    let thousands = amount / 1000;
    let hundreds = amount % 1000 / 100;
    match thousands {
        10.. => Label::of(format_args!("{thousands}k")),
        1.. if is_narrow => Label::of(format_args!("{thousands}k{hundreds}")),
        _ => Label::of(amount),
    }
}

fn draw_row(
    frame: &mut Frame,
    game: &Game,
    top: i32,
    font: Font,
    cell: impl Fn(Seat) -> (Label, Color),
) {
    let width = column_width(frame.width(), game);
    for seat in game.seats() {
        let (text, ink) = cell(seat);
        let area = rect(LEFT + width * i32::from(seat.0), top, width, ROW_HEIGHT);
        frame.text_in(text, area, Style::new(font, ink).centered());
    }
}
