use std::fs;

use crate::Home;

const CONFIG: &str = "card/boot/firmware/config.txt";

fn card(config: &str) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.0.path().join("card/boot/firmware")).unwrap();
    home.write(CONFIG, config);
    home.write("card/boot/config.txt", "This file has moved\n");
    home
}

#[test]
fn setup_says_what_it_does_keeps_a_backup_and_can_be_run_twice() {
    let old = "#dtparam=spi=on\r\n[pi4]\r\narm_boost=1";
    let home = card(old);
    let dry = home.run("setup --board gamepi20 --root card --dry-run", "");
    assert!(dry.code == 0 && dry.stdout.contains("add dtparam=spi=on"));
    assert!(home.read(CONFIG).unwrap() == old.as_bytes() && !home.0.path().join("card/etc").exists());
    home.run("doctor --root card", "").assert_fails(1, "2 faults");

    assert_eq!(home.run("setup --board gamepi20 --root card", "").code, 0);
    assert_eq!(home.read(CONFIG).unwrap(), format!("{old}\r\n[all]\r\ndtparam=spi=on\r\n").as_bytes());
    assert_eq!(home.read(&format!("{CONFIG}.tiledeck-1.bak")).unwrap(), old.as_bytes());
    assert!(home.run("setup --board gamepi20 --root card", "").stdout.contains("Nothing was changed"));
    home.run("doctor --root card", "").assert_fails(1, "1 fault");
    fs::create_dir_all(home.0.path().join("card/usr/local/bin")).unwrap();
    home.write("card/usr/local/bin/tiledeck", "");
    let doctor = home.run("doctor --root card", "");
    assert!(
        doctor.code == 0
            && doctor.stdout.contains("board: gamepi20")
            && doctor.stdout.contains("starts at boot")
    );
}

#[test]
fn a_damaged_settings_file_does_not_bring_back_the_old_board() {
    let home = card("");
    for board in ["gamepi13", "gamepi20"] {
        assert_eq!(home.run(&format!("setup --board {board} --root card"), "").code, 0);
    }
    home.write("card/var/lib/tiledeck/settings.json", "{");
    assert!(home.run("doctor --root card", "").stdout.contains("board: gamepi20"));
}

#[test]
fn setup_needs_a_board_and_a_pi() {
    card("").run("setup --root card", "").assert_fails(2, "waveshare-1.3");
    Home::new().run("setup --board gamepi13 --root .", "").assert_fails(1, "config.txt");
}

#[test]
fn the_doctor_gives_the_command_for_each_fault() {
    let home = card("dtparam=spi=on\ndtoverlay=w1-gpio\n#dtoverlay=fbtft\ndtoverlay=fbtft,spi0-0,st7789v\n");
    fs::create_dir_all(home.0.path().join("card/sys/module/spidev/parameters")).unwrap();
    home.write("card/sys/module/spidev/parameters/bufsiz", "256\n");
    let report = |board| home.run(&format!("doctor --root card --board {board}"), "");
    report("gamepi20").assert_fails(1, "3 faults");
    let text = report("gamepi13").stdout;
    assert!(
        text.contains("run: sudo sed -i '4s/^/#/' card/boot/firmware/config.txt")
            && !text.contains("w1-gpio")
    );
    assert!(text.contains("spidev.bufsiz=65536"));
    home.write("bad.toml", "preset = 3");
    assert!(report("bad.toml").stdout.contains("FAULT board: bad.toml, line 1"));
}
