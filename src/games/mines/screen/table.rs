//! All that lies before the player, and what each change of the board means for the rest of it.

use serde::{Deserialize, Serialize};

use super::overlay::Overlay;
use super::round::{Round, Standing};
use crate::Context;
use crate::games::mines::records::{Records, Time};
use crate::games::mines::rules::{Board, Status};

/// What the pages read, and what is saved.
#[derive(Serialize, Deserialize)]
pub struct Table {
    pub round: Round,
    pub records: Records,
    /// The odds, while they are switched on.
    #[serde(skip)]
    pub overlay: Option<Overlay>,
}

impl Table {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            records: Records::default(),
            overlay: None,
        }
    }

    /// At the level being played.
    pub fn best_time(&self) -> Option<Time> {
        self.records.at(self.round.level()).best_time
    }

    /// Giving a game up ends the streak.
    pub fn replace_round(&mut self, round: Round) {
        if self.round.is_under_way() && self.round.counts() {
            self.records.at_mut(self.round.level()).tally.end_streak();
        }
        self.round = round;
        self.overlay = None;
    }

    pub fn change_board(&mut self, cx: &mut Context, change: impl FnOnce(&mut Board)) {
        let before = self.round.board.clone();
        change(&mut self.round.board);
        if self.round.board == before {
            return;
        }
        cx.save_soon();
        cx.play(super::sounds::of_change(&before, &self.round.board));
        self.keep_score(before.status());
        let explosion = self.round.board.explosions().next();
        if let Some(mine) = explosion {
            self.round.lose_on(mine, before, cx.screen());
        } else if self.round.board.safe_left() != before.safe_left() {
            self.refresh_odds(cx);
            self.round.note_first_click();
        }
    }

    pub fn refresh_odds(&mut self, cx: &mut Context) {
        let Some(overlay) = &mut self.overlay else {
            return;
        };
        if self.round.has_hidden_mines() {
            overlay.refresh(&self.round.board, cx);
            self.round.note_help();
        }
    }

    fn keep_score(&mut self, before: Status) {
        let round = &self.round;
        let status = round.board.status();
        if status == before || !round.counts() {
            return;
        }
        let statistics = self.records.at_mut(round.level());
        if before == Status::Fresh {
            statistics.tally.played += 1;
        }
        match status {
            Status::Won => statistics.tally.add_win(),
            Status::Lost => statistics.tally.end_streak(),
            Status::Fresh | Status::Playing => {}
        }
        if status == Status::Won && round.standing == Standing::Unaided {
            statistics.keep_if_best(round.time, round.pace());
        }
    }
}
