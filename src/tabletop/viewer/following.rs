//! Keeping a viewer up with its match: what it has heard, whose cards it shows, and which page is due.

use super::screens::{MoveOf, SeatOf};
use super::{Movers, Screens, Seating, Stage, Viewer};
use crate::Context;
use crate::console::pages::AnyPage;
use crate::sound::stock;
use crate::tabletop::{Dwell, Match, Rules};

/// The whole story as the seat that is looking knows it, and how long its last part takes to read.
pub fn story_so_far<S: Screens>(
    game: &Match<S::Rules>,
    seating: &Seating<SeatOf<S>>,
) -> (S::Story, Dwell) {
    let opening = game.record().opening().view(seating.looking);
    let (mut story, mut dwell) = S::begin_story(&opening, seating);
    game.record().review(0, |before, entry, after| {
        dwell = S::hear(
            &mut story,
            S::Rules::report(before, entry, after, seating.looking),
            seating,
        );
    });
    (story, dwell)
}

impl<S: Screens> Viewer<S> {
    /// Catches up with whatever has happened in the match.
    pub fn follow(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) {
        let before = self.outline();
        self.follow_undo_request(game, cx);
        loop {
            if self.revision != game.revision() {
                self.take_in_undo(game);
            }
            if self.heard < game.record().log().len() {
                self.take_in_moves(game, cx);
            }
            if !self.make_foregone_move(game, cx) {
                break;
            }
        }
        let stage = self.stage_due(game);
        self.sight.can_undo = game.can_undo(&self.sight.seating.own);
        self.sight.is_lingering = game.lingers_for() > 0;
        self.sight.can_skip = !self.is_skipping && game.has_something_to_skip();
        self.sight
            .seating
            .occupants
            .copy_from_slice(game.occupants());
        self.sight.seating.away.clone_from(&game.away);
        self.sight.speed = game.speed;
        self.sight.manners = game.manners;
        self.slow_bot = game.bot_is_slow_for().filter(|_| stage == Stage::Waiting);
        let is_idle = stage == Stage::Waiting && game.has_guests() && !game.has_something_to_skip();
        let awaited = game.record().position().may_act().next();
        self.awaited = awaited.filter(|_| is_idle && !S::tells_who_is_awaited(&self.sight));
        if self.stage != Some(stage) {
            self.enter(stage, game, cx);
            self.go_on_advising(game, cx);
        }
        if self.outline() != before {
            self.note_change();
        }
    }

    /// All that following can change on the screen.
    fn outline(&self) -> impl PartialEq + use<S> {
        let sight = &self.sight;
        let of_match = (
            self.heard,
            self.revision,
            self.stage,
            self.part_in_undo.clone(),
        );
        (
            of_match,
            sight.is_lingering,
            sight.can_skip,
            self.slow_bot,
            self.awaited,
            sight.seating.away.clone(),
        )
    }

    /// Whatever was being decided is over, so every page will be closed.
    pub(super) fn start_afresh(&mut self) {
        self.stage = None;
        self.bookmark = None;
        self.hint_depth = None;
    }

    fn take_in_undo(&mut self, game: &Match<S::Rules>) {
        self.revision = game.revision();
        self.standing_orders.clear();
        self.start_afresh();
        self.look_as(self.who_may_go_on_looking(game), game);
        self.sight.news_age = u32::MAX;
    }

    pub(super) fn take_in_moves(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) {
        let looking = self.sight.seating.looking;
        let deciding = match self.stage {
            Some(Stage::Deciding(seat) | Stage::Covered(seat)) => Some(seat),
            _ => None,
        };
        let mut dwell = Dwell::NONE;
        let mut own_sound = None;
        let mut others_sound = None;
        let mut is_news_of_person = false;
        let mut is_undisturbed = deciding.is_some();
        game.record().review(self.heard, |before, entry, after| {
            let report = S::Rules::report(before, entry, after, looking);
            if self.sight.seating.is_own(entry.seat) {
                own_sound = S::sound_of(&report).or(own_sound);
                self.movers = self.movers.max(Movers::OnlyThisScreen);
            } else {
                others_sound = S::sound_of(&report).or(others_sound);
                self.movers = Movers::Others;
                is_news_of_person = self.sight.seating.is_person(entry.seat);
            }
            dwell = S::hear(&mut self.sight.story, report, &self.sight.seating);
            // A seat that acts at the same time, as in answering an offer, does not change the question.
            is_undisturbed &= before.may_act().any(|seat| seat == entry.seat);
        });
        self.heard = game.record().log().len();
        self.sight.view = game.record().position().view(looking);
        self.sight.news_age = if cx.reduced_motion() { u32::MAX } else { 0 };
        game.linger(dwell);
        // A move that is skipped is not heard either.
        let is_shown = is_news_of_person || game.lingers_for() > 0;
        if let Some(sound) = own_sound.or(others_sound.filter(|_| is_shown)) {
            cx.play(sound);
        }

        let next_to_look = self.who_may_go_on_looking(game);
        if next_to_look != looking {
            self.look_as(next_to_look, game);
        }
        if self.stage == Some(Stage::Waiting) {
            self.bookmark = self.bookmark();
            let page = S::waiting(&self.sight, self.bookmark.clone());
            self.pages.replace_bottom(vec![page], cx.guard());
        } else if !is_undisturbed {
            self.start_afresh();
        }
    }

