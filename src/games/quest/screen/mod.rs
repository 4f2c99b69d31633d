//! Quest on the console: choosing a world, keeping it up to date with its files, and showing the week in it.

mod homework;
mod hud;
mod playing;
mod stage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::playing::{Moment, Playing};
use self::stage::Stage;
use super::formats::{self, Loaded, Stamp};
use super::rules::{Need, Week};
use crate::console::{Importer, Thinking};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Point, Style, palette};
use crate::{Context, Game, Input, Page};

/// How often a world's files are looked at, in ticks.
const WATCH_EVERY: u32 = 20;

/// Two large worlds would not fit in memory together.
static ONE_LOAD_AT_A_TIME: Mutex<()> = Mutex::new(());

#[derive(Default, Serialize, Deserialize)]
pub struct Quest {
    /// The path of the world being played. The built-in one's is empty.
    current: String,
    weeks: BTreeMap<String, Playing>,
    best_scores: BTreeMap<String, i32>,
    #[serde(skip)]
    live: Live,
}

#[derive(Default)]
struct Live {
    /// The last good version of the world.
    stage: Option<Stage>,
    loading: Option<Thinking<Stage>>,
    error: Option<String>,
    stamp: Stamp,
    since_watch: u32,
    chooser: Option<(Vec<String>, Menu)>,
    /// *New game* has been chosen, and not yet confirmed.
    is_asking: bool,
}

impl Quest {
    fn open(&mut self, world: String, cx: &mut Context) {
        (self.current, self.live) = (world, Live::default());
        if self.current.is_empty() {
            self.adopt(Stage::new(formats::load(None)))
        } else {
            self.reload(cx)
        }
    }

    fn reload(&mut self, cx: &mut Context) {
        let path = (!self.current.is_empty()).then(|| PathBuf::from(&self.current));
        self.live
            .stage
            .take_if(|stage| stage.loaded.is_too_large_to_hold_twice);
        self.live.loading = Some(Thinking::start(cx, move |cancel| {
            let _turn = ONE_LOAD_AT_A_TIME.lock();
            let loaded = if cancel.is_cancelled() {
                Loaded::default()
            } else {
                formats::load(path.as_deref())
            };
            // Nobody will take it, so it must not hold memory while the next one loads.
            Stage::new(if cancel.is_cancelled() {
                Loaded::default()
            } else {
                loaded
            })
        }));
    }

    fn adopt(&mut self, stage: Stage) {
        self.live.stamp = stage.loaded.stamp.clone();
        self.live.error = stage
            .loaded
            .errors
            .first()
            .map(|problem| format!("{:.200}", problem.brief()));
        if self.live.error.is_none() {
            let world = &stage.loaded.world;
            if let Some(mut playing) = self
                .weeks
                .remove(&self.current)
                .or_else(|| Playing::new(world))
            {
                respell_rooms(&mut playing.week);
                playing.room = playing.week.fit_into(world);
                self.weeks.insert(self.current.clone(), playing);
            }
            self.live.stage = Some(stage);
        }
    }

    fn playing(&self) -> Option<(&Stage, &Playing)> {
        self.live
            .stage
            .as_ref()
            .zip(self.weeks.get(&self.current))
            .filter(|_| self.live.chooser.is_none())
    }

    fn start_afresh(&mut self, cx: &mut Context) {
        if let Some(fresh) = self
            .live
            .stage
            .as_ref()
            .and_then(|stage| Playing::new(&stage.loaded.world))
        {
            self.weeks.insert(self.current.clone(), fresh);
            cx.save_soon();
        }
    }

    fn choose_world(&mut self, cx: &Context) {
        self.live.is_asking = false;
        let mut worlds = vec![String::new()];
        let found = formats::worlds_in(cx.data_dir())
            .into_iter()
            .map(|path| path.to_string_lossy().into_owned());
        for world in found.chain(
            self.weeks
                .keys()
                .filter(|world| Path::new(world).exists())
                .cloned(),
        ) {
            if !worlds.contains(&world) {
                worlds.push(world);
            }
        }
        let menu = Menu::at(
            worlds
                .iter()
                .position(|world| *world == self.current)
                .unwrap_or(0),
        );
        self.live.chooser = Some((worlds, menu));
    }

