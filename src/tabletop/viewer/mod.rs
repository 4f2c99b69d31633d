//! One screen and its seven buttons, at a match.
//!
//! The viewer alone touches the match. Its pages get a [`Sight`], and answer with a [`Wish`].

mod consent;
mod following;
mod granting;
mod hints;
mod pondering;
mod screens;

use self::consent::Part;
use self::screens::SeatOf;
pub use self::screens::{PauseItem, Screens, Seating, Sight, Wish};
use super::{Match, Rules};
use crate::console::guests::Glance;
use crate::console::pages::{Page, Reply, Stack};
use crate::gfx::{Frame, widgets};
use crate::{Context, Input};

pub struct Viewer<S: Screens> {
    sight: Sight<S>,
    pages: Stack<S>,
    /// What the bottom page is for. `None` when it is out of date.
    stage: Option<Stage<SeatOf<S>>>,
    /// How many moves are in the story, and the match's revision when they were heard.
    heard: usize,
    revision: u32,
    /// From the save, until its decision is on the screen.
    bookmark: Option<S::Bookmark>,
    /// Where in the stack a hint is, while one is open.
    hint_depth: Option<usize>,
    /// Advice that a seat is in the middle of following.
    advice_in_hand: Option<(SeatOf<S>, S::Advice)>,
    /// The seats that are repeating a move, each with the length of the log when it began.
    standing_orders: Vec<(SeatOf<S>, usize)>,
    /// For how long a bot has kept this viewer waiting, if that is long enough to notice.
    slow_bot: Option<u32>,
    /// A person at another screen whom it is waiting for, once there is nothing to skip.
    awaited: Option<SeatOf<S>>,
    /// Who has moved since this screen last had a decision.
    movers: Movers,
    has_secrets: bool,
    /// It has read all that it wants to until its next decision, whatever other screens do.
    is_skipping: bool,
    part_in_undo: Option<Part<SeatOf<S>>>,
    /// These lie over all the others, and outlast them.
    undo_pages: Stack<S>,
    /// It changes whenever the picture may have.
    edition: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Movers {
    #[default]
    Nobody,
    OnlyThisScreen,
    Others,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage<Seat> {
    Waiting,
    /// The screen must be passed to this seat.
    Covered(Seat),
    Deciding(Seat),
    Over,
}

impl<S: Screens> Viewer<S> {
    /// Sits down to play `seats`.
    pub fn new(
        seats: Vec<SeatOf<S>>,
        bookmark: Option<S::Bookmark>,
        preferences: S::Preferences,
        game: &mut Match<S::Rules>,
        cx: &mut Context,
    ) -> Self {
        let mut seating = Seating {
            occupants: game.occupants().to_vec(),
            own: seats,
            looking: None,
            away: Vec::new(),
        };
        seating.looking = seating.you();
        let (story, dwell) = following::story_so_far::<S>(game, &seating);
        let moves = game.record().log().len();
        if moves == 0 {
            game.linger(dwell);
        }
        let sight = Sight {
            view: game.record().position().view(seating.looking),
            story,
            seating,
            screen: cx.screen(),
            can_undo: false,
            is_lingering: false,
            can_skip: false,
            news_age: u32::MAX,
            speed: game.speed,
            manners: game.manners,
            preferences,
        };
        let mut viewer = Self {
            sight,
            pages: Stack::default(),
            stage: None,
            heard: moves,
            revision: game.revision(),
            bookmark,
            hint_depth: None,
            advice_in_hand: None,
            standing_orders: Vec::new(),
            slow_bot: None,
            awaited: None,
            movers: Movers::Nobody,
            has_secrets: game.record().position().has_secrets(),
            is_skipping: false,
            part_in_undo: None,
            undo_pages: Stack::default(),
            edition: 0,
        };
        viewer.follow(game, cx);
        viewer
    }

    pub fn sight(&self) -> &Sight<S> {
        &self.sight
    }

    pub fn prefer(&mut self, preferences: S::Preferences) {
        self.sight.preferences = preferences;
    }

    pub fn screen_name(&self) -> &'static str {
        let of_undo = self.undo_pages.name(&self.sight);
        let name = of_undo.or_else(|| self.pages.name(&self.sight));
        name.unwrap_or(S::THINKING_SCREEN)
    }

    pub fn glance(&self) -> Glance {
        let is_deciding = matches!(self.stage, Some(Stage::Deciding(_) | Stage::Covered(_)));
        Glance {
            screen_name: self.screen_name(),
            edition: self.edition,
            has_decision: is_deciding || matches!(self.part_in_undo, Some(Part::Asked { .. })),
        }
    }

    fn note_change(&mut self) {
        self.edition = self.edition.wrapping_add(1);
    }

    pub fn is_skipping(&self) -> bool {
        self.is_skipping
    }

    pub fn summary(&self, game: &Match<S::Rules>) -> serde_json::Value {
        S::summary(game.record(), &self.sight, self.bookmark())
    }

    pub fn pause_items(&self, game: &Match<S::Rules>) -> Vec<PauseItem<S>> {
        let suggest = PauseItem::new("Suggest a move", |_| Reply::Wish(Wish::Hint));
        let suggest = self.can_advise(game).then_some(suggest);
        let games_own = S::pause_items(&self.sight, self.bookmark());
        suggest.into_iter().chain(games_own).collect()
    }

    pub fn choose(&mut self, label: &str, game: &mut Match<S::Rules>, cx: &mut Context) {
        self.close_extras(cx);
        let mut items = self.pause_items(game).into_iter();
        if let Some(item) = items.find(|item| item.label == label)
            && let Some(wish) = self.pages.obey((item.reply)(&self.sight), cx.guard())
        {
            self.grant(wish, game, cx);
        }
    }

    pub fn bookmark(&self) -> Option<S::Bookmark> {
        self.pages.draft().or_else(|| self.bookmark.clone())
    }

    /// Whether the player has opened something while others move.
    pub fn is_looking_away(&self) -> bool {
        self.stage == Some(Stage::Waiting) && self.pages.depth() > 1
    }

    pub fn open(&mut self, page: impl Page<S> + 'static, cx: &Context) {
        self.pages.open(page, cx.guard());
    }

    /// Closes the pages that lie over the decision and its drafts.
    pub fn close_extras(&mut self, cx: &Context) {
        self.pages
            .close_down_to(self.pages.depth_of_draft().max(1), cx.guard());
        self.hint_depth = None;
    }

    /// Returns any errand, which is for the game that the match is in.
    pub fn press(
        &mut self,
        input: Input,
        game: &mut Match<S::Rules>,
        cx: &mut Context,
    ) -> Option<S::Errand> {
        let pages = if self.undo_pages.is_empty() {
            &mut self.pages
        } else {
            &mut self.undo_pages
        };
        let wish = pages.press(input, &self.sight, cx.guard());
        self.hint_depth.take_if(|depth| self.pages.depth() < *depth);
        self.grant(wish?, game, cx)
    }

    pub fn next_tick(&self) -> Option<u32> {
        self.pages.next_tick(&self.sight)
    }

    /// Call it before the match's own tick.
    pub fn tick(&mut self, elapsed: u32, game: &mut Match<S::Rules>, cx: &mut Context) {
        let has_watched_it_all = (1..=elapsed).contains(&game.lingers_for())
            && self.pages.depth() == 1
            && !self.is_skipping;
        if has_watched_it_all {
            self.mark_read(game);
        }
        self.tick_unwatched(elapsed, game, cx);
    }

    /// The same with nobody there, so that no news counts as read.
    pub fn tick_unwatched(&mut self, elapsed: u32, game: &mut Match<S::Rules>, cx: &mut Context) {
        if self.next_tick().is_some() {
            self.note_change();
        }
        self.sight.news_age = self.sight.news_age.saturating_add(elapsed);
        if let Some(wish) = self.pages.tick(elapsed, &self.sight, cx.guard()) {
            self.grant(wish, game, cx);
        }
    }

    pub fn job_done(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) {
        self.note_change();
        if let Some(wish) = self.pages.job_done(&self.sight, cx.guard()) {
            self.grant(wish, game, cx);
        }
    }

    /// Where nothing is secret, all who share the screen have read what one has.
    fn mark_read(&self, game: &mut Match<S::Rules>) {
        let seating = &self.sight.seating;
        for &seat in &seating.own {
            if !self.has_secrets || seating.looking == Some(seat) {
                game.mark_read(seat);
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.pages.draw(frame, &self.sight);
        if let Some(age) = self.slow_bot.filter(|_| self.pages.depth() == 1) {
            widgets::busy_bar(frame, "Thinking", age);
        }
        if let Some(seat) = self.awaited.filter(|_| self.pages.depth() == 1) {
            let name = S::seat_name(seat, &self.sight);
            widgets::waiting_note(frame, &name, self.sight.seating.is_away(seat));
        }
        self.undo_pages.draw(frame, &self.sight);
    }
}
