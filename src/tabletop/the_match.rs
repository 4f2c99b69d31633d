//! A game being played. It knows nothing of screens.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::pace::Pace;
use super::{Bot, Dwell, Level, Occupant, Opponents, Place, Record, Refusal, Speed, bots};
use crate::console::Thinking;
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

    /// Whether it is unfinished, and holds a move that somebody would miss.
    pub fn is_in_progress(&self) -> bool {
        let is_only_watched = self.people().is_empty();
        let mut log = self.record.log().iter();
        let has_begun = log.any(|entry| is_only_watched || self.is_person(entry.seat));
        has_begun && self.record.position().winner().is_none()
    }

    pub(super) fn uncounted_winner(&self) -> Option<R::Seat> {
        self.record.position().winner().filter(|_| !self.is_counted)
    }

    pub(super) fn leave_out_of_records(&mut self) {
        self.is_counted = true;
    }

    fn is_person(&self, seat: R::Seat) -> bool {
        self.occupants[seat.index()] == Occupant::Person
    }

    /// Whatever a bot was about to do is thought through again.
    pub fn play(&mut self, seat: R::Seat, play: R::Move) -> Result<(), Refusal<R::Illegal>> {
        let play = self.record.position().with_courtesy(play, &self.people());
        Arc::make_mut(&mut self.record).play(seat, play, &mut self.chance)?;
        self.bot_turn = None;
        Ok(())
    }

    /// How many moves came before the latest that a person made, if it is theirs to take back.
    fn undo_point(&self, seats: &[R::Seat]) -> Option<usize> {
        let mut earlier = self.record.undoable();
        let (mut moves, mut entry) = earlier.find(|(_, entry)| self.is_person(entry.seat))?;
        for (before, first) in earlier {
            if !R::go_together(first, entry) {
                break;
            }
            (moves, entry) = (before, first);
        }
        seats.contains(&entry.seat).then_some(moves)
    }

    pub(super) fn can_undo(&self, seats: &[R::Seat]) -> bool {
        self.undo_point(seats).is_some()
    }

    /// Takes back the latest move of one of `seats`, and the bots' moves since.
    pub(super) fn undo(&mut self, seats: &[R::Seat]) {
        let Some(moves) = self.undo_point(seats) else {
            return;
        };
        self.stop();
        Arc::make_mut(&mut self.record).rewind(moves);
        self.read.fill(self.record.log().len());
        self.revision += 1;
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

    /// Has the bots move at once, until a person must act.
    pub(super) fn skip(&mut self) {
        self.pace.skip();
    }

    /// Lets go of the bot's job and the pause, for a match that is put away or turned back.
    pub(super) fn stop(&mut self) {
        self.bot_turn = None;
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
                Occupant::Person => None,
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
