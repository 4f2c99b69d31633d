use super::*;
use crate::console::testing::{Rig, WIDTHS};
use crate::games::quest::rules::{Puzzle, World};
use crate::grid::{Cell, Direction};

/// Plays by buttons alone. It knows the map, as a player soon does, and reads the rest from the screen.
struct Player {
    rig: Rig,
    world: World,
}

fn name(way: Direction) -> &'static str {
    ["up", "down", "left", "right"][way as usize]
}

impl Player {
    fn new(width: u32) -> Self {
        let mut rig = Rig::new::<Quest>(1, width);
        rig.assert_screen("quest-intro").press("b");
        Self {
            rig,
            world: formats::load(None).world,
        }
    }

    fn screen(&mut self) -> &'static str {
        self.rig.state().screen
    }

    fn get<T: serde::de::DeserializeOwned>(&mut self, pointer: &str) -> T {
        serde_json::from_value(self.rig.state().game.pointer(pointer).unwrap().clone()).unwrap()
    }

    fn need(&mut self, need: &str) -> i32 {
        self.get(&format!("/needs/{need}"))
    }

    /// Walks to an action, unless the day ends first.
    fn go(&mut self, room: &str, action: &str) -> &mut Self {
        for _ in 0..400 {
            let (here, cell, [x, y]): (String, Cell, [i32; 2]) =
                (self.get("/room"), self.get("/cell"), self.get("/position"));
            if self.screen() != "quest" {
                return self;
            }
            let via = match (here.as_str(), room) {
                ("living-room", "park") | ("park", _) => "garden",
                ("living-room", _) | ("garden", "park") => room,
                _ => "living-room",
            };
            let map = &self.world.rooms[self.world.room_named(&here).unwrap()];
            let is_at = |cell: Cell| {
                map.actions
                    .iter()
                    .any(|found| found.name == action && found.spot.covers(cell))
            };
            let is_goal = |cell: Cell| match here == room {
                true => {
                    is_at(cell)
                        || Direction::ALL
                            .iter()
                            .any(|&way| is_at(cell.step(way)) && !map.can_walk(cell.step(way)))
                }
                false => map.door_at(cell).is_some_and(|door| door.to == via),
            };
            let Some(way) = map.first_step(cell, is_goal) else {
                let turn = Direction::ALL
                    .into_iter()
                    .find(|&way| !is_at(cell) && is_at(cell.step(way)));
                turn.into_iter()
                    .for_each(|way| _ = self.rig.hold(name(way), 0));
                return self;
            };
            // As far as the way is straight, in one hold.
            let mut end = cell.step(way);
            while map.first_step(end, is_goal) == Some(way) {
                end = end.step(way);
            }
            let gap = map.center_of(end) - Point::new(x, y);
            let pixels = if way.delta().0 == 0 { gap.y } else { gap.x }.unsigned_abs();
            self.rig
                .hold(name(way), u64::from(pixels.saturating_sub(2)) * 25 / 3);
        }
        panic!("lost on the way to {action}");
    }

    fn act(&mut self, room: &str, action: &str) -> &mut Self {
        if self.go(room, action).screen() == "quest" {
            self.rig.press("a");
        }
        self.carry_on()
    }

    fn carry_on(&mut self) -> &mut Self {
        loop {
            match (self.screen(), self.get::<Option<Puzzle>>("/puzzle")) {
                ("quest-dialogue", _) => self.rig.press("a"),
                (_, Some(_)) if self.rig.shows("WOOF!") => self.rig.press("a"),
                (_, Some(Puzzle::Trace { lines, done })) => self
                    .rig
                    .press(name(Puzzle::steps(&lines).nth(done).unwrap())),
                (
                    _,
                    Some(Puzzle::Bits {
                        target,
                        value,
                        cursor,
                        ..
                    }),
                ) => self.rig.press(if (target ^ value) >> cursor & 1 == 1 {
                    "a"
                } else {
                    "right"
                }),
                _ => return self,
            };
        }
    }

    fn kitchen(&mut self) {
        for (need, below, action) in [
            ("dog_food", 60, "Fill bowl"),
            ("food", 55, "Cook"),
            ("energy", 60, "Coffee"),
        ] {
            if self.need(need) < below {
                self.act("kitchen", action);
            }
        }
    }

    fn study_until(&mut self, hour: i32) {
        while self.get::<i32>("/parts_due") > 0
            && self.get::<i32>("/minute") < hour * 60
            && self.need("energy") >= 16
            && self.screen() == "quest"
        {
            let action = if self.need("dog_play") < 45 {
                "Play tug"
            } else {
                "Study"
            };
            self.act("bedroom", action);
        }
    }

    fn walk_the_dog(&mut self) {
        self.kitchen();
        while self.need("dog_walk").min(self.need("dog_play")) < 85 && self.screen() == "quest" {
            self.act("park", "Throw ball").rig.wait(2000);
        }
    }

    fn planned_day(&mut self) {
        self.walk_the_dog();
        self.act("bathroom", "Shower").study_until(16);
        self.walk_the_dog();
        self.study_until(21);
        self.act("kitchen", "Fill bowl").act("bedroom", "Sleep");
    }
}

