//! A game being played. It knows nothing of screens.

mod undo;

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::undo::UndoRequest;
use super::pace::Pace;
use super::{Bot, Dwell, Level, Occupant, Opponents, Place, Record, Refusal, Speed, bots};
use crate::console::Thinking;
use crate::console::guests::GuestBook;
use crate::{Context, Rng};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Match<R: Opponents> {
    /// A job reads it without a copy being made.
    record: Arc<Record<R>>,
    occupants: Vec<Occupant>,
    /// For each seat, how many moves of the log it has been shown.
    read: Vec<usize>,
    chance: Rng,
    bot_stream: Rng,
    pub speed: Speed,
    pub manners: R::Manners,
    /// It is in the records already, or is never to be. An undo leaves this as it is.
    #[serde(default)]
    is_counted: bool,
    #[serde(default, skip_serializing_if = "GuestBook::is_blank")]
    pub(super) guests: GuestBook,
    /// The guests who are not connected.
    #[serde(skip)]
    pub(super) away: Vec<R::Seat>,
    #[serde(skip)]
    undo_request: Option<UndoRequest<R::Seat>>,
    #[serde(skip)]
    pace: Pace,
    #[serde(skip)]
    bot_turn: Option<BotTurn<R>>,
    /// Counts undos, so that a viewer knows when what it has heard is no longer true.
    #[serde(skip)]
    revision: u32,
}

enum BotTurn<R: Opponents> {
    Thinking(R::Seat, Thinking<Option<R::Move>>),
    /// It waits until the move before has been seen.
    Decided(R::Seat, Option<R::Move>),
}

impl<R: Opponents> Match<R> {
    /// `occupants` has one for each seat. Whatever is in the record already counts as read.
    pub fn new(record: Record<R>, occupants: Vec<Occupant>, chance: Rng, bot_stream: Rng) -> Self {
        Self {
            read: vec![record.log().len(); occupants.len()],
            is_counted: record.position().winner().is_some(),
            record: Arc::new(record),
            occupants,
            chance,
            bot_stream,
            speed: Speed::default(),
            manners: R::Manners::default(),
            guests: GuestBook::default(),
            away: Vec::new(),
            undo_request: None,
            pace: Pace::default(),
            bot_turn: None,
            revision: 0,
        }
    }

    pub fn record(&self) -> &Record<R> {
        &self.record
    }

    /// For a job to read.
    pub fn shared_record(&self) -> Arc<Record<R>> {
        Arc::clone(&self.record)
    }

    pub fn occupants(&self) -> &[Occupant] {
        &self.occupants
    }

    pub fn bot_stream(&self) -> &Rng {
        &self.bot_stream
    }

    pub fn people(&self) -> Vec<R::Seat> {
        self.record
            .position()
            .seats()
            .filter(|&seat| self.is_person(seat))
            .collect()
    }

    /// The people who play on the console's own screen.
    pub fn hosts(&self) -> Vec<R::Seat> {
        let is_host = |seat: &R::Seat| self.occupants[seat.index()] == Occupant::Person;
        self.record.position().seats().filter(is_host).collect()
    }

    pub(super) fn has_guests(&self) -> bool {
        self.occupants.contains(&Occupant::Guest)
    }

    pub(super) fn give_to_bot(&mut self, seat: usize, level: Level) {
        self.occupants[seat] = Occupant::Bot(level);
        self.undo_request = None;
    }

    pub fn is_over(&self) -> bool {
        self.record.position().may_act().next().is_none()
    }

    /// Whether it is unfinished, and holds a move that somebody would miss.
    pub fn is_in_progress(&self) -> bool {
        let is_only_watched = self.people().is_empty();
        let mut log = self.record.log().iter();
        let has_begun = log.any(|entry| is_only_watched || self.is_person(entry.seat));
        has_begun && !self.is_over()
    }

    pub(super) fn uncounted_winner(&self) -> Option<R::Seat> {
        self.record.position().winner().filter(|_| !self.is_counted)
    }

    pub(super) fn leave_out_of_records(&mut self) {
        self.is_counted = true;
    }

    fn is_person(&self, seat: R::Seat) -> bool {
        self.occupants[seat.index()].is_human()
    }

    /// Whatever a bot was about to do is thought through again.
    pub fn play(&mut self, seat: R::Seat, play: R::Move) -> Result<(), Refusal<R::Illegal>> {
        let play = self.record.position().with_courtesy(play, &self.people());
        Arc::make_mut(&mut self.record).play(seat, play, &mut self.chance)?;
        self.bot_turn = None;
        self.undo_request = None;
        Ok(())
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }

    /// The part of the log that a seat has not been shown.
    pub(super) fn unread(&self, seat: R::Seat) -> Range<usize> {
        self.read[seat.index()]..self.record.log().len()
    }

    pub(super) fn mark_read(&mut self, seat: R::Seat) {
        self.read[seat.index()] = self.record.log().len();
    }

