//! The menu of what can be done in a turn.

use super::{
    Bookmark, Cards, Draft, IslandScreens, Picker, Piece, Placing, Purpose, Reply, Sight, play,
};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Game, Hand, Move, Moves, Phase, Purchase};
use crate::games::island::screen::tiles::{self, stamp};
use crate::games::island::screen::{panels, phrase};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label, Point, Rectangle, palette, parts, rect};
use crate::tabletop::Wish;

/// Nine rows must fit.
const ROW_HEIGHT: i32 = 22;
const CARD_PITCH: i32 = 18;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Roll,
    Undo,
    Buy(Purchase),
    Cards,
    Bank,
    Offer,
    End,
}

impl Item {
    fn all(sight: &Sight) -> heapless::Vec<Self, 9> {
        let mut items = heapless::Vec::from_iter(sight.can_undo.then_some(Self::Undo));
        if sight.view.game().phase == Phase::Roll {
            items.extend([Self::Roll, Self::Cards]);
        } else {
            items.extend(Purchase::ALL.map(Self::Buy));
            items.extend([Self::Cards, Self::Bank, Self::Offer, Self::End]);
        }
        items
    }

    /// What A does on the board: roll, the best thing that can be bought, or else end the turn.
    pub fn obvious(game: &Game) -> Self {
        if game.phase == Phase::Roll {
            return Self::Roll;
        }
        let best_first = [
            Purchase::City,
            Purchase::Settlement,
            Purchase::Card,
            Purchase::Road,
        ];
        best_first
            .map(Self::Buy)
            .into_iter()
            .find(|item| item.is_open(game))
            .unwrap_or(Self::End)
    }

    /// Where the menu opens for B.
    pub fn second_thought(sight: &Sight) -> Self {
        let game = sight.view.game();
        match Self::obvious(game) {
            _ if sight.can_undo => Self::Undo,
            Self::Roll => Self::Cards,
            Self::End if Self::Bank.is_open(game) => Self::Bank,
            Self::End => Self::Offer,
            _ => Self::End,
        }
    }

    fn is_open(self, game: &Game) -> bool {
        self.obstacle(game).is_none()
    }

    /// Why it cannot be chosen, if it cannot.
    fn obstacle(self, game: &Game) -> Option<Label> {
        let player = &game[game.turn];
        match self {
            Self::Buy(purchase) => obstacle_to_buying(game, purchase),
            Self::Cards if player.dev_cards.is_empty() => Some(Label::of("You have no cards")),
            Self::Bank if !can_trade_with_bank(game) => Some(Label::of("Too few of one kind")),
            Self::Offer if player.hand.is_empty() => Some(Label::of("Nothing to offer")),
            _ => None,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Roll => "Roll",
            Self::Undo => "Undo",
            Self::Buy(Purchase::Road) => "Road",
            Self::Buy(Purchase::Settlement) => "Settlement",
            Self::Buy(Purchase::City) => "City",
            Self::Buy(Purchase::Card) => "Buy a card",
            Self::Cards => "Your cards",
            Self::Bank => "Bank or port",
            Self::Offer => "Offer a trade",
            Self::End => "End turn",
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Roll => "Roll the dice",
            Self::Undo => "Take back the last move",
            Self::Buy(Purchase::Road) => "Leads to new sites",
            Self::Buy(Purchase::Settlement) => "1 point, and income",
            Self::Buy(Purchase::City) => "2 points, double income",
            Self::Buy(Purchase::Card) => "A knight, a point or more",
            Self::Cards => "See them, or play one",
            Self::Bank => "Trade at a fixed rate",
            Self::Offer => "Ask the other seats",
            Self::End => "Pass the dice on",
        }
    }
}

fn obstacle_to_buying(game: &Game, purchase: Purchase) -> Option<Label> {
    if game.stock(game.turn, purchase) == 0 {
        return Some(Label::of(if purchase == Purchase::Card {
            "The deck is empty"
        } else {
            "No pieces left"
        }));
    }
    let missing = purchase.cost() - game[game.turn].hand;
    if !missing.is_empty() {
        return Some(Label::of(format_args!(
            "Missing {}",
            phrase::Cards(missing)
        )));
    }
    let mut places = Moves::new();
    game.list_purchases(purchase, &mut places);
    let no_place = if purchase == Purchase::Settlement {
        "Build roads to a site"
    } else {
        "No place for one"
    };
    places.is_empty().then(|| Label::of(no_place))
}

