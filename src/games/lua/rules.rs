//! A game that gives `rules`. Its state is plain data, so that a match can copy, save and replay it.
//!
//! After a fault every question gets an empty answer, until the [`LuaGame`](super::game::LuaGame) notices.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, Lua, Result, Value as LuaValue};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::judge::Judge;
use super::program::Program;
use super::sandbox::data;
use super::solo::name_of;
use crate::console::HelpPage;
use crate::gfx::Frame;
use crate::tabletop::plain::{Answer, LONGEST_PLAY_OUT, Plain, PlayOut};
use crate::{Context, Input, Rng};

thread_local! {
    /// What a position that is made or read from a save belongs to. Serde has no other way to be told.
    static BEING_LOADED: RefCell<Option<Arc<Program>>> = const { RefCell::new(None) };
}

/// Any position that `act` makes or reads is one of `program`'s.
pub fn with_program<T>(program: &Arc<Program>, act: impl FnOnce() -> T) -> T {
    BEING_LOADED.set(Some(Arc::clone(program)));
    let outcome = act();
    BEING_LOADED.set(None);
    outcome
}

fn program_being_loaded() -> Option<Arc<Program>> {
    BEING_LOADED.with_borrow(Clone::clone)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LuaRules {
    state: Arc<Value>,
    seats: usize,
    /// The match asks this all the time.
    turn: Option<usize>,
    #[serde(skip, default = "program_being_loaded")]
    program: Option<Arc<Program>>,
}

/// One screen's own table.
pub struct Cursor(Value);

impl Default for Cursor {
    fn default() -> Self {
        Self(json!([]))
    }
}

impl LuaRules {
    fn judge(&self) -> Option<Rc<Judge>> {
        Judge::of(self.program.as_ref()?)
    }

    /// Lends `question` a copy of the state.
    fn ask<T>(&self, question: impl FnOnce(&Judge, &Lua, LuaValue) -> Result<T>) -> Option<T> {
        let judge = self.judge()?;
        judge
            .sandbox
            .guarded(|lua| question(&judge, lua, data::to_lua(&self.state, lua)?))
    }

    /// `change` gives the new state.
    fn change(
        &mut self,
        luck: &mut Rng,
        change: impl FnOnce(&Judge, &Lua, LuaValue) -> Result<LuaValue>,
    ) {
        let changed = self.ask(|judge, lua, state| {
            let state = judge
                .sandbox
                .outside
                .with_rng(luck, || change(judge, lua, state))?;
            Ok((
                data::to_json(&state, "the state")?,
                judge.seat("turn", &state, self.seats)?,
            ))
        });
        match changed {
            Some((state, turn)) => (self.state, self.turn) = (Arc::new(state), turn),
            None => self.turn = None,
        }
    }

    fn advise_if_illegal(&self, play: &Value) {
        if let Some(program) = &self.program
            && self.turn.is_some()
            && !self.moves().contains(play)
        {
            program.advise(format!(
                "{play} is refused, as it is not one of rules.moves"
            ));
        }
    }

    /// Lends `act` the cursor, and keeps what becomes of it.
    fn with_cursor<T>(
        &self,
        cursor: &mut Cursor,
        act: impl FnOnce(&Judge, &Lua, LuaValue, &LuaValue) -> Result<T>,
    ) -> Option<T> {
        self.ask(|judge, lua, state| {
            let table = data::to_lua(&cursor.0, lua)?;
            let outcome = act(judge, lua, state, &table)?;
            cursor.0 = data::to_json(&table, "the cursor")?;
            Ok(outcome)
        })
    }
}

impl Plain for LuaRules {
    type Move = Value;
    type Cursor = Cursor;

    // The launcher has these from the game's folder.
    const NAME: &str = "";
    const TITLE: &str = "";
    const TAGLINE: &str = "";
    const ICON: &[u8] = &[];
    const HELP: &[HelpPage] = &[];
    const WORK: u32 = 10_000;

    fn opening(seats: usize, cx: &mut Context) -> Self {
        let mut opening = Self {
            state: Arc::default(),
            seats,
            turn: None,
            program: program_being_loaded(),
        };
        opening.change(cx.rng(), |judge, _, _| {
            match judge.call("start", seats)? {
                LuaValue::Table(state) => Ok(LuaValue::Table(state)),
                _ => Err(Error::runtime("rules.start must give a table")),
            }
        });
        opening
    }

    fn screen_name(&self) -> &'static str {
        self.program.as_ref().map_or("", |program| program.name)
    }

    fn seat_names(&self) -> Vec<String> {
        let names = self
            .judge()
            .and_then(|judge| judge.sandbox.guarded(|_| judge.seat_names()));
        names.unwrap_or_default()
    }

    fn has_secrets(&self) -> bool {
        self.judge()
            .is_some_and(|judge| judge.function("disguise").is_some())
    }

    fn turn(&self) -> Option<usize> {
        self.turn
    }

    fn moves(&self) -> Vec<Value> {
        match self.ask(|judge, _, state| {
            data::to_plain_json(&LuaValue::Table(judge.moves(&state)?), "the list of moves")
        }) {
            Some(Value::Array(moves)) => moves,
            _ => Vec::new(),
        }
    }

    fn apply(&mut self, play: &Value, luck: &mut Rng) {
        self.change(luck, |judge, lua, state| {
            judge.call_to_change("apply", state, data::to_lua(play, lua)?)
        });
    }

    fn winner(&self) -> Option<usize> {
        self.ask(|judge, _, state| judge.seat("winner", &state, self.seats))?
    }

    fn disguise(&mut self, seat: Option<usize>, luck: &mut Rng) {
        self.change(luck, |judge, _, state| {
            judge.call_to_change("disguise", state, seat.map(|seat| seat + 1))
        });
    }

    /// The state stays in Lua all the way. Dear moves count for more, so that no rules can keep a bot thinking.
    fn play_out(self, rng: &mut Rng) -> PlayOut {
        const WORK_OF_A_MOVE: u64 = 2000;
        let mut picker = rng.fork();
        let played = self.ask(|judge, _, state| {
            let meter = judge.sandbox.meter();
            let mut moves = 0;
            while judge.seat("turn", &state, self.seats)?.is_some() {
                if moves >= LONGEST_PLAY_OUT {
                    return Ok(PlayOut {
                        winner: None,
                        moves,
                    });
                }
                let legal = judge.moves(&state)?;
                let play: LuaValue = legal.raw_get(1 + picker.below(legal.raw_len() as u32))?;
                judge
                    .sandbox
                    .outside
                    .with_rng(rng, || judge.call::<()>("apply", (&state, play)))?;
                moves += 1 + (meter.spent() / WORK_OF_A_MOVE) as u32;
                meter.refill();
            }
            let winner = judge.seat("winner", &state, self.seats)?;
            Ok(PlayOut { winner, moves })
        });
        played.unwrap_or(PlayOut {
            winner: None,
            moves: Self::WORK,
        })
    }

    fn press(&self, cursor: &mut Cursor, input: Input) -> Answer<Value> {
        let play = self.with_cursor(cursor, |judge, _, state, cursor| {
            data::to_plain_json(
                &judge.call("press", (state, cursor, name_of(input)))?,
                "a move",
            )
        });
        match play {
            None | Some(Value::Null) => Answer::Stay,
            Some(play) => {
                self.advise_if_illegal(&play);
                Answer::Play(play)
            }
        }
    }

    fn draw(&self, cursor: &Cursor, frame: &mut Frame, you: Option<usize>) {
        self.ask(|judge, lua, state| {
            let arguments = (
                state,
                data::to_lua(&cursor.0, lua)?,
                you.map(|seat| seat + 1),
            );
            judge
                .sandbox
                .outside
                .with_frame(frame, lua, || judge.call::<()>("draw", arguments))
        });
    }

    fn suggest(&self, cursor: &mut Cursor, play: &Value) {
        self.with_cursor(cursor, |judge, lua, state, cursor| {
            match judge.function("suggest") {
                Some(suggest) => judge
                    .sandbox
                    .call(&suggest, (state, cursor, data::to_lua(play, lua)?)),
                None => Ok(()),
            }
        });
    }
}
