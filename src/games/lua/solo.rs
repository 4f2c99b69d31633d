//! A game that takes presses and draws by itself: `start`, `press`, `tick`, `hint` and `draw`.

use mlua::{Function, IntoLuaMulti, Lua, Value as LuaValue};
use serde_json::Value;

use super::api::{self, OpenMenu};
use super::sandbox::{Sandbox, data};
use crate::gfx::Frame;
use crate::gfx::widgets::{self, Row};
use crate::{Button, Context, Input, TICKS_PER_SECOND};

const SAVE: &str = "save";
/// A game whose ticks do more than this slows down, so that the console can still keep up with the buttons.
const WORK_A_TICK: u64 = 50_000;

pub struct Solo {
    sandbox: Sandbox,
    /// `save`, as of when it was last seen to be good.
    kept: Option<Value>,
    ticks_since_kept: u32,
    ticks_to_wait: u32,
}

/// Runs the game's code, with what was `kept` in `save`.
pub fn run_with_save(sandbox: &Sandbox, kept: Option<&Value>) -> Option<()> {
    let stored = sandbox.guarded(|lua| {
        let save = match kept.map(|kept| data::to_lua(kept, lua)).transpose()? {
            Some(LuaValue::Table(save)) => save,
            _ => lua.create_table()?,
        };
        lua.globals().raw_set(SAVE, &save)?;
        save.pairs().collect::<mlua::Result<Vec<_>>>()
    })?;
    sandbox.run_main()?;
    sandbox.guarded(|lua| prefer_stored(&stored, lua))
}

/// What the code puts in `save` as it is first run is only a default.
fn prefer_stored(stored: &[(LuaValue, LuaValue)], lua: &Lua) -> mlua::Result<()> {
    let LuaValue::Table(save) = lua.globals().raw_get(SAVE)? else {
        return Err(mlua::Error::runtime("save must be a table"));
    };
    stored
        .iter()
        .try_for_each(|(key, value)| save.raw_set(key, value))
}

/// The names of the game's global variables that hold data.
fn variables_in(lua: &Lua) -> Vec<String> {
    let globals = lua.globals();
    let all = globals.pairs::<String, LuaValue>().flatten();
    all.filter(|(_, value)| !value.is_function())
        .map(|(name, _)| name)
        .collect()
}

fn function_named(lua: &Lua, name: &str) -> Option<Function> {
    lua.globals()
        .raw_get::<LuaValue>(name)
        .ok()?
        .as_function()
        .cloned()
}

impl Solo {
    /// The game's code has been run. With nothing `kept`, it starts.
    pub fn new(sandbox: Sandbox, kept: Option<Value>, cx: &mut Context) -> Self {
        let mut solo = Self {
            sandbox,
            kept,
            ticks_since_kept: 0,
            ticks_to_wait: 1,
        };
        if solo.kept.is_some() {
            solo.sandbox.program.note_resumed();
        } else {
            solo.start(cx);
        }
        solo.keep();
        solo
    }

    /// Two slips would otherwise show only later, or never.
    fn start(&self, cx: &mut Context) {
        let Sandbox { lua, program, .. } = &self.sandbox;
        let before = variables_in(lua);
        self.tell("start", (), cx);
        for name in variables_in(lua)
            .iter()
            .filter(|name| !before.contains(name))
        {
            program.advise(format!("{name} will be gone when the game is opened again. Only save is kept: use save.{name}"));
        }
        if function_named(lua, "update").is_some() && function_named(lua, "tick").is_none() {
            program.advise("Nothing calls update(). The function for that is tick()".into());
        }
    }

    pub fn kept(&self) -> Option<&Value> {
        self.kept.as_ref()
    }

    /// `save` as it is now, unless the game has a fault.
    pub fn current(&self) -> Option<Value> {
        self.sandbox
            .guarded(|lua| data::to_json(&lua.globals().raw_get(SAVE)?, SAVE))
    }

