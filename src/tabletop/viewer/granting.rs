//! Doing what a page asks for.

use super::screens::{MoveOf, SeatOf};
use super::{Screens, Stage, Viewer, Wish};
use crate::Context;
use crate::console::pages::Question;
use crate::sound::stock;
use crate::tabletop::Match;

impl<S: Screens> Viewer<S> {
    pub fn grant(
        &mut self,
        wish: Wish<S>,
        game: &mut Match<S::Rules>,
        cx: &mut Context,
    ) -> Option<S::Errand> {
        match (wish, self.stage) {
            (Wish::Errand(errand), _) => match S::page_for(&errand, game, &self.sight, cx) {
                Some(page) => self.pages.open_boxed(page, cx.guard()),
                None => return Some(errand),
            },
            (Wish::Hint, _) => self.hint(game, cx),
            (Wish::Prefer(preferences), _) => {
                self.sight.preferences = preferences;
                cx.save_soon();
            }
            (Wish::Play(play), Some(Stage::Deciding(seat))) => {
                self.propose(seat, [play], game, cx);
            }
            (Wish::KeepPlaying(play), Some(Stage::Deciding(seat))) => {
                self.standing_orders.push((seat, game.record().log().len()));
                self.propose(seat, [play], game, cx);
            }
            (Wish::PlayAll(plays), Some(Stage::Deciding(seat))) => {
                self.propose(seat, plays, game, cx);
            }
            (Wish::PlayThen(plays, bookmark), Some(Stage::Deciding(seat))) => {
                if self.propose(seat, plays, game, cx) {
                    self.take_in_moves(game, cx);
                    self.bookmark = Some(bookmark);
                }
            }
            (Wish::FollowAdvice(plays, rest), Some(Stage::Deciding(seat))) => {
                if self.propose(seat, plays, game, cx) {
                    self.advice_in_hand = Some((seat, rest));
                }
            }
            (Wish::PlayAs(seat, play), _) if self.sight.seating.is_own(seat) => {
                self.propose(seat, [play], game, cx);
            }
            (
                Wish::Play(_)
                | Wish::KeepPlaying(_)
                | Wish::PlayAll(_)
                | Wish::PlayThen(..)
                | Wish::FollowAdvice(..)
                | Wish::PlayAs(..),
                _,
            ) => self.refuse("it is not your move", cx),
            (Wish::Undo, _) => {
                self.undo_or_ask(game, cx);
                cx.save_soon();
            }
            (Wish::AskToUndo, _) => game.undo(&self.sight.seating.own),
            (Wish::AgreeToUndo, _) => {
                game.agree_to_undo(&self.sight.seating.own);
                cx.save_soon();
            }
            (Wish::RefuseUndo, _) => {
                self.part_in_undo = None;
                game.refuse_undo();
            }
            (Wish::Skip, _) if game.has_guests() => self.is_skipping = true,
            (Wish::Skip, _) => game.skip(),
            (Wish::Uncover, Some(Stage::Covered(seat))) => self.look_as(Some(seat), game),
            (Wish::Uncover, _) => {}
            (Wish::Speed(speed), _) => {
                game.speed = speed;
                cx.save_soon();
            }
            (Wish::Manners(manners), _) => {
                game.manners = manners;
                cx.save_soon();
            }
        }
        self.follow(game, cx);
        None
    }

    /// Returns whether the moves were all made.
    fn propose(
        &mut self,
        seat: SeatOf<S>,
        plays: impl IntoIterator<Item = MoveOf<S>>,
        game: &mut Match<S::Rules>,
        cx: &mut Context,
    ) -> bool {
        for play in plays {
            if let Err(refusal) = game.play(seat, play) {
                self.refuse(refusal, cx);
                return false;
            }
            self.start_afresh();
            cx.save_soon();
        }
        true
    }

    fn refuse(&mut self, reason: impl std::fmt::Display, cx: &mut Context) {
        cx.play(&stock::REFUSAL);
        let message = format!("That cannot be done: {reason}.");
        self.open(
            Question::notice(S::REFUSAL_SCREEN, "Not allowed", message),
            cx,
        );
    }
}
