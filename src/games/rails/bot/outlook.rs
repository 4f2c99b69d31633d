//! Guesses about what is to come.

use super::Bot;
use crate::games::rails::rules::{Holder, Round};
use crate::games::rails::title::{CorpId, PrivateTrade, TrainKind};

impl Bot<'_> {
    pub(super) fn next_kind(&self) -> TrainKind {
        self.game
            .bank_trains()
            .next()
            .map_or(self.game.phase, |train| train.kind)
    }

    /// How many trains the bank sells up to and including the first of a kind.
    fn trains_until(&self, kind: TrainKind) -> i32 {
        let earlier = self.game.title.train_kinds().filter(|&other| other < kind);
        1 + earlier
            .map(|other| i32::from(self.game.trains_left(other).unwrap_or(0)))
            .sum::<i32>()
    }

    pub(super) fn trains_until_closing(&self) -> i32 {
        let title = self.game.title;
        title
            .train_kinds()
            .find(|&kind| title[kind].privates == PrivateTrade::Closed)
            .map_or(i32::MAX, |kind| self.trains_until(kind))
    }

    /// Whether the trains that never rust have begun to sell, and the last ordinary kind has not.
    pub(super) fn is_racing(&self) -> bool {
        let title = self.game.title;
        let last = title
            .train_kinds()
            .rfind(|&kind| title[kind].count.is_some());
        Some(self.game.phase) < last && self.trains_until_closing() <= 3
    }

    fn scrapper(&self, kind: TrainKind) -> Option<TrainKind> {
        self.game
            .title
            .train_kinds()
            .find(|&later| self.game.rusted_by(later) == Some(kind))
    }

    pub(super) fn is_permanent(&self, kind: TrainKind) -> bool {
        self.scrapper(kind).is_none()
    }

    /// How many more operating rounds a kind of train is likely to see.
    pub(super) fn life(&self, kind: TrainKind) -> f32 {
        // Trains go at under two a round, and the dear ones more slowly.
        let pace = |scrapper: TrainKind| {
            if self.game.title[scrapper].count.is_none() {
                2.5
            } else {
                0.0
            }
        };
        let rounds = self.scrapper(kind).map_or(f32::MAX, |scrapper| {
            self.trains_until(scrapper) as f32 * 0.6 + pace(scrapper)
        });
        rounds.min(self.rounds_left())
    }

    /// How many operating rounds there are likely to be after this one.
    pub(super) fn rounds_left(&self) -> f32 {
        let game = self.game;
        let set = f32::from(game.era().rounds);
        let this_set = if let Round::Operating(turn) = &game.round {
            f32::from(turn.rounds - turn.number)
        } else {
            set
        };
        let paid_out = game
            .title
            .corp_ids()
            .map(|corp| game[corp].revenue)
            .sum::<i32>()
            .max(500) as f32;
        let beyond = if game.bank_broken {
            0.0
        } else {
            (game.bank as f32 / (1.15 * paid_out) - this_set).max(0.0)
        };
        this_set + (beyond / set).ceil() * set
    }

    pub(super) fn kinds(&self, corp: CorpId) -> impl Iterator<Item = TrainKind> + Clone {
        self.game[corp].trains.iter().map(|train| train.kind)
    }

    pub(super) fn revenue(&self, corp: CorpId) -> i32 {
        self.game
            .board
            .best_revenue(corp, self.kinds(corp), self.game.phase)
    }

    /// What a president is likely to pay for this corporation's next train within `rounds`.
    pub(super) fn liability(&self, corp: CorpId, rounds: f32) -> f32 {
        let (game, title) = (self.game, self.game.title);
        let newest = self.kinds(corp).max();
        let life = newest.map_or(0.0, |kind| self.life(kind));
        if life >= rounds.min(self.rounds_left()) || !game[corp].floated {
            return 0.0;
        }
        // By the time that its trains rust, the train that rusts them is the one on sale.
        let needed = newest
            .and_then(|kind| self.scrapper(kind))
            .unwrap_or(self.next_kind());
        (title[needed].price - game[corp].cash).max(0) as f32
    }

    /// How much more of a corporation's dividend comes to this seat than to the average other, from -1 to 1.
    pub(super) fn interest(&self, corp: CorpId) -> f32 {
        let (shares, others) = (&self.game[corp], self.game.seats().count() as f32 - 1.0);
        let theirs = 100
            - shares.percent(Holder::Ipo)
            - shares.percent(Holder::Pool)
            - shares.held(self.seat);
        (shares.held(self.seat) as f32 - theirs as f32 / others) / 100.0
    }

    pub(super) fn own_corps(&self) -> impl Iterator<Item = CorpId> + Clone {
        self.game
            .title
            .corp_ids()
            .filter(|&corp| self.game[corp].president() == Some(self.seat))
    }
}
