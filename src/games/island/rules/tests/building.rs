use super::*;

fn opening() -> Game {
    Game {
        phase: Phase::OpeningSettlement,
        has_rolled: false,
        ..game()
    }
}

#[test]
fn the_opening_runs_up_and_back_and_seat_0_then_rolls() {
    let mut game = opening();
    let mut order = Vec::new();
    for nth in 0..6 {
        order.push(game.turn.index());
        game.make(Move::Settlement(coast(3 * nth)))
            .make(coast_road(3 * nth));
    }
    assert_eq!(order, [0, 1, 2, 2, 1, 0]);
    assert_eq!(game.turn, ME);
    assert_eq!(game.phase, Phase::Roll);
}

#[test]
fn an_opening_road_touches_the_settlement_just_placed() {
    let mut game = opening();
    game.settled(ME, coast(0)).make(Move::Settlement(coast(5)));
    assert_eq!(game.try_to(coast_road(0)), Err(Illegal::WrongSettlement));
    game.make(coast_road(5));
}

#[test]
fn only_the_second_settlement_pays_and_the_bank_pays_it() {
    let settle = Move::Settlement(corner(1));
    let after_first = *opening().make(settle);
    assert_eq!(after_first[ME].hand, Hand::EMPTY);

    let after_second = *opening().settled(ME, coast(0)).make(settle);
    assert_eq!(after_second[ME].hand.0, [0, 0, 1, 0, 1]);
    assert_eq!(after_second.bank.0, [19, 19, 18, 19, 18]);
}

/// Twenty of each kind, each with whether it is balanced.
fn random_islands() -> impl Iterator<Item = (Island, bool)> {
    let mut rng = Rng::new(2);
    let kinds = [false, true].repeat(20).into_iter();
    kinds.map(move |balanced| (Island::random(balanced, &mut rng), balanced))
}

#[test]
fn a_random_island_keeps_red_numbers_apart_and_a_balanced_one_all_that_is_alike() {
    for (island, balanced) in random_islands() {
        for land in Land::all().iter() {
            let Some((resource, number)) = island.land(land) else {
                continue;
            };
            let neighbours = land
                .neighbours()
                .iter()
                .filter_map(|other| island.land(other));
            for (other_resource, other_number) in neighbours {
                assert!(pips(number) + pips(other_number) < 10);
                let is_alike = resource == other_resource || number == other_number;
                assert!(!(balanced && is_alike));
            }
        }
    }
}

#[test]
fn a_random_island_has_every_land_and_number_and_the_robber_in_the_desert() {
    for (island, _) in random_islands() {
        let lands = island.lands.into_iter().flatten();
        let terrain: Hand = lands.clone().map(|(resource, _)| resource).collect();
        let all_pips: u8 = lands.map(|(_, number)| pips(number)).sum();
        assert_eq!(terrain.0, [3, 4, 4, 4, 3]);
        assert_eq!(all_pips, 58);
        let robber = Game::new(island, Options::standard(2)).robber;
        assert_eq!(island.land(robber), None);
    }
}

#[test]
fn ports_are_spread_round_the_coast_with_one_for_each_resource() {
    for (island, _) in random_islands() {
        let harbours: Sites = island.ports.iter().map(|port| port.lane.ends()).collect();
        assert_eq!(harbours.len(), 18);
        for site in harbours.iter() {
            assert!(site.lands().len() < 3);
            assert_eq!((site.neighbours() & harbours).len(), 1);
        }
        let resources: Hand = island
            .ports
            .iter()
            .filter_map(|port| port.resource)
            .collect();
        assert_eq!(resources.0, [1; 5]);
    }
}

#[test]
fn a_settlement_needs_a_road_and_no_neighbour_not_even_your_own() {
    let mut game = *game()
        .settled(ME, coast(0))
        .settled(YOU, coast(5))
        .with_roads(ME, 0..4)
        .given(ME, [1, 1, 1, 1, 0]);
    let refusals = [
        (0, Illegal::Taken),
        (1, Illegal::TooClose),
        (4, Illegal::TooClose),
        (10, Illegal::NoRoad),
    ];
    for (nth, rule) in refusals {
        assert_eq!(game.try_to(Move::Settlement(coast(nth))), Err(rule));
    }
    assert_eq!(game.make(Move::Settlement(coast(2))).bank, Hand::BANK);
    assert_eq!(game.try_to(Move::City(coast(2))), Err(Illegal::CannotPay));
}

#[test]
fn a_road_leads_up_to_a_rivals_building_but_not_through_it() {
    let mut game = *game()
        .settled(YOU, coast(2))
        .with_roads(ME, 0..1)
        .given(ME, [2, 2, 0, 0, 0]);
    assert_eq!(
        game.make(coast_road(1)).try_to(coast_road(2)),
        Err(Illegal::Unconnected)
    );
}

#[test]
fn both_pieces_of_a_cut_route_can_be_extended() {
    game()
        .with_roads(ME, 1..5)
        .cut(YOU, 3)
        .given(ME, [2, 2, 0, 0, 0])
        .make(coast_road(0))
        .make(coast_road(5));
}

#[test]
fn pieces_run_out_and_a_city_hands_its_settlement_back() {
    let mut game = *game().with_roads(ME, 0..15).given(ME, [5, 5, 5, 15, 18]);
    game.options.points_to_win = 20;
    assert_eq!(game.try_to(coast_road(15)), Err(Illegal::NoPiece));
    for nth in 0..5 {
        game.settled(ME, coast(2 * nth));
    }
    assert_eq!(
        game.try_to(Move::Settlement(coast(12))),
        Err(Illegal::NoPiece)
    );
    assert_eq!(
        game.try_to(Move::City(coast(12))),
        Err(Illegal::NotYourSettlement)
    );
    for nth in 0..4 {
        game.make(Move::City(coast(2 * nth)));
    }
    assert_eq!(game.try_to(Move::City(coast(8))), Err(Illegal::NoPiece));
    game.make(Move::Settlement(coast(12)));
}

#[test]
fn a_build_can_be_undone_until_chance_or_another_seat_acts() {
    let start = *game().settled(ME, coast(0)).given(ME, [6, 2, 1, 1, 1]);
    let mut table = Sitting::at(Table::new(start), Rng::new(1));
    table.play(coast_road(0));
    table.play(bank(Brick, Ore, start.rates(ME)[Brick]));
    assert_eq!(table.record.undoable().count(), 2);
    table.record.rewind(0);
    assert_eq!(table.game(), &start);
    assert!(table.record.log().is_empty());
    for last in [Move::Buy, Move::End] {
        let mut table = table.clone();
        table.play(coast_road(0));
        table.play(last);
        assert_eq!(table.record.undoable().count(), 0);
    }
}
