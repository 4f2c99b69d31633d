//! The menu of what can be done in a turn.

use super::obvious::Obvious;
use super::{
    Afford, Bookmark, Cards, Draft, IslandScreens, Partner, Piece, Placer, Placing, Reply, Sight,
    Swap, play,
};
use crate::Input;
use crate::console::pages::{Page, Press, Question, Stake};
use crate::games::island::rules::{
    Decision, Game, HAND_LIMIT, Hand, Move, Moves, Offer, Phase, Purchase,
};
use crate::games::island::screen::tiles::{self, stamp};
use crate::games::island::screen::{panels, phrase};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label, Point, Rectangle, palette, parts, rect};
use crate::grid::Direction;
use crate::tabletop::Wish;

/// Nine rows must fit.
const ROW_HEIGHT: i32 = 20;
const CARD_PITCH: i32 = 18;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Roll,
    Undo,
    Buy(Purchase),
    Cards,
    Bank,
    Swap,
    Offer,
    End,
}

impl Item {
    fn all(sight: &Sight) -> heapless::Vec<Self, 10> {
        let mut items = heapless::Vec::from_iter(sight.can_undo.then_some(Self::Undo));
        if sight.view.game().phase == Phase::Roll {
            items.extend([Self::Roll, Self::Cards]);
        } else {
            items.extend(Purchase::ALL.map(Self::Buy));
            items.extend(Some(Self::Cards).filter(|cards| cards.is_open(sight.view.game())));
            items.extend([Self::Bank, Self::Swap, Self::Offer, Self::End]);
        }
        items
    }

    /// Where the menu opens for B, on a board where A would do `obvious`.
    pub fn second_thought(obvious: Obvious, sight: &Sight) -> Self {
        match obvious {
            _ if sight.can_undo => Self::Undo,
            Obvious::Roll => Self::Cards,
            Obvious::End if Self::Bank.is_open(sight.view.game()) => Self::Bank,
            Obvious::End => Self::Swap,
            _ => Self::End,
        }
    }

    /// The direction that does the same from the board.
    pub fn shortcut(self) -> Option<Direction> {
        match self {
            Self::Bank => Some(Direction::Left),
            Self::Swap => Some(Direction::Right),
            _ => None,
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
            Self::Swap | Self::Offer if player.hand.is_empty() => {
                Some(Label::of("Nothing to offer"))
            }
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
            Self::Swap => "Swap one card",
            Self::Offer => "Offer or ask",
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
            Self::Swap => "Offer one for one",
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
    if !game.has_room_for(purchase) {
        return Some(Label::of(match purchase {
            Purchase::Settlement => "Build roads to a site",
            _ => "No place for one",
        }));
    }
    let missing = game.missing_for(purchase);
    let text = format_args!("Missing {}", phrase::Cards(missing));
    (!missing.is_empty()).then(|| Label::of(text))
}

/// Why no offer could pay for a purchase, if it is that the others hold none of what it lacks.
fn out_of_stock(game: &Game, purchase: Purchase) -> Option<Label> {
    let missing = game.missing_for(purchase);
    let kind = missing
        .kinds()
        .find(|&kind| game.held_by_rivals(kind) == 0)?;
    let text = format_args!("Nobody has {}", phrase::icon(kind));
    game.has_room_for(purchase).then(|| Label::of(text))
}

/// With a hand that a 7 would halve, it asks first.
pub fn end_turn(sight: &Sight) -> Reply {
    let held = sight.view.hand().total();
    if held <= HAND_LIMIT {
        return play(Move::End);
    }
    let message = format!("If anyone rolls a 7, you will lose {} of them.", held / 2);
    let warning = Question::notice("island-warning", format!("Keep {held} cards?"), message);
    let end = Wish::Play(Decision::Play(Move::End));
    Reply::open(warning.asking("End turn", end, "Back"))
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
        let swap = |partner| Swap::new(game, partner).map_or(Reply::Refuse, Reply::replace);
        match self.selected(sight) {
            Item::Buy(purchase) => buy(purchase, sight),
            item if !item.is_open(game) => Reply::Refuse,
            Item::Roll => play(Move::Roll),
            Item::Undo => Reply::Wish(Wish::Undo),
            Item::Cards => Reply::replace(Cards(Menu::default())),
            Item::Bank => swap(Partner::Bank),
            Item::Swap => swap(Partner::Rivals),
            Item::Offer => Reply::replace(Draft::new(Offer::default(), sight.view.hand())),
            Item::End => end_turn(sight),
        }
    }
}

/// What cannot be afforded leads to the trades that would pay for it.
fn buy(purchase: Purchase, sight: &Sight) -> Reply {
    let game = sight.view.game();
    if !Item::Buy(purchase).is_open(game) {
        return Afford::new(game, purchase).map_or(Reply::Refuse, Reply::open);
    }
    let Some(piece) = Piece::of(purchase) else {
        return play(Move::Buy);
    };
    let placer = Placing::best(game, piece).map(|placing| Placer::new(placing, sight));
    placer.map_or(Reply::Refuse, Reply::replace)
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
        let list = rect(left, top - 4, width, height + 8);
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
                if let Some(direction) = item.shortcut() {
                    draw_shortcut(frame, area, direction);
                }
            },
        );

        let item = self.selected(sight);
        let obstacle = item.obstacle(game);
        let a_label = match item {
            _ if obstacle.is_none() => "Choose",
            Item::Buy(purchase) if Afford::new(game, purchase).is_some() => "Trade for it",
            _ => "",
        };
        let headline = match (item, obstacle) {
            (Item::Buy(purchase), Some(obstacle)) if a_label.is_empty() => {
                out_of_stock(game, purchase).unwrap_or(obstacle)
            }
            (_, obstacle) => obstacle.unwrap_or(Label::of(item.description())),
        };
        panels::headline(frame, headline);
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

/// A key of the pad, at the right of a row.
fn draw_shortcut(frame: &mut Frame, row: Rectangle, direction: Direction) {
    const SIDE: i32 = 15;
    let (left, top, width, height) = parts(row);
    let key = rect(
        left + width - SIDE - 5,
        top + (height - SIDE) / 2,
        SIDE,
        SIDE,
    );
    frame.fill_rounded(key, palette::SLATE);
    widgets::arrow(frame, key.center(), direction, palette::WHITE);
}

fn strike_through(frame: &mut Frame, center: Point) {
    const LENGTH: i32 = 14;
    let start = center + Point::new(-8, 6);
    for step in 0..LENGTH {
        frame.fill(rect(start.x + step, start.y - step, 3, 2), palette::RED);
    }
}
