//! Plans the rest of a turn, in a game with nothing hidden.
//!
//! A *deed* is a few moves that belong together: the bank trades that pay for a city and the city, or a
//! knight and the robber. A plan is a few deeds. Only the most promising plans of each length are extended.

use super::judge::{Judge, WON, average};
use crate::Rng;
use crate::games::island::rules::*;

/// Only this many of the richest sites are considered in the opening.
const OPENING_SITES: usize = 20;
/// How many ways to raise the price of one purchase are tried.
const WAYS_TO_PAY: usize = 3;
/// A tiny cost for each move, so that of two plans with one result the shorter wins.
const FUSS: f32 = 1e-3;

#[derive(Clone, Copy)]
pub struct Effort {
    /// How many plans of each length are extended.
    pub beam: usize,
    /// The most deeds in a plan.
    pub depth: usize,
    /// Whether it considers a bank trade that pays for nothing yet.
    pub trades_ahead: bool,
    /// How many opening placements are followed through to the end of the opening.
    pub opening_lines: usize,
}

#[derive(Clone)]
pub struct Plan {
    /// The first moves, of which there is at least one.
    pub moves: heapless::Vec<Move, 8>,
    pub value: f32,
}

#[derive(Clone)]
struct Node {
    game: Game,
    plan: Plan,
    /// A plan goes on from one outcome of each gamble. This makes up the difference from their average.
    correction: f32,
}

pub struct Search<'a> {
    pub judge: Judge<'a>,
    pub seat: Seat,
    pub effort: Effort,
    nodes: Vec<Node>,
    /// The correction for robbing each seat, which hardly depends on the land.
    thefts: [Option<f32>; 4],
}

/// The plan that looks best through a haze of this many log-odds.
pub fn pick(plans: impl IntoIterator<Item = Plan>, haze: f32, rng: &mut Rng) -> Option<Plan> {
    let blurred = plans
        .into_iter()
        .map(|plan| (plan.value + haze * rng.below(1024) as f32 / 1024.0, plan));
    blurred
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, plan)| plan)
}

impl<'a> Search<'a> {
    pub fn new(judge: Judge<'a>, seat: Seat, effort: Effort) -> Self {
        Self {
            judge,
            seat,
            effort,
            nodes: Vec::new(),
            thefts: [None; 4],
        }
    }

    /// The best plan that starts with each move worth a thought. The search's seat must be the one to act.
    pub fn plans(&mut self, game: &Game) -> Vec<Plan> {
        let root = Node {
            game: *game,
            plan: Plan {
                moves: heapless::Vec::new(),
                value: 0.0,
            },
            correction: 0.0,
        };
        self.nodes.clear();
        self.thefts = [None; 4];
        match game.phase {
            Phase::Main => self.plan_turn(&root),
            Phase::Roll => self.plan_roll(&root),
            Phase::Discard => self.plan_discards(root, Resource::Brick),
            Phase::Settle => self.plan_opening(&root),
            _ => game
                .legal_moves()
                .into_iter()
                .for_each(|play| self.try_move(&root, play)),
        }
        if !matches!(game.phase, Phase::Roll | Phase::Discard) {
            self.extend_best();
        }
        keep_best_of_each_first_move(&mut self.nodes);
        self.nodes.iter().map(|node| node.plan.clone()).collect()
    }

    /// The game after the best plan of the seat on turn, who need not be the search's own.
    pub fn best_outcome(&mut self, game: &Game) -> (Game, f32) {
        let own = std::mem::replace(&mut self.seat, game.turn);
        self.plans(game);
        self.seat = own;
        self.nodes
            .first()
            .map_or((*game, WON), |node| (node.game, node.plan.value))
    }

    fn extend_best(&mut self) {
        let mut fresh = 0;
        for _ in 1..self.effort.depth {
            let is_open =
                |node: &&Node| node.game.phase == Phase::Main && node.game.turn == self.seat;
            let mut best: Vec<&Node> = self.nodes[fresh..].iter().filter(is_open).collect();
            best.sort_by(|one, other| other.plan.value.total_cmp(&one.plan.value));
            // The same deeds in another order have the same value, and so end up side by side.
            best.dedup_by_key(|node| node.game.players);
            let best: Vec<Node> = best.into_iter().take(self.effort.beam).cloned().collect();
            fresh = self.nodes.len();
            best.iter().for_each(|node| self.spend(node));
        }
    }

