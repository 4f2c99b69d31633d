//! What a game brings to a viewer, and what its pages get and can ask for.

use std::ops::Range;

use serde_json::Value;

use crate::console::pages::{AnyPage, Host, Reply};
use crate::gfx::{Label, Size};
use crate::sound::Sound;
use crate::tabletop::rules::Data;
use crate::tabletop::{Dwell, Match, Occupant, Opponents, Place, Record, Rules, Speed};
use crate::{Context, Rng};

pub type SeatOf<S> = <<S as Screens>::Rules as Rules>::Seat;
pub type MoveOf<S> = <<S as Screens>::Rules as Rules>::Move;
type ViewOf<S> = <<S as Screens>::Rules as Rules>::View;
type ReportOf<S> = <<S as Screens>::Rules as Rules>::Report;
type BotOf<S> = <<S as Screens>::Rules as Opponents>::Bot;
type MannersOf<S> = <<S as Screens>::Rules as Opponents>::Manners;

/// A game's pages. The viewer chooses which of them is due.
pub trait Screens: Sized + 'static {
    type Rules: Opponents;
    /// What a viewer remembers of the moves that it has been told of.
    type Story;
    /// What the strongest level would do, and why.
    type Advice: Send + 'static;
    /// A half-made decision, to be taken up again after a restart.
    type Bookmark: Data;
    /// What a page can ask of the game that the match is in, such as a new match.
    type Errand;
    /// How those at this screen like things to be shown.
    type Preferences: Data + Copy + Default;

    /// What a script's `state` calls the pages that all games share.
    const THINKING_SCREEN: &'static str;
    const REFUSAL_SCREEN: &'static str;
    const OPTIONS_SCREEN: &'static str;

    fn seat_name(seat: SeatOf<Self>, sight: &Sight<Self>) -> Label;

    /// What a script's `state` prints. A guest is sent it, so it must hold nothing that `sight` does not.
    fn summary(
        record: &Record<Self::Rules>,
        sight: &Sight<Self>,
        bookmark: Option<Self::Bookmark>,
    ) -> Value;

    /// The lines that every screen at the table has in its pause menu.
    fn pause_items(sight: &Sight<Self>, bookmark: Option<Self::Bookmark>) -> Vec<PauseItem<Self>>;

    /// For an errand that only needs the match read, and that a guest may therefore run too.
    fn page_for(
        _errand: &Self::Errand,
        _game: &Match<Self::Rules>,
        _sight: &Sight<Self>,
        _cx: &mut Context,
    ) -> Option<AnyPage<Self>> {
        None
    }

    /// The story before any move, and how long it takes to read.
    fn begin_story(opening: &ViewOf<Self>, seating: &Seating<SeatOf<Self>>)
    -> (Self::Story, Dwell);

    /// Adds a move to the story, and says how long it takes to read.
    fn hear(
        story: &mut Self::Story,
        report: ReportOf<Self>,
        seating: &Seating<SeatOf<Self>>,
    ) -> Dwell;

    /// What a move sounds like, as it is shown.
    fn sound_of(report: &ReportOf<Self>) -> Option<&'static Sound>;

    fn closing_tune(has_won: bool) -> &'static Sound;

    /// While others move. It should let the player [skip](Wish::Skip). It is made anew at each move, with the bookmark of the last one.
    fn waiting(sight: &Sight<Self>, bookmark: Option<Self::Bookmark>) -> AnyPage<Self>;

    /// Whether that page says whom the game is waiting for. If not, the viewer says it in the place of A.
    fn tells_who_is_awaited(_sight: &Sight<Self>) -> bool {
        false
    }

    /// While the screen is passed to `seat`, until it [uncovers](Wish::Uncover). Only a game with secrets has one.
    fn cover(_seat: SeatOf<Self>, sight: &Sight<Self>) -> AnyPage<Self> {
        Self::waiting(sight, None)
    }

    /// The page for a seat's decision, and any that a bookmark opens over it.
    fn decision(sight: &Sight<Self>, bookmark: Option<Self::Bookmark>) -> Vec<AnyPage<Self>>;

    /// What must be known before deciding, among the moves of the log that were skipped.
    fn missed_news(_sight: &Sight<Self>, _unread: Range<usize>) -> Option<AnyPage<Self>> {
        None
    }

    /// A move that is not worth asking the player about.
    fn foregone_move(_sight: &Sight<Self>) -> Option<MoveOf<Self>> {
        None
    }

    /// The move to make [again](Wish::KeepPlaying), unless something has changed since the log had `since` moves.
    fn repeated_move(_sight: &Sight<Self>, _since: usize) -> Option<MoveOf<Self>> {
        None
    }

    fn ending(sight: &Sight<Self>) -> Vec<AnyPage<Self>>;

    /// This runs as a job.
    fn advise(bot: &mut BotOf<Self>, view: &ViewOf<Self>, rng: &mut Rng) -> Self::Advice;

    /// The rest of some [advice](Wish::FollowAdvice), if it still holds. If not, it is asked for afresh.
    fn resume_advice(_rest: Self::Advice, _sight: &Sight<Self>) -> Option<Self::Advice> {
        None
    }

    fn advice(advice: Self::Advice, sight: &Sight<Self>) -> AnyPage<Self>;
}

