//! A game in Lua on the console. Whatever its code does, the last good save stands.

use std::cell::RefCell;
use std::sync::Arc;

use mlua::{LuaString, Value as LuaValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::api;
use super::fault::Fault;
use super::judge::{Judge, has_rules};
use super::program::Program;
use super::rules::{self, LuaRules};
use super::sandbox::Sandbox;
use super::solo::{self, Solo};
use crate::console::guests::{BadSeats, Hosting, Table};
use crate::console::own_games::lasting;
use crate::console::pages::{Host, Question, Stack};
use crate::console::seats::Occupant;
use crate::console::{HelpPage, Importer, Watch};
use crate::files::library::Library;
use crate::gfx::Frame;
use crate::tabletop::plain::TableGame;
use crate::{Context, Game, Input};

const LONGEST_HELP: usize = 4000;

#[derive(Default)]
pub struct LuaGame {
    /// Brought up to date whenever the game is written out.
    kept: RefCell<Kept>,
    /// `None` only between being read from a save and being told so.
    program: Option<Arc<Program>>,
    running: Running,
    help: String,
    watch: Option<Watch>,
    /// The question that can lie over an error.
    question: Stack<StartAfresh>,
}

/// A game that changes from one kind to the other and back loses neither.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Kept {
    save: Option<Value>,
    table: Option<Box<RawValue>>,
}

#[derive(Default)]
enum Running {
    #[default]
    Not,
    Solo(Solo),
    Table(Box<TableGame<LuaRules>>),
}

struct StartAfresh;

impl Host for StartAfresh {
    type View<'a> = ();
    type Wish = Self;
    type Draft = ();
}

impl Serialize for LuaGame {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.keep();
        self.kept.serialize(output)
    }
}

impl<'de> Deserialize<'de> for LuaGame {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let kept = RefCell::deserialize(input)?;
        Ok(Self {
            kept,
            ..Self::default()
        })
    }
}

impl LuaGame {
    fn fault(&self) -> Option<&Fault> {
        self.program.as_ref()?.fault()
    }

    fn keep(&self) {
        let mut kept = self.kept.borrow_mut();
        match &self.running {
            Running::Solo(solo) => kept.save = solo.current().or_else(|| solo.kept().cloned()),
            Running::Table(table) if self.fault().is_none() => {
                kept.table = to_raw_value(table).ok()
            }
            Running::Table(_) | Running::Not => {}
        }
    }

    /// Reads the folder, and goes on from the last good save.
    fn reload(&mut self, cx: &mut Context) {
        self.keep();
        self.running = Running::Not;
        self.question = Stack::default();
        self.watch.get_or_insert_with(|| watch_folder(cx));
        let program = Arc::new(Program::read(cx));
        self.running = self.run(&program, cx).unwrap_or_default();
        self.program = Some(program);
    }

    fn run(&mut self, program: &Arc<Program>, cx: &mut Context) -> Option<Running> {
        let kept = self.kept.borrow().clone();
        let sandbox = Sandbox::new(program)?;
        sandbox.guarded(|lua| api::set_screen(lua, cx.screen()))?;
        solo::run_with_save(&sandbox, kept.save.as_ref())?;
        self.help = help_of(&sandbox).unwrap_or_default();
        if !has_rules(&sandbox) {
            return Some(Running::Solo(Solo::new(sandbox, kept.save, cx)));
        }
        Judge::appoint(sandbox, program, false);
        let table = rules::with_program(program, || match kept.table {
            Some(saved) => {
                serde_json::from_str::<TableGame<LuaRules>>(saved.get()).map(|mut table| {
                    table.loaded(cx);
                    table
                })
            }
            None => Ok(TableGame::new(cx)),
        });
        let unreadable = |cause: &_| {
            program.fail(Fault::new(
                None,
                format!("its save cannot be read: {cause}"),
            ))
        };
        Some(Running::Table(Box::new(
            table.inspect_err(unreadable).ok()?,
        )))
    }

    fn start_afresh(&mut self, cx: &mut Context) {
        self.running = Running::Not;
        self.kept = RefCell::default();
        self.reload(cx);
        cx.save_soon();
    }

    fn press_on_fault(&mut self, input: Input, cx: &mut Context) {
        match input {
            _ if !self.question.is_empty() => {
                if let Some(StartAfresh) = self.question.press(input, &(), cx.guard()) {
                    self.start_afresh(cx);
                }
            }
            Input::A => self.reload(cx),
            Input::B => self.ask_to_start_afresh(cx),
            Input::Move(_) => {}
        }
    }

    fn ask_to_start_afresh(&mut self, cx: &Context) {
        let question =
            Question::before_losing_game("new-game", StartAfresh).on_empty_page("New game");
        self.question = Stack::default();
        self.question.open(question, cx.guard());
    }

    fn table_game(&self) -> Option<&TableGame<LuaRules>> {
        match &self.running {
            Running::Table(table) if self.fault().is_none() => Some(table),
            _ => None,
        }
    }

