//! The menu of what can be done in a turn, and the menu of development cards.

use super::panels;
use super::phrase::{self, Cards};
use super::picker::{Picker, Purpose};
use super::placing::Placing;
use super::prompt::{Prompt, Step};
use super::story::card_name;
use super::tiles::{self, stamp};
use super::trading::Draft;
use crate::Input;
use crate::games::island::rules::*;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label, Point, Rectangle, Style, palette, parts, rect};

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

fn items(table: &Table) -> heapless::Vec<Item, 9> {
    let game = table.game();
    let mut items = heapless::Vec::from_iter(table.can_undo().then_some(Item::Undo));
    if game.phase == Phase::Roll {
        items.extend([Item::Roll, Item::Cards]);
    } else {
        items.extend(Purchase::ALL.map(Item::Buy).into_iter().chain([
            Item::Cards,
            Item::Bank,
            Item::Offer,
            Item::End,
        ]));
    }
    items
}

/// Why an item cannot be chosen, if it cannot.
fn obstacle(game: &Game, item: Item) -> Option<Label> {
    let (player, mut moves) = (&game[game.turn], Moves::new());
    match item {
        Item::Buy(purchase) => {
            let missing = purchase.cost() - player.hand;
            game.list_purchases(purchase, &mut moves);
            match (game.stock(game.turn, purchase), purchase) {
                (0, Purchase::Card) => Some(Label::of("The deck is empty")),
                (0, _) => Some(Label::of("No pieces left")),
                _ if !missing.is_empty() => {
                    Some(Label::of(format_args!("Missing {}", Cards(missing))))
                }
                (_, Purchase::Settlement) if moves.is_empty() => {
                    Some(Label::of("Build roads to a site"))
                }
                _ => moves.is_empty().then(|| Label::of("No place for one")),
            }
        }
        Item::Cards => player
            .devs
            .is_empty()
            .then(|| Label::of("You have no cards")),
        Item::Bank => {
            game.list_bank_trades(&mut moves);
            moves.is_empty().then(|| Label::of("Too few of one kind"))
        }
        Item::Offer => player
            .hand
            .is_empty()
            .then(|| Label::of("Nothing to offer")),
        Item::Roll | Item::Undo | Item::End => None,
    }
}

/// What A does on the board: roll, the best thing that can be bought, or else end the turn.
pub fn obvious(game: &Game) -> Item {
    let best_first = [
        Purchase::City,
        Purchase::Settlement,
        Purchase::Card,
        Purchase::Road,
    ]
    .map(Item::Buy);
    match game.phase {
        Phase::Roll => Item::Roll,
        _ => best_first
            .into_iter()
            .find(|&item| obstacle(game, item).is_none())
            .unwrap_or(Item::End),
    }
}

/// Where the menu opens for B.
pub fn second_thought(table: &Table) -> Item {
    let game = table.game();
    match obvious(game) {
        _ if table.can_undo() => Item::Undo,
        Item::Roll => Item::Cards,
        Item::End => {
            if obstacle(game, Item::Bank).is_none() {
                Item::Bank
            } else {
                Item::Offer
            }
        }
        _ => Item::End,
    }
}

pub fn open_at(table: &Table, item: Item) -> Step {
    Step::Ask(Prompt::Actions(Menu::at(
        items(table)
            .iter()
            .position(|&other| other == item)
            .unwrap_or(0),
    )))
}

fn selected(menu: Menu, table: &Table) -> Item {
    items(table)
        .get(menu.selected())
        .copied()
        .unwrap_or(Item::End)
}

pub fn press(menu: &mut Menu, input: Input, table: &Table) -> Step {
    let game = table.game();
    match (input, selected(*menu, table)) {
        (Input::Move(direction), _) => {
            menu.step(direction, items(table).len());
            Step::Stay
        }
        (Input::B, _) => Step::Back,
        (Input::A, item) if obstacle(game, item).is_some() => Step::Stay,
        (Input::A, Item::Roll) => Move::Roll.into(),
        (Input::A, Item::Undo) => Step::Undo,
        (Input::A, Item::Buy(Purchase::Card)) => Move::Buy.into(),
        (Input::A, Item::Buy(purchase)) => Step::Ask(Placing::prompt(table, Some(purchase))),
        (Input::A, Item::Cards) => Step::Ask(Prompt::Cards(Menu::default())),
        (Input::A, Item::Bank) => Step::Ask(Picker::prompt(game, Purpose::BankGive)),
        (Input::A, Item::Offer) => Step::Ask(Prompt::Draft(Draft::default())),
        (Input::A, Item::End) => Move::End.into(),
    }
}

fn describe(item: Item) -> (&'static str, &'static str) {
    match item {
        Item::Roll => ("Roll", "Roll the dice"),
        Item::Undo => ("Undo", "Take back the last move"),
        Item::Buy(Purchase::Road) => ("Road", "Leads to new sites"),
        Item::Buy(Purchase::Settlement) => ("Settlement", "1 point, and income"),
        Item::Buy(Purchase::City) => ("City", "2 points, double income"),
        Item::Buy(Purchase::Card) => ("Buy a card", "A knight, a point or more"),
        Item::Cards => ("Your cards", "See them, or play one"),
        Item::Bank => ("Bank or port", "Trade at a fixed rate"),
        Item::Offer => ("Offer a trade", "Ask the other seats"),
        Item::End => ("End turn", "Pass the dice on"),
    }
}

