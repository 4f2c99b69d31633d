//! BOARD18 boxes as people really have them.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::Home;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const SESSION: &str = r#"{"gname": "Mine", "brdTls": []}"#;

fn picture(colour: [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 100, 100);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&colour.repeat(100 * 100))
        .unwrap();
    bytes
}

fn description(picture: &str) -> Vec<u8> {
    let grid = json!({"imgLoc": picture, "xStart": 0, "xStep": 50, "yStart": 0, "yStep": 87});
    json!({"bname": "Toy", "version": "1", "board": grid, "market": grid, "tray": []})
        .to_string()
        .into()
}

fn zipped(entries: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn plain_box(name: &str, colour: [u8; 3]) -> Vec<u8> {
    zipped(&[
        (&format!("{name}.json"), description("Map.png")),
        ("Map.png", picture(colour)),
    ])
}

impl Home {
    fn add_box(&self, zip: Vec<u8>) -> String {
        self.write("new.zip", zip);
        self.run("rails add-box new.zip --data-dir d", "").lines()[0]["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    fn colour_of_box(&self, id: &str) -> [u8; 3] {
        self.run(
            &format!("rails render - --box={id} out.png --data-dir d"),
            SESSION,
        )
        .lines();
        let (_, pixels) = crate::rails::on_white(&self.read("out.png").unwrap());
        pixels[0].map(|channel| channel as u8)
    }
}

#[test]
fn different_boxes_get_different_ids_and_the_same_box_keeps_its_own() {
    for (first, second) in [
        ("box", "box"),
        ("box", "BOX"),
        ("四国", "九州"),
        ("é1", "è1"),
    ] {
        let home = Home::new();
        let red = home.add_box(plain_box(first, RED));
        let blue = home.add_box(plain_box(second, BLUE));
        assert_eq!(home.add_box(plain_box(first, RED)), red);
        assert_eq!(home.add_box(plain_box(second, BLUE)), blue);
        assert_eq!(
            std::fs::read_dir(home.0.path().join("d/boxes"))
                .unwrap()
                .count(),
            2
        );

        std::fs::remove_dir_all(home.0.path().join("d/cache")).unwrap();
        assert_eq!(home.colour_of_box(&red), RED, "{red}");
        assert_eq!(home.colour_of_box(&blue), BLUE, "{blue}");
    }
}

#[test]
fn a_box_cannot_pass_for_the_built_in_one() {
    let home = Home::new();
    let id = home.add_box(plain_box("1889-tiledeck", RED));
    assert_ne!(id, "1889-tiledeck");
    assert_eq!(home.colour_of_box(&id), RED);
}

#[test]
fn a_box_copied_into_the_folder_does_not_take_the_id_of_one_in_use() {
    let home = Home::new();
    home.add_box(plain_box("box", RED));
    home.write("d/boxes/another.zip", plain_box("box", BLUE));
    assert_eq!(home.colour_of_box("box"), RED);

    let added = home
        .run("rails add-box d/boxes/another.zip --data-dir d", "")
        .lines();
    let blue = added[0]["id"].as_str().unwrap();
    assert_eq!(home.colour_of_box(blue), BLUE);
    std::fs::remove_file(home.0.path().join("d/boxes/board18-box.zip")).unwrap();
    assert_eq!(
        home.colour_of_box(blue),
        BLUE,
        "its tables must still find it"
    );
}

#[test]
fn a_table_finds_its_own_box_whoever_has_the_id_and_takes_no_other() {
    let home = Home::new();
    let other = String::from_utf8(description("Map.png"))
        .unwrap()
        .replace("Toy", "Other");
    let screen = || {
        home.run("play - --game rails --data-dir d", "wait 10; state")
            .lines()
            .remove(0)
    };
    home.add_box(plain_box("box", RED));
    home.run("rails import - --box box --data-dir d", SESSION)
        .lines();
    assert_eq!(screen()["screen"], "rails-table");

    home.write(
        "d/boxes/board18-box.zip",
        zipped(&[("box.json", other.into()), ("Map.png", picture(BLUE))]),
    );
    assert!(
        screen()["text"][2]
            .as_str()
            .unwrap()
            .contains("this is another box now")
    );

    let red = home.add_box(plain_box("box", RED));
    assert_eq!(screen()["game"]["box"], red);
}

#[test]
fn a_stray_json_is_no_second_box() {
    let in_place = (
        "board18-Toy-A/Toy-A.json",
        description("images/Toy-A/Map.png"),
    );
    let map = ("board18-Toy-A/Toy-A/Map.png", picture(RED));
    for stray in [
        "board18-Toy-A/Toy-A/Toy-A.json",
        "board18-Toy-A/old.json",
        "Toy-A.json",
    ] {
        let zip = zipped(&[
            (stray, description("Gone.png")),
            in_place.clone(),
            map.clone(),
        ]);
        assert_eq!(Home::new().add_box(zip), "Toy-A");
    }
    let home = Home::new();
    home.write(
        "two.zip",
        zipped(&[
            ("a.json", description("A.png")),
            ("b.json", description("B.png")),
        ]),
    );
    home.run("rails add-box two.zip", "")
        .assert_fails(1, "several boxes");
}

#[test]
fn an_accent_in_a_name_is_found_however_the_zip_spells_it() {
    let with_name = |name| zipped(&[("b.json", description("Marché.png")), (name, picture(RED))]);
    let mut code_page_437 = with_name("March_.png");
    for at in 0..code_page_437.len() {
        if code_page_437[at..].starts_with(b"March_") {
            code_page_437[at + 5] = 0x82;
        }
    }
    for zip in [
        with_name("Marche\u{301}.png"),
        with_name("MARCHÉ.PNG"),
        code_page_437,
    ] {
        let home = Home::new();
        let id = home.add_box(zip);
        assert_eq!(home.colour_of_box(&id), RED);
    }
}

#[test]
fn nothing_that_is_read_is_written_over() {
    let home = Home::new();
    home.write("s.json", SESSION);
    home.write("b.zip", plain_box("b", RED));
    home.write("Map.png", picture(RED));
    home.write("b.json", description("Map.png"));
    home.run("rails import s.json --box b.zip --data-dir d", "")
        .lines();
    home.run("play - --game rails --data-dir d", "wait 10")
        .lines();
    for (command, input) in [
        ("render s.json --box b.zip", "s.json"),
        ("render s.json --box b.zip", "b.zip"),
        ("render s.json --box b.json", "Map.png"),
        ("render s.json --box b", "d/boxes/board18-b.zip"),
        ("export", "d/saves/rails.json"),
    ] {
        let before = home.read(input).unwrap();
        home.run(&format!("rails {command} ./{input} --data-dir d"), "")
            .assert_fails(1, "will not write");
        assert_eq!(home.read(input).unwrap(), before);
    }
}
