use super::*;

fn opening() -> Game {
    Game {
        phase: Phase::Settle,
        has_rolled: false,
        ..game()
    }
}

#[test]
fn the_opening_runs_up_and_back_and_seat_0_then_rolls() {
    let (mut game, mut order) = (opening(), Vec::new());
    for nth in 0..6 {
        order.push(game.turn.index());
        game.make(Move::Settlement(coast(3 * nth)))
            .make(coast_road(3 * nth));
    }
    assert_eq!(
        (order, game.turn, game.phase),
        (vec![0, 1, 2, 2, 1, 0], ME, Phase::Roll)
    );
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
    assert!(
        opening().make(Move::Settlement(corner(1)))[ME]
            .hand
            .is_empty()
    );
    let game = *opening()
        .settled(ME, coast(0))
        .make(Move::Settlement(corner(1)));
    assert_eq!(
        (game[ME].hand.0, game.bank.0),
        ([0, 0, 1, 0, 1], [19, 19, 18, 19, 18])
    );
}

#[test]
fn a_random_island_keeps_red_numbers_apart_and_the_robber_in_the_desert() {
    let mut rng = Rng::new(2);
    for balanced in [false, true].repeat(20) {
        let island = Island::random(balanced, &mut rng);
        let touching = Land::all()
            .iter()
            .flat_map(|land| land.neighbours().iter().map(move |other| (land, other)));
        for (one, other) in
            touching.filter_map(|(one, other)| island.land(one).zip(island.land(other)))
        {
            assert!(
                pips(one.1) + pips(other.1) < 10
                    && (!balanced || one.0 != other.0 && one.1 != other.1)
            );
        }
        assert_eq!(
            island
                .lands
                .iter()
                .flatten()
                .map(|land| land.0)
                .collect::<Hand>()
                .0,
            [3, 4, 4, 4, 3]
        );
        assert_eq!(
            island
                .lands
                .iter()
                .flatten()
                .map(|land| pips(land.1))
                .sum::<u8>(),
            58
        );
        assert_eq!(
            island.land(Game::new(island, Options::standard(2)).robber),
            None
        );

        let harbours: Sites = island.ports.iter().map(|port| port.lane.ends()).collect();
        assert!(harbours.len() == 18 && harbours.iter().all(|site| site.lands().len() < 3));
        assert!(
            harbours
                .iter()
                .all(|site| (site.neighbours() & harbours).len() == 1),
            "ports are spread out"
        );
        assert_eq!(
            island
                .ports
                .iter()
                .filter_map(|port| port.resource)
                .collect::<Hand>()
                .0,
            [1; 5]
        );
    }
}

#[test]
fn a_settlement_needs_a_road_and_no_neighbour_not_even_your_own() {
    let mut game = *game()
        .settled(ME, coast(0))
        .settled(YOU, coast(5))
        .paved(ME, 0..4)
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
        .paved(ME, 0..1)
        .given(ME, [2, 2, 0, 0, 0]);
    assert_eq!(
        game.make(coast_road(1)).try_to(coast_road(2)),
        Err(Illegal::Unconnected)
    );
}

#[test]
fn both_pieces_of_a_cut_route_can_be_extended() {
    game()
        .paved(ME, 1..5)
        .cut(YOU, 3)
        .given(ME, [2, 2, 0, 0, 0])
        .make(coast_road(0))
        .make(coast_road(5));
}

#[test]
fn pieces_run_out_and_a_city_hands_its_settlement_back() {
    let mut game = *game().paved(ME, 0..15).given(ME, [5, 5, 5, 15, 18]);
    game.options.points_to_win = 20;
    assert_eq!(game.try_to(coast_road(15)), Err(Illegal::NoPiece));
    (0..5).for_each(|nth| _ = game.settled(ME, coast(2 * nth)));
    assert_eq!(
        game.try_to(Move::Settlement(coast(12))),
        Err(Illegal::NoPiece)
    );
    assert_eq!(
        game.try_to(Move::City(coast(12))),
        Err(Illegal::NotYourSettlement)
    );
    (0..4).for_each(|nth| _ = game.make(Move::City(coast(2 * nth))));
    assert_eq!(game.try_to(Move::City(coast(8))), Err(Illegal::NoPiece));
    game.make(Move::Settlement(coast(12)));
}

#[test]
fn a_build_can_be_undone_until_chance_or_another_seat_acts() {
    let start = *game().settled(ME, coast(0)).given(ME, [6, 2, 1, 1, 1]);
    let mut table = Sitting::at(Table::new(start), Rng::new(1));
    table.play(coast_road(0));
    table.play(Move::Bank {
        give: Brick,
        get: Ore,
        rate: start.rates(ME)[Brick],
    });
    assert_eq!(table.record.undoable().count(), 2);
    table.record.rewind(0);
    assert_eq!((table.game(), table.record.log().len()), (&start, 0));
    for last in [Move::Buy, Move::End] {
        let mut table = table.clone();
        table.play(coast_road(0));
        table.play(last);
        assert_eq!(table.record.undoable().count(), 0);
    }
}