    /// Returns whether it had changed.
    fn keep(&mut self) -> bool {
        self.ticks_since_kept = 0;
        let current = self.current();
        let has_changed = current.is_some() && current != self.kept;
        if has_changed {
            self.kept = current;
        }
        has_changed
    }

    /// Calls one of the game's functions. Returns whether it has one of that name.
    fn tell(&self, name: &str, arguments: impl IntoLuaMulti, cx: &mut Context) -> bool {
        let function = function_named(&self.sandbox.lua, name);
        function
            .inspect(|function| self.run(function, arguments, cx))
            .is_some()
    }

    fn run(&self, function: &Function, arguments: impl IntoLuaMulti, cx: &mut Context) {
        let outside = &self.sandbox.outside;
        let buttons = Button::NAMED.into_iter().map(|(_, button)| button);
        outside
            .held
            .replace(buttons.filter(|&button| cx.is_held(button)).collect());
        let screen = cx.screen();
        outside.with_rng(cx.rng(), || {
            self.sandbox.guarded(|lua| {
                api::set_screen(lua, screen)?;
                self.sandbox.call::<()>(function, arguments)
            })
        });
        for sound in outside.sounds.take() {
            cx.play(&sound);
        }
    }

    pub fn press(&mut self, input: Input, cx: &mut Context) {
        match self.sandbox.outside.menu.take() {
            Some(menu) => self.press_in_menu(menu, input, cx),
            None => drop(self.tell("press", name_of(input), cx)),
        }
        if self.keep() {
            cx.save_soon();
        }
    }

    fn press_in_menu(&self, mut menu: OpenMenu, input: Input, cx: &mut Context) {
        match input {
            Input::Move(direction) => {
                menu.cursor.step(direction, menu.items.len());
                self.sandbox.outside.menu.replace(Some(menu));
            }
            Input::A => self.run(&menu.chosen, menu.cursor.selected() + 1, cx),
            Input::B => {}
        }
    }

    pub fn hint(&mut self, cx: &mut Context) {
        if self.is_in_menu() || !self.tell("hint", (), cx) {
            cx.show_help();
        } else if self.keep() {
            cx.save_soon();
        }
    }

    fn is_in_menu(&self) -> bool {
        self.sandbox.outside.menu.borrow().is_some()
    }

    pub fn next_tick(&self) -> Option<u32> {
        let is_ticking = !self.is_in_menu() && function_named(&self.sandbox.lua, "tick").is_some();
        is_ticking.then_some(self.ticks_to_wait)
    }

    pub fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        if self.next_tick().is_none() {
            return;
        }
        self.ticks_to_wait = self.ticks_to_wait.saturating_sub(elapsed);
        if self.ticks_to_wait > 0 {
            return;
        }
        self.tell("tick", (), cx);
        self.ticks_to_wait = 1
            + (self.sandbox.meter().spent() / WORK_A_TICK).min(u64::from(TICKS_PER_SECOND)) as u32;
        self.ticks_since_kept += 1;
        if self.ticks_since_kept >= TICKS_PER_SECOND {
            self.keep();
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let sandbox = &self.sandbox;
        if let Some(menu) = &*sandbox.outside.menu.borrow() {
            let area = widgets::page(frame, &menu.title, "");
            menu.cursor
                .draw(frame, area, menu.items.iter().map(Row::new));
            return widgets::hint_bar(frame, "Choose", "Back");
        }
        match function_named(&sandbox.lua, "draw") {
            Some(draw) => {
                sandbox.guarded(|lua| {
                    sandbox
                        .outside
                        .with_frame(frame, lua, || sandbox.call::<()>(&draw, ()))
                });
            }
            None => widgets::dialog(
                frame,
                "Nothing to see yet",
                "Write a function draw() in main.lua.",
            ),
        }
    }
}

pub fn name_of(input: Input) -> &'static str {
    let button = match input {
        Input::Move(direction) => Button::Pad(direction),
        Input::A => Button::A,
        Input::B => Button::B,
    };
    let named = Button::NAMED
        .into_iter()
        .find(|&(_, other)| other == button);
    named.map_or("", |(name, _)| name)
}
