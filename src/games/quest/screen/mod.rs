//! Quest on the console: a week in each world, the pages that show it, and the menus that lie over those.

mod advising;
mod gauges;
mod hearing;
mod help;
mod hud;
mod live_world;
mod menus;
mod pages;
mod records;
mod setup;
mod stage;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::live_world::{LiveWorld, News};
use self::menus::{Menus, Order, Worlds};
use self::pages::{PageKind, Sight, WeekScreens, Wish};
use self::records::Finished;
use self::setup::Setup;
use super::formats;
use super::rules::{Difficulty, Move, Phase, Playing, Week, World};
use crate::console::pages::{Guard, Stack};
use crate::console::records::RECORDS;
use crate::console::{HelpPage, Importer};
use crate::gfx::Frame;
use crate::grid::Direction;
use crate::sound::stock;
use crate::{Button, Context, Game, Input};

#[derive(Default, Serialize, Deserialize)]
pub struct Quest {
    /// The path of the world being played, or what stands for it if it is built in.
    current: String,
    weeks: BTreeMap<String, Playing>,
    best_scores: BTreeMap<String, i32>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    finished: BTreeMap<String, Finished>,
    #[serde(skip)]
    world: LiveWorld,
    /// The page for what the student is doing.
    #[serde(skip)]
    pages: Stack<WeekScreens>,
    /// The week waits while any of these is open.
    #[serde(skip)]
    menus: Stack<Menus>,
}

#[derive(Clone, Copy)]
enum PauseItem {
    Worlds,
    Records,
}

impl PauseItem {
    const ALL: [Self; 2] = [Self::Worlds, Self::Records];

    fn label(self) -> &'static str {
        match self {
            Self::Worlds => "Worlds",
            Self::Records => RECORDS,
        }
    }
}

