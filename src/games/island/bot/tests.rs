use super::*;
use crate::games::island::rules::*;
use crate::tabletop::{Record, Rules};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn decide(view: &Knowledge, level: Level, market: &Market) -> Decision {
    Bot::new(view, level, &mut Rng::new(1)).decide(market)
}

fn knowledge(game: &Game, seat: Seat) -> Knowledge {
    Knowledge::new(&game.seen_by(Some(seat)), seat)
}

fn watch(knowledge: &mut Knowledge, action: Action, after: &Game) -> bool {
    let seat = Some(knowledge.seat());
    knowledge.watch(action.seen_by(seat), &after.seen_by(seat))
}

/// Plays a game in which `meddle` may take any decision out of the bots' hands. Returns each action with the
/// game as it was before it.
fn play_with(
    seed: u64,
    mut meddle: impl FnMut(&Table, &Knowledge, Decision) -> Decision,
) -> Vec<(Game, Action)> {
    let mut rng = Rng::new(seed);
    let start = Game::new(Island::random(false, &mut rng), Options::standard(4));
    let mut chance = rng.fork();
    let mut record = Record::new(Table::new(start));
    let mut minds = Seat::ALL.map(|seat| knowledge(&start, seat));
    let mut history = Vec::new();
    loop {
        let table = record.position().clone();
        let Some(seat) = table.may_act().next() else {
            return history;
        };
        let mind = &minds[seat.index()];
        let decision = Bot::new(mind, Level::Normal, &mut rng)
            .decide(&Market::at(&table.view(Some(seat)), true));
        record
            .play(seat, meddle(&table, mind, decision), &mut chance)
            .unwrap();
        if let Some(action) = table.action_of(record.log().last().unwrap()) {
            for mind in &mut minds {
                assert!(watch(mind, action, &record.position().game));
            }
            history.push((table.game, action));
        }
    }
}

#[test]
fn changing_hidden_cards_changes_neither_a_view_nor_its_move() {
    let mut compared = 0;
    for history in (0..3).map(history_of_normals) {
        let start = history[0].0;
        let mut views = Seat::ALL.map(|seat| knowledge(&start, seat));
        for (before, action) in history {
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
                watch(view, action, &game);
                if let Some((luck, other)) =
                    other.filter(|_| action.seen_by(Some(view.seat())).luck == Luck::Hidden)
                {
                    watch(&mut twin, Action { luck, ..action }, &other);
                    assert_eq!(
                        (&twin, knowledge(&other, view.seat())),
                        (&*view, knowledge(&game, view.seat()))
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
    let mut rng = Rng::new(2);
    let games = history_of_normals(3).into_iter().map(|(game, _)| game);
    for game in games
        .filter(|game| matches!(game.phase, Phase::Main | Phase::Robber))
        .step_by(9)
    {
        let view = knowledge(&game, game.turn);
        let shuffled = knowledge(&view.guess(&mut rng), game.turn);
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
    let mut decisions = 0;
    play_with(4, |table, view, decision| {
        decisions += 1;
        if decisions % 20 == 0 {
            let game = &table.game;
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
    let (mut game, _) = history_of_normals(5)
        .into_iter()
        .find(|(game, _)| game.phase == Phase::Main)
        .unwrap();
    (game.options.points_to_win, game.deck) = (3, Devs::of(Dev::Point, 5));
    game.players
        .iter_mut()
        .for_each(|player| player.devs = Devs::of(Dev::Knight, 1));
    let (view, mut rng) = (knowledge(&game, game.turn), Rng::new(1));
    assert!(
        (0..50)
            .map(|_| view.guess(&mut rng))
            .all(|guess| guess.seats().all(|seat| guess.points(seat) < 3))
    );
}

#[test]
fn every_level_takes_a_win_that_needs_the_bank() {
    let (mut game, _) = history_of_normals(5)
        .into_iter()
        .find(|(game, _)| game.phase == Phase::Main)
        .unwrap();
    let seat = game.turn;
    game.bank += game[seat].hand;
    game[seat].hand = Hand::new([0, 0, 4, 2, 2]);
    game.bank -= game[seat].hand;
    game.options.points_to_win = 3;
    for level in LEVELS {
        let mut record = Record::new(Table::new(game));
        while record.position().may_act().eq([seat]) {
            let decision = decide(
                &knowledge(&record.position().game, seat),
                level,
                &Market::default(),
            );
            record.play(seat, decision, &mut Rng::new(1)).unwrap();
        }
        assert_eq!(record.position().winner(), Some(seat), "{level:?}");
    }
}

#[test]
fn offers_are_few_never_repeated_and_never_help_a_seat_about_to_win() {
    let (mut offers, mut trades, mut turns) = (0, 0, 0);
    for seed in 0..8 {
        let history = play_with(seed, |table, _, decision| {
            if let Decision::Offer(offer) = decision {
                assert!(!table.offered.contains(&offer));
                offers += 1;
            }
            decision
        });
        turns += history
            .iter()
            .filter(|(_, action)| action.play == Move::End)
            .count();
        for (game, action) in history {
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
        let history = play_with(seed, |table, mind, decision| {
            let game = &table.game;
            if mind.seat() != pest || game.turn != pest || game.phase != Phase::Main {
                return decision;
            }
            if let Some(talks) = table.talks {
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
            let is_lopsided =
                get.total() > 1 && offer.check(game[pest].hand).is_ok() && table.offered.len() < 6;
            tries += u32::from(is_lopsided);
            if is_lopsided {
                Decision::Offer(offer)
            } else {
                decision
            }
        });
        assert!(
            !history
                .iter()
                .any(|(_, action)| action.seat == pest && matches!(action.play, Move::Trade { .. }))
        );
    }
    assert!(tries > 100);
}

#[test]
fn the_robber_goes_for_the_leader_more_than_for_the_last() {
    let (mut leader, mut last) = (0, 0);
    for history in (0..8).map(history_of_normals) {
        for (game, action) in history {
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
