//! `new`, `pack` and `add`

use serde_json::json;

use crate::{Home, zip_of};

const TILE: &[u8] = include_bytes!("../../templates/sokoban/crate.png");
const OTHER_TILE: &[u8] = include_bytes!("../../templates/sokoban/wall.png");

#[test]
fn a_new_game_runs_at_once_and_is_the_same_after_being_shared() {
    let home = Home::new();
    for from in ["", "--from Sokoban", "--from hex"] {
        let name = format!("game-{}", from.len());
        home.run(&format!("new {name} {from} --data-dir mine"), "")
            .lines();
        home.run(&format!("pack {name} any.zip --data-dir mine"), "")
            .lines();
        let added = home.run("add any.zip --data-dir yours", "").lines();
        assert_eq!(added, [json!({ "kind": "game", "name": name })]);
        let [mine, yours] = ["mine", "yours"].map(|folder| {
            let script = format!("press down left; shot {folder}.png; state");
            home.run(
                &format!("play - --game {name} --data-dir {folder}"),
                &script,
            )
            .lines()
        });
        assert!(mine == yours && mine[0]["screen"] == name && mine[0]["game"]["error"].is_null());
        assert_eq!(home.read("mine.png"), home.read("yours.png"));
    }
    let launcher = home
        .run("play - --data-dir yours", "press menu up up a; state")
        .lines();
    assert!(
        launcher[0]["text"]
            .as_array()
            .unwrap()
            .contains(&json!("4 in a line, never 3"))
    );
}

#[test]
fn names_that_are_taken_or_could_escape_are_refused() {
    let home = Home::new();
    home.run("new cats --data-dir data", "").lines();
    for (name, message) in [
        ("CATS", "already"),
        ("mines", "built-in"),
        ("../cats", "cannot be a game's name"),
    ] {
        home.run(&format!("new {name} --data-dir data"), "")
            .assert_fails(1, message);
    }
    home.run("new dogs --from tetris --data-dir data", "")
        .assert_fails(2, "sokoban");
    home.run("pack dogs out.zip --data-dir data", "")
        .assert_fails(1, "no game `dogs`");
    home.run("pack cats data/games/cats/main.lua --data-dir data", "")
        .assert_fails(1, "will not write");

    home.write(
        "bad.zip",
        zip_of(&[("x/main.lua", b""), ("x/../../out.png", TILE)]),
    );
    home.run("add bad.zip --data-dir data", "")
        .assert_fails(1, "reaches outside");
    home.write("big.zip", zip_of(&[("main.lua", &vec![b' '; 20 << 20])]));
    home.run("add big.zip --data-dir data", "")
        .assert_fails(1, "16 MB");
    home.write("what.zip", zip_of(&[("notes.txt", b"")]));
    home.run("add what.zip --data-dir data", "")
        .assert_fails(1, "what.zip: it holds no game");
    assert_eq!(
        std::fs::read_dir(home.0.path().join("data/games"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn a_game_can_be_added_under_another_name_and_bad_syntax_is_told() {
    let home = Home::new();
    home.write("broken.lua", "\nfunction draw(");
    let added = home.run("add broken.lua --name mended --data-dir data", "");
    assert!(added.lines()[0]["name"] == "mended" && added.stderr.contains("main.lua:2: "));
}

#[cfg(unix)]
#[test]
fn a_link_in_a_games_folder_is_not_packed() {
    let home = Home::new();
    home.run("new cats --data-dir data", "").lines();
    home.write("private.txt", "private");
    std::os::unix::fs::symlink(
        home.0.path().join("private.txt"),
        home.0.path().join("data/games/cats/notes.txt"),
    )
    .unwrap();
    home.run("pack cats out.zip --data-dir data", "").lines();
    home.run("add out.zip --data-dir other", "").lines();
    assert!(
        home.read("other/games/cats/main.lua").is_some()
            && home.read("other/games/cats/notes.txt").is_none()
    );
}

#[test]
fn nothing_is_replaced_unasked_and_what_is_replaced_is_kept() {
    let home = Home::new();
    home.run("quest new --starter glade", "").lines();
    let map = home.read("glade/garden.tmx").unwrap();
    let editions = |edition: u8, tile: &[u8]| {
        home.write(
            "My Game.zip",
            zip_of(&[
                ("main.lua", &[b'-', b'-', edition]),
                ("__MACOSX/main.lua", b""),
            ]),
        );
        home.write("paint.zip", zip_of(&[("pack/Mines/flag.png", tile)]));
        home.write(
            "glade/garden.tmx",
            [&map[..], &vec![b' '; edition.into()]].concat(),
        );
    };
    let homes = [
        "games/my-game/main.lua",
        "tiles/mines/flag.png",
        "worlds/glade/garden.tmx",
    ];
    let add = |file: &str, flag: &str| {
        std::process::Command::new(crate::TILEDECK)
            .args(
                ["add", file, "--data-dir", "data"]
                    .into_iter()
                    .chain(flag.split_whitespace()),
            )
            .current_dir(home.0.path())
            .output()
            .unwrap()
    };
    for (file, path) in ["My Game.zip", "paint.zip", "glade"].into_iter().zip(homes) {
        let installed = || home.read(&format!("data/{path}")).unwrap();
        editions(b'1', TILE);
        assert!(add(file, "").status.success(), "{file}");
        let first = installed();
        editions(b'2', OTHER_TILE);
        assert!(
            String::from_utf8_lossy(&add(file, "").stderr).contains("--replace")
                && installed() == first
        );
        assert!(add(file, "--replace").status.success() && installed() != first);
        let mut lots = std::fs::read_dir(home.0.path().join("data/trash"))
            .unwrap()
            .flatten();
        assert!(
            lots.any(|lot| std::fs::read(lot.path().join(path)).is_ok_and(|kept| kept == first))
        );
    }
}

#[test]
fn a_box_is_added_and_a_broken_world_or_tile_is_not() {
    let home = Home::new();
    home.run("rails export --box-zip own.zip", "").lines();
    assert_eq!(
        home.run("add own.zip --data-dir data", "").lines()[0]["kind"],
        "box"
    );
    home.write("world.zip", zip_of(&[("a.tmx", b"<map")]));
    home.run("add world.zip --data-dir data", "")
        .assert_fails(1, "a.tmx");
    home.write(
        "paint.zip",
        zip_of(&[("mines/flag.png", TILE), ("mines/flog.png", TILE)]),
    );
    home.run("add paint.zip --data-dir data", "")
        .assert_fails(1, "flog.png: no tile has this name");
    assert!(
        !home.0.path().join("data/worlds").exists() && !home.0.path().join("data/tiles").exists()
    );
}

#[test]
fn a_folder_that_cannot_be_a_game_is_not_left_out_silently() {
    let home = Home::new();
    for name in ["My Game", "mines"] {
        std::fs::create_dir_all(home.0.path().join("data/games").join(name)).unwrap();
        home.write(&format!("data/games/{name}/main.lua"), "");
    }
    let warnings = home.run("play - --data-dir data", "").stderr;
    assert!(
        warnings.contains("`My Game` cannot be")
            && warnings.contains("`mines` is the name of a built-in")
    );
}
