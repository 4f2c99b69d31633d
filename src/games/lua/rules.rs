//! A game that gives `rules`. Its state is plain data, so that a match can copy, save and replay it.
//!
//! After a fault every question gets an empty answer, until the [`LuaGame`](super::game::LuaGame) notices.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{
    Error, FromLuaMulti, Function, IntoLua, IntoLuaMulti, Lua, Result, Table, Value as LuaValue,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::program::Program;
use super::sandbox::{Sandbox, data};
use super::solo::name_of;
use crate::console::HelpPage;
use crate::gfx::{Frame, Label};
use crate::tabletop::plain::{Answer, LONGEST_PLAY_OUT, Plain, PlayOut};
use crate::{Context, Input, Rng};

const RULES: &str = "rules";
const SEATS: std::ops::RangeInclusive<usize> = 2..=6;
/// In Lua's instructions: some ten times what the hex template takes.
const WORK_A_DECISION: u64 = 100_000_000;

thread_local! {
    /// The Lua that this thread asks. A computer player's job makes its own.
    static JUDGE: RefCell<Option<Rc<Judge>>> = const { RefCell::new(None) };
    /// What a position that is made or read from a save belongs to. Serde has no other way to be told.
    static BEING_LOADED: RefCell<Option<Arc<Program>>> = const { RefCell::new(None) };
}

pub fn has_rules(sandbox: &Sandbox) -> bool {
    matches!(sandbox.lua.globals().raw_get(RULES), Ok(LuaValue::Table(_)))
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

/// A Lua that has run a game's code, and answers for its rules.
pub struct Judge {
    sandbox: Sandbox,
    program: Arc<Program>,
    /// It was made for one decision of a computer player's.
    is_for_a_job: bool,
}

impl Judge {
    /// Makes a Lua in which the code has been run this thread's.
    pub fn appoint(sandbox: Sandbox, program: &Arc<Program>, is_for_a_job: bool) -> Rc<Self> {
        sandbox.outside.is_for_rules.set(true);
        let judge = Rc::new(Self {
            sandbox,
            program: Arc::clone(program),
            is_for_a_job,
        });
        JUDGE.set(Some(Rc::clone(&judge)));
        judge
    }

    fn of(program: &Arc<Program>) -> Option<Rc<Self>> {
        let sitting = JUDGE.with_borrow(Clone::clone);
        // The loop's thread has had one since its first game with rules was opened.
        let is_job = sitting.is_none();
        let own = sitting.filter(|judge| Arc::ptr_eq(&judge.program, program));
        own.or_else(|| {
            let sandbox = Sandbox::new(program)?;
            sandbox.run_main()?;
            Some(Self::appoint(sandbox, program, is_job))
        })
    }

    fn field(&self, name: &str) -> Result<LuaValue> {
        self.sandbox
            .lua
            .globals()
            .raw_get::<Table>(RULES)?
            .raw_get(name)
    }

    fn function(&self, name: &str) -> Option<Function> {
        self.field(name).ok()?.as_function().cloned()
    }

    fn call<T: FromLuaMulti>(&self, name: &str, arguments: impl IntoLuaMulti) -> Result<T> {
        if self.is_for_a_job && self.sandbox.meter().spent_before() > WORK_A_DECISION {
            return Err(Error::runtime(
                "the rules take too long for a computer player",
            ));
        }
        let Some(function) = self.function(name) else {
            self.sandbox.meter().line.set(None);
            return Err(Error::runtime(format!("there is no function rules.{name}")));
        };
        self.sandbox.call(&function, arguments)
    }

    /// For `apply` and `disguise`.
    fn call_to_change(
        &self,
        name: &str,
        state: LuaValue,
        argument: impl IntoLua,
    ) -> Result<LuaValue> {
        let given: LuaValue = self.call(name, (&state, argument))?;
        if given.is_table() && given != state {
            return Err(Error::runtime(format!(
                "rules.{name} must change the state, and not give a new one"
            )));
        }
        Ok(state)
    }

    /// For `turn` and `winner`. In Lua, seats count from 1.
    fn seat(&self, name: &str, state: &LuaValue, seats: usize) -> Result<Option<usize>> {
        let answer: LuaValue = self.call(name, state)?;
        match answer.as_usize() {
            Some(seat) if (1..=seats).contains(&seat) => Ok(Some(seat - 1)),
            None if matches!(answer, LuaValue::Nil | LuaValue::Boolean(false)) => Ok(None),
            _ => Err(Error::runtime(format!(
                "rules.{name} must give a seat from 1 to {seats}, or nil"
            ))),
        }
    }

    fn moves(&self, state: &LuaValue) -> Result<Table> {
        match self.call("moves", state)? {
            LuaValue::Table(moves) if moves.raw_len() > 0 => Ok(moves),
            _ => Err(Error::runtime(
                "rules.moves must give a list of at least one move",
            )),
        }
    }

    fn seat_names(&self) -> Result<Vec<String>> {
        let names: Option<Vec<String>> = self.sandbox.lua.convert(self.field("seats")?).ok();
        let names = names.filter(|names| SEATS.contains(&names.len()));
        let names =
            names.ok_or_else(|| Error::runtime("rules.seats must be a list of 2 to 6 names"))?;
        Ok(names
            .iter()
            .map(|name| Label::of(name).to_string())
            .collect())
    }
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
            let (meter, mut moves) = (judge.sandbox.meter(), 0);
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
