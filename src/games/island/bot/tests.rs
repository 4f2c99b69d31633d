use super::*;
use crate::games::island::rules::*;

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn decide(view: &View, level: Level, market: &Market) -> Decision {
    Bot::new(view, level, &mut Rng::new(1)).decide(market)
}

fn game_of_normals(seed: u64) -> Table {
    play_game(&[Entrant::Bot(Level::Normal); 4], &mut Rng::new(seed))
}

/// Plays a game in which `meddle` may take any decision out of the bots' hands.
fn play_with(seed: u64, mut meddle: impl FnMut(&Table, Decision) -> Decision) -> Table {
    let mut rng = Rng::new(seed);
    let start = Game::new(Island::random(false, &mut rng), Options::standard(4));
    let (mut table, mut views) = (
        Table::new(start, false, rng.fork()),
        Seat::ALL.map(|seat| View::new(&start, seat)),
    );
    while let Some(seat) = table.waiting_for() {
        let seen = table.history().len();
        let decision = Bot::new(&views[seat.index()], Level::Normal, &mut rng)
            .decide(&Market::at(&table, true));
        meddle(&table, decision).carry_out(&mut table).unwrap();
        for &action in &table.history()[seen..] {
            views
                .iter_mut()
                .for_each(|view| assert!(view.watch(action, table.game())));
        }
    }
    table
}

