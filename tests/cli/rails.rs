use serde_json::{Value, json};

use crate::{Home, read_json, shared};

fn session() -> Value {
    json!({
        "note": {"kept": [1, 2.5]},
        "gname": "Mine",
        "boxID": 7,
        "brdTls": [{"sheetNumber": 0, "tileNumber": 3, "xCoord": 4, "yCoord": 4, "rotate": 1, "by": "me"}],
        "brdTks": [{"sheetNumber": 3, "tokenNumber": 2, "xCoord": 855.4444580078125, "yCoord": 200, "flip": true}],
        "mktTks": [],
        "trayCounts": [],
    })
}

/// Its width, and its pixels as they look on white.
pub fn on_white(png: &[u8]) -> (usize, Vec<[i32; 3]>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let blend = |pixel: &[u8]| {
        [0, 1, 2].map(|channel| 255 - (255 - i32::from(pixel[channel])) * i32::from(pixel[3]) / 255)
    };
    (width, bytes.chunks(4).map(blend).collect())
}

#[test]
fn a_session_comes_back_as_it_went_in() {
    let home = Home::new();
    let export = || home.run("rails export --data-dir d", "").stdout;
    let as_saved_on_windows = format!("\u{feff}{:#}\r\n", session());
    home.run("rails import - --data-dir d", &as_saved_on_windows)
        .lines();
    assert_eq!(export().trim(), session().to_string());

    let played = home.run("play - --game rails --data-dir d", "press down; state");
    assert_eq!(played.lines()[0]["game"]["tiles"], 1);
    assert_eq!(export().trim(), session().to_string());
}

#[test]
fn a_bad_session_names_its_entry_and_leaves_the_table_alone() {
    let home = Home::new();
    home.run("rails import -", &session().to_string()).lines();
    let mut bad = session();
    bad["brdTls"][0]["tileNumber"] = json!(99);
    home.run("rails import - --box 1889-tiledeck", &bad.to_string())
        .assert_fails(1, "brdTls[0]: the box 1889-tiledeck has no tile 99");
    home.run("rails import -", &bad.to_string())
        .assert_fails(1, "no box here fits");
    home.run("rails import -", "{\"gname\":\n}")
        .assert_fails(1, "line 2");
    assert_eq!(home.run("rails export", "").lines(), [session()]);
}

#[test]
fn imports_stop_before_the_save_is_too_large_to_open() {
    let home = Home::new();
    let with_notes =
        |notes: Value| json!({"gname": "Big", "brdTls": [], "notes": notes}).to_string();
    let import = |session: &str| home.run("rails import - --data-dir d", session);
    import(&with_notes(json!("x".repeat(9 << 20))))
        .assert_fails(1, "too large for a save of Rails");
    import(&with_notes(json!(vec![0; 200_000]))).assert_fails(1, "more than 200000 values");
    import(&with_notes(json!(vec![0; 1_500_000]))).assert_fails(1, "too many values");

    let large = with_notes(json!(vec![0; 190_000]));
    import(&large).lines();
    home.run("play - --game rails --data-dir d", "wait 10")
        .lines();
    import(&large).lines();
    import(&large).assert_fails(1, "has no room for it");
    let state = home
        .run("play - --game rails --data-dir d", "state")
        .lines();
    assert_eq!(state[0]["game"]["table"], "Big 2");
}

#[test]
fn the_built_in_box_draws_the_same_from_its_zip() {
    let home = Home::new();
    home.write("s.json", session().to_string());
    for command in [
        "export --box-zip own.zip",
        "render s.json --box own.zip a.png",
        "render s.json --box 1889-tiledeck b.png",
    ] {
        home.run(&format!("rails {command}"), "").lines();
    }
    assert!(on_white(&home.read("a.png").unwrap()) == on_white(&home.read("b.png").unwrap()));
}

#[test]
fn a_box_cannot_name_a_picture_outside_itself() {
    let home = Home::new();
    home.run("play - --game mines", "shot outside.png").lines();
    std::fs::create_dir(home.0.path().join("box")).unwrap();
    let grid =
        json!({"imgLoc": "../outside.png", "xStart": 0, "xStep": 50, "yStart": 0, "yStep": 87});
    home.write(
        "box/x.json",
        json!({"bname": "x", "version": "1", "board": grid, "market": grid, "tray": []})
            .to_string(),
    );
    home.run("rails add-box box", "")
        .assert_fails(1, "outside.png");
}

fn real_box(id: &str) -> String {
    shared(&format!("rails/boxes/board18-{id}.zip"))
}

fn real_session(id: &str) -> String {
    shared(&format!("rails/sessions/produced/{id}.json"))
}

#[test]
#[ignore = "needs ../shared/rails"]
fn real_sessions_find_their_boxes_and_come_back_whole() {
    let home = Home::new();
    for id in ["1830-REP02", "1862EA-OBH01"] {
        let session = real_session(id);
        home.run(&format!("rails add-box {}", real_box(id)), "")
            .lines();
        home.run(&format!("rails import {session}"), "").lines();
        assert_eq!(home.run("rails export", "").lines(), [read_json(&session)]);
    }
}

fn render(id: &str, is_market: bool) -> Vec<u8> {
    let home = Home::new();
    let session = real_session(id);
    let zip = real_box(id);
    let flag = if is_market { "--market" } else { "" };
    let command = format!("rails render {session} --box {zip} {flag} out.png");
    home.run(&command, "").lines();
    home.read("out.png").unwrap()
}

#[test]
#[ignore = "needs ../shared/rails"]
fn real_sessions_draw_as_board18_does() {
    let pictures = [
        ("1830-REP02", "board.x470-y420", 470, 420),
        ("1830-REP02", "market.x380-y0", 380, 0),
        ("1862EA-OBH01", "board", 0, 0),
        ("1862EA-OBH01", "market", 0, 0),
        ("1889-MKR01", "board", 0, 0),
        ("1889-MKR01", "market", 0, 0),
    ];
    for (id, name, left, top) in pictures {
        let (our_width, ours) = on_white(&render(id, name.starts_with("market")));
        let reference = shared(&format!("rails/sessions/produced/{id}.{name}.png"));
        let (width, theirs) = on_white(&std::fs::read(reference).unwrap());
        for (index, pixel) in theirs.iter().enumerate() {
            let our = ours[(top + index / width) * our_width + left + index % width];
            assert!(
                (0..3).all(|channel| (our[channel] - pixel[channel]).abs() <= 3),
                "{id} {name} at {index}"
            );
        }
    }
}
