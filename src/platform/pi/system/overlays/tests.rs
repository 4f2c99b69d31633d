use super::*;

fn standings(text: &str, board: Option<&Board>) -> Vec<Standing> {
    review(&BootConfig::of_text(text), board, None)
        .into_iter()
        .map(|remark| remark.standing)
        .collect()
}

fn taken_from(board: &Board, overlay: &str) -> String {
    match &standings(&format!("dtoverlay={overlay}"), Some(board))[..] {
        [] => String::new(),
        [Standing::InTheWay(needed)] => needed.join(", "),
        other => format!("{other:?}"),
    }
}

#[test]
fn an_overlay_is_in_the_way_only_if_it_takes_what_the_board_needs() {
    for (preset, overlay, taken) in [
        ("waveshare-1.3", "gpio-fan", ""),
        ("waveshare-1.3", "gpio-fan,gpiopin=25", "GPIO 25 (dc)"),
        (
            "waveshare-1.3",
            "GPIO-Fan:temp=60000, gpiopin = 0x19",
            "GPIO 25 (dc)",
        ),
        ("waveshare-1.3", "gpio-fan,gpiopin=10", "GPIO 10 (SPI)"),
        (
            "waveshare-1.3",
            "gpio-fan\ndtparam=gpiopin=25",
            "GPIO 25 (dc)",
        ),
        (
            "waveshare-1.3",
            "gpio-fan\ndtoverlay=\ndtparam=gpiopin=25",
            "",
        ),
        (
            "waveshare-1.3",
            "hifiberry-dac",
            "GPIO 19 (down), GPIO 20 (b), GPIO 21 (a)",
        ),
        (
            "waveshare-1.3",
            "vc4-kms-v3d\ndtparam=i2s=on",
            "GPIO 19 (down), GPIO 20 (b), GPIO 21 (a)",
        ),
        (
            "waveshare-1.3",
            "vc4-kms-v3d,cma-256\ndtparam=i2s=off,i2c_arm=on",
            "",
        ),
        ("waveshare-1.3", "audremap", "GPIO 13 (stick)"),
        ("waveshare-1.3", "pwm-2chan", "GPIO 19 (down)"),
        ("waveshare-1.3", "pwm-2chan,pin2=12", ""),
        ("waveshare-1.3", "spi0-1cs", ""),
        ("waveshare-1.3", "spi0-2cs,cs1_pin=26", "GPIO 26 (right)"),
        (
            "waveshare-1.3",
            "mipi-dbi-spi,speed=32000000",
            "/dev/spidev0.0",
        ),
        ("gamepi13", "audremap,pins_18_19", "GPIO 19 (menu)"),
        ("gamepi13", "audremap18", ""),
        (
            "gamepi13",
            "waveshare13",
            "/dev/spidev0.0, GPIO 25 (dc), GPIO 27 (reset)",
        ),
        (
            "gamepi13",
            "uart5,ctsrts",
            "GPIO 12 (b), GPIO 13 (right), GPIO 14 (a), GPIO 15 (hint)",
        ),
        ("gamepi20", "audremap,pins_18_19", ""),
        (
            "gamepi20",
            "audremap,swap_lr",
            "GPIO 12 (up), GPIO 13 (right)",
        ),
        (
            "gamepi20",
            "gamepi20",
            "/dev/spidev0.0, GPIO 24 (backlight), GPIO 25 (dc), GPIO 27 (reset)",
        ),
        ("gamepi20", "gpio-shutdown,gpio_pull=4", ""),
        ("adafruit-bonnet", "max98357a", "GPIO 4 (menu)"),
        ("adafruit-bonnet", "max98357a,no-sdmode", ""),
        ("adafruit-bonnet", "gpio-poweroff", "GPIO 26 (backlight)"),
    ] {
        assert_eq!(
            taken_from(&Board::preset(preset).unwrap(), overlay),
            taken,
            "{overlay} on {preset}"
        );
    }
}

#[test]
fn the_overlay_that_makes_a_boards_own_bus_is_not_in_its_way() {
    let mut board = Board::preset("adafruit-bonnet").unwrap();
    board.spi.bus = 1;
    assert_eq!(taken_from(&board, "spi1-1cs"), "");
    assert_eq!(taken_from(&board, "spi1-2cs"), "GPIO 17 (up)");
    assert_eq!(taken_from(&board, "spi0-0cs"), "");
}

#[test]
fn what_cannot_be_checked_is_never_passed() {
    let board = Board::preset("adafruit-bonnet").unwrap();
    for overlay in [
        "my-hat",
        "my-hat,int_pin=12",
        "gpio-fan,gpiopin=x",
        "hifiberry-amp100",
        "fbtft,spi0-1",
    ] {
        assert_eq!(taken_from(&board, overlay), "[Unknown]", "{overlay}");
    }
    assert_eq!(taken_from(&board, "my-hat,int_pin=25"), "GPIO 25 (dc)");
    assert_eq!(
        standings("dtoverlay=gpio-fan\ndtoverlay=dwc2", None),
        [Standing::NeedsBoard]
    );
}