#[test]
fn the_bedroom_has_its_exact_layout_and_the_world_is_sound() {
    let loaded = formats::load(None);
    assert_eq!(formats::check(&loaded), []);
    let bedroom = &loaded.world.rooms[loaded.world.room_named("bedroom").unwrap()];
    let marks: String = bedroom
        .flags
        .iter()
        .map(|flags| ['#', 'A', '.', 'a'][2 * usize::from(flags.walk) + usize::from(flags.action)])
        .collect();
    let rows = ["############"; 4].concat()
        + "##AA#aa#aa####aa....aa####........####..........###.........###.......##"
        + &["############"; 2].concat();
    assert_eq!((marks, loaded.world.rooms.len()), (rows, 6));
}

#[test]
fn a_planned_week_reaches_the_best_ending() {
    let mut player = Player::new(240);
    for day in 1..=5 {
        player.planned_day();
        assert_eq!(player.screen(), "quest-summary", "day {day}");
        player.rig.press("a");
        player.carry_on();
    }
    assert_eq!(
        player.get::<String>("/ending"),
        "Top dog",
        "{:?}",
        player.rig.state().text
    );
    let best: i32 = player.get("/score");
    player.rig.assert_screen("quest-ending").press("a b");
    assert_eq!(
        (
            player.get::<i32>("/day"),
            player.rig.wait(1000).saved::<Quest>().best_scores[""]
        ),
        (1, best)
    );
}

#[test]
fn a_careless_week_reaches_the_worst_ending_through_begging_and_mess() {
    for width in WIDTHS {
        let mut player = Player::new(width);
        player.rig.wait(130_000).assert_screen("quest-neglect");
        assert!(
            ["begging", "barking"].contains(&player.get::<String>("/dog/mood").as_str())
                && player.get::<i32>("/messes") > 0
        );
        assert_eq!(
            player.rig.wait(120_000).state().screen,
            "quest",
            "a day is a little over four minutes"
        );
        player.rig.wait(10_000).assert_screen("quest-summary");
        for _ in 0..4 {
            player.rig.press("a");
            player.carry_on().rig.wait(260_000);
        }
        player.rig.press("a");
        assert_eq!(player.get::<String>("/ending"), "Dog's dinner");
    }
}

#[test]
fn homework_alone_or_the_dog_alone_is_not_enough() {
    let ending = |day: fn(&mut Player)| {
        let mut player = Player::new(240);
        for _ in 0..5 {
            day(&mut player);
            player.act("bedroom", "Sleep").rig.press("a");
            player.carry_on();
        }
        player.get::<String>("/ending")
    };
    let swot = |player: &mut Player| {
        player.act("kitchen", "Cook").act("kitchen", "Coffee");
        (0..6).for_each(|_| _ = player.act("bedroom", "Study"));
    };
    let friend = |player: &mut Player| {
        for _ in 0..3 {
            player.walk_the_dog();
            (0..2).for_each(|_| _ = player.act("living-room", "Nap"));
        }
        player.act("kitchen", "Fill bowl");
    };
    assert!(["All work", "Scraped by"].contains(&ending(swot).as_str()));
    assert_eq!(ending(friend), "Best friends");
}

