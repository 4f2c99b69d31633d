use crate::Home;

fn png_width(png: &[u8]) -> u32 {
    u32::from_be_bytes(png[16..20].try_into().unwrap())
}

#[test]
fn every_listed_preset_prints_a_file_that_sets_the_screens_size() {
    let home = Home::new();
    let list = home.run("boards", "").stdout;
    assert_eq!(list.lines().count(), 8);
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let file = home.run(&format!("boards {name}"), "").stdout;
        home.write(
            "board.toml",
            format!("\u{feff}{}", file.replace('\n', "\r\n")),
        );
        home.run("play - --board board.toml", "shot screen.png")
            .lines();
        assert_eq!(
            png_width(&home.read("screen.png").unwrap()),
            if ["gamepi20", "display-hat-mini", "pitft-2.8"].contains(&name) {
                320
            } else {
                240
            }
        );
    }
}

#[test]
fn a_wrong_board_is_named_with_its_file_and_line() {
    let home = Home::new();
    home.write("mine.toml", "preset = \"gamepi13\"\n[buttons]\nup = 6\n");
    home.run("--board mine.toml", "")
        .assert_fails(1, "mine.toml, line 3: GPIO 6 is used twice");
    home.run("--board gamepi99", "")
        .assert_fails(1, "The presets are waveshare-1.3");
    home.run("boards gamepi99", "")
        .assert_fails(1, "The presets are waveshare-1.3");
    home.write("huge.toml", "#".repeat(2 << 20));
    home.run("--board huge.toml", "")
        .assert_fails(1, "huge.toml is larger than the limit of 1 MB");
}
