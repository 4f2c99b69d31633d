use serde_json::json;

use crate::Home;

#[test]
fn state_gives_the_screen_its_text_and_the_game() {
    let states = Home::new().run("play -", "state; press a a; state").lines();
    assert_eq!(
        (&states[0]["screen"], &states[0]["game"]),
        (&json!("launcher"), &json!(null))
    );
    assert!(
        states[0]["text"]
            .as_array()
            .unwrap()
            .contains(&json!("Mines"))
    );
    assert_eq!(
        (&states[1]["screen"], &states[1]["game"]["status"]),
        (&json!("mines"), &json!("playing"))
    );
}

#[test]
fn a_seed_gives_the_same_pixels_and_another_seed_does_not() {
    let home = Home::new();
    let picture = |seed| {
        home.run(
            &format!("--seed {seed} play - --game mines"),
            "press a; shot s.png",
        )
        .lines();
        home.read("s.png").unwrap()
    };
    assert!(picture(1) == picture(1) && picture(1) != picture(2));
}

#[test]
fn a_wrong_line_is_reported_before_anything_runs() {
    let home = Home::new();
    home.write("walk.txt", "\u{feff}shot first.png\r\n\r\npress a jump\r\n");
    home.run("play walk.txt --gif out.gif", "")
        .assert_fails(1, "walk.txt, line 3: unknown button `jump`");
    assert_eq!((home.read("first.png"), home.read("out.gif")), (None, None));
    home.run("play nowhere.txt", "")
        .assert_fails(1, "cannot read nowhere.txt");
    home.run("play -", "\nshot no/such.png")
        .assert_fails(1, "line 2: cannot write no/such.png");
}

#[test]
fn wrong_usage_exits_with_2() {
    let home = Home::new();
    home.run("play - --game chess", "")
        .assert_fails(2, "The games are: mines, island");
    home.run("--seed many", "").assert_fails(2, "--seed");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_plain_command_names_play() {
    Home::new()
        .run("", "")
        .assert_fails(1, "`tiledeck play SCRIPT`");
}

#[test]
fn a_gif_has_a_picture_for_each_change_and_lasts_as_long_as_the_script() {
    let home = Home::new();
    home.run(
        "play - --game mines --gif out.gif",
        "wait 500; press right b; wait 1000",
    )
    .lines();
    let bytes = home.read("out.gif").unwrap();
    let pictures = gif::Decoder::new(bytes.as_slice()).unwrap().into_iter();
    assert_eq!(
        pictures
            .map(|picture| picture.unwrap().delay)
            .collect::<Vec<_>>(),
        [50, 16, 116]
    );
}

#[test]
fn play_keeps_nothing_unless_given_a_folder() {
    let home = Home::new();
    for (options, screen) in [("", "launcher"), ("--data-dir kept", "mines")] {
        home.run(&format!("play - --game mines {options}"), "press a")
            .lines();
        assert_eq!(
            home.run(&format!("play - {options}"), "state").lines()[0]["screen"],
            screen
        );
    }
}

#[test]
#[cfg(unix)]
fn a_second_console_on_one_folder_is_refused() {
    let home = Home::new();
    let first = std::fs::File::open(home.0.path()).unwrap();
    first.lock().unwrap();
    home.run("play - --data-dir .", "")
        .assert_fails(1, "another tiledeck is using");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_and_play_goes_on() {
    let home = Home::new();
    std::fs::create_dir(home.0.path().join("saves")).unwrap();
    std::os::unix::fs::symlink("/dev/full", home.0.path().join("saves/mines.json.tmp")).unwrap();
    let output = home.run(
        "play - --game mines --data-dir .",
        "press b; wait 2000; press right b; state",
    );
    let state = &output.lines()[0];
    assert!(
        state["text"]
            .as_array()
            .unwrap()
            .contains(&json!("Cannot save: the disk is full"))
    );
    assert_eq!(state["game"]["mines_left"], 13);
    assert!(output.stderr.contains("mines.json"));
}

#[test]
fn no_picture_is_written_over_what_the_script_reads() {
    let home = Home::new();
    home.write("walk.txt", "shot walk.txt");
    home.write("board.toml", home.run("boards gamepi20", "").stdout);
    home.run("play walk.txt", "")
        .assert_fails(1, "line 1: will not write walk.txt");
    home.run("play walk.txt --gif walk.txt", "")
        .assert_fails(1, "will not write walk.txt");
    home.run("play - --board board.toml", "shot board.toml")
        .assert_fails(1, "will not write");
    home.run("quest new w", "").lines();
    home.run("play - --world w", "shot w/tiles.tsx")
        .assert_fails(1, "will not write");
    for _ in 0..2 {
        home.run("play - --world w", "shot w/preview.png").lines();
    }
    assert_eq!(home.read("walk.txt").unwrap(), b"shot walk.txt");
}

#[test]
fn help_lists_own_options_first_and_only_the_shared_ones_in_use() {
    let home = Home::new();
    let options = |command: &str| -> Vec<String> {
        let help = home.run(&format!("{command} --help"), "").stdout;
        let listed = help
            .lines()
            .filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
        listed.map(str::to_owned).collect()
    };
    assert_eq!(
        options("rails import"),
        ["box", "seats", "lenient", "seed", "data-dir"]
    );
    assert_eq!(options("island selfplay"), ["players", "games", "seed"]);
    assert_eq!(
        options("play"),
        ["gif", "wav", "board", "game", "world", "seed", "data-dir"]
    );
    assert_eq!(options("quest check"), [""; 0]);
    assert_eq!(
        home.run("--seed 1 boards --game mines --data-dir d", "")
            .code,
        0,
        "all are still accepted"
    );
}

#[test]
fn every_subcommand_has_its_help() {
    let home = Home::new();
    home.run("manual pages", "").lines();
    assert!(
        std::fs::read_dir(home.0.path().join("pages"))
            .unwrap()
            .count()
            > 25
    );
}

#[test]
fn about_gives_the_version_the_board_and_all_of_a_long_data_folder() {
    let folder = "long".repeat(40);
    let script = "press menu up a; state; press right; state; press right; state";
    let command = format!("play - --board gamepi20 --data-dir {folder}");
    let states = Home::new().run(&command, script).lines();
    let mut pages: Vec<&str> = states
        .iter()
        .map(|state| state["text"][2].as_str().unwrap())
        .collect();
    pages.dedup();
    let text = pages.concat();
    for part in [env!("CARGO_PKG_VERSION"), "gamepi20", &folder] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}
