mod effects;
mod exploring;
mod files;
mod limits;
mod looks;
mod meaning;
mod sample;

use std::io::{Cursor, Write};

use serde_json::json;

use crate::{Home, shared};

/// The width, and the pixels as RGBA.
fn pixels(png: &[u8]) -> (u32, Vec<u8>) {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut bytes).unwrap().width, bytes)
}

fn grey_png(side: u32, shade: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, side, side)
        .write_header()
        .unwrap()
        .write_image_data(&vec![shade; (side * side) as usize])
        .unwrap();
    bytes
}

fn zip(entries: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(
            name,
            zip::write::SimpleFileOptions::default()
                .compression_method(zip::CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Home {
    fn with_world() -> Self {
        let home = Self::new();
        home.run("quest new w", "").lines();
        home
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        let text = String::from_utf8(self.read(file).unwrap()).unwrap();
        assert!(text.contains(old), "{old}");
        self.write(file, text.replacen(old, new, 1));
    }
}

#[test]
fn a_new_world_is_sound_and_plays_as_a_folder_a_map_or_a_zip() {
    let home = Home::with_world();
    let files = std::fs::read_dir(home.0.path().join("w"))
        .unwrap()
        .map(Result::unwrap);
    home.write(
        "w.zip",
        zip(files.map(|file| {
            (
                format!("w/{}", file.file_name().display()),
                std::fs::read(file.path()).unwrap(),
            )
        })),
    );
    home.run("play - --game quest", "shot built-in.png").lines();
    for world in ["w", "w/kitchen.tmx", "w.zip", "."] {
        assert!(
            home.run(&format!("quest check {world}"), "")
                .stdout
                .contains("all is well. Rooms: 6")
        );
        home.run(
            &format!("play - --game quest --world {world}"),
            "shot own.png",
        )
        .lines();
        assert!(home.read("own.png") == home.read("built-in.png"), "{world}");
    }
    home.edit("w/park.tmx", "Jogger", "Runner");
    home.run("quest new w", "")
        .assert_fails(1, "park.tmx is there already");
}

#[test]
fn check_names_each_fault_with_its_file_and_place() {
    let faults = [
        (
            "bedroom.tmx",
            r#"type="start" x="100" y="120""#,
            r#"type="start" x="0" y="0""#,
            "bedroom.tmx: object 1 `start` at 0,0: the start is inside a wall",
        ),
        (
            "living-room.tmx",
            "kitchen.tmx",
            "kitchn.tmx",
            "living-room.tmx: object 2 `kitchen` at 11,7: this door leads nowhere",
        ),
        (
            "living-room.tmx",
            "kitchen.tmx",
            "garden.tmx",
            "kitchen.tmx: this room is unreachable",
        ),
        (
            "kitchen.tmx",
            r#"type="action" x="60" y="80""#,
            r#"type="action" x="60" y="20""#,
            "`Bake` at 3,1: this action is unreachable",
        ),
        (
            "kitchen.tmx",
            r#""minutes""#,
            r#""minuts""#,
            "`Bake` at 3,4: the property `minuts` is unknown. Is it `minutes`?",
        ),
        (
            "kitchen.tmx",
            r#"type="door""#,
            r#"type="dor""#,
            "the class `dor` is unknown. Is it `door`?",
        ),
        (
            "tiles.tsx",
            r#""walk""#,
            r#""wlak""#,
            "tiles.tsx: tile 0: the property `wlak` is unknown",
        ),
        (
            "tiles.tsx",
            "floor.png",
            "flor.png",
            "tiles.tsx: the image flor.png cannot be used: it is missing",
        ),
        (
            "park.tmx",
            r#"width="28""#,
            r#"width="99999""#,
            "park.tmx: a map's width is 99999, and the limit is 0 to 1024",
        ),
        (
            "bedroom.tmx",
            r#"value="homework""#,
            r#"value="fetch""#,
            "no action has `do` = homework",
        ),
        (
            "bedroom.tmx",
            r#"name="Binary""#,
            r#"name="Loops""#,
            "another assignment has this name",
        ),
        (
            "park.tmx",
            r#"name="Sit" type="action""#,
            r#"name="Sit""#,
            "`Sit` at 6,7: it has no class",
        ),
        (
            "park.tmx",
            "orthogonal",
            "hexagonal",
            "park.tmx: this map is hexagonal",
        ),
    ];
    for (file, old, new, expected) in faults {
        let home = Home::with_world();
        home.edit(&format!("w/{file}"), old, new);
        let output = home.run("quest check w", "");
        assert!(
            output.code == 1 && output.stdout.contains(expected),
            "{expected}\n{}",
            output.stdout
        );
    }
}

#[test]
fn a_zip_cannot_reach_outside_its_folder() {
    let home = Home::with_world();
    home.write("out.zip", zip([("../evil.tmx".into(), Vec::new())]));
    home.run("play - --game quest --world out.zip", "")
        .assert_fails(1, "reaches outside its folder");
    let map = String::from_utf8(home.read("w/garden.tmx").unwrap())
        .unwrap()
        .replace("tiles.tsx", "../w/tiles.tsx");
    home.write("peek.zip", zip([("garden.tmx".into(), map.into_bytes())]));
    home.run("play - --game quest --world peek.zip", "")
        .assert_fails(1, "tiles.tsx: it is missing");
}

#[test]
fn a_bare_json_map_is_walkable_where_it_has_tiles_and_starts_near_its_middle() {
    let home = Home::new();
    home.write("grey.png", grey_png(8, 99));
    let map = |cells: [u8; 5]| {
        let tileset = json!({ "firstgid": 1, "name": "t", "tilewidth": 8, "tileheight": 8, "image": "grey.png" });
        let layer =
            json!({ "type": "tilelayer", "name": "l", "width": 5.0, "height": 1, "data": cells });
        format!(
            "\u{feff}{}",
            json!({ "version": 1, "orientation": "orthogonal", "width": "5", "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [tileset], "layers": [layer] })
        )
    };
    home.write("m.tmj", map([1, 0, 0, 1, 1]));
    let states = home
        .run(
            "play - --game quest --world m.tmj",
            "state; hold left 900; state; hold right 900; state",
        )
        .lines();
    assert_eq!(
        states
            .iter()
            .map(|state| state["game"]["cell"][0].as_i64().unwrap())
            .collect::<Vec<_>>(),
        [3, 3, 4]
    );
    home.run("quest render m.tmj out.png", "").lines();
    let (width, rgba) = pixels(&home.read("out.png").unwrap());
    assert_eq!(
        (width, &rgba[28..36]),
        (40, &[99, 99, 99, 255, 0, 0, 0, 0][..])
    );

    home.write("m.tmj", map([0; 5]));
    home.run("play - --game quest --world m.tmj", "")
        .assert_fails(1, "this map has no tiles");
}

#[test]
fn a_tile_pack_repaints_any_game_and_a_wrong_size_is_named() {
    let home = Home::new();
    let shot = |game: &str| {
        let output = home.run(
            &format!("play - --data-dir d --game {game}"),
            "shot s.png; state",
        );
        (
            home.read("s.png").unwrap(),
            output.lines()[0]["text"].to_string(),
        )
    };
    let originals = ["mines", "island", "quest"].map(shot);
    home.run("tiles d/tiles", "").lines();
    for ((game, tile), original) in [
        ("mines", "covered"),
        ("island", "terrain_wool"),
        ("quest", "floor"),
    ]
    .into_iter()
    .zip(originals)
    {
        assert!(shot(game) == original);
        home.write(&format!("d/tiles/{game}/{tile}.png"), grey_png(20, 7));
        assert!(shot(game).0 != original.0, "{game}");
    }
    home.write("d/tiles/mines/flag.png", grey_png(16, 7));
    assert!(
        shot("mines")
            .1
            .contains("flag.png: it is 16×16, and must be 20×20")
    );
}

#[test]
#[ignore = "needs ../shared/tiled"]
fn real_maps_render_like_tileds_own_pictures_and_play() {
    let home = Home::new();
    let render = |map: &str| {
        home.run(&format!("quest render {map} out.png"), "").lines();
        pixels(&home.read("out.png").unwrap())
    };
    let mut played = 0;
    for folder in [
        "rs-tiled",
        "rs-tiled/folder",
        "tiled-examples",
        "tiled-examples/forest",
        "tiled-examples/sticker-knight",
    ] {
        let paths = std::fs::read_dir(shared(&format!("tiled/{folder}")))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| {
            path.extension()
                .is_some_and(|found| found == "tmx" || found == "tmj")
        }) {
            let map = path.to_str().unwrap();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let play = home.run(
                &format!("play - --game quest --world {map}"),
                "hold right 300; hold down 300; state",
            );
            match name {
                "hexagonal-mini" => play.assert_fails(1, "hexagonal"),
                "isometric_grass_and_water" => play.assert_fails(1, "isometric"),
                "sandbox" => play.assert_fails(1, "no tiles"),
                _ => {
                    assert_eq!(play.lines()[0]["screen"], "quest", "{map}");
                    let same_as = if name.starts_with("tiled_base64") && !name.ends_with("infinite")
                    {
                        path.with_file_name("tiled_csv.tmx")
                    } else {
                        path.with_extension("tmx")
                    };
                    let reference = std::fs::read(shared(&format!("tiled/reference/{name}.png")));
                    let (width, ours) = render(map);
                    let (wanted_width, theirs) = match reference {
                        Ok(png) => pixels(&png),
                        Err(_) => render(same_as.to_str().unwrap()),
                    };
                    let worst = ours
                        .iter()
                        .zip(&theirs)
                        .map(|(ours, theirs)| ours.abs_diff(*theirs))
                        .max();
                    assert!(
                        (width, ours.len()) == (wanted_width, theirs.len())
                            && worst <= Some(if name == "sewers" { 2 } else { 0 }),
                        "{map}: {worst:?}"
                    );
                    played += 1;
                }
            }
        }
    }
    assert_eq!(played, 19);
}