impl Quest {
    /// `None` while there is no world to show.
    fn sight(&self) -> Option<Sight<'_>> {
        let finished = self.finished.get(&self.current);
        Some(Sight {
            loaded: self.world.loaded()?,
            playing: self.weeks.get(&self.current)?,
            best_score: self.best_scores.get(&self.current).copied().unwrap_or(0),
            endings_found: finished.map_or(0, |finished| finished.endings.len()),
        })
    }

    fn difficulty(&self) -> Difficulty {
        let playing = self.weeks.get(&self.current);
        playing.map_or(Difficulty::Normal, |playing| playing.week.difficulty)
    }

    fn is_in_menu(&self) -> bool {
        !self.menus.is_empty()
    }

    fn next_tick_on_screen(&self) -> Option<u32> {
        if self.is_in_menu() {
            return None;
        }
        match self.sight() {
            Some(sight) => self.pages.next_tick(&sight),
            None => self.world.next_tick(),
        }
    }

    fn open_world(&mut self, path: String, cx: &mut Context) {
        self.current = path;
        self.menus = Stack::default();
        self.pages = Stack::default();
        self.world = LiveWorld::open(&self.current, cx);
        self.take_up_week(new_seed(cx), cx.guard());
        self.choose_music(cx);
    }

    /// Fits the saved week into a world that has just been loaded, or begins one there.
    fn take_up_week(&mut self, seed: u32, guard: &Guard) {
        let Some(loaded) = self.world.loaded() else {
            return;
        };
        let saved = self.weeks.remove(&self.current);
        let fresh = || Playing::new(&loaded.world, seed, Difficulty::Normal);
        let Some(mut playing) = saved.or_else(fresh) else {
            return;
        };
        respell_rooms(&mut playing.week);
        playing.fit_into(&loaded.world);
        if self.pages.is_empty() {
            let kind = PageKind::of(&playing, &loaded.world.story);
            self.pages.reset([kind.page()], guard);
        }
        self.weeks.insert(self.current.clone(), playing);
    }

    fn begin_new_week(&mut self, difficulty: Difficulty, cx: &mut Context) {
        if let Some(loaded) = self.world.loaded()
            && let Some(fresh) = Playing::new(&loaded.world, new_seed(cx), difficulty)
        {
            let kind = PageKind::of(&fresh, &loaded.world.story);
            self.pages.reset([kind.page()], cx.guard());
            self.weeks.insert(self.current.clone(), fresh);
            self.choose_music(cx);
            cx.save_soon();
        }
    }

    fn is_week_in_progress(&self) -> bool {
        let has_begun = self.sight().is_some_and(|sight| {
            let week = sight.week();
            let fresh = Playing::new(sight.world(), week.seed, week.difficulty);
            fresh.is_none_or(|fresh| fresh.week != *week)
        });
        has_begun && !self.is_week_over()
    }

    fn show_records(&mut self, cx: &Context) {
        self.menus.close_down_to(0, cx.guard());
        self.menus.open(self.records_page(), cx.guard());
    }

    fn list_worlds(&mut self, cx: &Context) {
        let worlds = Worlds::find(cx.data_dir(), self.weeks.keys(), &self.current);
        self.menus.close_down_to(0, cx.guard());
        self.menus.open(worlds, cx.guard());
    }

    fn press_in_menu(&mut self, input: Input, cx: &mut Context) {
        match self.menus.press(input, &(), cx.guard()) {
            Some(Order::Open(path)) => self.receive(path, cx),
            Some(Order::NewWeek(difficulty)) => self.begin_new_week(difficulty, cx),
            None => {}
        }
    }

    fn press_in_week(&mut self, input: Input, cx: &mut Context) {
        let is_walking = self
            .sight()
            .is_some_and(|sight| sight.playing.phase == Phase::Walking);
        if is_walking && matches!(input, Input::Move(_)) {
            // Walking is no cursor, and does not tick.
            cx.play(&stock::SILENCE);
        }
        let mut pages = std::mem::take(&mut self.pages);
        let wish = self
            .sight()
            .map(|sight| pages.press(input, &sight, cx.guard()));
        self.pages = pages;
        let Some(wish) = wish else {
            return self.press_without_world(input, cx);
        };
        match wish {
            Some(Wish::Play(chosen)) => self.play(chosen, cx),
            Some(Wish::NewWeek) => self.begin_new_week(self.difficulty(), cx),
            Some(Wish::ListWorlds) => self.list_worlds(cx),
            None => {}
        }
    }

    fn press_without_world(&mut self, input: Input, cx: &Context) {
        if matches!(input, Input::A | Input::B) && self.world.error().is_some() {
            self.list_worlds(cx);
        }
    }

    fn play(&mut self, chosen: Move, cx: &mut Context) {
        self.change_week(cx, |playing, world, cx| {
            playing.play(chosen, world, cx.rng())
        });
        // A walk goes with the next save.
        if !matches!(chosen, Move::Walk(_)) {
            cx.save_soon();
        }
    }

    fn pass_time(&mut self, ticks: u32, cx: &mut Context) {
        let is_held = |&way: &Direction| cx.is_held(Button::Pad(way));
        let held: heapless::Vec<Direction, 4> =
            Direction::ALL.into_iter().filter(is_held).collect();
        for _ in 0..ticks {
            self.change_week(cx, |playing, world, cx| {
                playing.tick(&held, world, cx.rng())
            });
        }
    }

    /// Has the page follow the change. Another page, another room or an action is worth a save.
    fn change_week(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Playing, &World, &mut Context),
    ) {
        let Some(loaded) = self.world.loaded() else {
            return;
        };
        let Some(playing) = self.weeks.get_mut(&self.current) else {
            return;
        };
        let story = &loaded.world.story;
        let old_page = PageKind::of(playing, story);
        let old_room = playing.room;
        let old_count = playing.actions_done;
        change(playing, &loaded.world, cx);
        if let Some(noise) = playing.noise.take() {
            hearing::play(&noise, cx);
        }
        let page = PageKind::of(playing, story);
        let is_in_another_room = playing.room != old_room;
        let has_acted = playing.actions_done != old_count;
        // One question may follow another.
        if page != old_page || has_acted && matches!(playing.phase, Phase::Choosing { .. }) {
            self.pages.reset([page.page()], cx.guard());
        }
        if page != old_page || is_in_another_room || has_acted {
            cx.save_soon();
        }
        let has_ended = page != old_page && page == PageKind::Ending;
        if has_ended {
            self.count_finished_week();
            self.play_ending(cx);
        }
        if has_ended || is_in_another_room {
            self.choose_music(cx);
        }
    }
}

/// It is never 0, which stands for a week with no dice.
fn new_seed(cx: &mut Context) -> u32 {
    1 + cx.rng().below(u32::MAX - 1)
}

