//! Quest on the console: a week in each world, the pages that show it, and the menus that lie over those.

mod help;
mod hud;
mod live_world;
mod menus;
mod pages;
mod records;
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
use super::formats;
use super::rules::{Move, Playing, Week, World};
use crate::console::pages::{Guard, Stack};
use crate::console::records::RECORDS;
use crate::console::{HelpPage, Importer};
use crate::gfx::Frame;
use crate::grid::Direction;
use crate::{Button, Context, Game, Input};

#[derive(Default, Serialize, Deserialize)]
pub struct Quest {
    /// The path of the world being played. The built-in one's is empty.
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
        Sight::of(&self.world, &self.current, &self.weeks, &self.best_scores)
    }

    fn is_in_menu(&self) -> bool {
        !self.menus.is_empty()
    }

    fn open_world(&mut self, path: String, cx: &mut Context) {
        self.current = path;
        self.menus = Stack::default();
        self.pages = Stack::default();
        self.world = LiveWorld::open(&self.current, cx);
        self.take_up_week(cx.guard());
    }

    /// Fits the saved week into a world that has just been loaded, or begins one there.
    fn take_up_week(&mut self, guard: &Guard) {
        let Some(loaded) = self.world.loaded() else {
            return;
        };
        let saved = self.weeks.remove(&self.current);
        let Some(mut playing) = saved.or_else(|| Playing::new(&loaded.world)) else {
            return;
        };
        respell_rooms(&mut playing.week);
        playing.fit_into(&loaded.world);
        if self.pages.is_empty() {
            self.pages.reset([PageKind::of(&playing).page()], guard);
        }
        self.weeks.insert(self.current.clone(), playing);
    }

    fn begin_new_week(&mut self, cx: &mut Context) {
        let loaded = self.world.loaded();
        if let Some(fresh) = loaded.and_then(|loaded| Playing::new(&loaded.world)) {
            self.pages.reset([PageKind::of(&fresh).page()], cx.guard());
            self.weeks.insert(self.current.clone(), fresh);
            cx.save_soon();
        }
    }

    fn is_week_in_progress(&self) -> bool {
        let fresh = self
            .world
            .loaded()
            .and_then(|loaded| Week::new(&loaded.world));
        let has_begun = self
            .sight()
            .is_some_and(|sight| Some(sight.week()) != fresh.as_ref());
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
            Some(Order::NewWeek) => self.begin_new_week(cx),
            None => {}
        }
    }

    fn press_in_week(&mut self, input: Input, cx: &mut Context) {
        let Some(sight) = Sight::of(&self.world, &self.current, &self.weeks, &self.best_scores)
        else {
            return self.press_without_world(input, cx);
        };
        match self.pages.press(input, &sight, cx.guard()) {
            Some(Wish::Play(chosen)) => self.play(chosen, cx),
            Some(Wish::NewWeek) => self.begin_new_week(cx),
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
            self.change_week(cx, |playing, world, _| playing.tick(&held, world));
        }
    }

    /// Has the page follow the change. Another page or another room is worth a save.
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
        let old_page = PageKind::of(playing);
        let old_room = playing.room;
        change(playing, &loaded.world, cx);
        let page = PageKind::of(playing);
        if page != old_page {
            self.pages.reset([page.page()], cx.guard());
        }
        if page != old_page || playing.room != old_room {
            cx.save_soon();
        }
        if page != old_page && page == PageKind::Ending {
            self.count_finished_week();
        }
    }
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
        if self.is_in_menu() {
            return None;
        }
        match self.sight() {
            Some(sight) => self.pages.next_tick(&sight),
            None => self.world.next_tick(),
        }
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        // Only a page that asks for ticks lets the week's time pass.
        if self.next_tick().is_some() {
            self.pass_time(elapsed, cx);
        }
        self.world.tick(elapsed, cx);
    }

    fn job_done(&mut self, cx: &mut Context) {
        match self.world.job_done(cx) {
            Some(News::LoadedAfterAWait) => self.take_up_week(cx.guard()),
            // The page is as good as there since the world was asked for, so it holds no further press up.
            Some(News::LoadedAtOnce) => self.take_up_week(&Guard::default()),
            None => {}
        }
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
        if self.is_week_in_progress() {
            self.menus.open(menus::start_again(), cx.guard());
        } else {
            self.begin_new_week(cx);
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
