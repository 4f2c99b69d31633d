use super::*;
use crate::platform::pi::board::{Board, Spi};

#[test]
fn spi_is_added_once_and_for_every_pi() {
    let spi = Spi::USUAL;
    for (text, added) in [
        ("", "dtparam=spi=on\n"),
        ("#dtparam=spi=on\n", "dtparam=spi=on\n"),
        ("dtparam=i2c_arm=on, spi=on # both\n[pi4]\narm_boost=1", ""),
        ("[pi4]\ndtparam=spi=on\n", "[all]\ndtparam=spi=on\n"),
        ("[pi4]\r\nx=1\r\n[all]\r\ny=2", "\r\ndtparam=spi=on\r\n"),
        (
            "dtparam=spi=on\n[pi5]\ndtparam=spi=off\n[all]\n",
            "dtparam=spi=on\n",
        ),
        ("dtparam=spi=on\n[none]\ndtparam=spi=off\n", ""),
        ("# old\rdtparam=spi=on\r", ""),
        ("# old\r[pi4]\rx=1", "\r[all]\rdtparam=spi=on\r"),
        ("\u{feff}dtparam = spi\n", ""),
        ("[HDMI:0]\n", "[all]\ndtparam=spi=on\n"),
    ] {
        assert_eq!(addition(text, spi), added, "{text:?}");
        assert!(enables(&format!("{text}{added}"), spi), "{text:?}");
    }
    let second = Spi {
        bus: 1,
        chip_select: 1,
        ..spi
    };
    assert_eq!(
        addition("dtparam=spi=on\ndtoverlay=spi1-1cs\n", second),
        "dtoverlay=spi1-2cs\n"
    );
    assert!(enables("dtoverlay=spi1-3cs", second));
    assert!(!enables("dtoverlay=spi1-3cs,cs1_spidev=off", second));
}

#[test]
fn every_line_end_gives_the_same_line_numbers() {
    let board = Board::preset("waveshare-1.3");
    for end in ["\n", "\r\n", "\r"] {
        let text = [
            "# fan",
            "",
            "dtoverlay=gpio-fan,gpiopin=25",
            "[none]",
            "dtoverlay=fbtft",
        ]
        .join(end);
        assert_eq!(conflicts(&text, board.as_ref()), [3], "{end:?}");
    }
}

#[test]
fn a_line_for_another_model_does_not_apply() {
    for (filters, model, applies) in [
        ("[pi4]", "Raspberry Pi Zero 2 W Rev 1.0", false),
        ("[pi0w]", "Raspberry Pi Zero 2 W Rev 1.0", true),
        ("[pi02]", "Raspberry Pi Zero W Rev 1.1", false),
        ("[pi4]", "Raspberry Pi 400 Rev 1.0", true),
        ("[pi4]\n[PI5]", "Raspberry Pi 5 Model B Rev 1.0", true),
        ("[gpio4=1]\n[cm5]", "Raspberry Pi 5 Model B Rev 1.0", false),
        ("[gpio4=1]", "Raspberry Pi 5 Model B Rev 1.0", true),
        ("[pi4]\n[pi6]", "Raspberry Pi 5 Model B Rev 1.0", true),
        ("[pi4]", "Raspberry Pi 9", true),
    ] {
        let config = BootConfig::of_text(&format!("{filters}\ndtoverlay=fbtft"));
        assert_eq!(
            config.entries[0].may_apply_to(Some(model)),
            applies,
            "{filters} on {model}"
        );
    }
}

fn read(files: &[(&str, &str)]) -> BootConfig {
    let card = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = card.path().join("boot/firmware").join(name);
        std::fs::create_dir_all(files::folder_of(&path)).unwrap();
        std::fs::write(path, text).unwrap();
    }
    BootConfig::read(&Root(card.path().into())).unwrap()
}

#[test]
fn includes_are_read_in_their_place_and_named_from_the_boot_folder() {
    let config = read(&[
        (
            "config.txt",
            "dtoverlay=first\ninclude more/a.txt\ndtoverlay=last\n[none]\ninclude b.txt\n",
        ),
        ("more/a.txt", "include /b.txt # nested\r\ndtoverlay=a\r\n"),
        ("b.txt", "\rdtoverlay=b\r"),
    ]);
    let found: Vec<_> = config
        .entries
        .iter()
        .map(|entry| (entry.overlay(), entry.place.line))
        .collect();
    assert_eq!(found, [("first", 1), ("b", 2), ("a", 2), ("last", 3)]);
    assert!(config.entries[1].place.file.ends_with("b.txt") && config.skipped.is_empty());
}

#[test]
fn filters_reach_into_and_out_of_an_include() {
    for (main, included, added) in [
        ("include a.txt\n", "dtparam=spi=on", ""),
        (
            "dtparam=spi=on\ninclude a.txt\n",
            "dtparam=spi=off",
            "dtparam=spi=on\n",
        ),
        ("include a.txt\n", "[pi4]", "[all]\ndtparam=spi=on\n"),
        (
            "[pi4]\ninclude a.txt\n",
            "[all]\ndtparam=spi=on",
            "[all]\ndtparam=spi=on\n",
        ),
    ] {
        let config = read(&[("config.txt", main), ("a.txt", included)]);
        assert_eq!(
            config.addition(config.missing_spi_line(Spi::USUAL).as_slice()),
            added,
            "{main:?} with {included:?}"
        );
    }
}

#[test]
fn an_include_that_cannot_be_followed_is_listed_with_its_cause() {
    let config = read(&[
        (
            "config.txt",
            "include gone.txt\ninclude ../outside.txt\ninclude a.txt\ndtparam=spi=on\n",
        ),
        ("../outside.txt", ""),
        ("a.txt", "include ./config.txt"),
    ]);
    let causes: Vec<_> = config
        .skipped
        .iter()
        .map(|skipped| &skipped.cause)
        .collect();
    assert!(matches!(
        causes[..],
        [
            ConfigError::NoSuchInclude,
            ConfigError::NoSuchInclude,
            ConfigError::Circular
        ]
    ));
    assert!(config.enables(Spi::USUAL));

    let many = read(&[
        ("config.txt", &"include a.txt\n".repeat(101)),
        ("a.txt", ""),
    ]);
    assert!(matches!(
        many.skipped[..],
        [SkippedInclude {
            cause: ConfigError::TooManyIncludes,
            ..
        }]
    ));
}
