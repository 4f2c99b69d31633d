//! A world's files are read as people save them, and never written over.

use super::sample::*;
use super::zip;
use crate::Home;

#[test]
fn a_map_is_read_in_the_encoding_that_it_declares_or_else_is_in() {
    let saved_as: [(&str, &[u8], &str); 4] = [
        ("UTF-8", b"It\x92s caf\xe9 time", "It’s café time"),
        ("ISO-8859-15", b"\xa4", "€"),
        ("KOI8-R", b"\xc4\xc1", "да"),
        ("ISO-8859-1", "café".as_bytes(), "café"),
    ];
    for (encoding, bytes, meant) in saved_as {
        let home = with_layers(&objects(
            (0, 0),
            "<object type='dog' name='@'/><object type='dor' name='@'/>",
        ));
        let declaration = format!(r#"<?xml version="1.0" encoding="{encoding}"?>"#).into_bytes();
        let map = home.read("m.tmx").unwrap();
        let pieces: Vec<&[u8]> = map.split(|&byte| byte == b'@').collect();
        home.write("m.tmx", [declaration, pieces.join(bytes)].concat());
        let report = home.run("quest check m.tmx", "").stdout;
        assert!(report.contains(&format!("`{meant}` at 0,0")), "{report}");
    }
}

#[test]
fn names_match_however_their_accents_and_case_are_stored() {
    for (stored, named) in [
        ("cafe\u{301}", "café"),
        ("café", "cafe\u{301}"),
        ("CAFÉ", "café"),
    ] {
        let door = format!(
            r#"<object type="door" x="30" y="10">{}</object>"#,
            property("to", named)
        );
        let home = with_layers(&objects((0, 0), &door));
        home.edit("m.tmx", "t.png", &format!("{named}/t.png"));
        let map = String::from_utf8(home.read("m.tmx").unwrap()).unwrap();
        let way_back = map.replace(&property("to", named), &property("to", "m"));
        let files = [
            ("m.tmx".to_owned(), map.into_bytes()),
            (format!("{stored}.tmx"), way_back.into_bytes()),
            (format!("{stored}/t.png"), home.read("t.png").unwrap()),
        ];
        std::fs::create_dir_all(home.0.path().join(format!("e\u{301}/{stored}"))).unwrap();
        files
            .iter()
            .for_each(|(name, bytes)| home.write(&format!("e\u{301}/{name}"), bytes));
        home.write("w.zip", zip(files));
        for world in ["e\u{301}", "e\u{301}/m.tmx", "w.zip"] {
            let output = home.run(&format!("quest check {world}"), "");
            assert!(
                output.stdout.contains("all is well. Rooms: 2"),
                "{world}: {}",
                output.stdout
            );
        }
    }
}

#[test]
fn cells_and_numbers_read_the_same_however_they_are_written() {
    let tags = r#"<tile/><tile gid="2"></tile>"#.to_owned() + &r#"<tile gid="3"/>"#.repeat(33);
    let home = with_layers(&format!(
        r#"<layer width=" 7.0" height="5" visible="True"><data>{tags}</data></layer>"#
    ));
    let picture = home.render("m.tmx");
    assert_eq!([0, 20, 40].map(|x| picture.at(x, 0)), [GREY, RED, BLUE]);
    home.edit("m.tmx", "1,1", "1,x");
    home.run("quest render m.tmx out.png", "")
        .assert_fails(1, "m.tmx: layer `l`: the cell `x` is not");
}

#[test]
fn render_writes_over_nothing_of_the_world_but_its_own_picture() {
    let home = Home::with_world();
    home.write("w/sky.png", png(1, 1, |_, _| BLUE));
    home.edit(
        "w/garden.tmx",
        "</map>",
        r#"<imagelayer><image source="sky.png"/></imagelayer></map>"#,
    );
    for name in [
        "park.tmx",
        "garden.tmx",
        "tiles.tsx",
        "floor.png",
        "sky.png",
        "dog_sit.png",
        "../w/park.tmx",
    ] {
        let before = home.read(&format!("w/{name}")).unwrap();
        home.run(&format!("quest render w/park.tmx w/{name}"), "")
            .assert_fails(1, "will not write");
        assert!(home.read(&format!("w/{name}")).unwrap() == before, "{name}");
    }
    home.write("w/park.png", "old");
    home.run("quest render w/park.tmx w/park.png", "").lines();
    assert_eq!(home.picture("w/park.png").width, 560);
}

#[cfg(unix)]
#[test]
fn tiles_writes_nothing_if_anything_is_in_the_way() {
    let home = Home::new();
    std::fs::create_dir_all(home.0.path().join("t/quest")).unwrap();
    std::os::unix::fs::symlink(
        "../../elsewhere.png",
        home.0.path().join("t/quest/floor.png"),
    )
    .unwrap();
    home.run("tiles t", "")
        .assert_fails(1, "floor.png is there already");
    assert!(home.read("elsewhere.png").is_none() && home.read("t/mines/flag.png").is_none());
}
