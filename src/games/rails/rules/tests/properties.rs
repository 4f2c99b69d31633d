use super::*;
use crate::Rng;
use crate::games::rails::bot::{self, Style};
use crate::tabletop::Level;

const GAMES: u32 = 30;

#[test]
fn random_games_conserve_everything_and_always_have_a_move() {
    for seed in 0..GAMES {
        let seats = 2 + seed as usize % 5;
        let deal = (seed % 3 == 0).then(|| title().beginner_deal(seats));
        let mut game = Game::new(title(), seats, deal.as_deref()).unwrap();
        let mut rng = Rng::new(seed.into());
        while game.waiting_for().is_some() {
            game.play(&next_action(&game, seed, &mut rng)).unwrap();
            assert_money_adds_up(&game);
            for corp in &game.corps {
                assert_shares_add_up(&game, corp);
            }
            assert_tiles_add_up(&game);
            assert_trains_add_up(&game);
        }
    }
}

/// Chance alone seldom gets as far as the late trains, so the higher the seed, the more moves are sensible.
fn next_action(game: &Game, seed: u32, rng: &mut Rng) -> Action {
    let choices = game.choices();
    assert!(!choices.is_empty(), "seed {seed}");
    assert!(
        choices.iter().all(|action| game.allows(action)),
        "seed {seed}"
    );
    let sensible = bot::decide(game, Style::of(Level::Easy), rng).unwrap();
    if rng.below(GAMES) < seed {
        sensible
    } else {
        rng.choose(&choices).unwrap().clone()
    }
}

fn assert_money_adds_up(game: &Game) {
    let mut purses = game.cash.to_vec();
    purses.extend(game.corps.iter().map(|corp| corp.cash));
    assert!(purses.iter().all(|&cash| cash >= 0));
    assert_eq!(purses.iter().sum::<i32>() + game.bank, 7000);
}

fn assert_shares_add_up(game: &Game, corp: &Corp) {
    let players = game.seats().map(Holder::Player);
    let mut total = 0;
    for holder in players.chain([Holder::Ipo, Holder::Pool]) {
        let presidents = if corp.holder(0) == Some(holder) {
            20
        } else {
            0
        };
        let percent = presidents + 10 * corp.ordinary(holder).count() as i32;
        assert_eq!(percent, corp.percent(holder));
        total += percent;
    }
    assert_eq!(total, 100);
    assert!(corp.percent(Holder::Pool) <= 50);
    assert_eq!(corp.president().is_some(), corp.is_started());
    if let Some(president) = corp.president() {
        assert!(
            game.seats()
                .all(|seat| corp.held(seat) <= corp.held(president))
        );
    }
}

fn assert_tiles_add_up(game: &Game) {
    let on_map: Vec<_> = title()
        .hex_ids()
        .filter_map(|hex| game.board.tile(hex))
        .collect();
    for tile in title().tile_ids() {
        let laid = on_map.iter().filter(|laid| laid.tile == tile);
        let out_of_supply = (0..game.copies(tile)).filter(|&copy| game.board.is_laid(tile, copy));
        assert_eq!(laid.count(), out_of_supply.count());
    }
}

fn assert_trains_add_up(game: &Game) {
    let mut in_play = game.pool_trains.clone();
    in_play.extend(game.corps.iter().flat_map(|corp| &corp.trains));
    for kind in title().train_kinds() {
        let has_rusted_it = |phase| phase <= game.phase && game.rusted_by(phase) == Some(kind);
        let is_rusted = title().train_kinds().any(has_rusted_it);
        let expected = if is_rusted {
            0
        } else {
            game.trains_sold[kind.index()]
        };
        let found = in_play.iter().filter(|train| train.kind == kind).count();
        assert_eq!(found, usize::from(expected));
    }
}
