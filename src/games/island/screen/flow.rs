//! Keeping the game moving: whose move it is, the computer seats' pace, and passing the handheld on.

use super::prompt::Prompt;
use super::setup::Occupant;
use super::story::Narrator;
use super::{IslandGame, Sheet};
use crate::Context;
use crate::console::Thinking;
use crate::games::island::bot::{Bot, Decision, Market, View};
use crate::games::island::rules::*;
use crate::gfx::widgets::CONFETTI_TICKS;

/// Paying lands flash three times, changing this often.
pub const FLASH: u32 = 8;
const FLASHES_END: u32 = 5 * FLASH;

/// What is going on besides a person's prompt. None of it is saved.
#[derive(Default)]
pub struct Flow {
    /// Whose hand may be shown.
    pub viewer: Option<Seat>,
    /// Ticks for which a computer seat's last move still has the screen.
    pub pause: u32,
    /// Computer seats move at once, until a person is needed.
    pub skipping: bool,
    pub thinking: Option<Thinking<Decision>>,
    decided: Option<Decision>,
    pub news: News,
}

/// The last thing that happened.
#[derive(Default)]
pub struct News {
    pub headline: String,
    pub dice: Option<(u8, u8)>,
    pub gains: [Hand; 4],
    pub play: Option<Move>,
    /// Ticks since, as far as any animation cares.
    pub age: u32,
}

impl IslandGame {
    pub(super) fn narrator(&self) -> Narrator {
        Narrator::new(&self.choices.occupants(), self.flow.viewer)
    }

    fn occupant(&self, seat: Seat) -> Occupant {
        self.choices
            .occupants()
            .get(seat.index())
            .copied()
            .unwrap_or(Occupant::Person)
    }

    /// The person who must act, once the screen is free for them.
    pub(super) fn person_to_act(&self) -> Option<Seat> {
        self.table
            .waiting_for()
            .filter(|&seat| self.occupant(seat) == Occupant::Person && self.flow.pause == 0)
    }

    /// The person to whom the handheld must be passed first.
    pub(super) fn covered_for(&self) -> Option<Seat> {
        self.person_to_act()
            .filter(|&seat| self.flow.viewer != Some(seat))
    }

    /// For a new game, a loaded one, or after undo.
    pub(super) fn take_up(&mut self, viewer: Option<Seat>, cx: &mut Context) {
        self.flow = Flow {
            viewer: self.narrator().you.or(viewer),
            ..Flow::default()
        };
        let game = *self.table.game();
        match self.table.replay().last() {
            Some((before, action)) => self.report(&before, action),
            None => self.flow.news.headline = self.narrator().turn_of(game.turn),
        }
        self.flow.news.age = CONFETTI_TICKS;
        self.move_on(cx);
    }

    pub(super) fn carry_out(&mut self, decision: Decision, cx: &mut Context) {
        let (before, seen, seat) = (
            *self.table.game(),
            self.table.history().len(),
            self.table.waiting_for().unwrap_or_default(),
        );
        if let Err(rule) = decision.carry_out(&mut self.table) {
            self.sheet = Some(Sheet::Refusal(format!("That cannot be done: {rule}.")));
        } else if let Some(&action) = self.table.history().get(seen) {
            self.report(&before, action);
        } else if let Decision::Offer(_) | Decision::Close(None) = decision {
            let headline = if decision == Decision::Close(None) {
                "No trade".into()
            } else {
                format!("{} a trade", self.narrator().does(seat, "offer"))
            };
            self.flow.news = News {
                headline,
                ..News::default()
            };
        }
        if cx.reduced_motion() {
            self.flow.news.age = CONFETTI_TICKS;
        }
        if self.occupant(seat) != Occupant::Person && !self.flow.skipping {
            self.flow.pause = match decision {
                Decision::Play(Move::End) | Decision::Reply(_) => 0,
                Decision::Play(Move::Discard(_)) | Decision::Offer(_) | Decision::Close(None) => {
                    self.manners.beat() / 2
                }
                Decision::Play(Move::Roll) => self.manners.beat() * 3 / 2,
                _ => self.manners.beat(),
            };
        }
        self.prompt = Prompt::for_table(&self.table);
        cx.save_soon();
        self.move_on(cx);
    }

