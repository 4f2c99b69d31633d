use super::*;
use crate::games::island::rules::route::longest_route;

#[test]
fn a_ring_counts_6_a_tail_adds_to_it_and_forks_do_not_add_up() {
    let ring: Lanes = (0..6)
        .map(|nth| lane(corner(nth), corner(nth + 1)))
        .collect();
    let length = |roads| longest_route(roads, Sites::default());
    let fork = corner(0).lanes();
    assert_eq!(length(ring), 6);
    assert_eq!(length(ring | fork), 7);
    assert_eq!(length(fork), 2);
}

#[test]
fn a_rivals_building_splits_a_route_and_your_own_does_not() {
    assert_eq!(
        [ME, YOU].map(|builder| game().with_roads(ME, 0..7).cut(builder, 3)[ME].route),
        [7, 4]
    );
}

#[test]
fn a_road_that_ends_at_a_rivals_building_counts_at_either_end() {
    assert_eq!(
        game()
            .cut(YOU, 0)
            .cut(THEM, 5)
            .with_roads(ME, 0..5)
            .longest_road,
        Some(ME)
    );
}

#[test]
fn longest_road_needs_5_and_a_tie_never_takes_it() {
    let mut game = game();
    assert_eq!(game.with_roads(ME, 0..4).longest_road, None);
    assert_eq!(
        game.with_roads(ME, 4..5)
            .with_roads(YOU, 10..15)
            .longest_road,
        Some(ME)
    );
    assert_eq!(game.with_roads(YOU, 15..16).longest_road, Some(YOU));
}

#[test]
fn largest_army_needs_3_played_knights_and_a_tie_never_takes_it() {
    let army_after = |played, rivals| {
        let mut game = *game().dealt(DevCard::Knight, 5);
        game[ME].knights = played;
        game[YOU].knights = rivals;
        game.largest_army = (rivals >= 3).then_some(YOU);
        game.make(Move::Knight).largest_army
    };
    assert_eq!(army_after(1, 0), None);
    assert_eq!(army_after(2, 0), Some(ME));
    assert_eq!(army_after(2, 3), Some(YOU));
    assert_eq!(army_after(3, 3), Some(ME));
}

#[test]
fn a_holder_who_is_cut_keeps_it_while_longest_or_tied() {
    let mut game = *game().with_roads(ME, 0..8).with_roads(YOU, 10..16);
    assert_eq!(game.cut(THEM, 2).longest_road, Some(ME));
}

#[test]
fn otherwise_a_sole_leader_takes_it_or_nobody_holds_it() {
    let after_cut = |yours: usize, theirs: usize| {
        game()
            .with_roads(ME, 0..8)
            .with_roads(YOU, 10..10 + yours)
            .with_roads(THEM, 20..20 + theirs)
            .cut(THEM, 4)
            .longest_road
    };
    assert_eq!(
        [after_cut(6, 5), after_cut(6, 6), after_cut(4, 3)],
        [Some(YOU), None, None]
    );
}

#[test]
fn a_point_card_counts_at_once_and_does_not_use_up_the_turns_card() {
    let mut game = *game().dealt(DevCard::Knight, 1).given(ME, [0, 0, 2, 2, 2]);
    game.options.points_to_win = 2;
    game.act(Move::Buy, Luck::Drawn(DevCard::Point)).unwrap();
    assert_eq!(game.points(ME), 1);
    assert_eq!(game.shown_points(ME), 0);
    assert_eq!(game.check_move(Move::Knight), Ok(()));

    game.act(Move::Buy, Luck::Drawn(DevCard::Point)).unwrap();
    assert_eq!(game.winner(), Some(ME));
    assert_eq!(game.try_to(Move::End), Err(Illegal::GameOver));
}

#[test]
fn points_gained_in_anothers_turn_win_as_yours_starts() {
    let mut game = *game().with_roads(THEM, 0..8).with_roads(YOU, 10..16);
    game.options.points_to_win = 2;
    assert_eq!(game.cut(ME, 4).winner(), None);
    assert_eq!(game.make(Move::End).winner(), Some(YOU));
}
