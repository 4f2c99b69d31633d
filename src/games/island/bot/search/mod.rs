//! Plans the rest of a turn, in a game with nothing hidden.
//!
//! A *step* is a few moves that belong together: the bank trades that pay for a city and the city, or a
//! knight and the robber. A plan is a few steps. Only the most promising plans of each length are extended.

mod opening;
mod plan;
mod spending;
mod steps;

pub use self::plan::{Plan, pick_with_noise};

use self::plan::{Node, keep_best_of_each_first_move};
use super::judge::{Judge, WON};
use crate::games::island::rules::{DevCard, Game, Luck, Move, Moves, Phase, Resource, Seat};

/// No more discards than this are tried in every combination.
const MOST_DISCARDS_WEIGHED: u8 = 5;

#[derive(Clone, Copy)]
pub struct Effort {
    /// How many plans of each length are extended.
    pub beam: usize,
    /// The most steps in a plan.
    pub depth: usize,
    /// Whether it considers a bank trade that pays for nothing yet.
    pub trades_ahead: bool,
    /// How many opening placements are followed through to the end of the opening.
    pub opening_lines: usize,
}

/// Where a plan leads, and what that is worth to the seat that made it.
pub struct Outcome {
    pub game: Game,
    pub value: f32,
}

pub struct Search<'a> {
    pub judge: Judge<'a>,
    pub seat: Seat,
    pub effort: Effort,
    nodes: Vec<Node>,
    /// The correction for robbing each seat, which hardly depends on the land.
    theft_corrections: [Option<f32>; 4],
}

impl<'a> Search<'a> {
    pub fn new(judge: Judge<'a>, seat: Seat, effort: Effort) -> Self {
        Self {
            judge,
            seat,
            effort,
            nodes: Vec::new(),
            theft_corrections: [None; 4],
        }
    }

    /// The best plan that starts with each move worth a thought. The search's seat must be the one to act.
    pub fn plans(&mut self, game: &Game) -> Vec<Plan> {
        self.nodes.clear();
        self.theft_corrections = [None; 4];
        self.plan_first_step(Node::root(game));
        if !matches!(game.phase, Phase::Roll | Phase::Discard) {
            self.extend_best();
        }
        keep_best_of_each_first_move(&mut self.nodes);
        self.nodes.iter().map(|node| node.plan.clone()).collect()
    }

    /// That of the best plan of the seat on turn, who need not be the search's own.
    pub fn best_outcome(&mut self, game: &Game) -> Outcome {
        let own_seat = std::mem::replace(&mut self.seat, game.turn);
        self.plans(game);
        self.seat = own_seat;
        match self.nodes.first() {
            Some(best) => Outcome {
                game: best.game,
                value: best.plan.value,
            },
            None => Outcome {
                game: *game,
                value: WON,
            },
        }
    }

    fn plan_first_step(&mut self, root: Node) {
        match root.game.phase {
            Phase::Main => self.plan_turn(&root),
            Phase::Roll => self.plan_roll(root),
            Phase::Discard => self.plan_discards(root, Resource::ALL[0]),
            Phase::OpeningSettlement => self.plan_opening(&root),
            _ => self.try_each(&root, &root.game.legal_moves()),
        }
    }

    fn extend_best(&mut self) {
        let mut first_unextended = 0;
        for _ in 1..self.effort.depth {
            let best = self.most_promising(&self.nodes[first_unextended..]);
            first_unextended = self.nodes.len();
            for node in &best {
                self.try_spending(node);
            }
        }
    }

    /// The best few of the plans after which the turn can go on.
    fn most_promising(&self, nodes: &[Node]) -> Vec<Node> {
        let can_go_on =
            |node: &&Node| node.game.phase == Phase::Main && node.game.turn == self.seat;
        let mut best: Vec<&Node> = nodes.iter().filter(can_go_on).collect();
        best.sort_by(|one, other| one.plan.best_first(&other.plan));
        // The same steps in another order have the same value, and so end up side by side.
        best.dedup_by_key(|node| node.game.players);
        best.into_iter().take(self.effort.beam).cloned().collect()
    }

    fn plan_turn(&mut self, root: &Node) {
        self.try_move(root, Move::End);
        // Whatever a card could do later in the turn, planning afresh after each move will find.
        let mut cards = Moves::new();
        root.game.list_cards(&mut cards);
        self.try_each(root, &cards);
        self.try_spending(root);
    }

    fn plan_roll(&mut self, mut root: Node) {
        let play = if self.needs_knight_before_roll(&root) {
            Move::Knight
        } else {
            Move::Roll
        };
        root.plan.moves = [play].into();
        self.nodes.push(root);
    }

    /// Only to win, or to chase the robber off the seat's own land.
    fn needs_knight_before_roll(&self, root: &Node) -> bool {
        let game = &root.game;
        if game.check_card(DevCard::Knight).is_err() {
            return false;
        }
        let robbed_buildings = game.robber.sites() & game[self.seat].buildings();
        let is_robbed = game.island.land(game.robber).is_some() && !robbed_buildings.is_empty();
        is_robbed || root.after(Move::Knight, Luck::None).game.winner().is_some()
    }

    /// Tries each set of cards once, by discarding kinds in order from `first_kind` on.
    fn plan_discards(&mut self, mut node: Node, first_kind: Resource) {
        let hand = node.game[self.seat].hand;
        let owed = node.game[self.seat].owes;
        if owed == 0 {
            node.game.phase = Phase::Roll;
            self.keep(node);
        } else if owed > MOST_DISCARDS_WEIGHED
            && let Some(most_plentiful) = hand.kinds().max_by_key(|&kind| hand[kind])
        {
            self.plan_discards(
                node.after(Move::Discard(most_plentiful), Luck::None),
                first_kind,
            );
        } else {
            for card in hand.kinds().filter(|&kind| kind >= first_kind) {
                self.plan_discards(node.after(Move::Discard(card), Luck::None), card);
            }
        }
    }
}
