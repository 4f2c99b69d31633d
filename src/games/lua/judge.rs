//! The Lua that answers for a game's `rules`. Each thread has its own.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{
    Error, FromLuaMulti, Function, IntoLua, IntoLuaMulti, Result, Table, Value as LuaValue,
};

use super::program::Program;
use super::sandbox::Sandbox;
use crate::gfx::Label;

const RULES: &str = "rules";
const SEATS: std::ops::RangeInclusive<usize> = 2..=6;
/// In Lua's instructions: some ten times what the hex template takes.
const WORK_A_DECISION: u64 = 100_000_000;

thread_local! {
    /// The Lua that this thread asks. A computer player's job makes its own.
    static JUDGE: RefCell<Option<Rc<Judge>>> = const { RefCell::new(None) };
}

pub fn has_rules(sandbox: &Sandbox) -> bool {
    matches!(sandbox.lua.globals().raw_get(RULES), Ok(LuaValue::Table(_)))
}

/// A Lua that has run a game's code, and answers for its rules.
pub struct Judge {
    pub sandbox: Sandbox,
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

    pub fn of(program: &Arc<Program>) -> Option<Rc<Self>> {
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

    pub fn function(&self, name: &str) -> Option<Function> {
        self.field(name).ok()?.as_function().cloned()
    }

    pub fn call<T: FromLuaMulti>(&self, name: &str, arguments: impl IntoLuaMulti) -> Result<T> {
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
    pub fn call_to_change(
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
    pub fn seat(&self, name: &str, state: &LuaValue, seats: usize) -> Result<Option<usize>> {
        let answer: LuaValue = self.call(name, state)?;
        match answer.as_usize() {
            Some(seat) if (1..=seats).contains(&seat) => Ok(Some(seat - 1)),
            None if matches!(answer, LuaValue::Nil | LuaValue::Boolean(false)) => Ok(None),
            _ => Err(Error::runtime(format!(
                "rules.{name} must give a seat from 1 to {seats}, or nil"
            ))),
        }
    }

    pub fn moves(&self, state: &LuaValue) -> Result<Table> {
        match self.call("moves", state)? {
            LuaValue::Table(moves) if moves.raw_len() > 0 => Ok(moves),
            _ => Err(Error::runtime(
                "rules.moves must give a list of at least one move",
            )),
        }
    }

    pub fn seat_names(&self) -> Result<Vec<String>> {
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
