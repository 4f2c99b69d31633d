use super::file::parse;
use super::*;

#[test]
fn a_printed_preset_reads_back_the_same() {
    for preset in PRESETS {
        let board = (preset.board)();
        assert_eq!(parse(&board.to_file(preset.product)), Ok(board));
    }
}

#[test]
fn a_file_overrides_only_the_keys_that_it_gives_however_they_are_typed() {
    let mut expected = Board {
        rotation: 90,
        bgr: true,
        backlight: None,
        ..Board::preset("gamepi15").unwrap()
    };
    expected.size = Size::new(320, 240);
    expected.spi.mode = 3;
    let tidy = "preset = 'gamepi15'\n[display]\nsize = [320, 240]\nrotation = 90\ncolor_order = 'bgr'\n[spi]\nmode = 3\n[pins]\nbacklight = 'none'";
    let loose = "Preset = 'GamePi15'\n\nROTATION = '90'\ncolour-order = 'BGR'\nmode = 3.0\nbacklight = false\nsize = '320x240'\n\
                 clock_hz = 62_500_000\ndc\u{a0}= 'GPIO25'\ninverted = 'True'";
    assert_eq!(parse(tidy), Ok(expected.clone()));
    assert_eq!(parse(loose), Ok(expected));
}

#[test]
fn the_gamepi20_has_mode_3_and_bgr_unless_its_file_says_otherwise() {
    let inherited = parse("preset = 'gamepi20'").unwrap();
    assert!(inherited.spi.mode == 3 && inherited.bgr);
    let overridden = parse("preset = 'gamepi20'\nmode = 0\ncolor_order = 'rgb'").unwrap();
    assert!(overridden.spi.mode == 0 && !overridden.bgr);
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let mistakes = [
        (
            "[buttons]\nup = 21",
            3,
            "GPIO 21 is used twice: by `up` and by `a`",
        ),
        (
            "[buttons]\nstick = 6",
            3,
            "GPIO 6 is used twice: by `up` and by `stick`",
        ),
        (
            "[pins]\nreset = 25",
            3,
            "GPIO 25 is used twice: by `dc` and by `reset`",
        ),
        ("[pins]\ndc = 8", 3, "GPIO 8 belongs to SPI bus 0"),
        (
            "[pins]\ndc = 40",
            3,
            "`dc` is `40`, but must be a GPIO (BCM) number from 0 to 27",
        ),
        (
            "[display]\n\nrotaton = 90",
            4,
            "unknown key `rotaton`. [display] has controller, size",
        ),
        ("[screen]", 2, "unknown key `screen`"),
        ("size = [128, 128]", 2, "the size 128x128 is not supported"),
        (
            "size = [320, 240]\nrotation = 0",
            3,
            "needs a `rotation` of 90 or 270",
        ),
        ("offset = [0, 81]", 2, "The most is [0, 80]"),
        ("rotation = 45", 2, "0, 90, 180 or 270"),
        ("mode = 1\n[spi]\nMode = 2", 4, "`mode` is given twice"),
        ("menu = 'none'", 2, "`menu` needs a pin"),
        ("controller = 'st7735'", 2, "`controller` is `st7735`"),
        ("dc 25", 2, "this is not TOML"),
    ];
    for (text, line, message) in mistakes {
        let problem = parse(&format!("preset = 'waveshare-1.3'\n{text}")).unwrap_err();
        let found = problem.mistake.to_string();
        assert_eq!(problem.line, Some(line), "{text}");
        assert!(found.contains(message), "{text}: {found}");
    }
    let bare = parse("controller = 'st7789'").unwrap_err();
    assert!(bare.mistake.to_string().starts_with("`size` is missing"));
}

#[test]
fn a_file_names_its_card_and_gauge_and_may_leave_buttons_to_a_gamepad() {
    let text = "controller = 'st7789'\nsize = '240x240'\ndc = 25\ngamepad = true\n\
                [Sound]\ncard = 'UACDemoV10'\n[battery]\ngauge = 'PiSugar 2 Pro'";
    let board = parse(text).unwrap();
    assert_eq!(
        (board.card(), board.gauge),
        (Some("UACDemoV10"), Some(Gauge::PiSugar2Pro))
    );
    assert_eq!(parse(&board.to_file("")), Ok(board));
    for (more, message) in [
        ("\na = 3", "by `a` and by `gauge`"),
        ("\nspeaker = 'big'", "one of none, gpio18"),
    ] {
        let mistake = parse(&(text.to_owned() + more))
            .unwrap_err()
            .mistake
            .to_string();
        assert!(mistake.contains(message), "{mistake}");
    }
}

#[test]
fn a_file_that_has_a_use_for_the_speakers_pin_still_works_and_is_silent() {
    assert_eq!(
        parse("preset = 'gamepi13'").unwrap().card(),
        Some("Headphones")
    );
    assert_eq!(
        parse("preset = 'gamepi13'\nbacklight = 18").unwrap().card(),
        None
    );
}
