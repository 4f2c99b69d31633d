use super::*;
use crate::games::island::rules::*;
use crate::tabletop::{Record, Rules};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn decide(view: &Knowledge, level: Level, heard: &TableTalk) -> Decision {
    Bot::new(view, level, &mut Rng::new(1)).decide(heard)
}

fn knowledge(game: &Game, seat: Seat) -> Knowledge {
    Knowledge::new(&game.seen_by(Some(seat)), seat)
}

fn watch(knowledge: &mut Knowledge, action: Action, after: &Game) -> bool {
    let seat = Some(knowledge.seat());
    knowledge.watch(action.seen_by(seat), &after.seen_by(seat))
}

/// The first position after a roll, in some game.
fn first_turn() -> Game {
    let mut games = history_of_normals(5).into_iter().map(|(game, _)| game);
    games.find(|game| game.phase == Phase::Main).unwrap()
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
        let heard = TableTalk::at(&table.view(Some(seat)), true);
        let decision = Bot::new(mind, Level::Normal, &mut rng).decide(&heard);
        let decision = meddle(&table, mind, decision);
        record.play(seat, decision, &mut chance).unwrap();
        if let Some(action) = table.action_of(record.log().last().unwrap()) {
            for mind in &mut minds {
                assert!(watch(mind, action, &record.position().game));
            }
            history.push((table.game, action));
        }
    }
}

/// The game after an action, if that is legal and does not end it.
fn goes_on_after(mut game: Game, action: Action) -> Option<Game> {
    game.apply(action).ok()?;
    game.winner().is_none().then_some(game)
}

/// The same action with another card drawn or stolen, and the game after it.
fn with_another_card(before: Game, action: Action) -> Option<(Action, Game)> {
    let drawn = DevCard::ALL.map(Luck::Drawn);
    let stolen = Resource::ALL.map(Luck::Stolen);
    let lucks = drawn.into_iter().chain(stolen);
    lucks.filter(|&luck| luck != action.luck).find_map(|luck| {
        let other = Action { luck, ..action };
        Some((other, goes_on_after(before, other)?))
    })
}

fn answer_to_an_offer(mind: &Knowledge) -> Decision {
    let offer = Offer {
        give: Hand::of(Resource::Ore, 2),
        get: Hand::of(Resource::Wool, 1),
    };
    let heard = TableTalk {
        talks: Some(Talks::about(offer)),
        ..TableTalk::default()
    };
    decide(mind, Level::Hard, &heard)
}