/// The room that a full-screen prompt has beside the hand.
pub fn room(frame: &Frame) -> Rectangle {
    if frame.width() < 320 {
        rect(0, 20, 240, 180)
    } else {
        rect(0, 20, 284, 200)
    }
}

pub fn draw(frame: &mut Frame, menu: Menu, table: &Table) {
    let (game, item) = (table.game(), selected(menu, table));
    let hand = game[game.turn].hand;
    let (x, y, width, height) = parts(room(frame));
    menu.draw_with(
        frame,
        rect(x, y - 2, width, height + 4),
        22,
        items(table).into_iter(),
        |frame, item, area, is_selected| {
            Row::new(describe(item).0)
                .enabled(obstacle(game, item).is_none())
                .draw(frame, area, is_selected);
            let Item::Buy(purchase) = item else { return };
            let (x, y, width, _) = parts(area);
            let (mut left, mut unspent) =
                (x + width - 18 * purchase.cost().total() as i32 + 6, hand);
            for card in purchase.cost().cards() {
                stamp(frame, tiles::resource(card), Point::new(left, y + 11));
                // A card that is missing is struck through.
                for step in (0..14).filter(|_| unspent[card] == 0) {
                    frame.fill(rect(left - 8 + step, y + 17 - step, 3, 2), palette::RED);
                }
                unspent -= Hand::of(card, 1);
                left += 18;
            }
        },
    );
    let obstacle = obstacle(game, item);
    panels::headline(
        frame,
        obstacle.clone().unwrap_or(Label::of(describe(item).1)),
        None,
    );
    widgets::hint_bar(
        frame,
        if obstacle.is_none() { "Choose" } else { "" },
        "Back",
    );
}

fn selected_card(menu: Menu, game: &Game) -> Dev {
    game[game.turn]
        .devs
        .kinds()
        .nth(menu.selected())
        .unwrap_or(Dev::Point)
}

pub fn press_cards(menu: &mut Menu, input: Input, game: &Game) -> Step {
    match (input, selected_card(*menu, game)) {
        (Input::Move(direction), _) => {
            menu.step(direction, game[game.turn].devs.kinds().count());
            Step::Stay
        }
        (Input::B, _) => Step::Back,
        (Input::A, card) if game.check_card(card).is_err() => Step::Stay,
        (Input::A, Dev::Knight) => Move::Knight.into(),
        (Input::A, Dev::RoadBuilding) => Move::RoadBuilding.into(),
        (Input::A, Dev::Plenty) => Step::Ask(Picker::prompt(game, Purpose::Plenty)),
        (Input::A, Dev::Monopoly) => Step::Ask(Picker::prompt(game, Purpose::Monopoly)),
        (Input::A, Dev::Point) => Step::Stay,
    }
}

pub fn draw_cards(frame: &mut Frame, menu: Menu, game: &Game) {
    let (held, card, (x, y, width, height)) = (
        game[game.turn].devs,
        selected_card(menu, game),
        parts(room(frame)),
    );
    let can_play = |card| card != Dev::Point && game.check_card(card).is_ok();
    menu.draw(
        frame,
        rect(x, y, width, 128),
        held.kinds().map(|card| {
            Row::new(card_name(card))
                .value(held[card])
                .enabled(can_play(card))
        }),
    );
    let effect = match card {
        Dev::Knight => "Move the robber and take a card.",
        Dev::RoadBuilding => "Place two roads for nothing.",
        Dev::Plenty => "Take any two cards from the bank.",
        Dev::Monopoly => "Take everyone's cards of one kind.",
        Dev::Point => "A secret point. It counts by itself.",
    };
    frame.paragraph(
        effect,
        rect(x + 8, y + height - 46, width - 16, 40),
        Style::body(palette::MIST),
    );
    let headline = match game.check_card(card) {
        Err(Illegal::SecondCard) if card != Dev::Point => "One card a turn",
        Err(Illegal::NewCard) if card != Dev::Point => "Playable next turn",
        Err(_) if card != Dev::Point => "It can do nothing now",
        _ => "Your cards",
    };
    panels::headline(frame, headline, None);
    widgets::hint_bar(frame, if can_play(card) { "Play" } else { "" }, "Back");
}

pub fn draw_victims(frame: &mut Frame, menu: Menu, game: &Game, to: Land) {
    let (_, _, width, _) = parts(room(frame));
    let area = rect(
        width / 2 - 112,
        64,
        224,
        12 + 24 * game.victims(to).count() as i32,
    );
    widgets::panel(frame, area, palette::GOLD);
    menu.draw_with(
        frame,
        area.offset(-2),
        24,
        game.victims(to),
        |frame, seat, area, is_selected| {
            let holding = format_args!(
                "Points {} hand {}",
                game.shown_points(seat),
                game[seat].hand.total()
            );
            Row::new(tiles::livery(seat).name)
                .value(holding)
                .draw(frame, area, is_selected);
        },
    );
    panels::headline(frame, "Rob whom?", None);
    widgets::hint_bar(frame, "Rob", "Back");
}

/// A line of a full-screen prompt.
pub fn line(frame: &mut Frame, y: i32, text: impl std::fmt::Display) {
    phrase::draw(
        frame,
        text,
        rect(8, y, room(frame).size.width as i32 - 12, 20),
        palette::WHITE,
    );
}
