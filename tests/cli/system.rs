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
    assert!(
        home.read(CONFIG).unwrap() == old.as_bytes() && !home.0.path().join("card/etc").exists()
    );
    home.run("doctor --root card", "")
        .assert_fails(1, "2 faults");

    assert_eq!(home.run("setup --board gamepi20 --root card", "").code, 0);
    assert_eq!(
        config_of(&home).as_bytes(),
        format!("{old}\r\n[all]\r\ndtparam=spi=on\r\ndtparam=audio=on\r\ndtoverlay=audremap,pins_18_19\r\n").as_bytes()
    );
    assert_eq!(
        home.read(&format!("{CONFIG}.tiledeck-1.bak")).unwrap(),
        old.as_bytes()
    );
    assert!(
        home.run("setup --board gamepi20 --root card", "")
            .stdout
            .contains("Nothing was changed")
    );
    home.run("doctor --root card", "")
        .assert_fails(1, "1 fault");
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
        assert_eq!(
            home.run(&format!("setup --board {board} --root card"), "")
                .code,
            0
        );
    }
    home.write("card/var/lib/tiledeck/settings.json", "{");
    assert!(
        home.run("doctor --root card", "")
            .stdout
            .contains("board: gamepi20")
    );
}

#[test]
fn setup_needs_a_board_and_a_pi() {
    card("")
        .run("setup --root card", "")
        .assert_fails(2, "waveshare-1.3");
    Home::new()
        .run("setup --board gamepi13 --root .", "")
        .assert_fails(1, "config.txt");
}

#[test]
fn the_doctor_gives_the_command_for_each_fault() {
    let home = card(
        "dtparam=spi=on\ndtoverlay=w1-gpio\n#dtoverlay=fbtft\ndtoverlay=fbtft,spi0-0,st7789v\n",
    );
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
    assert!(
        report("bad.toml")
            .stdout
            .contains("FAULT board: bad.toml, line 1")
    );
}

/// A card that has the program, so that only `config.txt` can be at fault.
fn installed(config: impl AsRef<[u8]>) -> Home {
    let home = card("");
    home.write(CONFIG, config);
    fs::create_dir_all(home.0.path().join("card/usr/bin")).unwrap();
    home.write("card/usr/bin/tiledeck", "");
    home
}