    fn draw_playing(&self, frame: &mut Frame, stage: &Stage, playing: &Playing) {
        let (world, week) = (&stage.loaded.world, &playing.week);
        let (story, has_clock) = (&world.story, world.story.last_day().is_some());
        match &playing.moment {
            Moment::Planner => return hud::planner(frame, week, story),
            Moment::Report(report) => return hud::report(frame, report),
            Moment::Ending => {
                let best = self.best_scores.get(&self.current).copied().unwrap_or(0);
                return hud::ending(frame, week, story, playing.ending_page, best);
            }
            Moment::Homework(homework) => homework::draw(frame, homework),
            Moment::Walking => {
                stage.draw(frame, playing);
                let in_reach = playing.in_reach(world);
                let label = crate::gfx::Label::of(format_args!(
                    "{:.15}",
                    in_reach.as_ref().map_or("", |thing| thing.label())
                ));
                widgets::hint_bar(frame, &label, if has_clock { "Planner" } else { "Worlds" });
            }
            Moment::Talking(pages) => {
                stage.draw(frame, playing);
                widgets::caption(
                    frame,
                    pages.last().map_or("", String::as_str),
                    palette::CREAM,
                );
                widgets::hint_bar(frame, if pages.len() > 1 { "Next" } else { "OK" }, "Close");
            }
            Moment::Bedtime => {
                stage.draw(frame, playing);
                widgets::dialog(frame, "Bed already?", "That ends the day.");
                widgets::hint_bar(frame, "Sleep", "Not yet");
            }
        }
        if has_clock {
            hud::top_bar(frame, week, story)
        } else {
            widgets::title_bar(
                frame,
                format_args!("{:.27}", world.rooms[playing.room].title),
                "",
            )
        }
    }
}

fn respell_rooms(week: &mut Week) {
    for room in week
        .messes
        .iter_mut()
        .map(|(room, _)| room)
        .chain([&mut week.room])
    {
        *room = formats::respelt(room);
    }
}

impl Game for Quest {
    const NAME: &str = "quest";
    const TITLE: &str = "Quest";
    const TAGLINE: &str = "Homework and a dog";
    const ICON: &[u8] = include_bytes!("../../../../assets/quest/icon.png");
    const HELP: &[Page] = &[
        Page::new(
            "The week",
            "Hand in your homework on time, and keep the dog happy, for five days.\n\nWalk up to a thing and the bottom line says what A does. B is your planner.",
        ),
        Page::new(
            "Needs",
            "The meters run down all day. Tired or hungry, you cannot study. The park is best for walks.",
        )
        .with_picture(|frame, area| {
            for need in Need::ALL {
                let x = frame.width() * (2 * need as i32 + 1) / 10;
                frame.tile_scaled(hud::icon(need), Point::new(x - 20, area.top_left.y + 2), 2);
                let name = ["Rest", "Eat", "Feed", "Walk", "Play"][need as usize];
                frame.text(name, Point::new(x, area.top_left.y + 46), Style::small(palette::MIST).centered());
            }
        }),
        Page::new(
            "The dog",
            "A dog that wants something begs, barks at your homework and keeps you awake.\n\nLeft longer, it makes a mess.",
        ),
    ];