fn respell_rooms(week: &mut Week) {
    week.room = formats::respelt(&week.room);
    for (room, _) in &mut week.messes {
        *room = formats::respelt(room);
    }
}

impl Game for Quest {
    const NAME: &str = "quest";
    const TITLE: &str = "Quest";
    const TAGLINE: &str = "Homework and a dog";
    const ICON: &[u8] = include_bytes!("../../../../assets/quest/icon.png");
    const HELP: &[HelpPage] = help::PAGES;
    /// Version 2 only adds to version 1.
    const SAVE_VERSION: u32 = 2;

    fn new(cx: &mut Context) -> Self {
        let mut quest = Self::default();
        quest.loaded(cx);
        quest
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.open_world(self.current.clone(), cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if self.is_in_menu() {
            self.press_in_menu(input, cx);
        } else {
            self.press_in_week(input, cx);
        }
    }

    fn next_tick(&self) -> Option<u32> {
        let for_tiles = self.world.has_old_tiles().then_some(1);
        for_tiles.or_else(|| self.next_tick_on_screen())
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        // Only a page that asks for ticks lets the week's time pass.
        if self.next_tick_on_screen().is_some() {
            self.pass_time(elapsed, cx);
        }
        self.world.tick(elapsed, cx);
    }

    fn job_done(&mut self, cx: &mut Context) {
        match self.world.job_done(cx) {
            Some(News::LoadedAfterAWait) => self.take_up_week(new_seed(cx), cx.guard()),
            // The page is as good as there since the world was asked for, so it holds no further press up.
            Some(News::LoadedAtOnce) => self.take_up_week(new_seed(cx), &Guard::default()),
            None => {}
        }
        self.choose_music(cx);
    }

    fn draw(&self, frame: &mut Frame) {
        if self.is_in_menu() {
            return self.menus.draw(frame, &());
        }
        match self.sight() {
            Some(sight) => self.pages.draw(frame, &sight),
            None => self.world.draw_absence(frame),
        }
        self.world.draw_error(frame);
    }

    fn new_game(&mut self, cx: &mut Context) {
        self.menus.close_down_to(0, cx.guard());
        let is_in_progress = self.is_week_in_progress();
        if self
            .sight()
            .is_some_and(|sight| sight.story().has_homework())
        {
            self.menus
                .open(Setup::new(self.difficulty(), is_in_progress), cx.guard());
        } else if is_in_progress {
            self.menus.open(menus::start_again(), cx.guard());
        } else {
            self.begin_new_week(Difficulty::Normal, cx);
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        let sight = self
            .sight()
            .filter(|_| !self.is_in_menu() && !self.is_week_over());
        let Some((advice, goal)) = sight.as_ref().and_then(advising::page) else {
            return cx.show_help();
        };
        self.menus.open(advice, cx.guard());
        if let Some(playing) = self.weeks.get_mut(&self.current) {
            playing.goal = goal;
        }
    }

    fn help(&self) -> Vec<HelpPage> {
        match self.sight() {
            Some(sight) => help::pages_for(sight.story()),
            None => Self::HELP.to_vec(),
        }
    }

    fn pause_items(&self) -> Vec<&'static str> {
        PauseItem::ALL.map(PauseItem::label).to_vec()
    }

    fn pause_item(&mut self, label: &str, cx: &mut Context) {
        match PauseItem::ALL
            .into_iter()
            .find(|item| item.label() == label)
        {
            Some(PauseItem::Worlds) => self.list_worlds(cx),
            Some(PauseItem::Records) => self.show_records(cx),
            None => {}
        }
    }

    fn standing(&self) -> Option<String> {
        self.week_so_far()
    }

    fn screen_name(&self) -> &'static str {
        let of_week = || self.pages.name(&self.sight()?);
        self.menus
            .name(&())
            .or_else(of_week)
            .unwrap_or("quest-error")
    }

    fn summary(&self) -> Value {
        let is_leaving_world = self.menus.name(&()) == Some(Worlds::NAME);
        let sight = self.sight().filter(|_| !is_leaving_world);
        summary::of(sight, self.world.error())
    }
}

impl Importer for Quest {
    /// The path of a world.
    type Parcel = String;

    fn receive(&mut self, path: String, cx: &mut Context) {
        self.open_world(path, cx);
        cx.save_soon();
    }
}