    /// Has whichever kind of game is running do something, unless it has a fault.
    fn either(
        &mut self,
        cx: &mut Context,
        solo: impl FnOnce(&mut Solo, &mut Context),
        table: impl FnOnce(&mut TableGame<LuaRules>, &mut Context),
    ) {
        let Some(program) = self
            .program
            .as_ref()
            .filter(|program| program.fault().is_none())
        else {
            return;
        };
        match &mut self.running {
            Running::Solo(game) => solo(game, cx),
            Running::Table(game) => rules::with_program(program, || table(game, cx)),
            Running::Not => {}
        }
    }
}

fn watch_folder(cx: &Context) -> Watch {
    let library = Library::new(cx.data_dir(), Vec::new());
    let name = cx.game().parse().ok();
    cx.watch(move || {
        let paths_of = |name| {
            library
                .files(name)
                .iter()
                .map(|file| library.file_path(name, file))
                .collect()
        };
        name.as_ref().map(paths_of).unwrap_or_default()
    })
}

fn help_of(sandbox: &Sandbox) -> Option<String> {
    let help: LuaValue = sandbox.lua.globals().raw_get("help").ok()?;
    let text = help.as_string().map(LuaString::to_string_lossy)?;
    Some(text.trim().chars().take(LONGEST_HELP).collect())
}

impl Game for LuaGame {
    // The launcher has the name and the title from the game's folder.
    const NAME: &str = "lua";
    const TITLE: &str = "Lua";
    const ICON: &[u8] = include_bytes!("../../../assets/console/own_game.png");
    const HELP: &[HelpPage] = &[];

    fn new(cx: &mut Context) -> Self {
        let mut game = Self::default();
        game.reload(cx);
        game
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if self.fault().is_some() || !self.question.is_empty() {
            return self.press_on_fault(input, cx);
        }
        self.either(
            cx,
            |solo, cx| solo.press(input, cx),
            |table, cx| table.press(input, cx),
        );
    }

    fn hint(&mut self, cx: &mut Context) {
        self.either(cx, Solo::hint, TableGame::hint);
    }

    fn job_done(&mut self, cx: &mut Context) {
        if self.watch.as_ref().is_some_and(Watch::take_change) {
            self.reload(cx);
        }
        self.either(cx, |_, _| (), TableGame::job_done);
    }

    fn next_tick(&self) -> Option<u32> {
        match &self.running {
            Running::Solo(solo) if self.fault().is_none() && self.question.is_empty() => {
                solo.next_tick()
            }
            _ => self.table_game()?.next_tick(),
        }
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        if self.question.is_empty() {
            self.either(
                cx,
                |solo, cx| solo.tick(elapsed, cx),
                |table, cx| table.tick(elapsed, cx),
            );
        }
    }

    fn draw(&self, frame: &mut Frame) {
        match &self.running {
            _ if !self.question.is_empty() => return self.question.draw(frame, &()),
            _ if self.fault().is_some() => {}
            Running::Solo(solo) => solo.draw(frame),
            Running::Table(table) => table.draw(frame),
            Running::Not => {}
        }
        // Drawing may be what has failed.
        if let Some((fault, program)) = self.fault().zip(self.program.as_ref()) {
            frame.begin(crate::gfx::palette::NIGHT);
            fault.draw(frame, &program.code, program.advice_on(fault));
        }
    }

    fn new_game(&mut self, cx: &mut Context) {
        if self.table_game().is_some() {
            self.either(cx, |_, _| (), TableGame::new_game);
        } else {
            self.ask_to_start_afresh(cx);
        }
    }

    fn help(&self) -> Vec<HelpPage> {
        let page = || HelpPage::new("How to play", lasting(&self.help));
        Vec::from_iter((!self.help.is_empty()).then(page))
    }

    fn pause_items(&self) -> Vec<&'static str> {
        self.table_game()
            .map(TableGame::pause_items)
            .unwrap_or_default()
    }

    fn pause_item(&mut self, item: &str, cx: &mut Context) {
        self.either(cx, |_, _| (), |table, cx| table.pause_item(item, cx));
    }

    fn standing(&self) -> Option<String> {
        self.table_game()?.standing()
    }

    fn screen_name(&self) -> &'static str {
        let of_table = || self.table_game().map(TableGame::screen_name);
        let own = self
            .program
            .as_ref()
            .map_or(Self::NAME, |program| program.name);
        self.question.name(&()).or_else(of_table).unwrap_or(own)
    }

    fn summary(&self) -> Value {
        if let Some(table) = self.table_game() {
            return table.summary();
        }
        self.keep();
        json!({ "save": self.kept.borrow().save, "error": self.fault().map(Fault::to_string) })
    }
}

/// An empty parcel only opens the game.
impl Importer for LuaGame {
    type Parcel = ();

    fn receive(&mut self, (): (), cx: &mut Context) {
        self.reload(cx);
    }
}

impl Hosting for LuaGame {
    fn table(&self) -> Option<&dyn Table> {
        self.table_game()?.table()
    }

    fn table_mut(&mut self) -> Option<&mut dyn Table> {
        self.table_game()?;
        match &mut self.running {
            Running::Table(table) => table.table_mut(),
            Running::Solo(_) | Running::Not => None,
        }
    }

    fn lay_table(&mut self, occupants: &[Occupant], cx: &mut Context) -> Result<(), BadSeats> {
        let mut laid = Err(BadSeats::NoTable);
        self.either(
            cx,
            |_, _| (),
            |table, cx| laid = table.lay_table(occupants, cx),
        );
        laid
    }
}
