//! Objects and tiles mean what their maker sees in Tiled, and `check` tells of the rest.

use serde_json::json;

use super::sample::*;

#[test]
fn an_object_takes_what_it_lacks_from_its_template_and_then_its_tile() {
    let home = with_layers(&objects(
        (3, 2),
        r#"<object template="sign.tx" type="" x="60" y="80"/>"#,
    ));
    home.write(
        "t.tsx",
        r#"<tileset tilewidth="20" tileheight="20"><image source="t.png"/><tile id="1" class="character"><properties>
        <property name="say" value="From the tile"/><property name="label" value="Read"/><property name="weight" value="9"/>
        </properties></tile></tileset>"#,
    );
    home.write(
        "sign.tx",
        r#"<template><tileset firstgid="1" source="t.tsx"/><object gid="2"></object></template>"#,
    );
    assert!(home.words("m.tmx", "hold down 900").contains("A Read"));
    assert!(home.words("m.tmx", "press a").contains("From the tile"));
    assert_eq!(
        home.run("quest check m.tmx", "").code,
        0,
        "a tile may have other programs' properties"
    );

    home.edit(
        "sign.tx",
        "</object>",
        &(property("say", "From the template") + "</object>"),
    );
    assert!(home.words("m.tmx", "press a").contains("From the template"));
    home.edit(
        "m.tmx",
        r#"y="80"/>"#,
        &format!(r#"y="80">{}</object>"#, property("Say", "Its own")),
    );
    assert!(home.words("m.tmx", "press a").contains("Its own"));
}

#[test]
fn things_block_the_way_where_they_are_drawn() {
    let stops_at = |sample: Sample| {
        sample.home().play("m.tmx", "hold down 1500; state")[0]["game"]["cell"][1].clone()
    };
    let sign = &objects(
        (3, 0),
        r#"<object type="character" gid="2" x="60" y="60"/>"#,
    );
    assert_eq!(
        stops_at(Sample {
            layers: sign,
            ..Sample::default()
        }),
        1
    );
    assert_eq!(
        stops_at(Sample {
            layers: sign,
            tileset_attributes: r#"objectalignment="topleft""#,
            tiles: ""
        }),
        2
    );
    assert_eq!(
        stops_at(Sample {
            layers: sign,
            tiles: r#"<tileoffset x="0" y="40"/>"#,
            ..Sample::default()
        }),
        3
    );

    let capsule =
        r#"<object type="character" x="0" y="60" width="100" height="20"><capsule/></object>"#;
    assert_eq!(
        stops_at(Sample {
            layers: &objects((3, 0), capsule),
            ..Sample::default()
        }),
        2
    );

    let tiles = &format!(r#"<tile id="1">{}</tile>"#, property("walk", "false"));
    let wall = std::array::from_fn(|at| if at / 7 == 2 { 2 } else { 0 });
    for (offset, row) in [(0, 1), (10, 1), (11, 2), (40, 3)] {
        let layers = &(layer(&format!(r#"offsety="{offset}""#), wall) + &objects((3, 0), ""));
        assert_eq!(
            stops_at(Sample {
                layers,
                tiles,
                ..Sample::default()
            }),
            row,
            "{offset}"
        );
    }
}

#[test]
fn old_json_keeps_its_properties() {
    let home = with_layers("");
    let cells: Vec<u32> = (0..35).map(|at| if at / 7 == 3 { 2 } else { 1 }).collect();
    let start =
        json!({ "type": "start", "x": 70, "y": 30, "properties": { "say": "Good morning" } });
    let map = json!({
        "version": 1, "orientation": "orthogonal", "width": 7, "height": 5, "tilewidth": 20, "tileheight": 20,
        "properties": { "title": "Old town" },
        "tilesets": [{
            "firstgid": 1, "tilewidth": 20, "tileheight": 20, "image": "t.png",
            "tileproperties": { "1": { "walk": false } },
        }],
        "layers": [
            { "type": "tilelayer", "width": 7, "height": 5, "data": cells },
            { "type": "objectgroup", "objects": [start] },
        ],
    });
    home.write("m.json", map.to_string());
    let states = home.play("m.json", "state; press a; hold down 1500; state");
    assert!(
        ["Good morning", "Old town"]
            .iter()
            .all(|words| states[0]["text"].to_string().contains(words))
    );
    assert_eq!(states[1]["game"]["cell"], json!([3, 2]));
}

#[test]
fn check_notes_what_is_ignored_and_still_passes() {
    let things = r#"<object id="1" gid="2" rotation="45"/><object id="2" gid="2" rotation="9"/>
        <object id="3" name="Hi"><text>Hello</text></object>
        <object id="4" type="action" x="9" y="9"><polygon points="0,0 50,0 0,50"/></object>"#;
    let home = Sample {
        tiles: r#"<tile id="1"><objectgroup><object width="5" height="5"/></objectgroup></tile>"#,
        layers: &format!(
            r#"<group parallaxx="2">{}</group>{}"#,
            layer(r#"mode="add""#, [9; 35]),
            objects((0, 0), things)
        ),
        ..Sample::default()
    }
    .home();
    let output = home.run("quest check m.tmx", "");
    let expected = [
        "m.tmx: note: layer `l`: parallax is ignored",
        "layer `l`: its blend mode is ignored",
        "layer `l`: it holds a tile that no tileset has",
        "object 1 ``, and 1 more: its rotation is ignored",
        "object 3 `Hi`: its text is not drawn",
        "object 4 ``: its outline is ignored",
        "tile 1 of `t`: its collision shapes are ignored",
        "all is well",
    ];
    assert_eq!(
        (output.code, output.stdout.lines().count()),
        (0, expected.len()),
        "{}",
        output.stdout
    );
    for (line, words) in output.stdout.lines().zip(expected) {
        assert!(line.contains(words), "{line}");
    }
}

#[test]
fn check_names_letters_that_cannot_be_drawn() {
    let things = format!(
        r#"<object id="1" type="dog" name="ポチ"/><object id="2" type="action" name="読む">{}</object>"#,
        property("say", "It’s café time — 世界")
    );
    let output = with_layers(&objects((0, 0), &things)).run("quest check m.tmx", "");
    output.assert_fails(1, "3 problems");
    for (what, letters) in [
        ("its name", "ポチ"),
        ("its label", "読む"),
        ("`say`", "世界"),
    ] {
        let problem = format!("{what} has letters that the font cannot draw: `{letters}`");
        assert!(output.stdout.contains(&problem), "{}", output.stdout);
    }
}