    fn report(&mut self, before: &Game, action: Action) {
        // The headline stays up while the handheld changes hands, so it tells a secret only to a lone person.
        let narrator = self.narrator();
        let is_private = narrator.you.is_some() || self.table.waiting_for() == narrator.watcher;
        let lines = Narrator {
            watcher: narrator.watcher.filter(|_| is_private),
            ..narrator
        }
        .tell(before, action);
        let is_public_gain = matches!(
            action.play,
            Move::Roll | Move::Plenty(_) | Move::Monopoly(_)
        );
        let gain = |seat: Seat| {
            if is_public_gain {
                self.table.game()[seat].hand - before[seat].hand
            } else {
                Hand::EMPTY
            }
        };
        self.flow.news = News {
            // An award or a shortage is bigger news than the move behind it.
            headline: lines
                .into_iter()
                .rfind(|line| !line.starts_with(' '))
                .unwrap_or_default(),
            dice: if let Luck::Dice(one, other) = action.luck {
                Some((one, other))
            } else {
                None
            },
            gains: Seat::ALL.map(gain),
            play: Some(action.play),
            age: 0,
        };
    }

    /// Sets a computer seat thinking, if it is its move.
    fn move_on(&mut self, cx: &mut Context) {
        let Some(seat) = self.table.waiting_for() else {
            (self.flow.pause, self.flow.skipping) = (0, false);
            self.sheet = Some(Sheet::Score);
            return;
        };
        if self.narrator().you.is_none() && self.flow.viewer != Some(seat) {
            // A person who is only waiting for computer seats' replies keeps the handheld.
            let is_waiting = self.flow.viewer == Some(self.table.game().turn)
                && self.occupant(seat) != Occupant::Person;
            self.flow.viewer = self.flow.viewer.filter(|_| is_waiting);
        }
        match self.occupant(seat) {
            Occupant::Bot(level) => {
                let (table, mut rng) = (self.table.clone(), self.bot_rng.clone());
                let market = Market::at(&table, !self.manners.no_offers);
                self.flow.thinking = Some(Thinking::start(cx, move |_| {
                    Bot::new(&View::at(&table, seat), level, &mut rng).decide(&market)
                }));
            }
            // A person is not troubled with a computer seat's offer that they could not accept.
            Occupant::Person if self.cannot_meet_a_bots_offer(seat) => {
                self.carry_out(Decision::Reply(Reply::Decline), cx)
            }
            Occupant::Person => self.flow.skipping = false,
        }
    }

    fn cannot_meet_a_bots_offer(&self, seat: Seat) -> bool {
        let game = self.table.game();
        // Among several people, skipping one would tell the others what that one lacks.
        self.narrator().you.is_some()
            && seat != game.turn
            && self
                .table
                .talks()
                .is_some_and(|talks| !game[seat].hand.covers(talks.offer.get))
    }

    /// Plays a computer seat's move once it is made and the one before has been seen.
    pub(super) fn advance(&mut self, cx: &mut Context) {
        if let Some(decision) = self.flow.thinking.as_mut().and_then(Thinking::take) {
            (self.flow.decided, self.flow.thinking) = (Some(decision), None);
        }
        if let Some(decision) = self
            .flow
            .decided
            .take_if(|_| self.flow.pause == 0 && self.sheet.is_none())
        {
            // Moving on only now means that a restart in the middle of thinking gives the same move.
            self.bot_rng = self.bot_rng.fork();
            self.carry_out(decision, cx);
        }
    }

    pub(super) fn ticks_to_wait(&self) -> Option<u32> {
        let age = self.flow.news.age;
        match &self.sheet {
            Some(Sheet::Score) => (age < CONFETTI_TICKS).then_some(2 - age % 2),
            Some(Sheet::Pondering(thinking)) => Some(thinking.next_tick()),
            Some(_) => None,
            None => {
                let flash = (self.flow.news.dice.is_some() && age < FLASHES_END)
                    .then_some(FLASH - age % FLASH);
                [
                    flash,
                    Some(self.flow.pause).filter(|&ticks| ticks > 0),
                    self.flow.thinking.as_ref().map(Thinking::next_tick),
                ]
                .into_iter()
                .flatten()
                .min()
            }
        }
    }

    pub(super) fn pass_time(&mut self, elapsed: u32, cx: &mut Context) {
        self.flow.news.age = self.flow.news.age.saturating_add(elapsed);
        match &mut self.sheet {
            Some(Sheet::Pondering(thinking)) => thinking.tick(elapsed),
            Some(_) => {}
            None => {
                self.flow.pause = self.flow.pause.saturating_sub(elapsed);
                self.flow
                    .thinking
                    .iter_mut()
                    .for_each(|thinking| thinking.tick(elapsed));
                self.advance(cx);
            }
        }
    }
}

impl News {
    /// The number whose lands are lit. They flash, and then stay lit.
    pub fn lit(&self) -> Option<u8> {
        self.dice
            .map(|(one, other)| one + other)
            .filter(|_| self.age >= FLASHES_END || (self.age / FLASH).is_multiple_of(2))
    }
}