#[test]
fn the_dog_follows_through_doors_fetches_sleeps_and_barks_at_homework() {
    let mut player = Player::new(240);
    player
        .act("kitchen", "Fill bowl")
        .go("garden", "Throw ball")
        .rig
        .wait(2000);
    assert!(
        player
            .get::<Cell>("/dog/cell")
            .steps_to(player.get("/cell"))
            <= 2
    );
    let mut moods = Vec::new();
    player.rig.press("a");
    for _ in 0..60 {
        moods.push(player.get::<String>("/dog/mood"));
        player.rig.wait(100);
    }
    moods.dedup();
    assert_eq!(moods, ["fetching", "returning", "sitting", "sleeping"]);

    player
        .act("kitchen", "Cook")
        .go("bedroom", "Study")
        .rig
        .wait(90_000)
        .press("a")
        .assert_screen("quest-trace");
    while !player.rig.shows("WOOF!") {
        let Puzzle::Trace { lines, done } = player.get("/puzzle") else {
            panic!()
        };
        player
            .rig
            .press(name(Puzzle::steps(&lines).nth(done).unwrap()));
    }
    player.rig.assert_screen("quest-bark");
}

#[test]
fn every_place_and_a_story_told_by_flags() {
    for width in WIDTHS {
        let mut player = Player::new(width);
        for (room, action) in [
            ("bedroom", "Sleep"),
            ("living-room", "Nap"),
            ("kitchen", "Cook"),
            ("garden", "Pull carrot"),
            ("park", "Feed ducks"),
        ] {
            player
                .go(room, action)
                .rig
                .wait(500)
                .assert_screen(&format!("quest-{room}"));
        }
        player
            .act("park", "Gardener")
            .go("bathroom", "Search")
            .rig
            .assert_screen("quest-bathroom");
        assert!(player.rig.press("a").shows("the gardener's key"));
        assert!(
            player
                .carry_on()
                .go("park", "Gardener")
                .rig
                .press("a")
                .shows("My key!")
        );
        player.carry_on().act("bedroom", "Sleep").rig.press("a");
        player
            .carry_on()
            .rig
            .press("b")
            .assert_screen("quest-planner")
            .press("b");

        let mut player = Player::new(width);
        player.planned_day();
        player.rig.press("a");
        player.carry_on().kitchen();
        player
            .act("bedroom", "Study")
            .act("bedroom", "Study")
            .rig
            .press("a right")
            .assert_screen("quest-bits");
        assert!(matches!(player.get("/puzzle"), Puzzle::Bits { .. }));
    }
}

#[test]
fn random_presses_clip_no_text_and_every_moment_survives_a_restart() {
    let (mut rig, mut rng) = (Rig::new::<Quest>(2, 240), crate::Rng::new(2));
    for press in 0..3000 {
        let button = rng
            .choose(&["a", "a", "b", "up", "down", "left", "right"])
            .unwrap();
        let state = rig.hold(button, rng.below(500).into()).state();
        if press % 150 == 0 && state.screen != "quest-worlds" {
            rig = rig.restart();
            assert_eq!(
                (rig.state().screen, rig.state().game),
                (state.screen, state.game)
            );
        }
    }
}

