//! What has touched one seat since its last turn.

use super::phrase::{Cards, icon};
use super::tiles::livery;
use crate::games::island::rules::{Event, Game, Hand, Handover, Luck, Move, Seat};

/// A rival that shows this few points short of winning is worth a warning.
const CLOSE_TO_WINNING: u8 = 2;

#[derive(Default)]
pub struct Recap {
    gained: Hand,
    /// What the robber kept from it.
    blocked: Hand,
    /// These two are by the rival that took the cards.
    stolen: [Hand; 4],
    monopolised: [Hand; 4],
    longest_road: Option<Handover>,
    largest_army: Option<Handover>,
    has_robber_moved: bool,
    /// The seat has moved since its turn came, so this has been seen.
    is_old: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Plain,
    Bad,
}

pub struct Item {
    pub tone: Tone,
    pub text: String,
}

impl Recap {
    /// `before` and `after` are as `seat` sees them.
    pub fn add(&mut self, seat: Seat, event: &Event, before: &Game, after: &Game) {
        let Some(action) = event.action else { return };
        if before.turn == seat {
            *self = Self::default();
            self.is_old = action.play != Move::End;
            return;
        }
        self.is_old = false;
        let lost = before[seat].hand - after[seat].hand;
        match (action.play, action.luck) {
            (Move::Roll, Luck::Dice(one, other)) => {
                self.gained += event.gains[seat.index()];
                self.blocked += before.blocked(seat, one + other);
            }
            (Move::Robber { .. }, _) => {
                self.stolen[action.seat.index()] += lost;
                self.has_robber_moved = true;
            }
            (Move::Monopoly(_), _) => self.monopolised[action.seat.index()] += lost,
            _ => {}
        }
        pass_on(&mut self.longest_road, event.longest_road);
        pass_on(&mut self.largest_army, event.largest_army);
    }

    /// It is empty when nothing happened.
    pub fn items(&self, seat: Seat, game: &Game) -> Vec<Item> {
        let mut items = Vec::new();
        if self.is_old {
            return items;
        }
        if !self.gained.is_empty() {
            items.push(Tone::Good.item(format!("You got {}", Cards(self.gained))));
        }
        items.extend(self.losses(seat, game));
        items.extend(self.blockade(seat, game));
        items.extend(award("Longest Road", self.longest_road, seat));
        items.extend(award("Largest Army", self.largest_army, seat));
        items.extend(game.rivals(seat).filter_map(|rival| threat(game, rival)));
        items
    }

    fn losses(&self, seat: Seat, game: &Game) -> Vec<Item> {
        let mut items = Vec::new();
        for rival in game.rivals(seat) {
            let name = livery(rival).name;
            let stolen = self.stolen[rival.index()];
            for card in stolen.cards() {
                items.push(Tone::Bad.item(format!("{name} robbed you of {}", icon(card))));
            }
            let taken = self.monopolised[rival.index()];
            if !taken.is_empty() {
                items.push(Tone::Bad.item(format!("{name}'s Monopoly: -{}", Cards(taken))));
            }
        }
        items
    }

    fn blockade(&self, seat: Seat, game: &Game) -> Option<Item> {
        if !self.blocked.is_empty() {
            return Some(Tone::Bad.item(format!("The robber kept {}", Cards(self.blocked))));
        }
        let (resource, number) = game.island.land(game.robber)?;
        let is_new_blockade = self.has_robber_moved && game.cards_from(seat, game.robber) > 0;
        let text = format!("Robber on your {number}{}", icon(resource));
        is_new_blockade.then(|| Tone::Bad.item(text))
    }
}

impl Tone {
    fn item(self, text: String) -> Item {
        Item { tone: self, text }
    }
}

/// Joins several changes of hands into one.
fn pass_on(so_far: &mut Option<Handover>, latest: Handover) {
    so_far.get_or_insert(latest).to = latest.to;
}

fn award(name: &str, handover: Option<Handover>, seat: Seat) -> Option<Item> {
    let Handover { from, to } = handover.filter(|moved| moved.from != moved.to)?;
    let (tone, holder) = match to {
        Some(holder) if holder == seat => (Tone::Good, "you"),
        _ => {
            let tone = if from == Some(seat) {
                Tone::Bad
            } else {
                Tone::Plain
            };
            (tone, to.map_or("nobody", |holder| livery(holder).name))
        }
    };
    Some(tone.item(format!("{name} to {holder}")))
}

fn threat(game: &Game, rival: Seat) -> Option<Item> {
    let points = game.shown_points(rival);
    let goal = game.options.points_to_win;
    let text = format!("{} is at {points} of {goal}", livery(rival).name);
    (points + CLOSE_TO_WINNING >= goal).then(|| Tone::Plain.item(text))
}
