//! What the buttons do on the board, and what each move means for the statistics.

use super::ending::Ending;
use super::round::{Round, Standing};
use super::{Mines, View};
use crate::console::Thinking;
use crate::games::mines::records::Level;
use crate::games::mines::rules::{Board, Cover, Layout, Move, Spot, Status};
use crate::games::mines::solver::{self, Generator, Hint, Position, Reason};
use crate::{Context, Input};

impl Mines {
    pub(super) fn start(&mut self, level: Level, cx: &mut Context) {
        self.replace_round(Round::new(level, cx.screen()), cx);
    }

    pub(super) fn replace_round(&mut self, round: Round, cx: &mut Context) {
        if self.round.board.status() == Status::Playing && self.round.counts() {
            self.records.at_mut(self.round.level()).streak = 0;
        }
        (self.round, self.overlay) = (round, None);
        self.show_board(cx);
        cx.save_soon();
    }

    pub(super) fn show_board(&mut self, cx: &mut Context) {
        self.view = if self.round.board.is_over() {
            View::Ended(Ending::long_past(&self.round, cx))
        } else {
            View::Playing
        };
    }

    pub(super) fn play(&mut self, input: Input, cx: &mut Context) {
        let (board, spot) = (&self.round.board, self.round.spot());
        let action = match (input, board.cover(spot)) {
            (Input::Move(direction), _) => return self.round.move_cursor(direction, cx.screen()),
            (Input::A, Cover::Covered) if board.layout().is_none() => {
                return self.lay_mines(spot, cx);
            }
            (Input::A, Cover::Open) => Move::Chord(spot),
            (Input::A, _) => Move::Open(spot),
            (Input::B, Cover::Open) => {
                return self
                    .round
                    .go_to(board.next_unfinished(spot).unwrap_or(spot), cx.screen());
            }
            (Input::B, _) => Move::Flag(spot),
        };
        self.change_board(cx, |board| _ = board.apply(action));
    }

    pub(super) fn lay_mines(&mut self, first: Spot, cx: &mut Context) {
        let Level {
            shape,
            mines,
            classic,
        } = self.round.level();
        let mut rng = cx.rng().fork();
        if classic {
            self.mines_laid(
                first,
                Some(Layout::random(shape, mines, first, &mut rng)),
                cx,
            );
        } else {
            let making = Thinking::start(cx, move |cancel| {
                Generator::new(shape, mines).no_guess(first, &mut rng, cancel)
            });
            self.view = View::Making { first, making };
        }
    }

    pub(super) fn mines_laid(&mut self, first: Spot, layout: Option<Layout>, cx: &mut Context) {
        self.view = View::TooDense { first };
        if let Some(layout) = layout {
            self.view = View::Playing;
            self.change_board(cx, |board| _ = board.apply(Move::Start(first, layout)));
            self.round.first = Some(self.round.board.shape().cell(first));
        }
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let board = &self.round.board;
        let (position, flags, is_laid) =
            (Position::of(board), board.flags(), board.layout().is_some());
        let near = board.shape().cell(self.round.spot());
        self.view = View::Pondering(Thinking::start(cx, move |_| {
            solver::hint(&position, &flags, near, is_laid)
        }));
    }

    pub(super) fn follow(&mut self, hint: &Hint, cx: &mut Context) {
        self.view = View::Playing;
        if hint.reason == Reason::FirstClick {
            hint.wrong_flags
                .iter()
                .for_each(|&flag| _ = self.round.board.apply(Move::Flag(flag)));
            self.lay_mines(self.round.spot(), cx);
        } else {
            self.change_board(cx, |board| hint.follow(board));
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        self.round.undo();
        self.show_board(cx);
        self.refresh_odds(cx);
        cx.save_soon();
    }

    pub(super) fn refresh_odds(&mut self, cx: &mut Context) {
        if let Some(overlay) = self
            .overlay
            .as_mut()
            .filter(|_| self.round.board.layout().is_some() && !self.round.board.is_over())
        {
            overlay.refresh(&self.round.board, cx);
            self.round.note_help();
        }
    }

    fn change_board(&mut self, cx: &mut Context, change: impl FnOnce(&mut Board)) {
        let before = self.round.board.clone();
        change(&mut self.round.board);
        if self.round.board == before {
            return;
        }
        cx.save_soon();
        self.keep_score(before.status());
        if self.round.board.safe_left() != before.safe_left() {
            self.refresh_odds(cx);
            self.round.first = self
                .round
                .first
                .or(Some(before.shape().cell(self.round.spot())));
        }
        let explosion = self.round.board.explosions().next();
        if let Some(mine) = explosion {
            self.round.before_loss = Some(before);
            self.round.go_to(mine, cx.screen());
        }
        if self.round.board.is_over() {
            self.view = View::Ended(Ending::new(&self.round, cx));
        }
    }

    fn keep_score(&mut self, before: Status) {
        let (round, status) = (&self.round, self.round.board.status());
        if status == before || !round.counts() {
            return;
        }
        let statistics = self.records.at_mut(round.level());
        statistics.played += u32::from(before == Status::Fresh);
        match status {
            Status::Won => statistics
                .add_win((round.standing == Standing::Unaided).then(|| (round.time, round.pace()))),
            Status::Lost => statistics.streak = 0,
            Status::Fresh | Status::Playing => {}
        }
    }
}
