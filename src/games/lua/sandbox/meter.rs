//! How much one call into a game may do. Work is counted in Lua's instructions, so a limit is the same everywhere.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use mlua::{Function, Lua};

const WORK_A_CALL: u64 = 10_000_000;
/// One instruction can copy megabytes, so there is a clock behind the count. No honest game comes near it.
const LONGEST_CALL: Duration = Duration::from_secs(5);
const WORK_BETWEEN_LOOKS_AT_CLOCK: u64 = 256;

pub struct Meter {
    spent: Cell<u64>,
    /// In all the calls before this one.
    spent_before: Cell<u64>,
    began: Cell<Instant>,
    /// The latest line of the game's that is known to have run.
    pub line: Cell<Option<usize>>,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            spent: Cell::new(0),
            spent_before: Cell::new(0),
            began: Cell::new(Instant::now()),
            line: Cell::new(None),
        }
    }
}

impl Meter {
    pub fn refill(&self) {
        self.spent_before
            .set(self.spent_before.get().saturating_add(self.spent.take()));
        self.began.set(Instant::now());
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn spent_before(&self) -> u64 {
        self.spent_before.get()
    }

    /// Once it has failed it goes on failing, until the next call.
    pub fn spend(&self, work: u64) -> mlua::Result<()> {
        let before = self.spent.get();
        let after = before.saturating_add(work);
        let looks_at_clock =
            before / WORK_BETWEEN_LOOKS_AT_CLOCK != after / WORK_BETWEEN_LOOKS_AT_CLOCK;
        let is_late = looks_at_clock && self.began.get().elapsed() > LONGEST_CALL;
        self.spent.set(if is_late { u64::MAX } else { after });
        if self.spent.get() > WORK_A_CALL {
            return Err(mlua::Error::runtime(
                "this takes too long. Does a loop never end?",
            ));
        }
        Ok(())
    }
}

/// `spend(work)`, for the prelude.
pub fn spend_function(lua: &Lua, meter: &Rc<Meter>) -> mlua::Result<Function> {
    let meter = Rc::clone(meter);
    lua.create_function(move |_, work: f64| meter.spend(work as u64))
}