    fn plan_turn(&mut self, root: &Node) {
        self.try_move(root, Move::End);
        // Whatever a card could do later in the turn, planning afresh after each move will find.
        let mut cards = Moves::new();
        root.game.list_cards(&mut cards);
        cards.into_iter().for_each(|play| self.try_move(root, play));
        self.spend(root);
    }

    /// Tries each purchase, with any bank trades that it needs, and each trade by itself.
    fn spend(&mut self, node: &Node) {
        let mut trades = Moves::new();
        if self.effort.trades_ahead {
            node.game.list_bank_trades(&mut trades);
        }
        trades
            .into_iter()
            .for_each(|play| self.try_move(node, play));
        for purchase in Purchase::ALL {
            let mut funded = Vec::new();
            self.raise(node, purchase.cost(), &mut funded);
            let mut places = Moves::new();
            funded
                .iter()
                .take(1)
                .for_each(|node| node.game.list_purchases(purchase, &mut places));
            // There are many places for a road, so it gets one way to pay.
            for node in funded.iter().take(if purchase == Purchase::Road {
                1
            } else {
                WAYS_TO_PAY
            }) {
                places.iter().for_each(|&play| self.try_move(node, play));
            }
        }
    }

    /// Adds the ways to come by `cost` at the bank, giving up the most plentiful cards first.
    fn raise(&self, node: &Node, cost: Hand, funded: &mut Vec<Node>) {
        let (game, hand) = (&node.game, node.game[self.seat].hand);
        let Some(get) = (cost - hand).kinds().next() else {
            return funded.push(node.clone());
        };
        let (spare, rates) = (hand - cost, game.rates(self.seat));
        let mut gives: heapless::Vec<Resource, 5> = spare
            .kinds()
            .filter(|&give| spare[give] >= rates[give] && game.bank[get] > 0)
            .collect();
        gives.sort_unstable_by_key(|&give| (rates[give], u8::MAX - spare[give], give));
        for give in gives {
            if funded.len() < WAYS_TO_PAY {
                self.raise(
                    &node.after(
                        Move::Bank {
                            give,
                            get,
                            rate: rates[give],
                        },
                        Luck::None,
                    ),
                    cost,
                    funded,
                );
            }
        }
    }

    /// A knight comes before the roll only to win, or to chase the robber off the seat's own land.
    fn plan_roll(&mut self, root: &Node) {
        let game = &root.game;
        let is_robbed = game.island.land(game.robber).is_some()
            && !(game.robber.sites() & game[self.seat].buildings()).is_empty();
        let is_urgent =
            || is_robbed || root.after(Move::Knight, Luck::None).game.winner().is_some();
        let play = if game.check_card(Dev::Knight).is_ok() && is_urgent() {
            Move::Knight
        } else {
            Move::Roll
        };
        self.nodes.push(Node {
            plan: Plan {
                moves: [play].into(),
                value: 0.0,
            },
            ..root.clone()
        });
    }

    /// Tries each set of cards once, by discarding kinds in order.
    fn plan_discards(&mut self, mut node: Node, from: Resource) {
        let player = node.game[self.seat];
        if player.owes == 0 {
            node.game.phase = Phase::Roll;
            return self.keep(node);
        }
        // From a huge hand, the first cards to go are simply the most plentiful.
        let most = player
            .hand
            .kinds()
            .max_by_key(|&kind| player.hand[kind])
            .filter(|_| player.owes > 5);
        for card in player
            .hand
            .kinds()
            .filter(|&kind| most.map_or(kind >= from, |most| kind == most))
        {
            self.plan_discards(
                node.after(Move::Discard(card), Luck::None),
                if most.is_some() { from } else { card },
            );
        }
    }