#[test]
fn changing_hidden_cards_changes_neither_a_view_nor_its_move() {
    let mut compared = 0;
    for history in (0..3).map(history_of_normals) {
        let (start, _) = history[0];
        let mut minds = Seat::ALL.map(|seat| knowledge(&start, seat));
        for (before, action) in history {
            let Some(after) = goes_on_after(before, action) else {
                break;
            };
            for mind in &mut minds {
                let seat = mind.seat();
                let mut twin = mind.clone();
                watch(mind, action, &after);
                if action.seen_by(Some(seat)).luck == Luck::Hidden
                    && let Some((other_action, other_after)) = with_another_card(before, action)
                {
                    watch(&mut twin, other_action, &other_after);
                    assert_eq!(&twin, mind);
                    assert_eq!(knowledge(&other_after, seat), knowledge(&after, seat));
                    assert_eq!(answer_to_an_offer(&twin), answer_to_an_offer(mind));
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
    let choices = games.filter(|game| matches!(game.phase, Phase::Main | Phase::Robber));
    for game in choices.step_by(9) {
        let view = knowledge(&game, game.turn);
        let shuffled = knowledge(&view.guess(&mut rng), game.turn);
        for level in LEVELS {
            assert_eq!(
                decide(&view, level, &TableTalk::default()),
                decide(&shuffled, level, &TableTalk::default())
            );
        }
    }
}

#[test]
fn card_counting_never_loses_the_truth() {
    let mut decisions = 0;
    play_with(4, |table, mind, decision| {
        decisions += 1;
        if decisions % 20 == 0 {
            let game = &table.game;
            let guess = mind.guess(&mut Rng::new(0));
            for seat in game.seats() {
                assert!(mind.chance_of_holding(seat, game[seat].hand) > 0.0);
                assert_eq!(guess[seat].dev_cards.total(), game[seat].dev_cards.total());
            }
        }
        decision
    });
}

#[test]
fn a_guess_never_gives_a_rival_the_win() {
    let mut game = first_turn();
    game.options.points_to_win = 3;
    game.deck = DevCards::of(DevCard::Point, 5);
    for player in &mut game.players {
        player.dev_cards = DevCards::of(DevCard::Knight, 1);
    }
    let mind = knowledge(&game, game.turn);
    let mut rng = Rng::new(1);
    for _ in 0..50 {
        let guess = mind.guess(&mut rng);
        assert!(guess.seats().all(|seat| guess.points(seat) < 3));
    }
}

#[test]
fn every_level_takes_a_win_that_needs_the_bank() {
    let mut game = first_turn();
    let seat = game.turn;
    game.bank += game[seat].hand;
    game[seat].hand = Hand::new([0, 0, 4, 2, 2]);
    game.bank -= game[seat].hand;
    game.options.points_to_win = 3;
    for level in LEVELS {
        let mut record = Record::new(Table::new(game));
        while record.position().may_act().eq([seat]) {
            let mind = knowledge(&record.position().game, seat);
            let decision = decide(&mind, level, &TableTalk::default());
            record.play(seat, decision, &mut Rng::new(1)).unwrap();
        }
        assert_eq!(record.position().winner(), Some(seat), "{level:?}");
    }
}

#[test]
fn offers_are_few_never_repeated_and_never_help_a_seat_about_to_win() {
    let mut offers = 0;
    let mut trades = 0;
    let mut turns = 0;
    for seed in 0..8 {
        let history = play_with(seed, |table, _, decision| {
            if let Decision::Offer(offer) = decision {
                assert!(!table.offered.contains(&offer));
                offers += 1;
            }
            decision
        });
        for (game, action) in history {
            turns += u32::from(action.play == Move::End);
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

/// An offer of one card from `hand` for several, if chance makes a legal one.
fn lopsided_offer(hand: Hand, rng: &mut Rng) -> Option<Offer> {
    let give: Hand = hand.draw(rng).into_iter().collect();
    let asked = 2 + rng.below(2);
    let cards = (0..asked).filter_map(|_| Hand::new([1; 5]).draw(rng));
    let get: Hand = cards.filter(|&card| give[card] == 0).collect();
    let offer = Offer { give, get };
    (get.total() > 1 && offer.check(hand).is_ok()).then_some(offer)
}

/// Any seat whose reply leaves the maker of the offer with more cards.
fn generous_partner(talks: Talks) -> Option<Seat> {
    let (seat, _) = talks
        .deals()
        .find(|(_, terms)| terms.get.total() > terms.give.total())?;
    Some(seat)
}

#[test]
fn a_seat_that_keeps_making_lopsided_offers_gains_nothing() {
    let pest = Seat::ALL[0];
    let mut rng = Rng::new(6);
    let mut tries = 0;
    for seed in 0..2 {
        let history = play_with(seed, |table, mind, decision| {
            let game = &table.game;
            if mind.seat() != pest || game.turn != pest || game.phase != Phase::Main {
                return decision;
            }
            if let Some(talks) = table.talks {
                return Decision::Close(generous_partner(talks));
            }
            match lopsided_offer(game[pest].hand, &mut rng) {
                Some(offer) if table.offered.len() < 6 => {
                    tries += 1;
                    Decision::Offer(offer)
                }
                _ => decision,
            }
        });
        for (_, action) in history {
            assert!(action.seat != pest || !matches!(action.play, Move::Trade { .. }));
        }
    }
    assert!(tries > 50);
}

#[test]
fn the_robber_goes_for_the_leader_more_than_for_the_last() {
    let mut leader = 0;
    let mut last = 0;
    for (game, action) in (0..8).flat_map(history_of_normals) {
        let Some(victim) = action.play.victim() else {
            continue;
        };
        let points = game.rivals(action.seat).map(|seat| game.shown_points(seat));
        let most = points.clone().max().unwrap();
        let least = points.min().unwrap();
        if most >= least + 2 {
            leader += u32::from(game.shown_points(victim) == most);
            last += u32::from(game.shown_points(victim) == least);
        }
    }
    assert!(leader > 2 * last, "{leader} against {last}");
}
