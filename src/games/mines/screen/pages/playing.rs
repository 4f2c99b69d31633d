//! The board, while cells can be opened and flagged.

use super::{BOARD_SCREEN, MinesScreens, Reply, Wish};
use crate::Input;
use crate::console::pages::{MenuPress, Page, Press, Stake};
use crate::games::mines::rules::{Cover, Move};
use crate::games::mines::screen::field::Field;
use crate::games::mines::screen::overlay::Overlay;
use crate::games::mines::screen::round::Round;
use crate::games::mines::screen::table::Table;
use crate::games::mines::screen::{cursor, panels};
use crate::gfx::{Frame, palette, widgets};

pub struct Playing;

impl Page<MinesScreens> for Playing {
    fn name(&self, _: &Table) -> &'static str {
        BOARD_SCREEN
    }

    /// A flag can be taken away, and a board with no mines yet has nothing to lose.
    fn stake(&self, input: Input, table: &Table) -> Stake {
        let round = &table.round;
        Stake::move_if(input == Input::A && round.has_hidden_mines() && opening(round).is_some())
    }

    fn press(&mut self, press: Press, table: &Table) -> Reply {
        match press.input {
            Input::Move(direction) => Reply::Wish(Wish::MoveCursor(direction)),
            Input::A => open(&table.round),
            Input::B => flag_or_jump(&table.round),
        }
    }

    fn menu_button(&mut self, _: MenuPress, _: &Table) -> Reply {
        Reply::Wish(Wish::AskForHint)
    }

    fn draw(&self, frame: &mut Frame, table: &Table) {
        let round = &table.round;
        match &table.overlay {
            Some(overlay) => overlay.draw_header(frame, round),
            None => panels::header(frame, round, round.title()),
        }
        let field = draw_board(frame, table);
        if let Some(overlay) = &table.overlay {
            overlay.draw(frame, field, round);
        }
        cursor::draw(frame, round, field);
        draw_hint_bar(frame, round);
        if let Some(overlay) = &table.overlay {
            overlay.draw_wait(frame);
        }
    }
}

/// The move that opens the cell under the cursor or those round it, if that is legal.
fn opening(round: &Round) -> Option<Move> {
    let spot = round.spot();
    let action = match round.board.cover(spot) {
        Cover::Open => Move::Chord(spot),
        Cover::Covered | Cover::Flagged => Move::Open(spot),
    };
    round.board.is_legal(&action).then_some(action)
}

fn open(round: &Round) -> Reply {
    let spot = round.spot();
    if round.board.layout().is_none() && !round.board.is_flagged(spot) {
        return Reply::Wish(Wish::LayMines(spot));
    }
    match opening(round) {
        Some(action) => Reply::Wish(Wish::Play(action)),
        None => Reply::Refuse,
    }
}

fn flag_or_jump(round: &Round) -> Reply {
    let spot = round.spot();
    if round.board.cover(spot) == Cover::Open {
        let next = round.board.next_unfinished(spot);
        Reply::Wish(Wish::Jump(next.unwrap_or(spot)))
    } else {
        Reply::Wish(Wish::Play(Move::Flag(spot)))
    }
}

fn draw_board(frame: &mut Frame, table: &Table) -> Field {
    if !table.overlay.as_ref().is_some_and(Overlay::is_too_tangled) {
        return panels::board(frame, table);
    }
    let view = widgets::caption(frame, "Too tangled for exact odds.", palette::ORANGE);
    let field = table.round.field(view);
    field.draw(frame, &table.round);
    field
}

fn draw_hint_bar(frame: &mut Frame, round: &Round) {
    match round.board.cover(round.spot()) {
        Cover::Covered => widgets::hint_bar(frame, "Open", "Flag"),
        Cover::Flagged => widgets::hint_bar(frame, "", "Unflag"),
        Cover::Open if opening(round).is_some() => widgets::hint_bar(frame, "Clear", "Next"),
        Cover::Open => widgets::hint_bar(frame, "", "Next number"),
    }
}
