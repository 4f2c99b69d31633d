//! Trying one step: a move, its luck, and whatever must follow it.

use super::Search;
use super::plan::Node;
use crate::games::island::bot::judge::{WON, average};
use crate::games::island::rules::{DevCard, Game, Luck, Move, Phase, Seat};

/// So that of two plans with one result the shorter wins.
const COST_PER_MOVE: f32 = 1e-3;

/// One way that a gamble can go.
#[derive(Clone, Copy)]
struct Draw {
    luck: Luck,
    /// How many cards would make it so.
    cards: u8,
}

impl Search<'_> {
    pub(super) fn try_each(&mut self, node: &Node, moves: &[Move]) {
        for &play in moves {
            self.try_move(node, play);
        }
    }

    /// Makes a move and whatever must follow it, and keeps each place where that can stop.
    pub(super) fn try_move(&mut self, node: &Node, play: Move) {
        let next = match play {
            Move::Buy => self.after_buying(node),
            Move::Robber {
                victim: Some(victim),
                ..
            } => self.after_robbing(node, play, victim),
            _ => node.after(play, Luck::None),
        };
        match next.game.phase {
            Phase::OpeningRoad(_) | Phase::Robber | Phase::FreeRoads(_) => {
                self.try_follow_ups(&node.game, play, &next);
            }
            _ => self.keep(next),
        }
    }

    fn try_follow_ups(&mut self, before: &Game, play: Move, after: &Node) {
        let follow_ups = after.game.legal_moves();
        let is_repeat = |second: &Move| is_tried_in_other_order(before, play, *second);
        let has_others = !follow_ups.iter().all(is_repeat);
        for second in &follow_ups {
            if !has_others || !is_repeat(second) {
                self.try_move(after, *second);
            }
        }
    }

    fn after_buying(&mut self, node: &Node) -> Node {
        let deck = node.game.deck;
        let draws = deck.kinds().map(|card| Draw {
            luck: Luck::Drawn(card),
            cards: deck[card],
        });
        let mut next = node.after(Move::Buy, likeliest(draws.clone()));
        next.correction += self.correction(node, Move::Buy, draws, &next);
        next
    }

    fn after_robbing(&mut self, node: &Node, play: Move, victim: Seat) -> Node {
        let hand = node.game[victim].hand;
        let draws = hand.kinds().map(|card| Draw {
            luck: Luck::Stolen(card),
            cards: hand[card],
        });
        let mut next = node.after(play, likeliest(draws.clone()));
        let known = self.theft_corrections[victim.index()];
        let correction = known.unwrap_or_else(|| self.correction(node, play, draws, &next));
        self.theft_corrections[victim.index()] = Some(correction);
        next.correction += correction;
        next
    }

    /// How much better a gamble is on average than in the outcome that is `assumed`.
    fn correction(
        &mut self,
        node: &Node,
        play: Move,
        draws: impl Iterator<Item = Draw>,
        assumed: &Node,
    ) -> f32 {
        let values = draws.map(|draw| {
            let game = node.after(play, draw.luck).game;
            (f32::from(draw.cards), self.judge.value(&game, self.seat))
        });
        average(values) - self.judge.value(&assumed.game, self.seat)
    }

    /// Values a plan, and adds it to those that have been found.
    pub(super) fn keep(&mut self, mut node: Node) {
        let value = self.judge.value(&node.game, self.seat);
        // A plan that wins after a gamble may have needed its luck, so a sure win comes first.
        let correction = if value == WON {
            -node.correction.abs()
        } else {
            node.correction
        };
        node.plan.value = value + correction - COST_PER_MOVE * node.plan.moves.len() as f32;
        self.nodes.push(node);
    }
}

/// A plan counts on a point card only when the deck has nothing else.
fn likeliest(draws: impl Iterator<Item = Draw>) -> Luck {
    let likeliest = draws.max_by_key(|draw| (draw.luck != Luck::Drawn(DevCard::Point), draw.cards));
    likeliest.map_or(Luck::None, |draw| draw.luck)
}

/// Two free roads that could go down in either order are tried in one.
fn is_tried_in_other_order(before: &Game, first: Move, second: Move) -> bool {
    match (first, second) {
        (Move::Road(one), Move::Road(other)) => other < one && before.check_move(second).is_ok(),
        _ => false,
    }
}
