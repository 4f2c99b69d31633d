//! A Lua that can reach nothing outside itself, and that cannot run for long.
//!
//! Lua's own code is counted by a hook. `prelude.lua` closes the ways round that: what runs with hooks off, what
//! catches errors, and what loops inside C.

pub mod data;
mod meter;
mod pattern;

use std::rc::Rc;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::debug::Debug;
use mlua::{FromLuaMulti, Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, VmState};

pub use self::meter::Meter;
use super::api::{self, Outside};
use super::fault::{Fault, PRELUDE};
use super::program::Program;
use crate::Rng;
use crate::files::library::MAIN;

const MEMORY_MEGABYTES: usize = 24;
const INSTRUCTIONS_A_LOOK: u32 = 64;

pub fn out_of_memory() -> String {
    format!(
        "the game needs more than {MEMORY_MEGABYTES} MB of memory. Does a table grow, or a function call itself, for ever?"
    )
}

pub struct Sandbox {
    pub lua: Lua,
    pub outside: Rc<Outside>,
    meter: Rc<Meter>,
    pub program: Arc<Program>,
}

impl Sandbox {
    /// With the API in place, and none of the game's code run. `None` if the program has a fault.
    pub fn new(program: &Arc<Program>) -> Option<Self> {
        let made = Self::build(program).inspect_err(|error| program.fail(Fault::of(error, None)));
        made.ok().filter(|_| program.fault().is_none())
    }

    fn build(program: &Arc<Program>) -> mlua::Result<Self> {
        let libraries =
            StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        let meter = Rc::new(Meter::default());
        let outside = Rc::new(Outside::new(
            Arc::clone(program),
            Rc::clone(&meter),
            Rng::new(program.seed),
        ));
        api::install(&lua, &outside)?;
        let tools = (
            meter::spend_function(&lua, &meter)?,
            pattern::scan_function(&lua, &meter)?,
        );
        lua.load(include_str!("prelude.lua"))
            .set_name(format!("={PRELUDE}"))
            .call::<()>(tools)?;

        lua.set_memory_limit(MEMORY_MEGABYTES << 20)?;
        let hooked = Rc::clone(&meter);
        let often = HookTriggers::new().every_nth_instruction(INSTRUCTIONS_A_LOOK);
        lua.set_global_hook(often, move |lua, running| {
            let spent = hooked.spend(INSTRUCTIONS_A_LOOK.into());
            let line = match spent {
                Ok(()) => line_in_game(running),
                Err(_) => (0..)
                    .map_while(|level| lua.inspect_stack(level, line_in_game))
                    .flatten()
                    .next(),
            };
            hooked.line.set(line.or(hooked.line.get()));
            spent.map(|()| VmState::Continue)
        })?;
        let program = Arc::clone(program);
        Ok(Self {
            lua,
            outside,
            meter,
            program,
        })
    }

    pub fn run_main(&self) -> Option<()> {
        self.guarded(|lua| {
            self.meter.line.set(Some(1));
            compile(lua, &self.program.code)?.call(())
        })
    }

    /// Anything that touches the Lua goes through this. It gets a fresh allowance of work, and any error becomes the
    /// program's fault.
    pub fn guarded<T>(&self, act: impl FnOnce(&Lua) -> mlua::Result<T>) -> Option<T> {
        if self.program.fault().is_some() {
            return None;
        }
        self.meter.refill();
        let outcome = act(&self.lua);
        outcome
            .inspect_err(|error| self.program.fail(Fault::of(error, self.meter.line.get())))
            .ok()
    }

    /// Calls one of the game's functions, inside [`Sandbox::guarded`].
    pub fn call<T: FromLuaMulti>(
        &self,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> mlua::Result<T> {
        self.meter
            .line
            .set(function.info().line_defined.or(self.meter.line.get()));
        function.call(arguments)
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }
}

/// `None` for a function that is not the game's own.
fn line_in_game(running: &Debug) -> Option<usize> {
    let is_the_games = running.source().short_src.as_deref() == Some(MAIN);
    running.current_line().filter(|_| is_the_games)
}

pub fn compile(lua: &Lua, code: &str) -> mlua::Result<Function> {
    lua.load(code)
        .set_name(format!("={MAIN}"))
        .set_mode(ChunkMode::Text)
        .into_function()
}
