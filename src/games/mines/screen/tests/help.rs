//! *How to play*, hints, the odds and the overview.

use super::*;
use crate::console::testing::WIDTHS;
use crate::games::mines::screen::round::Standing;

#[test]
fn the_help_fits() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        rig.choose("How to play").assert_screen("mines-help");
        assert!(
            rig.shows(&format!("1/{}", Mines::HELP.len() + 1)),
            "a topic spills on to a second screen"
        );
        for page in 0..=Mines::HELP.len() {
            if Mines::HELP.len() - 2 == page {
                rig.assert_screen("mines-help-odds");
            }
            assert_eq!(rig.state().screen, "help");
            rig.press("a");
        }
        assert_eq!(rig.state().screen, "pause");
    }
}

#[test]
fn hints_win_every_kind_of_board_and_keep_it_out_of_the_best_times() {
    let kinds = [
        ("squares", ""),
        ("hexes", "down right"),
        ("hexagon", "down left"),
    ];
    for width in WIDTHS {
        for (name, setup) in kinds {
            let mut rig = Rig::new::<Mines>(5, width);
            rig.choose("New game").press(setup);
            rig.press("a hint a hint a hint a hint");
            rig.assert_screen(&format!("mines-hint-{name}"));
            rig.press("b").assert_screen(&format!("mines-{name}"));
            follow_hints(&mut rig);
            assert!(rig.wait(2000).shows("With hints"));
            let statistics = saved_statistics(&mut rig);
            assert_eq!(statistics.tally.won, 1);
            assert_eq!(statistics.best_time, None);
            assert_eq!(statistics.best_pace, None);
        }
    }
}

#[test]
fn every_sentence_fits_and_the_common_ones_are_plain() {
    let mut rig = Rig::new::<Mines>(2, 240);
    rig.choose("New game")
        .press("right right down down right a");
    let mut sentences = Vec::new();
    for _ in 0..6 {
        sentences.extend(follow_hints(&mut rig));
        rig.wait(600).press("b").state();
        rig.press("a");
    }
    for expected in [
        "This 2 already touches two flags, so the rest are safe.",
        "allows only 1 on the dots",
        "Every way to",
        "Nothing is certain.",
    ] {
        assert!(
            sentences.iter().any(|sentence| sentence.contains(expected)),
            "{expected}"
        );
    }
}

#[test]
fn a_hint_points_out_a_wrong_flag_and_takes_it_away() {
    for width in WIDTHS {
        let mut rig = imported("9x4:0,0,u020002080", width);

        let wrong = Cell::new(6, 1);
        go_to(&mut rig, wrong);
        rig.press("b");
        while !rig.press("hint").shows("The crossed flag is wrong.") {
            assert_eq!(game(rig.press("a"))["status"], "playing");
        }
        rig.assert_screen("mines-wrong-flag").press("a");
        assert!(mark(&mut rig, wrong).is_ascii_digit());
    }
}

#[test]
fn a_forced_guess_is_offered_with_its_odds_and_a_loss_on_it_is_bad_luck() {
    for width in WIDTHS {
        let mut rig = imported(FIFTY_FIFTY, width);
        rig.press("hint").assert_screen("mines-guess");
        assert!(rig.shows("50/50 must be taken"));
        go_to(rig.press("b"), Cell::new(3, 0));
        assert!(rig.press("a").wait(600).press("b").shows("Bad luck"));
    }
}

#[test]
fn the_overlay_follows_the_game_and_the_overview_moves_the_cursor() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(3, width);
        rig.choose("New game").press("right right a a");
        rig.choose("Show odds").hold("up", 500);
        rig.assert_screen("mines-odds");
        assert_eq!(saved(&mut rig).round.standing, Standing::Hinted);

        rig.choose("Hide odds").press(&"hint a ".repeat(40));
        rig.choose("Overview").assert_screen("mines-overview");
        let before = game(&mut rig)["cursor"][0].as_i64().unwrap();
        assert_eq!(game(rig.press("right a"))["cursor"][0], (before + 1) % 30);
    }
}

#[test]
fn the_odds_star_the_safest_cell_and_give_the_interiors_chance_once() {
    for width in WIDTHS {
        let mut rig = imported("9x4:0,0,u400002080", width);
        rig.choose("Show odds").press("right down");
        rig.assert_screen("mines-odds-safest");
        let text = rig.state().text;
        let figures: Vec<_> = text.iter().filter(|text| text.ends_with('%')).collect();
        // One mine among the three cells by the corner, and two among the other 32.
        assert_eq!(figures, ["33.3%", "6%"]);
    }
}

#[test]
fn the_cursor_stands_out_among_hexes_and_their_odds() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(5, width);
        rig.choose("New game").press("right down right a a");
        rig.choose("Show odds").press("b");
        rig.assert_screen("mines-odds-hexes");
    }
}

#[test]
fn the_header_has_the_cursors_chance_to_a_tenth() {
    let mut rig = imported(FIFTY_FIFTY, 240);
    assert!(rig.choose("Show odds").press("left").shows("50.0%"));
}
