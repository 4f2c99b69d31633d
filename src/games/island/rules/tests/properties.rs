use super::*;

/// Every position of some random games with mixed options.
fn positions(games: u64) -> impl Iterator<Item = Game> {
    (0..games).flat_map(|seed| {
        let mut rng = Rng::new(seed);
        let options = Options {
            friendly_robber: seed % 2 == 0,
            ..Options::standard(2 + (seed % 3) as u8)
        };
        let table = Table::new(Game::new(Island::random(false, &mut rng), options));
        let table = if seed % 4 == 0 {
            table.with_deck_of_rolls()
        } else {
            table
        };
        let mut table = Sitting::at(table, rng.fork());
        std::iter::from_fn(move || {
            table.game().actor()?;
            let play = *rng
                .choose(&table.game().legal_moves())
                .expect("there is always a legal move");
            table.play(play);
            Some(*table.game())
        })
        .take(4000)
    })
}

#[test]
fn cards_and_pieces_are_conserved() {
    for game in positions(60) {
        assert_eq!(
            game.players
                .iter()
                .fold(game.bank, |cards, player| cards + player.hand),
            Hand::BANK
        );
        let knights: u8 = game.players.iter().map(|player| player.knights).sum();
        let cards = game.players.iter().fold(
            game.deck + Devs::of(Dev::Knight, knights),
            |cards, player| cards + player.devs,
        );
        assert!(Devs::DECK.covers(cards) && cards[Dev::Knight] == 14 && cards[Dev::Point] == 5);
        assert!(game.players.iter().all(|player| player.roads.len() <= 15
            && player.settlements.len() <= 5
            && player.cities.len() <= 4));
        assert_eq!(
            game.players
                .iter()
                .map(|player| player.roads.len())
                .sum::<u8>(),
            game.roads().len()
        );
        assert_eq!(
            game.players
                .iter()
                .map(|player| player.settlements.len() + player.cities.len())
                .sum::<u8>(),
            game.buildings().len()
        );
        assert!((game.buildings() & game.buildings().neighbours()).is_empty());
    }
}

#[test]
fn longest_road_agrees_with_a_plain_exhaustive_search() {
    fn search(at: Site, unused: Lanes, blocked: Sites) -> u8 {
        let steps = at
            .neighbours()
            .iter()
            .filter(|&next| unused.has(lane(at, next)));
        steps
            .map(|next| {
                1 + if blocked.has(next) {
                    0
                } else {
                    search(next, unused - lane(at, next), blocked)
                }
            })
            .max()
            .unwrap_or(0)
    }
    let mut pieces = Default::default();
    for game in positions(150).filter(|game| {
        std::mem::replace(&mut pieces, (game.roads(), game.buildings()))
            != (game.roads(), game.buildings())
    }) {
        for player in game.players {
            let blocked = game.buildings() - player.buildings();
            assert_eq!(
                Some(player.route),
                Site::all()
                    .iter()
                    .map(|start| search(start, player.roads, blocked))
                    .max()
            );
        }
    }
}

#[test]
fn the_listed_moves_are_exactly_those_that_pass_the_check() {
    let victims = || Seat::ALL.into_iter().map(Some).chain([None]);
    let pairs = || {
        Resource::ALL
            .into_iter()
            .flat_map(|one| Resource::ALL.map(|other| (one, other)))
    };
    let mut moves = vec![
        Move::Roll,
        Move::Buy,
        Move::Knight,
        Move::RoadBuilding,
        Move::End,
    ];
    moves.extend(
        Site::all()
            .iter()
            .flat_map(|site| [Move::Settlement(site), Move::City(site)])
            .chain(Lane::all().iter().map(Move::Road)),
    );
    moves.extend(
        Land::all()
            .iter()
            .flat_map(|to| victims().map(move |victim| Move::Robber { to, victim })),
    );
    moves.extend(
        Resource::ALL
            .into_iter()
            .flat_map(|card| [Move::Discard(card), Move::Monopoly(card)]),
    );
    moves.extend(
        pairs()
            .filter(|(one, other)| one <= other)
            .map(|(one, other)| Move::Plenty([one, other].into_iter().collect())),
    );
    for game in positions(12) {
        let (listed, rates) = (game.legal_moves(), game.rates(game.turn));
        for play in moves
            .iter()
            .copied()
            .chain(pairs().map(|(give, get)| Move::Bank {
                give,
                get,
                rate: rates[give],
            }))
        {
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
        assert_eq!(
            serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(),
            game
        );
    }
}
