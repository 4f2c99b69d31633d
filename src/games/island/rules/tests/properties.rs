use super::*;

const MOST_MOVES: usize = 4000;

/// Every position of some random games.
fn positions(games: u64) -> impl Iterator<Item = Game> {
    (0..games).flat_map(|seed| random_game(seed).take(MOST_MOVES))
}

/// The seed also picks the options.
fn random_game(seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = Rng::new(seed);
    let options = Options {
        friendly_robber: seed.is_multiple_of(2),
        ..Options::standard(2 + (seed % 3) as u8)
    };
    let mut table = Table::new(Game::new(Island::random(false, &mut rng), options));
    if seed.is_multiple_of(4) {
        table = table.with_deck_of_rolls();
    }
    let mut table = Sitting::at(table, rng.fork());
    std::iter::from_fn(move || {
        table.game().actor()?;
        let legal = table.game().legal_moves();
        table.play(*rng.choose(&legal).expect("there is always a legal move"));
        Some(*table.game())
    })
}

fn assert_cards_are_conserved(game: &Game) {
    let mut resources = game.bank;
    let mut dev_cards = game.deck;
    for player in &game.players {
        resources += player.hand;
        dev_cards += player.dev_cards + DevCards::of(DevCard::Knight, player.knights);
    }
    assert_eq!(resources, Hand::BANK);
    assert!(DevCards::DECK.covers(dev_cards));
    assert_eq!(dev_cards[DevCard::Knight], 14);
    assert_eq!(dev_cards[DevCard::Point], 5);
}

fn assert_pieces_are_few_and_apart(game: &Game) {
    let mut roads = 0;
    let mut buildings = 0;
    for player in &game.players {
        assert!(player.roads.len() <= 15);
        assert!(player.settlements.len() <= 5);
        assert!(player.cities.len() <= 4);
        roads += player.roads.len();
        buildings += player.settlements.len() + player.cities.len();
    }
    assert_eq!(roads, game.roads().len());
    assert_eq!(buildings, game.buildings().len());
    assert!((game.buildings() & game.buildings().neighbours()).is_empty());
}

#[test]
fn cards_and_pieces_are_conserved() {
    for game in positions(60) {
        assert_cards_are_conserved(&game);
        assert_pieces_are_few_and_apart(&game);
    }
}

fn longest_way_from(at: Site, unused: Lanes, blocked: Sites) -> u8 {
    let length_through = |next| {
        if blocked.has(next) {
            1
        } else {
            1 + longest_way_from(next, unused - lane(at, next), blocked)
        }
    };
    let steps = at
        .neighbours()
        .iter()
        .filter(|&next| unused.has(lane(at, next)));
    steps.map(length_through).max().unwrap_or(0)
}

#[test]
fn longest_road_agrees_with_a_plain_exhaustive_search() {
    let mut last_pieces = None;
    for game in positions(150) {
        let pieces = Some((game.roads(), game.buildings()));
        if pieces == last_pieces {
            continue;
        }
        last_pieces = pieces;
        for player in game.players {
            let blocked = game.buildings() - player.buildings();
            let from = |start| longest_way_from(start, player.roads, blocked);
            assert_eq!(Some(player.route), Site::all().iter().map(from).max());
        }
    }
}

/// All but trades between seats, and bank trades at other rates.
fn every_move(rates: Hand) -> Vec<Move> {
    let mut moves = vec![
        Move::Roll,
        Move::Buy,
        Move::Knight,
        Move::RoadBuilding,
        Move::End,
    ];
    moves.extend(Site::all().iter().map(Move::Settlement));
    moves.extend(Site::all().iter().map(Move::City));
    moves.extend(Lane::all().iter().map(Move::Road));
    for land in Land::all().iter() {
        moves.push(rob(land, None));
        moves.extend(Seat::ALL.map(|victim| rob(land, Some(victim))));
    }
    for one in Resource::ALL {
        moves.extend([Move::Discard(one), Move::Monopoly(one)]);
        for other in Resource::ALL {
            moves.push(Move::Plenty(Hand::from_iter([one, other])));
            moves.push(bank(one, other, rates[one]));
        }
    }
    moves
}

#[test]
fn the_listed_moves_are_exactly_those_that_pass_the_check() {
    for game in positions(12) {
        let listed = game.legal_moves();
        for play in every_move(game.rates(game.turn)) {
            assert_eq!(
                listed.contains(&play),
                game.check_move(play).is_ok(),
                "{play:?}"
            );
        }
    }
}

#[test]
fn a_game_is_a_small_value_that_survives_a_save() {
    assert!(size_of::<Game>() <= 400);
    for game in positions(3).step_by(50) {
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
    }
}
