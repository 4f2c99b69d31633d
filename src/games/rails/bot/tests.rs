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

#[test]
fn expert_plays_the_same_game_from_the_same_seed_and_outearns_hard() {
    let worths = |seed| {
        let game = play(&[Level::Expert, Level::Hard, Level::Hard], seed);
        [0, 1, 2].map(|seat| game.worth(Seat(seat)))
    };
    let games = [0, 1, 2].map(worths);
    assert_eq!(worths(0), games[0]);
    let total = |seat: usize| games.iter().map(|game| game[seat]).sum::<i32>();
    assert!(total(0) > total(1).max(total(2)), "{games:?}");
}

#[test]
fn hards_do_not_pass_a_train_to_and_fro() {
    for seed in 0..18 {
        let mut purchases = Vec::new();
        let players = vec![Some(Player::of(Level::Hard)); 2 + seed as usize % 3];
        play_game(
            Title::built_in(),
            players,
            &mut Rng::new(seed),
            |entry, _| {
                if let Some(Move::BuyTrain { train, .. }) =
                    entry.play.action().map(|action| &action.play)
                {
                    purchases.push(*train);
                }
            },
        );
        let times_bought = |train| purchases.iter().filter(|&other| other == train).count();
        let most = purchases.iter().map(times_bought).max().unwrap();
        assert!(most <= 6, "seed {seed}: a train was bought {most} times");
    }
}
