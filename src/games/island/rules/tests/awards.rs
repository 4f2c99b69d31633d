use super::*;
use crate::games::island::rules::route::longest_route;

#[test]
fn a_ring_counts_6_a_tail_adds_to_it_and_forks_do_not_add_up() {
    let ring: Lanes = (0..6)
        .map(|nth| lane(corner(nth), corner(nth + 1)))
        .collect();
    let length = |roads| longest_route(roads, Sites::default());
    assert_eq!(
        [
            length(ring),
            length(ring | corner(0).lanes()),
            length(corner(0).lanes())
        ],
        [6, 7, 2]
    );
}

#[test]
fn a_rivals_building_splits_a_route_and_your_own_does_not() {
    assert_eq!(
        [ME, YOU].map(|builder| game().paved(ME, 0..7).cut(builder, 3)[ME].route),
        [7, 4]
    );
}

#[test]
fn a_road_that_ends_at_a_rivals_building_counts_at_either_end() {
    assert_eq!(
        game().cut(YOU, 0).cut(THEM, 5).paved(ME, 0..5).longest,
        Some(ME)
    );
}

#[test]
fn longest_road_needs_5_and_a_tie_never_takes_it() {
    let mut game = game();
    assert_eq!(game.paved(ME, 0..4).longest, None);
    assert_eq!(game.paved(ME, 4..5).paved(YOU, 10..15).longest, Some(ME));
    assert_eq!(game.paved(YOU, 15..16).longest, Some(YOU));
}

#[test]
fn largest_army_needs_3_played_knights_and_a_tie_never_takes_it() {
    let army_after = |played, rivals| {
        let mut game = *game().dealt(Dev::Knight, 5);
        (game[ME].knights, game[YOU].knights, game.army) =
            (played, rivals, (rivals >= 3).then_some(YOU));
        game.make(Move::Knight).army
    };
    assert_eq!(
        [
            army_after(1, 0),
            army_after(2, 0),
            army_after(2, 3),
            army_after(3, 3)
        ],
        [None, Some(ME), Some(YOU), Some(ME)]
    );
}

#[test]
fn a_holder_who_is_cut_keeps_it_while_longest_or_tied() {
    assert_eq!(
        game()
            .paved(ME, 0..8)
            .paved(YOU, 10..16)
            .cut(THEM, 2)
            .longest,
        Some(ME)
    );
}

#[test]
fn otherwise_a_sole_leader_takes_it_or_nobody_holds_it() {
    let after_cut = |yours: usize, theirs: usize| {
        game()
            .paved(ME, 0..8)
            .paved(YOU, 10..10 + yours)
            .paved(THEM, 20..20 + theirs)
            .cut(THEM, 4)
            .longest
    };
    assert_eq!(
        [after_cut(6, 5), after_cut(6, 6), after_cut(4, 3)],
        [Some(YOU), None, None]
    );
}

#[test]
fn a_point_card_counts_at_once_and_does_not_use_up_the_turns_card() {
    let mut game = *game().dealt(Dev::Knight, 1).given(ME, [0, 0, 2, 2, 2]);
    game.options.points_to_win = 2;
    game.act(Move::Buy, Luck::Drawn(Dev::Point)).unwrap();
    assert_eq!(
        (
            game.points(ME),
            game.shown_points(ME),
            game.check_move(Move::Knight)
        ),
        (1, 0, Ok(()))
    );
    game.act(Move::Buy, Luck::Drawn(Dev::Point)).unwrap();
    assert_eq!(
        (game.winner(), game.try_to(Move::End)),
        (Some(ME), Err(Illegal::GameOver))
    );
}

#[test]
fn points_gained_in_anothers_turn_win_as_yours_starts() {
    let mut game = *game().paved(THEM, 0..8).paved(YOU, 10..16);
    game.options.points_to_win = 2;
    assert_eq!(game.cut(ME, 4).winner(), None);
    assert_eq!(game.make(Move::End).winner(), Some(YOU));
}
