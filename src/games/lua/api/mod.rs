//! The functions that a game can call.

mod drawing;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, FromLuaMulti, Function, IntoLuaMulti, Lua, LuaString, Result, Table};

use super::fault::PRELUDE;
use super::program::Program;
use super::sandbox::Meter;
use crate::files::quote;
use crate::gfx::widgets::Menu;
use crate::gfx::{Frame, Label, Size};
use crate::sound::named::NAMED;
use crate::sound::{NotationError, Sound};
use crate::{Button, Rng};

/// For a call out of Lua, in instructions.
const COST_OF_A_CALL: u64 = 20;
const MOST_SOUNDS_A_CALL: usize = 4;
const MOST_MENU_ITEMS: usize = 200;

/// What the API reads and changes. The game's owner fills it before a call, and empties it after.
pub struct Outside {
    program: Arc<Program>,
    meter: Rc<Meter>,
    rng: RefCell<Rng>,
    /// Only while the game draws.
    frame: RefCell<Option<Frame>>,
    pub held: RefCell<Vec<Button>>,
    pub sounds: RefCell<Vec<Sound>>,
    pub menu: RefCell<Option<OpenMenu>>,
    /// Sounds and menus belong to one screen, and rules to none.
    pub is_for_rules: Cell<bool>,
}

pub struct OpenMenu {
    pub title: Label,
    pub items: Vec<Label>,
    pub cursor: Menu,
    pub chosen: Function,
}

impl Outside {
    pub fn new(program: Arc<Program>, meter: Rc<Meter>, rng: Rng) -> Self {
        Self {
            program,
            meter,
            rng: RefCell::new(rng),
            frame: RefCell::default(),
            held: RefCell::default(),
            sounds: RefCell::default(),
            menu: RefCell::default(),
            is_for_rules: Cell::new(false),
        }
    }

    /// Has `random` draw on `rng` for a while.
    pub fn with_rng<T>(&self, rng: &mut Rng, act: impl FnOnce() -> T) -> T {
        std::mem::swap(rng, &mut self.rng.borrow_mut());
        let outcome = act();
        std::mem::swap(rng, &mut self.rng.borrow_mut());
        outcome
    }

    /// Lends a frame to draw on. How often a game is drawn varies, so this must leave its random numbers alone.
    pub fn with_frame<T>(
        &self,
        frame: &mut Frame,
        lua: &Lua,
        act: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        set_screen(lua, frame.area().size)?;
        self.frame
            .replace(Some(std::mem::replace(frame, Frame::new(Size::zero()))));
        let outcome = self.with_rng(&mut Rng::new(self.program.seed), act);
        if let Some(drawn) = self.frame.take() {
            *frame = drawn;
        }
        outcome
    }

    fn check_not_rules(&self, function: &str) -> Result<()> {
        match self.is_for_rules.get() {
            true => Err(Error::runtime(format!(
                "a game with rules cannot use {function}"
            ))),
            false => Ok(()),
        }
    }
}

pub fn set_screen(lua: &Lua, screen: Size) -> Result<()> {
    lua.globals().raw_set("WIDTH", screen.width)?;
    lua.globals().raw_set("HEIGHT", screen.height)
}

/// Makes functions that can reach the [`Outside`], and puts them in a table.
struct Maker<'a> {
    lua: &'a Lua,
    outside: &'a Rc<Outside>,
    table: Table,
}

impl Maker<'_> {
    fn add<A: FromLuaMulti, T: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Outside, A) -> Result<T> + 'static,
    ) -> Result<()> {
        let outside = Rc::clone(self.outside);
        let function = self.lua.create_function(move |_, arguments| {
            outside.meter.spend(COST_OF_A_CALL)?;
            body(&outside, arguments)
        })?;
        self.table.raw_set(name, function)
    }
}

pub fn install(lua: &Lua, outside: &Rc<Outside>) -> Result<()> {
    let globals = Maker {
        lua,
        outside,
        table: lua.globals(),
    };
    drawing::install(&globals)?;
    globals.add("held", held)?;
    globals.add("sound", sound)?;
    globals.add("menu", menu)?;
    set_screen(lua, Size::new(240, 240))?;

    let private = Maker {
        table: lua.create_table()?,
        ..globals
    };
    private.add("below", |outside, limit: u32| {
        Ok(outside.rng.borrow_mut().below(limit.max(1)))
    })?;
    private.add("print", |outside, text: LuaString| {
        outside.program.print(&text.to_string_lossy());
        Ok(())
    })?;
    lua.load(include_str!("helpers.lua"))
        .set_name(format!("={PRELUDE}"))
        .call(private.table)
}

fn held(outside: &Outside, name: LuaString) -> Result<bool> {
    let name = name.to_string_lossy();
    let unknown = || Error::runtime(format!("there is no button {}", quote(&name)));
    Ok(outside
        .held
        .borrow()
        .contains(&Button::named(&name).ok_or_else(unknown)?))
}

fn sound(outside: &Outside, name: LuaString) -> Result<()> {
    outside.check_not_rules("sound")?;
    let name = name.to_string_lossy();
    outside.meter.spend(COST_OF_A_CALL * name.len() as u64)?;
    let named = NAMED
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(&name));
    let notation = named.map_or(name.as_str(), |(_, notation)| notation);
    let unknown = |mistake: NotationError| match name.contains(' ') {
        true => Error::runtime(mistake),
        false => Error::runtime(format!(
            "there is no sound {}. Try {}",
            quote(&name),
            NAMED.map(|(known, _)| known).join(", ")
        )),
    };
    let sound = notation.parse().map_err(unknown)?;
    let mut sounds = outside.sounds.borrow_mut();
    if sounds.len() < MOST_SOUNDS_A_CALL && outside.frame.borrow().is_none() {
        sounds.push(sound);
    }
    Ok(())
}

fn menu(outside: &Outside, (title, items, chosen): (LuaString, Table, Function)) -> Result<()> {
    outside.check_not_rules("menu")?;
    let items = items.sequence_values::<LuaString>().take(MOST_MENU_ITEMS);
    let items: Vec<Label> = items
        .map(|item| item.map(|item| label_of(&item)))
        .collect::<Result<_>>()?;
    outside.meter.spend(COST_OF_A_CALL * items.len() as u64)?;
    if items.is_empty() {
        return Err(Error::runtime("a menu needs at least one item"));
    }
    let title = label_of(&title);
    let cursor = Menu::default();
    outside.menu.replace(Some(OpenMenu {
        title,
        items,
        cursor,
        chosen,
    }));
    Ok(())
}

/// The beginning of a string, of any length and any bytes.
fn text_of(text: &LuaString) -> String {
    const LONGEST: usize = 1000;
    let bytes = text.as_bytes();
    String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST)]).into_owned()
}

fn label_of(text: &LuaString) -> Label {
    Label::of(text_of(text))
}
