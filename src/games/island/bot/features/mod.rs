//! A seat's situation as numbers for the network. Each is about 1 when it is large.
//!
//! The weights were learnt for these features in this order, so any change means training again.

mod board;
mod writer;

pub use self::board::{BoardFeatures, Incomes};

use self::writer::Writer;
use crate::games::island::rules::{
    DevCard, Game, HAND_LIMIT, Hand, Purchase, Resource, SHORTEST_LONGEST_ROAD,
    SMALLEST_LARGEST_ARMY, Seat,
};

pub const FEATURES: usize = 96;
pub type Features = [f32; FEATURES];

const PLAYABLE_CARDS: [DevCard; 4] = [
    DevCard::Knight,
    DevCard::RoadBuilding,
    DevCard::Plenty,
    DevCard::Monopoly,
];

pub fn of_seat(game: &Game, seat: Seat, board: &BoardFeatures) -> Features {
    let mut features = [0.0; FEATURES];
    let (of_board, rest) = features.split_at_mut(board.values.len());
    of_board.copy_from_slice(&board.values);

    let out = &mut Writer::new(rest);
    describe_points(game, seat, out);
    describe_pieces(game, seat, out);
    describe_hand(game[seat].hand, board.rates, out);
    describe_dev_cards(game, seat, out);
    describe_army(game, seat, out);
    out.put(game.deck.total().min(8) as f32, 8.0);
    describe_roads(game, seat, out);
    describe_turn_order(game, seat, out);
    describe_opening(game, seat, out);
    out.put(game[seat].dev_cards[DevCard::Point], 2.0);
    features
}

fn best_of_rivals(game: &Game, seat: Seat, measure: impl Fn(Seat) -> u8) -> u8 {
    game.rivals(seat).map(measure).max().unwrap_or(0)
}

fn describe_points(game: &Game, seat: Seat, out: &mut Writer) {
    let goal = game.options.points_to_win;
    let needed = goal.saturating_sub(game.points(seat));
    out.put(needed, 6.0);
    for few in 1..=3 {
        out.flag(needed <= few);
    }
    let rival_points = best_of_rivals(game, seat, |rival| game.points(rival));
    let rival_needs = goal.saturating_sub(rival_points);
    out.put(rival_needs.min(8), 6.0);
}

fn describe_pieces(game: &Game, seat: Seat, out: &mut Writer) {
    let player = &game[seat];
    out.put(player.settlements.len(), 3.0);
    out.put(player.cities.len(), 2.0);
    let cannot_build_city = player.settlements.is_empty() || game.stock(seat, Purchase::City) == 0;
    out.flag(cannot_build_city);
    out.flag(game.stock(seat, Purchase::Settlement) == 0);
    out.put(game.stock(seat, Purchase::Road).min(5), 5.0);
}

fn describe_hand(hand: Hand, rates: Hand, out: &mut Writer) {
    for resource in Resource::ALL {
        out.put(hand[resource].min(6), 3.0);
        out.flag(hand[resource] > 0);
    }
    let beyond_five = hand.total().saturating_sub(5);
    out.put(beyond_five.min(9) as f32, 4.0);
    out.flag(hand.total() > HAND_LIMIT);
    for purchase in Purchase::ALL {
        let missing = missing_after_bank_trades(hand, rates, purchase.cost());
        out.put(missing as f32, 3.0);
        out.flag(missing == 0);
    }
}

fn missing_after_bank_trades(hand: Hand, rates: Hand, cost: Hand) -> u32 {
    let spare = hand - cost;
    let bought_with = |kind| u32::from(spare[kind] / rates[kind]);
    let from_bank = Resource::ALL.into_iter().map(bought_with).sum();
    (cost - hand).total().saturating_sub(from_bank)
}

fn describe_dev_cards(game: &Game, seat: Seat, out: &mut Writer) {
    let held = game[seat].dev_cards;
    for card in PLAYABLE_CARDS {
        out.put(held[card].min(3), 1.5);
    }
    out.flag(held[DevCard::Knight] > 0);
}

fn describe_army(game: &Game, seat: Seat, out: &mut Writer) {
    let played = |seat: Seat| game[seat].knights;
    let played_or_held = |seat: Seat| played(seat) + game[seat].dev_cards[DevCard::Knight];
    let to_beat = |rivals: u8| rivals.max(SMALLEST_LARGEST_ARMY - 1);
    out.put(played(seat).min(4), 3.0);
    out.flag(game.largest_army == Some(seat));
    out.lead(played(seat), to_beat(best_of_rivals(game, seat, played)));
    out.lead(
        played_or_held(seat),
        to_beat(best_of_rivals(game, seat, played_or_held)),
    );
}

fn describe_roads(game: &Game, seat: Seat, out: &mut Writer) {
    let route = game[seat].route;
    let longest_possible = route + game.stock(seat, Purchase::Road);
    let rival_route = best_of_rivals(game, seat, |rival| game[rival].route);
    out.put(game[seat].roads.len(), 10.0);
    out.flag(game.longest_road == Some(seat));
    out.lead(route, rival_route.max(SHORTEST_LONGEST_ROAD - 1));
    out.lead(longest_possible, rival_route + 1);
    out.put(route, 8.0);
}

fn describe_turn_order(game: &Game, seat: Seat, out: &mut Writer) {
    let seats = game.seats().len();
    let turns_to_wait = (seat.index() + seats - game.turn.index()) % seats;
    let has_begun = !game.is_opening();
    out.flag(has_begun && turns_to_wait == 0);
    out.put(if has_begun { turns_to_wait as f32 } else { 0.0 }, 2.0);
    let empty_seats = Seat::ALL.len() - seats;
    out.put(empty_seats as f32, 2.0);
}

/// Whether a free settlement is still to come, and how late it will be chosen.
fn describe_opening(game: &Game, seat: Seat, out: &mut Writer) {
    let to_place = if game.is_opening() {
        2u8.saturating_sub(game[seat].settlements.len())
    } else {
        0
    };
    let place_in_order = if to_place > 0 { seat.index() + 1 } else { 0 };
    out.flag(game.is_opening());
    out.put(to_place, 1.0);
    out.put(place_in_order as f32, 3.0);
}