#[test]
fn setup_installs_the_udev_rule_unless_the_package_has() {
    const RULE: &str = "card/etc/udev/rules.d/60-tiledeck.rules";
    let home = installed("");
    home.run("setup --board gamepi13 --root card", "");
    let rule = String::from_utf8(home.read(RULE).unwrap()).unwrap();
    assert!(rule.contains(r#"DRIVERS=="pinctrl-rp1""#) && rule.contains(r#"SYMLINK+="gpiochip0""#));

    fs::remove_file(home.0.path().join(RULE)).unwrap();
    let doctor = home.run("doctor --root card", "");
    assert!(doctor.code == 0 && doctor.stdout.contains("warn  pins: there is no udev rule"));
    fs::create_dir_all(home.0.path().join("card/dev")).unwrap();
    home.write("card/dev/gpiochip15", "");
    assert!(
        home.run("doctor --root card", "")
            .stdout
            .contains("FAULT pins: there is no /dev/gpiochip0")
    );

    fs::create_dir_all(home.0.path().join("card/usr/lib/udev/rules.d")).unwrap();
    home.write("card/usr/lib/udev/rules.d/60-tiledeck.rules", rule);
    assert!(
        home.run("setup --board gamepi13 --root card", "")
            .stdout
            .contains("Nothing was changed")
    );
}

#[test]
fn a_config_that_the_pi_does_not_read_is_left_alone_and_never_passed() {
    let text = "dtparam=spi=on\n";
    let marked = format!("\u{feff}{text}");
    let configs: [(Vec<u8>, &str); 4] = [
        (
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "is UTF-16LE",
        ),
        (
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "is UTF-16BE",
        ),
        (
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16",
        ),
        (
            b"DO NOT EDIT THIS FILE\r\n\r\nIt has moved\r\ndtparam=spi=on\n".into(),
            "\"DO NOT EDIT\" note",
        ),
    ];
    for (config, cause) in configs {
        let home = installed(&config);
        home.run("setup --board gamepi13 --root card", "")
            .assert_fails(1, cause);
        assert!(home.read(CONFIG).unwrap() == config && !home.0.path().join("card/etc").exists());
        let doctor = home.run("doctor --board gamepi13 --root card", "");
        doctor.assert_fails(1, "1 fault");
        assert!(doctor.stdout.contains(cause));
        assert!(!doctor.stdout.contains("ok    SPI") && !doctor.stdout.contains("ok    overlays"));
    }
}

#[test]
fn setup_keeps_every_byte_of_a_config_that_is_not_utf_8() {
    let old: &[u8] = b"# caf\xe9\r[pi4]\rarm_boost=1\r";
    let home = installed(old);
    assert_eq!(
        home.run("setup --board waveshare-1.3 --root card", "").code,
        0
    );
    assert_eq!(
        home.read(CONFIG).unwrap(),
        [old, b"[all]\rdtparam=spi=on\r"].concat()
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_cure_for_an_overlay_works_in_an_included_file_with_any_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let home = installed("include extra.txt\n");
        home.write(
            "card/boot/firmware/extra.txt",
            ["dtparam=spi=on", "dtoverlay=audremap", ""].join(end),
        );
        let setup = home.run("setup --board waveshare-1.3 --root card", "");
        assert!(
            setup
                .stderr
                .contains("warning: card/boot/firmware/extra.txt, line 2: `audremap`")
        );
        assert_eq!(home.read(CONFIG).unwrap(), b"include extra.txt\n");

        let doctor = home.run("doctor --root card", "");
        doctor.assert_fails(1, "1 fault");
        let cure = doctor
            .stdout
            .lines()
            .find_map(|line| line.trim().strip_prefix("run: "))
            .unwrap();
        let edit = cure
            .strip_suffix(" && sudo reboot")
            .unwrap()
            .replace("sudo ", "");
        assert_eq!(home.run_program("sh", "", &edit).code, 0);
        assert_eq!(home.run("doctor --root card", "").code, 0);
    }
}

#[test]
fn an_unknown_overlay_or_a_missing_include_is_unchecked_and_never_ok() {
    for line in ["dtoverlay=my-own-hat", "include gone.txt"] {
        let home = installed(format!("dtparam=spi=on\n{line}\n"));
        assert!(
            home.run("setup --board gamepi13 --root card", "")
                .stderr
                .contains("is unchecked")
        );
        let doctor = home.run("doctor --root card", "");
        assert!(doctor.code == 0 && !doctor.stdout.contains("ok    overlays"));
        assert!(
            doctor
                .stdout
                .contains("note  overlays: card/boot/firmware/config.txt, line 2")
        );
    }
}

#[test]
fn an_overlay_for_another_model_is_no_fault_once_the_model_is_known() {
    let home = installed("dtparam=spi=on\n[pi4]\ndtoverlay=gpio-fan\n");
    let doctor = || home.run("doctor --board gamepi20 --root card", "");
    doctor().assert_fails(1, "1 fault");
    fs::create_dir_all(home.0.path().join("card/proc/device-tree")).unwrap();
    home.write(
        "card/proc/device-tree/model",
        "Raspberry Pi Zero 2 W Rev 1.0\0",
    );
    assert_eq!(doctor().code, 0);
}

#[test]
fn the_doctor_warns_of_a_gamepi20_file_in_mode_0() {
    let home = installed("dtparam=spi=on\n");
    home.write(
        "old.toml",
        home.run("boards gamepi20", "")
            .stdout
            .replace("mode = 3", "mode = 0"),
    );
    assert!(
        home.run("doctor --board old.toml --root card", "")
            .stdout
            .contains("warn  board")
    );
    assert!(
        !home
            .run("doctor --board gamepi20 --root card", "")
            .stdout
            .contains("warn  board")
    );
}

/// Without the comments that `setup` marks its lines with.
fn config_of(home: &Home) -> String {
    let text = String::from_utf8(home.read(CONFIG).unwrap()).unwrap();
    let lines = text.split_inclusive('\n');
    lines
        .filter(|line| !line.starts_with("# tiledeck"))
        .collect()
}

#[test]
fn a_change_of_board_takes_out_the_lines_for_the_last_and_none_of_the_owners() {
    let own = "dtparam=spi=on\r\ndtparam=audio=on\r\ndtoverlay=pwm-gpio,gpio=2\r\n";
    let home = installed(own);
    put(&home, "card/boot/firmware/overlays/pwm-gpio.dtbo", "");
    for board in ["gamepi20", "gamepi13", "pirate-audio", "waveshare-1.3"] {
        let setup = home.run(&format!("setup --board {board} --root card"), "");
        assert!(
            setup.code == 0 && setup.stderr.is_empty(),
            "{}",
            setup.stderr
        );
        assert!(
            !home.run("doctor --root card", "").stdout.contains("warn"),
            "{board}"
        );
    }
    assert_eq!(
        config_of(&home),
        format!("{own}dtoverlay=pwm-gpio,gpio=24\r\n")
    );
}

fn put(home: &Home, path: &str, text: &str) {
    fs::create_dir_all(home.0.path().join(path).parent().unwrap()).unwrap();
    home.write(path, text);
}

#[test]
fn setup_enables_every_speaker_and_dims_every_backlight_without_taking_a_button() {
    for (board, lines) in [
        ("gamepi13", "dtoverlay=tiledeck-speaker\n"),
        (
            "gamepi15",
            "dtoverlay=tiledeck-speaker\ndtoverlay=pwm-gpio,gpio=24\n",
        ),
        (
            "gamepi20",
            "dtoverlay=audremap,pins_18_19\ndtoverlay=pwm-gpio,gpio=24\n",
        ),
        ("adafruit-bonnet", "dtoverlay=pwm-gpio,gpio=26\n"),
        (
            "pirate-audio",
            "dtoverlay=hifiberry-dac\ngpio=25=op,dh\ndtoverlay=pwm-gpio,gpio=13\n",
        ),
        ("pitft-2.8", "dtoverlay=pwm-gpio,gpio=18\n"),
    ] {
        let old = "dtparam=spi=on\ndtparam=audio=on\n";
        let home = installed(old);
        put(&home, "card/boot/firmware/overlays/pwm-gpio.dtbo", "");
        let run = |command| home.run(&format!("{command} --board {board} --root card"), "");
        assert!(run("doctor").stdout.contains("config.txt lacks"), "{board}");
        run("setup");
        assert_eq!(config_of(&home), format!("{old}{lines}"));
        assert!(
            run("setup").stdout.contains("Nothing was changed"),
            "{board}"
        );
        let doctor = run("doctor");
        assert!(
            doctor.code == 0 && !doctor.stdout.contains("warn"),
            "{}",
            doctor.stdout
        );
    }
}

#[test]
fn a_pi_5_is_told_that_it_cannot_drive_the_speaker() {
    let home = installed("");
    put(
        &home,
        "card/proc/device-tree/model",
        "Raspberry Pi 5 Model B Rev 1.0\0",
    );
    for command in ["setup", "doctor"] {
        let output = home.run(&format!("{command} --board gamepi20 --root card"), "");
        assert!(output.stdout.contains("a Pi 5 cannot drive"), "{command}");
    }
    assert_eq!(config_of(&home), "dtparam=spi=on\n");
}

#[test]
fn a_gauge_that_is_named_to_setup_gets_i2c_and_is_remembered() {
    let home = installed("dtparam=spi=on\n");
    let setup = |more| {
        home.run(
            &format!("setup --board waveshare-1.3 --root card {more}"),
            "",
        )
    };
    setup("--battery duracell").assert_fails(1, "pisugar3");
    setup("--battery PiSugar3");
    assert_eq!(config_of(&home), "dtparam=spi=on\ndtparam=i2c_arm=on\n");
    assert_eq!(
        home.read("card/etc/modules-load.d/tiledeck.conf").unwrap(),
        b"i2c-dev\n"
    );
    assert!(setup("").stdout.contains("Nothing was changed"));
    assert!(
        home.run("doctor --root card", "")
            .stdout
            .contains("battery: pisugar3")
    );
    setup("--battery none");
    assert!(
        home.run("doctor --root card", "")
            .stdout
            .contains("no gauge is named")
    );
}