    /// A person keeps the screen while they may act, and on their own turn until someone else here must.
    fn who_may_go_on_looking(&self, game: &Match<S::Rules>) -> Option<SeatOf<S>> {
        let seating = &self.sight.seating;
        let position = game.record().position();
        let holder = self.seat_to_act(position).or(position.on_turn());
        seating
            .you()
            .or(seating.looking.filter(|&seat| holder == Some(seat)))
    }

    /// Forgets all that the last person saw, and hears the game again as the next one may.
    pub(super) fn look_as(&mut self, seat: Option<SeatOf<S>>, game: &Match<S::Rules>) {
        self.sight.seating.looking = seat;
        self.sight.view = game.record().position().view(seat);
        self.sight.story = story_so_far::<S>(game, &self.sight.seating).0;
        self.heard = game.record().log().len();
    }

    /// The seat at this screen that the game is waiting for. Of several, the one that is looking goes first.
    pub(super) fn seat_to_act(&self, position: &S::Rules) -> Option<SeatOf<S>> {
        let seating = &self.sight.seating;
        let looking = position
            .may_act()
            .find(|&seat| seating.looking == Some(seat));
        looking.or_else(|| position.may_act().find(|&seat| seating.is_own(seat)))
    }

    pub(super) fn needs_cover(&self, seat: SeatOf<S>) -> bool {
        self.has_secrets && self.sight.seating.looking != Some(seat)
    }

    fn stage_due(&self, game: &Match<S::Rules>) -> Stage<SeatOf<S>> {
        let position = game.record().position();
        let stage = match self.seat_to_act(position) {
            Some(seat) if self.needs_cover(seat) => Stage::Covered(seat),
            Some(seat) => Stage::Deciding(seat),
            None if position.may_act().next().is_none() => Stage::Over,
            None => Stage::Waiting,
        };
        let is_there_already = self.stage == Some(stage);
        if game.lingers_for() > 0 && !is_there_already && !self.is_skipping {
            Stage::Waiting
        } else {
            stage
        }
    }

    /// Returns whether there was one.
    fn make_foregone_move(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) -> bool {
        let Stage::Deciding(seat) = self.stage_due(game) else {
            return false;
        };
        let play = S::foregone_move(&self.sight).or_else(|| self.ordered_move(seat));
        let is_made = play.is_some_and(|play| game.play(seat, play).is_ok());
        if is_made {
            cx.save_soon();
        }
        is_made
    }

    /// An order that no longer holds is dropped.
    fn ordered_move(&mut self, seat: SeatOf<S>) -> Option<MoveOf<S>> {
        let place = self
            .standing_orders
            .iter()
            .position(|order| order.0 == seat)?;
        let (_, since) = self.standing_orders[place];
        let play = S::repeated_move(&self.sight, since);
        if play.is_none() {
            self.standing_orders.remove(place);
        }
        play
    }

    fn enter(&mut self, stage: Stage<SeatOf<S>>, game: &mut Match<S::Rules>, cx: &mut Context) {
        let pages = self.pages_for(stage, game);
        // A page that the player opened to pass the time stays open.
        if self.stage == Some(Stage::Waiting) && stage != Stage::Over {
            self.pages.replace_bottom(pages, cx.guard());
        } else {
            self.pages.reset(pages, cx.guard());
            self.hint_depth = None;
        }
        self.stage = Some(stage);
        if stage != Stage::Waiting {
            self.is_skipping = false;
            self.announce(stage, game, cx);
        }
    }

    /// A game that is only being opened is silent.
    fn announce(&mut self, stage: Stage<SeatOf<S>>, game: &Match<S::Rules>, cx: &mut Context) {
        let winner = game.record().position().winner();
        match (std::mem::take(&mut self.movers), stage) {
            (Movers::Nobody, _) => {}
            (_, Stage::Over) => {
                let has_won = winner.is_some_and(|seat| self.sight.seating.is_own(seat));
                cx.play(S::closing_tune(has_won));
            }
            (Movers::Others, _) => cx.play(&stock::YOUR_TURN),
            (Movers::OnlyThisScreen, _) => {}
        }
    }

    fn pages_for(
        &mut self,
        stage: Stage<SeatOf<S>>,
        game: &mut Match<S::Rules>,
    ) -> Vec<AnyPage<S>> {
        match stage {
            Stage::Waiting => vec![S::waiting(&self.sight, self.bookmark.clone())],
            Stage::Covered(seat) => vec![S::cover(seat, &self.sight)],
            Stage::Deciding(seat) => {
                let mut pages = S::decision(&self.sight, self.bookmark.take());
                pages.extend(S::missed_news(&self.sight, game.unread(seat)));
                self.mark_read(game);
                pages
            }
            Stage::Over => S::ending(&self.sight),
        }
    }
}