    fn plan_opening(&mut self, root: &Node) {
        let mut sites: Vec<Site> = root.game.free_sites().iter().collect();
        sites.sort_by_cached_key(|&site| std::cmp::Reverse(root.game.island.income(site).total()));
        sites
            .into_iter()
            .take(OPENING_SITES)
            .for_each(|site| self.try_move(root, Move::Settlement(site)));
        if self.effort.opening_lines == 0 {
            return;
        }
        let mut lines = std::mem::take(&mut self.nodes);
        keep_best_of_each_first_move(&mut lines);

        let effort = self.effort;
        lines.truncate(std::mem::take(&mut self.effort.opening_lines));
        for line in &mut lines {
            let mut game = line.game;
            while game.is_opening() {
                game = self.best_outcome(&game).0;
            }
            // The others may not place as expected, so the first impression still counts.
            line.plan.value = (line.plan.value + self.judge.value(&game, self.seat)) / 2.0;
        }
        (self.nodes, self.effort) = (lines, effort);
    }

    /// Makes a move and whatever must follow it, and keeps each place where that can stop.
    fn try_move(&mut self, node: &Node, play: Move) {
        let next = match play {
            Move::Buy => {
                self.gamble(
                    node,
                    play,
                    node.game
                        .deck
                        .kinds()
                        .map(|card| (node.game.deck[card], Luck::Drawn(card))),
                    None,
                )
                .0
            }
            Move::Robber {
                victim: Some(victim),
                ..
            } => {
                let hand = node.game[victim].hand;
                let (next, correction) = self.gamble(
                    node,
                    play,
                    hand.kinds().map(|card| (hand[card], Luck::Stolen(card))),
                    self.thefts[victim.index()],
                );
                self.thefts[victim.index()] = Some(correction);
                next
            }
            _ => node.after(play, Luck::None),
        };
        match (next.game.phase, play) {
            (Phase::Pave(_) | Phase::Robber | Phase::FreeRoads(_), _) => {
                // Two free roads that could go down in either order are tried in one.
                let is_repeat = |second: &Move| matches!((play, *second), (Move::Road(one), Move::Road(other)) if other < one && node.game.check_move(*second).is_ok());
                let follow_ups = next.game.legal_moves();
                let has_others = !follow_ups.iter().all(is_repeat);
                follow_ups
                    .iter()
                    .filter(|&play| !has_others || !is_repeat(play))
                    .for_each(|&play| self.try_move(&next, play));
            }
            _ => self.keep(next),
        }
    }

    /// Goes on from the likeliest outcome. Returns that with the correction, which is worked out unless `known`.
    fn gamble(
        &mut self,
        node: &Node,
        play: Move,
        outcomes: impl Iterator<Item = (u8, Luck)> + Clone,
        known: Option<f32>,
    ) -> (Node, f32) {
        let likeliest = outcomes
            .clone()
            .max_by_key(|&(count, luck)| (luck != Luck::Drawn(Dev::Point), count));
        let mut next = node.after(play, likeliest.map_or(Luck::None, |(_, luck)| luck));
        let correction = known.unwrap_or_else(|| {
            let values = outcomes.map(|(count, luck)| {
                (
                    f32::from(count),
                    self.judge.value(&node.after(play, luck).game, self.seat),
                )
            });
            average(values) - self.judge.value(&next.game, self.seat)
        });
        next.correction += correction;
        (next, correction)
    }

    fn keep(&mut self, mut node: Node) {
        let value = self.judge.value(&node.game, self.seat);
        // A plan that wins after a gamble may have needed its luck, so a sure win comes first.
        let correction = if value == WON {
            -node.correction.abs()
        } else {
            node.correction
        };
        node.plan.value = value + correction - FUSS * node.plan.moves.len() as f32;
        self.nodes.push(node);
    }
}

/// Leaves them best first.
fn keep_best_of_each_first_move(nodes: &mut Vec<Node>) {
    // Nodes are large, so it is references that get sorted.
    let (mut sorted, mut best): (Vec<&Node>, Vec<Node>) = (nodes.iter().collect(), Vec::new());
    sorted.sort_by(|one, other| other.plan.value.total_cmp(&one.plan.value));
    for node in sorted {
        if best
            .iter()
            .all(|other| other.plan.moves[0] != node.plan.moves[0])
        {
            best.push(node.clone());
        }
    }
    *nodes = best;
}

impl Node {
    fn after(&self, play: Move, luck: Luck) -> Self {
        let mut next = self.clone();
        next.game.play(play, luck);
        // A long plan forgets its end, which is never played without planning again.
        let _ = next.plan.moves.push(play);
        next
    }
}