#[test]
fn an_edit_shows_within_a_second_and_a_broken_file_leaves_the_last_good_world() {
    let mut rig = Rig::new::<Quest>(1, 240);
    let folder = rig.data_dir.path().join("worlds/mine");
    std::fs::create_dir_all(&folder).unwrap();
    crate::gfx::pack::built_in("quest").for_each(|(path, bytes)| {
        std::fs::write(folder.join(path.file_name().unwrap()), bytes).unwrap()
    });
    let (path, position) = (folder.join("bedroom.tmx"), |rig: &mut Rig| {
        rig.state().game["position"].take()
    });
    let map = std::fs::read_to_string(&path).unwrap();

    rig.choose("Worlds")
        .assert_screen("quest-worlds")
        .press("down a b")
        .hold("up", 400);
    let stood = position(&mut rig);
    std::fs::write(&path, map.replace("name=\"Study\"", "name=\"Hack\"")).unwrap();
    assert!(rig.wait(500).shows("A Hack") && position(&mut rig) == stood);

    std::fs::write(&path, &map[..map.len() / 2]).unwrap();
    assert!(
        rig.wait(500)
            .assert_screen("quest-broken")
            .shows("bedroom.tmx: this is not whole XML")
            && rig.shows("A Hack")
    );
    assert_ne!(position(rig.press("down")), stood);

    // With the room gone, the week goes on from the start of what is left.
    std::fs::remove_file(&path).unwrap();
    assert_eq!(
        (
            rig.wait(500).state().game["room"].take(),
            rig.state().game["error"].take()
        ),
        (json!("bathroom"), Value::Null)
    );
    assert_eq!(
        rig.choose("Worlds").press("up a").state().screen,
        "quest-dialogue",
        "the built-in world has its own week"
    );
}

#[test]
fn the_help_fits() {
    let mut rig = Rig::new::<Quest>(1, 240);
    assert!(
        rig.choose("How to play")
            .press("a")
            .shows(&format!("2/{}", Quest::HELP.len() + 1))
    );
}

#[test]
fn a_new_game_is_asked_about_first() {
    let mut rig = Rig::new::<Quest>(0, 240);
    let minute = |rig: &mut Rig| rig.state().game["minute"].as_i64().unwrap();
    let start = minute(&mut rig);
    rig.press("b").wait(9000).choose("New game");
    assert!(minute(rig.press("b")) > start);
    assert_eq!(minute(rig.choose("New game").press("a")), start);
}

/// The built-in world, written to the data folder with one piece of its bedroom changed, and opened.
fn with_edited_bedroom(width: u32, old: &str, new: &str) -> Rig {
    let mut rig = Rig::new::<Quest>(1, width);
    let folder = rig.data_dir.path().join("worlds/mine");
    std::fs::create_dir_all(&folder).unwrap();
    for (path, bytes) in crate::gfx::pack::built_in("quest") {
        std::fs::write(folder.join(path.file_name().unwrap()), bytes).unwrap();
    }
    let map = std::fs::read_to_string(folder.join("bedroom.tmx")).unwrap();
    std::fs::write(folder.join("bedroom.tmx"), map.replacen(old, new, 1)).unwrap();
    rig.choose("Worlds").press("down a b");
    rig
}

#[test]
fn a_long_ending_is_read_page_by_page() {
    let say =
        "You walk home as the sun goes down, with the dog at your heels. ".repeat(4) + "THE END";
    let objects = format!(
        r#"<object name="Home" type="ending"><properties><property name="say" value="{say}"/></properties></object>
        <object type="action" width="240" height="240"><properties><property name="do" value="end"/></properties></object>
        <object "#
    );
    for width in WIDTHS {
        let mut rig = with_edited_bedroom(width, "<object ", &objects);
        rig.press("a").assert_screen("quest-long-ending");
        let mut pages = Vec::new();
        loop {
            pages.push(rig.state().text[1].clone());
            if !rig.shows("A Next") {
                break;
            }
            rig.press("a");
        }
        assert_eq!(pages.join(" "), say);
        assert_eq!(
            rig.press("a").state().screen,
            "quest-dialogue",
            "a new week begins"
        );
    }
}

#[test]
fn a_save_that_spells_its_room_with_a_separate_accent_still_finds_it() {
    let mut week = Week::new(&formats::load(None).world).unwrap();
    week.room = "cafe\u{301}".into();
    week.messes.push(("up/cafe\u{301}".into(), Cell::new(1, 1)));
    respell_rooms(&mut week);
    assert_eq!([week.room.as_str(), &week.messes[0].0], ["café", "up/café"]);
}
