//! The quick trade of one kind for another. Up and down choose what to give, and left and right what to get.

use serde::{Deserialize, Serialize};

use super::picker::{CARD_SIZE, draw_card_in};
use super::{Bookmark, IslandScreens, Reply, Sight, decide};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Decision, Game, Hand, Move, Offer, Purchase, Resource};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::{self, noun};
use crate::games::island::screen::tiles::{self, stamp};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Frame, Label, Point, Rectangle, Style, palette, rect};
use crate::grid::Direction;

const TITLES_TOP: i32 = 23;
const STRIPS_TOP: i32 = 45;
const GIVE_LEFT: i32 = 4;
const GIVE_WIDTH: i32 = 62;
const GET_LEFT: i32 = 74;
const CELL_HEIGHT: i32 = 30;
const CARDS_TOP: i32 = 90;
/// From the arrow between the two large cards to the middle of each.
const CARDS_APART: i32 = 40;
const USE_TOP: i32 = 168;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Partner {
    Bank,
    Rivals,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Swap {
    partner: Partner,
    give: Resource,
    get: Resource,
}

impl Partner {
    /// How many cards are given for one.
    fn price(self, game: &Game, give: Resource) -> u8 {
        match self {
            Self::Bank => game.rates(game.turn)[give],
            Self::Rivals => 1,
        }
    }

    /// The resources that the seat on turn has enough of.
    fn givable(self, game: &Game) -> heapless::Vec<Resource, 5> {
        let hand = game[game.turn].hand;
        let is_enough = |&kind: &Resource| hand[kind] >= self.price(game, kind);
        hand.kinds().filter(is_enough).collect()
    }
}

impl Swap {
    /// Starts on the trade that brings a purchase nearest. `None` if there is nothing to give.
    pub fn new(game: &Game, partner: Partner) -> Option<Self> {
        let hand = game[game.turn].hand;
        let give = partner
            .givable(game)
            .into_iter()
            .max_by_key(|&kind| hand[kind])?;
        let others = Resource::ALL.into_iter().filter(|&get| get != give);
        let swaps = others.map(|get| Self { partner, give, get });
        swaps.min_by_key(|swap| {
            let is_futile = swap.obstacle(game).is_some();
            (is_futile, swap.shortfall(game), hand[swap.get])
        })
    }

    fn terms(self, game: &Game) -> Offer {
        Offer {
            give: Hand::of(self.give, self.partner.price(game, self.give)),
            get: Hand::of(self.get, 1),
        }
    }

    /// The purchases that this brings nearer, the best first, each with how many cards it would still lack.
    fn uses(self, game: &Game) -> impl Iterator<Item = (Purchase, u32)> {
        let terms = self.terms(game);
        let hand_after = game[game.turn].hand - terms.give + terms.get;
        Purchase::BEST_FIRST
            .into_iter()
            .filter_map(move |purchase| {
                let lacking = (purchase.cost() - hand_after).total();
                let is_nearer = lacking < game.missing_for(purchase).total();
                (is_nearer && game.has_room_for(purchase)).then_some((purchase, lacking))
            })
    }

    fn shortfall(self, game: &Game) -> u32 {
        let lacking = self.uses(game).map(|(_, lacking)| lacking);
        lacking.min().unwrap_or(u32::MAX)
    }

    fn obstacle(self, game: &Game) -> Option<&'static str> {
        match self.partner {
            _ if self.give == self.get => Some("Choose two kinds"),
            Partner::Bank if game.bank[self.get] == 0 => Some("Bank has none"),
            Partner::Rivals if game.held_by_rivals(self.get) == 0 => Some("Nobody has any"),
            _ => None,
        }
    }

    fn decision(self, game: &Game) -> Decision {
        match self.partner {
            Partner::Rivals => Decision::Offer(self.terms(game)),
            Partner::Bank => Decision::Play(Move::Bank {
                give: self.give,
                get: self.get,
                rate: self.partner.price(game, self.give),
            }),
        }
    }

    fn remark(self, game: &Game) -> Label {
        if let Some(obstacle) = self.obstacle(game) {
            return Label::of(obstacle);
        }
        match self.uses(game).find(|&(_, lacking)| lacking == 0) {
            Some((purchase, _)) => Label::of(format_args!("For {}", noun(purchase))),
            None => Label::default(),
        }
    }

    fn draw_give_strip(self, frame: &mut Frame, game: &Game) {
        let middle = GIVE_LEFT + GIVE_WIDTH / 2;
        let title = Point::new(middle - 6, TITLES_TOP);
        frame.text("Give", title, Style::body(palette::GOLD).centered());
        for (way, drop) in [(Direction::Up, 5), (Direction::Down, 14)] {
            let at = Point::new(middle + 24, TITLES_TOP + drop);
            widgets::arrow(frame, at, way, palette::GOLD);
        }
        let givable = self.partner.givable(game);
        for (row, kind) in (0..).zip(Resource::ALL) {
            let top = STRIPS_TOP + CELL_HEIGHT * row;
            let cell = rect(GIVE_LEFT, top, GIVE_WIDTH, CELL_HEIGHT - 2);
            let (paper, ink) = match kind {
                _ if kind == self.give => (palette::GOLD, palette::BLACK),
                _ if givable.contains(&kind) => (palette::SLATE, palette::WHITE),
                _ => (palette::NIGHT, palette::STEEL),
            };
            frame.fill_rounded(cell, paper);
            stamp(
                frame,
                tiles::resource(kind),
                cell.top_left + Point::new(13, 14),
            );
            let price = format_args!("{}:1", self.partner.price(game, kind));
            frame.text(price, cell.top_left + Point::new(27, 4), Style::body(ink));
        }
    }

    fn draw_get_strip(self, frame: &mut Frame, width: i32) {
        let middle = GET_LEFT + width / 2;
        let title = Point::new(middle, TITLES_TOP);
        frame.text("Get", title, Style::body(palette::GOLD).centered());
        for side in [Direction::Left, Direction::Right] {
            let at = Point::new(middle + 24 * side.delta().0, TITLES_TOP + BAR / 2);
            widgets::arrow(frame, at, side, palette::GOLD);
        }
        let pitch = width / Resource::ALL.len() as i32;
        for (column, kind) in (0..).zip(Resource::ALL) {
            let cell = rect(
                GET_LEFT + pitch * column,
                STRIPS_TOP,
                pitch - 2,
                CELL_HEIGHT - 2,
            );
            let paper = if kind == self.get {
                palette::GOLD
            } else {
                palette::SLATE
            };
            frame.fill_rounded(cell, paper);
            stamp(
                frame,
                tiles::resource(kind),
                cell.center() + Point::new(1, 1),
            );
        }
    }

    fn draw_outcome(self, frame: &mut Frame, game: &Game, width: i32) {
        let middle = Point::new(
            GET_LEFT + width / 2,
            CARDS_TOP + CARD_SIZE.height as i32 / 2,
        );
        let card = |side: i32| {
            Rectangle::with_center(middle + Point::new(side * CARDS_APART, 0), CARD_SIZE)
        };
        let price = Label::of(format_args!("-{}", self.partner.price(game, self.give)));
        let is_open = self.obstacle(game).is_none();
        draw_card_in(frame, card(-1), self.give, &price, is_open);
        draw_card_in(frame, card(1), self.get, "+1", is_open);
        widgets::arrow(frame, middle, Direction::Right, palette::WHITE);
        let line = rect(GET_LEFT, USE_TOP, width, BAR);
        frame.text_in(
            self.remark(game),
            line,
            Style::body(palette::LIME).centered(),
        );
    }
}