fn can_trade_with_bank(game: &Game) -> bool {
    let mut trades = Moves::new();
    game.list_bank_trades(&mut trades);
    !trades.is_empty()
}

pub struct Actions(pub Menu);

impl Actions {
    pub fn at(item: Item, sight: &Sight) -> Self {
        let row = Item::all(sight).iter().position(|&other| other == item);
        Self(Menu::at(row.unwrap_or(0)))
    }

    fn selected(&self, sight: &Sight) -> Item {
        Item::all(sight)
            .get(self.0.selected())
            .copied()
            .unwrap_or(Item::End)
    }

    /// The next page takes this one's place, so that B from there leads straight to the board.
    fn choose(&self, sight: &Sight) -> Reply {
        let game = sight.view.game();
        let place = |piece| Placing::best(game, piece).map_or(Reply::Stay, Reply::replace);
        match self.selected(sight) {
            item if !item.is_open(game) => Reply::Stay,
            Item::Roll => play(Move::Roll),
            Item::Undo => Reply::Wish(Wish::Undo),
            Item::Buy(Purchase::Card) => play(Move::Buy),
            Item::Buy(Purchase::Road) => place(Piece::Road),
            Item::Buy(Purchase::Settlement) => place(Piece::Settlement),
            Item::Buy(Purchase::City) => place(Piece::City),
            Item::Cards => Reply::replace(Cards(Menu::default())),
            Item::Bank => Reply::replace(Picker::new(&sight.view, Purpose::BankGive)),
            Item::Offer => Reply::replace(Draft::default()),
            Item::End => play(Move::End),
        }
    }
}

impl Page<IslandScreens> for Actions {
    fn name(&self, _: &Sight) -> &'static str {
        "island-actions"
    }

    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        let is_for_good = matches!(self.selected(sight), Item::Buy(Purchase::Card) | Item::End);
        Stake::move_if(input == Input::A && is_for_good)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.0.step(direction, Item::all(sight).len());
                Reply::Stay
            }
            Input::A => self.choose(sight),
            Input::B => Reply::Close,
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Actions(self.0))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        panels::hand(frame, &sight.view, Hand::EMPTY);

        let (left, top, width, height) = parts(panels::room(frame));
        let list = rect(left, top - 2, width, height + 4);
        self.0.draw_with(
            frame,
            list,
            ROW_HEIGHT,
            Item::all(sight).into_iter(),
            |frame, item, area, is_selected| {
                Row::new(item.label())
                    .enabled(item.is_open(game))
                    .draw(frame, area, is_selected);
                if let Item::Buy(purchase) = item {
                    draw_cost(frame, area, purchase.cost(), sight.view.hand());
                }
            },
        );

        let item = self.selected(sight);
        let obstacle = item.obstacle(game);
        let a_label = if obstacle.is_none() { "Choose" } else { "" };
        panels::headline(frame, obstacle.unwrap_or(Label::of(item.description())));
        widgets::hint_bar(frame, a_label, "Back");
    }
}

/// At the right of a row. A card that is missing from `hand` is struck through.
fn draw_cost(frame: &mut Frame, row: Rectangle, cost: Hand, mut hand: Hand) {
    let (left, top, width, height) = parts(row);
    let first = left + width + 6 - CARD_PITCH * cost.total() as i32;
    for (place, card) in (0..).zip(cost.cards()) {
        let center = Point::new(first + CARD_PITCH * place, top + height / 2);
        stamp(frame, tiles::resource(card), center);
        if hand[card] == 0 {
            strike_through(frame, center);
        }
        hand -= Hand::of(card, 1);
    }
}

fn strike_through(frame: &mut Frame, center: Point) {
    const LENGTH: i32 = 14;
    let start = center + Point::new(-8, 6);
    for step in 0..LENGTH {
        frame.fill(rect(start.x + step, start.y - step, 3, 2), palette::RED);
    }
}
