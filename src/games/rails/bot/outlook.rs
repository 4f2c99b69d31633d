//! Guesses about what is to come.

use super::Bot;
use crate::games::rails::rules::Board;
use crate::games::rails::title::{CorpId, PrivateTrade, TrainKind};

/// The late trains are near when no more than this many are sold before the privates close.
const TRAINS_BEFORE_LATE: i32 = 3;
/// Trains go at under two a round.
const ROUNDS_A_TRAIN: f32 = 0.6;
/// The last kind is so dear that it takes this many rounds more.
const WAIT_FOR_LAST_KIND: f32 = 2.5;
/// It expects the bank to pay at least this in each round.
const LEAST_PAID_A_ROUND: i32 = 500;
const REVENUE_GROWTH: f32 = 1.15;

impl Bot<'_> {
    pub(super) fn next_kind(&self) -> TrainKind {
        let next = self.game.bank_trains().next();
        next.map_or(self.game.phase, |train| train.kind)
    }

    /// How many trains the bank sells up to and including the first of a kind.
    fn trains_until(&self, kind: TrainKind) -> i32 {
        let earlier = self.game.title.train_kinds().filter(|&other| other < kind);
        let left = earlier.filter_map(|other| self.game.trains_left(other));
        1 + left.map(i32::from).sum::<i32>()
    }

    /// The same for the train that closes the privates.
    pub(super) fn trains_until_closing(&self) -> i32 {
        let title = self.game.title;
        let closer = title
            .train_kinds()
            .find(|&kind| title[kind].privates == PrivateTrade::Closed);
        closer.map_or(i32::MAX, |kind| self.trains_until(kind))
    }

    pub(super) fn are_late_trains_near(&self) -> bool {
        self.trains_until_closing() <= TRAINS_BEFORE_LATE
    }

    /// Whether the late trains are near, and the last ordinary kind has not begun to sell.
    pub(super) fn is_racing(&self) -> bool {
        let title = self.game.title;
        let last = title
            .train_kinds()
            .rfind(|&kind| title[kind].count.is_some());
        last.is_some_and(|last| self.game.phase < last) && self.are_late_trains_near()
    }

    pub(super) fn has_permanent_train(&self, corp: CorpId) -> bool {
        self.kinds(corp)
            .any(|kind| self.game.scrapper_of(kind).is_none())
    }

    /// How many more operating rounds a kind of train is likely to see.
    pub(super) fn life(&self, kind: TrainKind) -> f32 {
        let Some(scrapper) = self.game.scrapper_of(kind) else {
            return self.rounds_left();
        };
        let mut rounds = self.trains_until(scrapper) as f32 * ROUNDS_A_TRAIN;
        if self.game.title[scrapper].count.is_none() {
            rounds += WAIT_FOR_LAST_KIND;
        }
        rounds.min(self.rounds_left())
    }

    /// The life of a corporation's newest train.
    pub(super) fn life_of_fleet(&self, corp: CorpId) -> f32 {
        self.kinds(corp).max().map_or(0.0, |kind| self.life(kind))
    }

    pub(super) fn rounds_a_set(&self) -> f32 {
        self.game.era().rounds.into()
    }

    /// How many operating rounds there are likely to be after this one.
    pub(super) fn rounds_left(&self) -> f32 {
        let set = self.rounds_a_set();
        let in_this_set = match self.game.operating() {
            Some(turn) => f32::from(turn.rounds - turn.number),
            None => set,
        };
        let beyond = (self.rounds_until_bank_breaks() - in_this_set).max(0.0);
        in_this_set + (beyond / set).ceil() * set
    }

    fn rounds_until_bank_breaks(&self) -> f32 {
        let game = self.game;
        if game.bank_broken {
            return 0.0;
        }
        let revenues: i32 = game.title.corp_ids().map(|corp| game[corp].revenue).sum();
        let paid_a_round = REVENUE_GROWTH * revenues.max(LEAST_PAID_A_ROUND) as f32;
        game.bank as f32 / paid_a_round
    }

    pub(super) fn kinds(&self, corp: CorpId) -> impl Iterator<Item = TrainKind> + Clone {
        self.game[corp].trains.iter().map(|train| train.kind)
    }

    /// Two trains with no limit of stops can take a second to route, which is too long for a guess. So a second
    /// counts as one of the kind before.
    pub(super) fn guess_revenue(
        &self,
        board: &Board,
        corp: CorpId,
        fleet: impl IntoIterator<Item = TrainKind>,
        phase: TrainKind,
    ) -> i32 {
        let mut has_unlimited = false;
        let tamed = fleet.into_iter().map(|kind| {
            let is_unlimited = self.game.title[kind].stops.is_none();
            let is_second = is_unlimited && std::mem::replace(&mut has_unlimited, true);
            TrainKind(kind.0 - u8::from(is_second))
        });
        board.best_revenue(corp, tamed, phase)
    }

    pub(super) fn revenue(&self, corp: CorpId) -> i32 {
        let game = self.game;
        self.guess_revenue(&game.board, corp, self.kinds(corp), game.phase)
    }

    /// What a president is likely to pay for this corporation's next train within `rounds`.
    pub(super) fn liability(&self, corp: CorpId, rounds: f32) -> f32 {
        let game = self.game;
        let lasts = self.life_of_fleet(corp) >= rounds.min(self.rounds_left());
        if lasts || !game[corp].floated {
            return 0.0;
        }
        // By the time that its trains rust, the train that rusts them is the one on sale.
        let scrapper = self
            .kinds(corp)
            .max()
            .and_then(|kind| self.game.scrapper_of(kind));
        let needed = scrapper.unwrap_or_else(|| self.next_kind());
        (game.title[needed].price - game[corp].cash).max(0) as f32
    }

    /// How much more of a corporation's dividend comes to this seat than to the average other, from -1 to 1.
    pub(super) fn interest(&self, corp: CorpId) -> f32 {
        let own = self.held(corp);
        let theirs = self.game[corp].held_by_players() - own;
        let others = self.game.seat_count() as f32 - 1.0;
        (own as f32 - theirs as f32 / others) / 100.0
    }
}