#[test]
fn changing_hidden_cards_changes_neither_a_view_nor_its_move() {
    let mut compared = 0;
    for table in (0..3).map(game_of_normals) {
        let start = Game::new(table.game().island, table.game().options);
        let mut views = Seat::ALL.map(|seat| View::new(&start, seat));
        for (before, action) in table.replay() {
            let after = |luck| {
                let mut game = before;
                game.apply(Action { luck, ..action })
                    .ok()
                    .map(|()| game)
                    .filter(|game| game.winner().is_none())
            };
            let lucks = Dev::ALL
                .map(Luck::Drawn)
                .into_iter()
                .chain(Resource::ALL.map(Luck::Stolen));
            let other = lucks
                .filter(|&luck| luck != action.luck)
                .find_map(|luck| Some((luck, after(luck)?)));
            for view in &mut views {
                let mut twin = view.clone();
                let Some(game) = after(action.luck) else {
                    break;
                };
                view.watch(action, &game);
                if let Some((luck, other)) =
                    other.filter(|_| action.seen_by(Some(view.seat())).luck == Luck::Hidden)
                {
                    twin.watch(Action { luck, ..action }, &other);
                    assert_eq!(
                        (&twin, View::new(&other, view.seat())),
                        (&*view, View::new(&game, view.seat()))
                    );
                    let offer = Offer {
                        give: Hand::of(Resource::Ore, 2),
                        get: Hand::of(Resource::Wool, 1),
                    };
                    let market = Market {
                        talks: Some(Talks {
                            offer,
                            replies: [None; 4],
                        }),
                        ..Market::default()
                    };
                    assert_eq!(
                        decide(&twin, Level::Hard, &market),
                        decide(view, Level::Hard, &market)
                    );
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 100);
}

#[test]
fn a_bot_on_turn_moves_the_same_whatever_the_others_hide() {
    let (table, mut rng) = (game_of_normals(3), Rng::new(2));
    for (game, _) in table
        .replay()
        .filter(|(game, _)| matches!(game.phase, Phase::Main | Phase::Robber))
        .step_by(9)
    {
        let view = View::new(&game, game.turn);
        let shuffled = View::new(&view.guess(&mut rng), game.turn);
        for level in LEVELS {
            assert_eq!(
                decide(&view, level, &Market::default()),
                decide(&shuffled, level, &Market::default())
            );
        }
    }
}

#[test]
fn card_counting_never_loses_the_truth() {
    play_with(4, |table, decision| {
        if table.history().len() % 20 == 0 {
            let (game, view) = (table.game(), View::at(table, Seat::ALL[0]));
            assert!(
                game.seats()
                    .all(|seat| view.chance_of_holding(seat, game[seat].hand) > 0.0)
            );
            assert_eq!(
                view.guess(&mut Rng::new(0))
                    .players
                    .map(|player| player.devs.total()),
                game.players.map(|player| player.devs.total())
            );
        }
        decision
    });
}

#[test]
fn a_guess_never_gives_a_rival_the_win() {
    let (mut game, _) = game_of_normals(5)
        .replay()
        .find(|(game, _)| game.phase == Phase::Main)
        .unwrap();
    (game.options.points_to_win, game.deck) = (3, Devs::of(Dev::Point, 5));
    game.players
        .iter_mut()
        .for_each(|player| player.devs = Devs::of(Dev::Knight, 1));
    let (view, mut rng) = (View::new(&game, game.turn), Rng::new(1));
    assert!(
        (0..50)
            .map(|_| view.guess(&mut rng))
            .all(|guess| guess.seats().all(|seat| guess.points(seat) < 3))
    );
}

#[test]
fn every_level_takes_a_win_that_needs_the_bank() {
    let table = game_of_normals(5);
    let (mut game, _) = table
        .replay()
        .find(|(game, _)| game.phase == Phase::Main)
        .unwrap();
    let seat = game.turn;
    game.bank += game[seat].hand;
    game[seat].hand = Hand::new([0, 0, 4, 2, 2]);
    game.bank -= game[seat].hand;
    game.options.points_to_win = 3;
    for level in LEVELS {
        let mut table = Table::new(game, false, Rng::new(1));
        while table.game().winner().is_none() && table.game().turn == seat {
            decide(&View::new(table.game(), seat), level, &Market::default())
                .carry_out(&mut table)
                .unwrap();
        }
        assert_eq!(table.game().winner(), Some(seat), "{level:?}");
    }
}

#[test]
fn offers_are_few_never_repeated_and_never_help_a_seat_about_to_win() {
    let (mut offers, mut trades, mut turns) = (0, 0, 0);
    for seed in 0..8 {
        let table = play_with(seed, |table, decision| {
            if let Decision::Offer(offer) = decision {
                assert!(!table.offered().contains(&offer));
                offers += 1;
            }
            decision
        });
        turns += table
            .history()
            .iter()
            .filter(|action| action.play == Move::End)
            .count();
        for (game, action) in table.replay() {
            if let Move::Trade { with, .. } = action.play {
                assert!(game.shown_points(with).max(game.shown_points(action.seat)) < 8);
                trades += 1;
            }
        }
    }
    assert!(
        4 * offers < turns && 2 * trades > offers,
        "{offers} offers and {trades} trades in {turns} turns"
    );
}

#[test]
fn a_seat_that_keeps_making_lopsided_offers_gains_nothing() {
    let (pest, mut rng, mut tries) = (Seat::ALL[0], Rng::new(6), 0);
    for seed in 0..4 {
        let table = play_with(seed, |table, decision| {
            let game = table.game();
            if table.waiting_for() != Some(pest) || game.turn != pest || game.phase != Phase::Main {
                return decision;
            }
            if let Some(talks) = table.talks() {
                // It takes any reply that leaves it with more cards.
                return Decision::Close(
                    talks
                        .deals()
                        .find(|(_, terms)| terms.get.total() > terms.give.total())
                        .map(|(seat, _)| seat),
                );
            }
            let give: Hand = game[pest].hand.draw(&mut rng).into_iter().collect();
            let get = (0..2 + rng.below(2))
                .filter_map(|_| Hand::new([1; 5]).draw(&mut rng))
                .filter(|&card| give[card] == 0)
                .collect();
            let offer = Offer { give, get };
            let is_lopsided = get.total() > 1
                && offer.check(game[pest].hand).is_ok()
                && table.offered().len() < 6;
            tries += u32::from(is_lopsided);
            if is_lopsided {
                Decision::Offer(offer)
            } else {
                decision
            }
        });
        assert!(
            !table
                .history()
                .iter()
                .any(|action| action.seat == pest && matches!(action.play, Move::Trade { .. }))
        );
    }
    assert!(tries > 100);
}

#[test]
fn the_robber_goes_for_the_leader_more_than_for_the_last() {
    let (mut leader, mut last) = (0, 0);
    for table in (0..8).map(game_of_normals) {
        for (game, action) in table.replay() {
            let points = || game.rivals(action.seat).map(|seat| game.shown_points(seat));
            if let (
                Move::Robber {
                    victim: Some(victim),
                    ..
                },
                true,
            ) = (
                action.play,
                points().max() >= points().min().map(|least| least + 2),
            ) {
                leader += u32::from(Some(game.shown_points(victim)) == points().max());
                last += u32::from(Some(game.shown_points(victim)) == points().min());
            }
        }
    }
    assert!(leader > 2 * last, "{leader} against {last}");
}
