//! Grants what the pages and the pause menu ask for.

use super::Mines;
use super::overlay::Overlay;
use super::pages::{
    Blast, Ending, HintPage, Making, MinesScreens, Overview, Playing, Pondering, Setup, Wish,
    records_page,
};
use super::round::Round;
use crate::Context;
use crate::console::pages::{AnyPage, Page};
use crate::games::mines::rules::{Board, Layout, Move, Spot};
use crate::games::mines::solver::{Hint, Reason};

impl Mines {
    pub(super) fn grant_any(&mut self, wish: Option<Wish>, cx: &mut Context) {
        if let Some(wish) = wish {
            self.grant(wish, cx);
        }
    }

    pub(super) fn grant(&mut self, wish: Wish, cx: &mut Context) {
        let round = &mut self.table.round;
        match wish {
            Wish::MoveCursor(direction) => round.move_cursor(direction, cx.screen()),
            Wish::Jump(spot) => self.jump(spot, cx),
            Wish::Play(action) => self.play(action, cx),
            Wish::LayMines(first) => self.lay_mines(first, cx),
            Wish::LayClassicMines(first) => {
                round.classic = true;
                self.lay_mines(first, cx);
            }
            Wish::UseLayout(first, layout) => {
                self.pages.close_quietly();
                self.open_first_cell(first, layout, cx);
            }
            Wish::AskForHint => self.ask_for_hint(cx),
            Wish::ShowHint(hint) => self.show_hint(hint, cx),
            Wish::Follow(hint) => self.follow(&hint, cx),
            Wish::Undo => self.undo(cx),
            Wish::Reveal => self.reveal(cx),
            Wish::Start(level) => self.start(Round::new(level, cx.screen()), cx),
            Wish::SetUp => self.open_menu(Setup::new(self.table.round.level()), cx),
            Wish::ShowStatistics => self.open_menu(records_page(&self.table), cx),
            Wish::ShowOverview => self.show(Overview::new(&self.table.round), cx),
            Wish::ShowBoard => self.show_board(cx),
            Wish::ShowBoardAt(spot) => {
                round.go_to(spot, cx.screen());
                self.show_board(cx);
            }
            Wish::ShowOdds => self.set_overlay(Some(Overlay::default()), cx),
            Wish::HideOdds => self.set_overlay(None, cx),
        }
    }

    pub(super) fn start(&mut self, round: Round, cx: &mut Context) {
        self.table.replace_round(round);
        self.show_board(cx);
        cx.save_soon();
    }

    pub(super) fn show_board(&mut self, cx: &mut Context) {
        if self.table.round.can_undo() {
            self.show(Blast::long_past(), cx);
        } else if self.table.round.board.is_over() {
            self.show(Ending::long_past(&self.table.round, cx), cx);
        } else {
            self.show(Playing, cx);
        }
    }

    /// Makes this the only page. Closing the others cancels whatever they were waiting for.
    fn show(&mut self, page: impl Page<MinesScreens> + 'static, cx: &Context) {
        let page: AnyPage<MinesScreens> = Box::new(page);
        self.menus.close_down_to(0, cx.guard());
        self.pages.reset([page], cx.guard());
    }

    fn open_menu(&mut self, menu: impl Page<MinesScreens> + 'static, cx: &mut Context) {
        self.show_board(cx);
        self.menus.open(menu, cx.guard());
    }

    /// Whoever jumps or plays has seen the board, so their next press is meant for it too.
    fn jump(&mut self, spot: Spot, cx: &Context) {
        cx.guard().lower();
        self.table.round.go_to(spot, cx.screen());
    }

    fn play(&mut self, action: Move, cx: &mut Context) {
        cx.guard().lower();
        self.change_board(cx, |board| {
            board.apply(action);
        });
    }

    fn change_board(&mut self, cx: &mut Context, change: impl FnOnce(&mut Board)) {
        self.table.change_board(cx, change);
        if self.table.round.can_undo() {
            self.show(Blast::new(), cx);
        } else if self.table.round.board.is_over() {
            self.show(Ending::new(&self.table.round, cx), cx);
        }
    }

    fn lay_mines(&mut self, first: Spot, cx: &mut Context) {
        let level = self.table.round.level();
        let mut rng = cx.rng().fork();
        if level.classic {
            let layout = Layout::random(level.shape, level.mines, first, &mut rng);
            self.open_first_cell(first, layout, cx);
        } else {
            let making = Making::start(level, first, rng, cx);
            self.pages.open(making, cx.guard());
        }
    }

    fn open_first_cell(&mut self, first: Spot, layout: Layout, cx: &mut Context) {
        self.table.round.first = Some(layout.shape().cell(first));
        self.change_board(cx, |board| {
            board.apply(Move::Start(first, layout));
        });
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        self.show_board(cx);
        let pondering = Pondering::start(&self.table.round, cx);
        self.pages.open(pondering, cx.guard());
    }

    fn show_hint(&mut self, hint: Hint, cx: &mut Context) {
        let round = &mut self.table.round;
        if let Some(spot) = hint.first_cell() {
            round.go_to(spot, cx.screen());
        }
        round.note_help();
        cx.save_soon();
        let page = HintPage::new(hint, round.board.shape());
        self.pages.open(page, cx.guard());
    }

    fn follow(&mut self, hint: &Hint, cx: &mut Context) {
        if hint.reason == Reason::FirstClick {
            hint.remove_wrong_flags(&mut self.table.round.board);
            self.lay_mines(self.table.round.spot(), cx);
        } else {
            self.change_board(cx, |board| hint.follow(board));
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.table.round.undo();
        self.table.refresh_odds(cx);
        self.show_board(cx);
        cx.save_soon();
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.table.round.reveal();
        self.show_board(cx);
        cx.save_soon();
    }

    fn set_overlay(&mut self, overlay: Option<Overlay>, cx: &mut Context) {
        self.table.overlay = overlay;
        self.table.refresh_odds(cx);
        self.show_board(cx);
    }
}