    fn new(cx: &mut Context) -> Self {
        let mut quest = Self::default();
        quest.loaded(cx);
        quest
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.open(self.current.clone(), cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if self.live.is_asking {
            self.live.is_asking = matches!(input, Input::Move(_));
            if input == Input::A {
                self.start_afresh(cx);
            }
            return;
        }
        if let Some((worlds, menu)) = &mut self.live.chooser {
            match input {
                Input::Move(direction) => menu.step(direction, worlds.len()),
                Input::A => {
                    let world = worlds[menu.selected()].clone();
                    self.receive(world, cx);
                }
                Input::B => self.live.chooser = None,
            }
            return;
        }
        let Some((stage, playing)) = self
            .live
            .stage
            .as_ref()
            .zip(self.weeks.get_mut(&self.current))
        else {
            if !matches!(input, Input::Move(_)) && self.live.error.is_some() {
                self.choose_world(cx);
            }
            return;
        };
        let world = &stage.loaded.world;
        let ending_pages = || hud::ending_pages(&playing.week, &world.story).len();
        match (&playing.moment, input) {
            (Moment::Ending, Input::A) if playing.ending_page + 1 < ending_pages() => {
                playing.ending_page += 1
            }
            (Moment::Ending, Input::A) => self.start_afresh(cx),
            (Moment::Ending, Input::B) => self.choose_world(cx),
            (Moment::Walking, Input::B) if world.story.last_day().is_none() => {
                self.choose_world(cx)
            }
            _ => {
                playing.press(input, world, cx);
                if let Moment::Ending = playing.moment {
                    let (score, best) = (
                        playing.week.score(&world.story),
                        self.best_scores.entry(self.current.clone()),
                    );
                    best.and_modify(|best| *best = score.max(*best))
                        .or_insert(score);
                }
            }
        }
    }

    fn next_tick(&self) -> Option<u32> {
        match self.playing() {
            Some((
                stage,
                playing @ Playing {
                    moment: Moment::Walking,
                    ..
                },
            )) => Some(playing.next_tick(&stage.loaded.world)),
            // The built-in world has no files to watch.
            _ if self.current.is_empty() && self.live.loading.is_none() => None,
            _ => Some(
                self.live
                    .loading
                    .as_ref()
                    .map_or(WATCH_EVERY, Thinking::next_tick),
            ),
        }
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        if let Some((stage, playing)) = self
            .live
            .stage
            .as_ref()
            .zip(self.weeks.get_mut(&self.current))
            && matches!(
                (&playing.moment, &self.live.chooser),
                (Moment::Walking, None)
            )
            && !self.live.is_asking
        {
            (0..elapsed).for_each(|_| playing.tick(&stage.loaded.world, cx));
        }
        self.live.since_watch += elapsed;
        if let Some(loading) = &mut self.live.loading {
            loading.tick(elapsed);
        } else if self.live.since_watch >= WATCH_EVERY {
            self.live.since_watch = 0;
            if self.live.stamp.is_stale() {
                self.reload(cx);
            }
        }
    }

    fn job_done(&mut self, _: &mut Context) {
        if let Some(stage) = self.live.loading.as_mut().and_then(Thinking::take) {
            self.live.loading = None;
            self.adopt(stage);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        if self.live.is_asking {
            widgets::page(frame, "New game", "");
            widgets::dialog(
                frame,
                "Start again?",
                "What you have done in this world so far is lost.",
            );
            return widgets::hint_bar(frame, "Start", "Back");
        }
        if let Some((worlds, menu)) = &self.live.chooser {
            let area = widgets::page(frame, "Worlds", "");
            let row = |world: &String| {
                Row::new(format_args!(
                    "{:.26}",
                    Path::new(world)
                        .file_name()
                        .map_or("A week with Biscuit".into(), |name| name.to_string_lossy())
                ))
            };
            menu.draw(frame, area, worlds.iter().map(row));
            return widgets::hint_bar(frame, "Play", "Back");
        }
        match (self.playing(), &self.live.loading) {
            (Some((stage, playing)), _) => self.draw_playing(frame, stage, playing),
            (None, Some(loading)) => loading.draw(frame, "Loading the world"),
            (None, None) => {
                widgets::page(frame, "Cannot open this world", "");
                widgets::hint_bar(frame, "Worlds", "");
            }
        }
        self.live
            .error
            .iter()
            .for_each(|error| _ = widgets::caption(frame, error, palette::RED));
    }

    fn new_game(&mut self, _: &mut Context) {
        (self.live.chooser, self.live.is_asking) = (None, self.live.stage.is_some());
    }

    fn pause_items(&self) -> Vec<&'static str> {
        vec!["Worlds"]
    }

    fn pause_item(&mut self, _: &str, cx: &mut Context) {
        self.choose_world(cx);
    }

    fn screen_name(&self) -> &'static str {
        match self.playing().map(|(_, playing)| &playing.moment) {
            _ if self.live.is_asking => "quest-setup",
            None if self.live.chooser.is_some() => "quest-worlds",
            None => "quest-error",
            Some(Moment::Walking) => "quest",
            Some(Moment::Talking(_) | Moment::Bedtime) => "quest-dialogue",
            Some(Moment::Planner) => "quest-planner",
            Some(Moment::Homework(_)) => "quest-homework",
            Some(Moment::Report(_)) => "quest-summary",
            Some(Moment::Ending) => "quest-ending",
        }
    }

    fn summary(&self) -> Value {
        let Some((
            stage,
            Playing {
                week, room, moment, ..
            },
        )) = self.playing()
        else {
            return json!({ "error": self.live.error });
        };
        let (story, room) = (&stage.loaded.world.story, &stage.loaded.world.rooms[*room]);
        json!({
            "room": room.name,
            "position": [week.student.at().x, week.student.at().y],
            "cell": week.student.cell(room),
            "day": week.day,
            "minute": week.minute,
            "needs": Need::ALL.map(|need| (need.name().to_owned(), json!(week.level(need)))).into_iter().collect::<serde_json::Map<_, _>>(),
            "dog": story.dog.as_ref().map(|_| json!({ "cell": week.dog.body.cell(room), "mood": week.dog.mood })),
            "messes": week.messes.len(),
            "parts_due": week.open_work(story).iter().map(|work| work.parts - week.parts_done(work)).sum::<i32>(),
            "puzzle": if let Moment::Homework(homework) = moment { Some(&homework.puzzle) } else { None },
            "ending": week.ending(story).filter(|_| matches!(moment, Moment::Ending)).map(|ending| &ending.name),
            "score": week.score(story),
            "error": self.live.error,
        })
    }
}

impl Importer for Quest {
    /// The path of a world.
    type Parcel = String;

    fn receive(&mut self, world: String, cx: &mut Context) {
        self.open(world, cx);
        cx.save_soon();
    }
}
