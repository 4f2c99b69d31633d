//! Large worlds fit in memory, and larger ones are refused.

use std::io::Write;

use base64::Engine;

use super::sample::*;
use crate::Home;

/// A square map with one layer, all of the first tile.
fn plain_map(side: usize) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&[1, 0, 0, 0].repeat(side * side)).unwrap();
    let cells = base64::engine::general_purpose::STANDARD.encode(packer.finish().unwrap());
    format!(
        r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="20" tileheight="20">
        <tileset firstgid="1" tilewidth="20" tileheight="20"><image source="t.png"/></tileset>
        <layer width="{side}" height="{side}"><data encoding="base64" compression="zlib">{cells}</data></layer></map>"#
    )
}

/// Runs a command with no more than that many kilobytes of address space.
#[cfg(target_os = "linux")]
fn run_within(kilobytes: u32, home: &Home, arguments: &str) -> crate::Output {
    home.write(
        "small.sh",
        format!("ulimit -v {kilobytes}; exec \"{}\" \"$@\"", crate::TILEDECK),
    );
    home.run_program("sh", &format!("small.sh {arguments}"), "state")
}

#[cfg(target_os = "linux")]
#[test]
fn a_cell_takes_little_memory() {
    let home = with_layers("");
    let map = plain_map(1024);
    for number in 0..10 {
        home.write(&format!("{number}.tmx"), &map);
    }
    // No door leads to any of them.
    run_within(100_000, &home, "quest check .").assert_fails(1, "has 10 problems");
}

#[cfg(target_os = "linux")]
#[test]
fn a_picture_larger_than_memory_is_rendered() {
    let home = with_layers("");
    home.write("m.tmx", plain_map(260));
    run_within(100_000, &home, "quest render m.tmx out.png").lines();
    let picture = home.picture("out.png");
    assert_eq!((picture.width, picture.at(5199, 5199)), (5200, GREY));
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let refusal = |home: &Home, words: &str| {
        home.run("play - --game quest --world m.tmx", "")
            .assert_fails(1, words)
    };
    let giants: String = (4000..4003)
        .map(|side| format!(r#"<object gid="1" width="{side}" height="{side}"/>"#))
        .collect();
    refusal(
        &with_layers(&objects((0, 0), &giants)),
        "the world takes more than the limit of 100 MB",
    );
    refusal(
        &with_layers(&objects((0, 0), &"<object/>".repeat(100_000))),
        "more than 100000 objects",
    );

    let home = with_layers(&objects(
        (0, 0),
        &r#"<object template="t.tx"/>"#.repeat(100),
    ));
    home.write(
        "t.tx",
        format!(
            "<template><object>{}</object></template>",
            property("a", &"a".repeat(100_000))
        ),
    );
    refusal(&home, "bytes of text");

    let home = with_layers("");
    let mut header = Vec::new();
    png::Encoder::new(&mut header, 5000, 4000)
        .write_header()
        .unwrap();
    home.write("t.png", header);
    refusal(
        &home,
        "t.png cannot be used: it is 5000×4000, and the limit is 16777216 pixels",
    );
}

#[test]
fn a_tile_pack_is_cut_short_at_its_limit() {
    let home = Home::new();
    std::fs::create_dir_all(home.0.path().join("d/tiles/golf")).unwrap();
    let tile = png(320, 320, |_, _| GREEN);
    for number in 0..60 {
        home.write(&format!("d/tiles/golf/{number}.png"), &tile);
    }
    let state = home
        .run("play - --data-dir d --game mines", "state")
        .lines();
    assert!(
        state[0]["text"]
            .to_string()
            .contains("the limit for all is 16 MB"),
        "{}",
        state[0]["text"]
    );
}
