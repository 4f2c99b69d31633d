//! Maps look as they do in Tiled.

use serde_json::json;

use super::sample::*;

const CORNER: (u32, u32) = (6, 4);

#[test]
fn a_tile_object_hangs_from_its_tilesets_alignment() {
    let names = "topleft top topright left center right bottomleft bottom bottomright";
    for (index, name) in (0..).zip(names.split(' ')) {
        let home = Sample {
            tileset_attributes: &format!(r#"objectalignment="{name}""#),
            layers: &objects(
                CORNER,
                r#"<object gid="2" x="60" y="50" width="40" height="20"/>"#,
            ),
            ..Sample::default()
        }
        .home();
        let left = 60 - 20 * (index % 3);
        let top = 50 - 10 * (index / 3);
        let inside = [((left, top), RED), ((left + 39, top + 19), RED)];
        home.assert_looks(
            "m.tmx",
            &[inside, [((left - 1, top), GREY), ((left, top - 1), GREY)]].concat(),
        );
    }
}

#[test]
fn lower_objects_cover_higher_ones_unless_the_order_is_by_index() {
    let home = with_layers(&objects(
        CORNER,
        r#"<object gid="2" x="20" y="45"/><object gid="3" x="20" y="40"/>"#,
    ));
    home.assert_looks("m.tmx", &[((30, 30), RED)]);
    assert_eq!(
        home.render("m.tmx").at(30, 30),
        GREY,
        "only tile layers are rendered unless all are asked for"
    );
    home.edit("m.tmx", "<objectgroup", r#"<objectgroup draworder="index""#);
    home.assert_looks("m.tmx", &[((30, 30), BLUE)]);
}

#[test]
fn an_animated_tile_begins_with_its_first_frame_in_layers_and_objects() {
    let home = Sample {
        tiles: r#"<tile id="0"><animation><frame tileid="2" duration="9"/><frame tileid="1" duration="9"/></animation></tile>
            <tile id="1"><animation><frame tileid="3" duration="9"/></animation></tile>"#,
        layers: &objects(CORNER, r#"<object gid="2" x="20" y="20"/>"#),
        ..Sample::default()
    }
    .home();
    home.assert_looks("m.tmx", &[((0, 0), BLUE), ((20, 0), GREEN)]);
}

#[test]
fn image_layers_repeat_fade_and_take_their_groups_offset_and_tint() {
    let home = with_layers(&format!(
        r##"<imagelayer repeatx="1" offsetx="35"><image source="bar.png" trans="0000ff"/></imagelayer>
        <group offsety="30" tintcolor="#000000"><imagelayer opacity="0.5" x="4"><image source="bar.png"/></imagelayer></group>
        <imagelayer repeaty="1" offsetx="80" offsety="50"><image source="bar.png"/></imagelayer>
        <imagelayer><image source=""/></imagelayer>{}"##,
        objects(CORNER, "")
    ));
    home.write(
        "bar.png",
        png(10, 10, |x, _| if x < 5 { RED } else { BLUE }),
    );
    home.assert_looks(
        "m.tmx",
        &[
            ((0, 0), GREY),
            ((5, 0), RED),
            ((139, 9), RED),
            ((139, 10), GREY),
        ],
    );
    home.assert_looks(
        "m.tmx",
        &[
            ((3, 30), GREY),
            ((4, 30), [66, 65, 66, 255]),
            ((14, 30), GREY),
        ],
    );
    home.assert_looks(
        "m.tmx",
        &[((85, 12), BLUE), ((80, 99), RED), ((90, 99), GREY)],
    );
}

#[test]
fn offsets_move_layers_and_tiles_and_grow_with_a_stretched_object() {
    let mut cells = [0; 35];
    cells[0] = 2;
    let layers = format!(
        r#"<group offsetx="10">{}</group>{}"#,
        layer(r#"offsetx="5" offsety="7""#, cells),
        objects(
            CORNER,
            r#"<object gid="3" x="60" y="60" width="40" height="40"/>"#
        )
    );
    let home = Sample {
        tiles: r#"<tileoffset x="2" y="3"/>"#,
        layers: &layers,
        ..Sample::default()
    }
    .home();
    home.assert_looks(
        "m.tmx",
        &[((17, 10), RED), ((16, 10), GREY), ((17, 9), GREY)],
    );
    home.assert_looks(
        "m.tmx",
        &[((64, 26), BLUE), ((63, 26), GREY), ((64, 25), GREY)],
    );
    assert_eq!(home.render("m.tmx").width, 155);
}

#[test]
fn a_tile_can_keep_its_shape_inside_an_object() {
    let layers = &objects(
        CORNER,
        r#"<object gid="2" x="0" y="40" width="60" height="40"/>"#,
    );
    let home = Sample {
        tileset_attributes: r#"fillmode="preserve-aspect-fit""#,
        layers,
        tiles: "",
    }
    .home();
    home.assert_looks(
        "m.tmx",
        &[
            ((9, 0), GREY),
            ((10, 0), RED),
            ((49, 39), RED),
            ((50, 39), GREY),
        ],
    );
}

#[test]
fn a_sheet_may_be_tall_or_a_jpeg_or_a_bmp() {
    let home = with_layers(&layer("", [1000; 35]));
    home.write(
        "t.png",
        png(20, 20_000, |_, y| if y < 19_980 { GREY } else { GREEN }),
    );
    home.assert_looks("m.tmx", &[((0, 0), GREEN)]);

    let home = with_layers("");
    home.write("t.png", include_bytes!("red-over-blue.bmp"));
    home.assert_looks(
        "m.tmx",
        &[
            ((0, 0), RED),
            ((19, 7), RED),
            ((0, 8), BLUE),
            ((19, 19), BLUE),
        ],
    );
    home.write("t.png", include_bytes!("red-over-blue.jpg"));
    let picture = home.render("m.tmx");
    assert!(matches!(
        [picture.at(0, 0), picture.at(0, 19)],
        [[245..=255, ..10, ..10, 255], [..10, ..10, 245..=255, 255]]
    ));
    home.write("t.png", "GIF89a");
    home.run("quest render m.tmx out.png", "")
        .assert_fails(1, "t.png cannot be used: it is not a PNG, a JPEG");
}

#[test]
fn json_has_the_same_features_in_its_old_form_and_its_new() {
    let frames = json!([{ "tileid": 2, "duration": 9 }]);
    let old = json!({ "1": { "animation": frames }, "4": { "terrain": [0, 0, 0, 0] } });
    for tiles in [old, json!([{ "id": 1, "animation": frames }])] {
        let home = with_layers("");
        let sheet = json!({
            "firstgid": 1, "tilewidth": 20, "tileheight": 20, "image": "t.png", "tiles": tiles,
            "objectalignment": "topleft", "tileoffset": { "x": 1, "y": 0 },
        });
        let things = json!([{ "gid": 2, "x": 20, "y": 25 }, { "gid": 4, "x": 20, "y": 20 }, { "type": "start", "x": 130, "y": 90 }]);
        let layers = json!([
            { "type": "tilelayer", "width": 7, "height": 5, "data": vec![1; 35] },
            { "type": "imagelayer", "image": "t.png", "repeatx": true, "offsety": 60 },
            { "type": "objectgroup", "draworder": "topdown", "objects": things },
        ]);
        let map = json!({
            "orientation": "orthogonal", "width": 7, "height": 5, "tilewidth": 20, "tileheight": 20,
            "tilesets": [sheet], "layers": layers,
        });
        home.write("m.json", map.to_string());
        home.assert_looks(
            "m.json",
            &[
                ((21, 20), GREEN),
                ((20, 20), GREY),
                ((21, 25), BLUE),
                ((100, 60), RED),
            ],
        );
    }
}