impl Page<IslandScreens> for Swap {
    fn name(&self, _: &Sight) -> &'static str {
        match self.partner {
            Partner::Bank => "island-bank",
            Partner::Rivals => "island-swap",
        }
    }

    /// A trade with the bank can be undone.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A && self.partner == Partner::Rivals)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let game = sight.view.game();
        let givable = self.partner.givable(game);
        match press.input {
            Input::Move(Direction::Up) => {
                self.give = widgets::cycle(self.give, Direction::Left, &givable);
            }
            Input::Move(Direction::Down) => {
                self.give = widgets::cycle(self.give, Direction::Right, &givable);
            }
            Input::Move(side) => self.get = widgets::cycle(self.get, side, &Resource::ALL),
            Input::A if self.obstacle(game).is_none() => return decide(self.decision(game)),
            Input::A => return Reply::Refuse,
            Input::B => return Reply::Close,
        }
        Reply::Stay
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Swap(*self))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        let width = panels::room(frame).size.width as i32 - GET_LEFT - 2;
        panels::hand(frame, &sight.view, Hand::EMPTY);
        self.draw_give_strip(frame, game);
        self.draw_get_strip(frame, width);
        self.draw_outcome(frame, game, width);

        let (partner, verb) = match self.partner {
            Partner::Bank => ("Bank", "Trade"),
            Partner::Rivals => ("Offer", "Offer"),
        };
        let Offer { give, get } = self.terms(game);
        let exchange = format_args!(
            "{partner} {} for {}",
            phrase::Cards(give),
            phrase::Cards(get)
        );
        panels::headline(frame, exchange);
        let a_label = if self.obstacle(game).is_none() {
            verb
        } else {
            ""
        };
        widgets::hint_bar(frame, a_label, "Back");
    }
}
