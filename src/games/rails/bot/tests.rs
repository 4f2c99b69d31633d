use super::*;
use crate::games::rails::title::Title;
use crate::tabletop::Level;

fn play(levels: &[Level], seed: u64) -> Game {
    let players = levels.iter().map(|&level| Some(Player::of(level)));
    play_game(Title::built_in(), players, &mut Rng::new(seed), |_, _| {})
        .unwrap()
        .game
}

#[test]
fn every_level_finishes_a_game_at_every_size_of_table() {
    for seats in 2..=6 {
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let game = play(&vec![level; seats], 1);
            assert!(matches!(game.round, Round::Over(_)), "{seats} {level:?}");
            assert!(game.turn < 30, "{seats} {level:?} {}", game.turn);
        }
    }
}

#[test]
fn hard_ends_richer_than_easy() {
    let lead = |seed| {
        let game = play(&[Level::Easy, Level::Hard, Level::Easy], seed);
        game.worth(Seat(1)) - game.worth(Seat(0)).max(game.worth(Seat(2)))
    };
    assert!((0..4).map(lead).sum::<i32>() > 0);
}