impl<S: Screens> Host for S {
    type View<'a> = Sight<S>;
    type Wish = Wish<S>;
    type Draft = S::Bookmark;
}

pub struct PauseItem<S: Screens> {
    pub label: &'static str,
    pub reply: fn(&Sight<S>) -> Reply<S>,
}

impl<S: Screens> PauseItem<S> {
    pub fn new(label: &'static str, reply: fn(&Sight<S>) -> Reply<S>) -> Self {
        Self { label, reply }
    }
}

/// All that a page knows. No card that its viewer may not see is in it.
pub struct Sight<S: Screens> {
    pub view: ViewOf<S>,
    pub story: S::Story,
    pub seating: Seating<SeatOf<S>>,
    pub screen: Size,
    pub can_undo: bool,
    /// The latest move still has the screen.
    pub is_lingering: bool,
    /// [Skipping](Wish::Skip) would shorten the wait.
    pub can_skip: bool,
    /// Ticks since the latest move, for animation. It is `u32::MAX` when there is to be none.
    pub news_age: u32,
    pub speed: Speed,
    pub manners: MannersOf<S>,
    pub preferences: S::Preferences,
}

/// Who is at the table, and who at this screen.
pub struct Seating<Seat> {
    pub occupants: Vec<Occupant>,
    /// The seats that this screen plays.
    pub own: Vec<Seat>,
    /// The one whose secrets may be shown now.
    pub looking: Option<Seat>,
    /// The guests who are not connected.
    pub away: Vec<Seat>,
}

impl<Seat: Place> Seating<Seat> {
    pub fn is_person(&self, seat: Seat) -> bool {
        self.occupants[seat.index()].is_human()
    }

    pub fn is_own(&self, seat: Seat) -> bool {
        self.own.contains(&seat)
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.away.contains(&seat)
    }

    /// Whether it is played by a person at another screen.
    pub fn is_elsewhere(&self, seat: Seat) -> bool {
        self.is_person(seat) && !self.is_own(seat)
    }

    /// Whether this screen is a guest's, which cannot start another game.
    pub fn is_guest(&self) -> bool {
        self.you()
            .is_some_and(|seat| self.occupants[seat.index()] == Occupant::Guest)
    }

    /// The seat of one who has this screen to themselves, and can be called "you".
    pub fn you(&self) -> Option<Seat> {
        match self.own[..] {
            [seat] => Some(seat),
            _ => None,
        }
    }

    /// Whether every other seat at the table is a bot's.
    pub fn is_solitary(&self) -> bool {
        self.occupants
            .iter()
            .filter(|occupant| occupant.is_human())
            .count()
            == 1
    }
}

/// What a page can ask for.
pub enum Wish<S: Screens> {
    /// A move for the seat that is deciding.
    Play(MoveOf<S>),
    /// The same, and go on making it for as long as [`Screens::repeated_move`] allows.
    KeepPlaying(MoveOf<S>),
    /// Several, which make up one decision.
    PlayAll(Vec<MoveOf<S>>),
    /// The same, and then go on from a bookmark.
    PlayThen(Vec<MoveOf<S>>, S::Bookmark),
    /// The same, and show the rest of the advice when the seat next decides.
    FollowAdvice(Vec<MoveOf<S>>, S::Advice),
    /// A move for one of this screen's seats, whose turn it may not be.
    PlayAs(SeatOf<S>, MoveOf<S>),
    Undo,
    /// These three are for an undo that needs the consent of another screen.
    AskToUndo,
    AgreeToUndo,
    RefuseUndo,
    Hint,
    Prefer(S::Preferences),
    /// Stop waiting for news, until a person must act.
    Skip,
    /// The right person has the screen now.
    Uncover,
    Speed(Speed),
    Manners(MannersOf<S>),
    Errand(S::Errand),
}
