use super::*;
use crate::Rng;
use crate::games::rails::bot;

fn title() -> &'static Title {
    Title::built_in()
}

fn act(game: &mut Game, play: Move) -> Result<(), Illegal> {
    game.play(&Action {
        by: game.waiting_for().unwrap().0,
        play,
    })
}

fn beginners(seats: usize) -> Game {
    Game::new(title(), seats, Some(&title().beginner_deal(seats))).unwrap()
}

/// The first seat has floated IR, and it is that corporation's first turn.
fn with_one_corporation() -> (Game, CorpId) {
    let (mut game, corp) = (beginners(2), title().corp_named("IR").unwrap());
    act(
        &mut game,
        Move::Start {
            corp,
            square: title().pars[0],
        },
    )
    .unwrap();
    for certificate in 1..4 {
        act(&mut game, Move::Pass).unwrap();
        act(&mut game, Move::Buy { corp, certificate }).unwrap();
    }
    act(&mut game, Move::Pass).unwrap();
    (game, corp)
}

#[test]
fn the_beginner_option_deals_plain_privates_and_adds_tiles() {
    let game = beginners(3);
    assert_eq!(
        game.waiting_for(),
        Some((Actor::Player(Seat(0)), Step::Shares))
    );
    assert_eq!(
        game.seats().map(|seat| game.cash(seat)).collect::<Vec<_>>(),
        [360, 330, 380]
    );
    assert!(
        title()
            .private_ids()
            .all(|private| game.uses_of(private).is_empty())
    );
    assert!(!game.is_blocked(title().hex_named("C4").unwrap()));
    assert_eq!(
        ["6", "7", "57"].map(|name| game.copies(title().tile_named(name).unwrap())),
        [4, 3, 2]
    );

    let (mut game, corp) = with_one_corporation();
    assert_eq!(
        (game.cash(Seat(0)), game.cash(Seat(1)), game[corp].cash),
        (360 - 325 + 20, 330 + 25, 650)
    );
    game.phase = TrainKind(1);
    assert!(
        act(
            &mut game,
            Move::BuyPrivate {
                private: title().private_named("DR").unwrap(),
                price: 60
            }
        )
        .is_err()
    );
}

#[test]
fn a_bank_that_breaks_in_a_stock_round_ends_the_game_after_the_next_set() {
    let (mut game, corp) = with_one_corporation();
    game.phase = TrainKind(1);
    while game.turn == 1 {
        act(&mut game, Move::Pass).unwrap();
    }
    act(&mut game, Move::Pass).unwrap();
    game.bank = game.price(corp) - 1;
    let sale = game.sale(Seat(0), corp, 10);
    act(&mut game, sale).unwrap();
    assert!(game.bank_broken);
    let mut rounds = Vec::new();
    while game.waiting_for().is_some() {
        act(&mut game, Move::Pass).unwrap();
        rounds.extend(
            game.news
                .iter()
                .filter(|event| matches!(event, Event::OperatingRound(..)))
                .copied(),
        );
    }
    assert_eq!(
        rounds,
        [Event::OperatingRound(2, 1), Event::OperatingRound(2, 2)]
    );
    assert!(matches!(game.round, Round::Over(Ending::Bank)));
}

#[test]
fn a_train_cannot_turn_back_at_a_junction() {
    let (mut board, corp) = (Board::new(title()), CorpId(0));
    let hex = |name| title().hex_named(name).unwrap();
    let mut lay = |at, tile, rotation| {
        board.lay(
            hex(at),
            Laid {
                tile: title().tile_named(tile).unwrap(),
                copy: 0,
                rotation,
            },
        )
    };
    // On J3, edge 3 leads to J1 and branches to edges 1 and 5, which lead to I4 and K4.
    lay("J3", "25", 3);
    lay("I4", "438", 4);
    board.place(hex("K4"), corp);
    assert_eq!(
        board.best_revenue(corp, [TrainKind(2), TrainKind(0)], TrainKind(0)),
        30 + 20
    );
    assert!(!board.explore(corp, &mut |at, _, _| at == hex("I4")));
}

#[test]
fn random_games_conserve_everything_and_always_have_a_move() {
    for seed in 0..30 {
        let (seats, mut rng) = (2 + seed as usize % 5, Rng::new(seed));
        let mut game = if seed % 3 == 0 {
            beginners(seats)
        } else {
            Game::new(title(), seats, None).unwrap()
        };
        while game.waiting_for().is_some() {
            let choices = game.choices();
            assert!(
                !choices.is_empty() && choices.iter().all(|action| game.check(action).is_ok()),
                "seed {seed}"
            );
            // Chance alone seldom gets as far as the late trains.
            let sensible = bot::decide(
                &game,
                bot::Style::of(crate::tabletop::Level::Easy),
                &mut rng,
            )
            .filter(|_| rng.below(30) < seed as u32);
            game.play(&sensible.unwrap_or_else(|| rng.choose(&choices).unwrap().clone()))
                .unwrap();
            assert_conserved(&game);
        }
    }
}

fn assert_conserved(game: &Game) {
    let purses = game
        .seats()
        .map(|seat| game.cash(seat))
        .chain(game.corps.iter().map(|corp| corp.cash));
    assert!(purses.clone().all(|cash| cash >= 0));
    assert_eq!(purses.sum::<i32>() + game.bank, 7000);
    for corp in &game.corps {
        let holders = game
            .seats()
            .map(Holder::Player)
            .chain([Holder::Ipo, Holder::Pool]);
        let counted = |holder| {
            10 * corp.ordinary(holder).count() as i32
                + if corp.holder(0) == Some(holder) {
                    20
                } else {
                    0
                }
        };
        assert!(
            holders
                .clone()
                .all(|holder| counted(holder) == corp.percent(holder))
                && corp.percent(Holder::Pool) <= 50
        );
        assert_eq!(holders.map(counted).sum::<i32>(), 100);
        assert_eq!(corp.president().is_some(), corp.square.is_some());
        assert!(
            corp.president()
                .is_none_or(|chair| game.seats().all(|seat| corp.held(seat) <= corp.held(chair)))
        );
    }
    for tile in title().tile_ids() {
        let on_map = title()
            .hex_ids()
            .filter(|&hex| game.board.tile(hex).is_some_and(|laid| laid.tile == tile))
            .count();
        assert_eq!(
            on_map,
            (0..game.copies(tile))
                .filter(|&copy| game.board.is_laid(tile, copy))
                .count()
        );
    }
    for kind in title().train_kinds() {
        let is_rusted = title()
            .train_kinds()
            .any(|later| later <= game.phase && game.rusted_by(later) == Some(kind));
        let in_play = game
            .corps
            .iter()
            .flat_map(|corp| &corp.trains)
            .chain(&game.pool_trains)
            .filter(|train| train.kind == kind);
        assert_eq!(
            in_play.count(),
            if is_rusted {
                0
            } else {
                game.trains_sold[kind.index()].into()
            }
        );
    }
}