    /// Holds up the next move while news is read.
    pub(super) fn linger(&mut self, dwell: Dwell) {
        self.pace.linger(dwell, self.speed);
    }

    pub(super) fn lingers_for(&self) -> u32 {
        self.pace.ticks_left()
    }

    /// Nobody can skip the wait for a person.
    pub(super) fn has_something_to_skip(&self) -> bool {
        self.lingers_for() > 0 || self.next_bot().is_some()
    }

    /// Has the bots move at once, until a person must act.
    pub(super) fn skip(&mut self) {
        self.pace.skip();
    }

    /// Lets go of the bot's job and the pause, for a match that is put away or turned back.
    pub(super) fn stop(&mut self) {
        self.bot_turn = None;
        self.undo_request = None;
        self.pace = Pace::default();
    }

    /// For how long a bot has kept everyone waiting, if that is long enough to notice.
    pub(super) fn bot_is_slow_for(&self) -> Option<u32> {
        match &self.bot_turn {
            Some(BotTurn::Thinking(_, thinking)) if self.lingers_for() == 0 => thinking.slow_for(),
            _ => None,
        }
    }

    pub fn next_tick(&self) -> Option<u32> {
        match &self.bot_turn {
            _ if self.lingers_for() > 0 => Some(self.lingers_for()),
            Some(BotTurn::Thinking(_, thinking)) => Some(thinking.next_tick()),
            _ => None,
        }
    }

    pub fn tick(&mut self, elapsed: u32) {
        self.pace.tick(elapsed);
        if let Some(BotTurn::Thinking(_, thinking)) = &mut self.bot_turn {
            thinking.tick(elapsed);
        }
    }

    /// Makes a bot's move if one is due, and sets the next bot thinking. Call it after anything has happened,
    /// with every viewer up to date, and then bring them up to date again.
    pub fn advance(&mut self, cx: &mut Context) {
        self.collect_decision();
        if self.undo_request.is_some() {
            return;
        }
        let is_due = |turn: &mut BotTurn<R>| {
            matches!(turn, BotTurn::Decided(..)) && self.pace.ticks_left() == 0
        };
        if let Some(BotTurn::Decided(seat, play)) = self.bot_turn.take_if(is_due) {
            self.play_for_bot(seat, play);
            cx.save_soon();
        } else if self
            .record
            .position()
            .may_act()
            .all(|seat| self.is_person(seat))
        {
            self.pace.stop_skipping();
        }
        if self.bot_turn.is_none() {
            self.bot_turn = self
                .next_bot()
                .map(|(seat, level)| self.start_thinking(seat, level, cx));
        }
    }

    fn collect_decision(&mut self) {
        if let Some(BotTurn::Thinking(seat, thinking)) = &mut self.bot_turn
            && let Some(play) = thinking.take()
        {
            self.bot_turn = Some(BotTurn::Decided(*seat, play));
        }
    }

    fn play_for_bot(&mut self, seat: R::Seat, play: Option<R::Move>) {
        // The stream moves on only now, so that a restart in the middle of thinking gives the same move.
        let mut rng = R::draw_stream(&mut self.bot_stream);
        let is_made = play.is_some_and(|play| self.play(seat, play).is_ok());
        // A log from before a rule was corrected can mislead a bot. That must not stop the game.
        if !is_made && let Some(play) = self.record.position().random_move(seat, &mut rng) {
            let _ = self.play(seat, play);
        }
    }

    /// Bots that may act at the same time go one after another, so that a seed gives the same game.
    fn next_bot(&self) -> Option<(R::Seat, Level)> {
        self.record
            .position()
            .may_act()
            .find_map(|seat| match self.occupants[seat.index()] {
                Occupant::Bot(level) => Some((seat, level)),
                Occupant::Person | Occupant::Guest => None,
            })
    }

    fn start_thinking(&self, seat: R::Seat, level: Level, cx: &mut Context) -> BotTurn<R> {
        let rng = R::draw_stream(&mut self.bot_stream.clone());
        BotTurn::Thinking(seat, self.consult(seat, level, rng, R::Bot::decide, cx))
    }

    /// Puts a question, beside the loop, to a bot that knows only what `seat` knows.
    pub(super) fn consult<T: Send + 'static>(
        &self,
        seat: R::Seat,
        level: Level,
        mut rng: Rng,
        question: fn(&mut R::Bot, &R::View, &mut Rng) -> T,
        cx: &mut Context,
    ) -> Thinking<T> {
        let record = self.shared_record();
        let manners = self.manners;
        Thinking::start(cx, move |_| {
            let mut bot = bots::watching(&record, seat, level, manners);
            let view = record.position().view(Some(seat));
            // While a job holds the record, a move would have to copy it.
            drop(record);
            question(&mut bot, &view, &mut rng)
        })
    }
}
