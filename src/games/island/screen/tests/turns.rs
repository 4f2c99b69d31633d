use super::*;
use crate::games::island::rules::{Action, Decision, Resource};
use crate::tabletop::{Entry, Rules};

/// A match of `people` that stands after these actions.
fn after(history: &[(State, Action)], people: usize, width: u32) -> Rig {
    let mut record = Record::new(Table::new(history[0].0));
    for &(_, Action { seat, play, luck }) in history {
        let play = Decision::Play(play);
        let entry = Entry { seat, play, luck };
        record
            .append(|table| table.reapply(&entry).map(|()| entry))
            .unwrap();
    }
    let choices = choices(people);
    let game = Match::new(record, choices.occupants(), Rng::new(1), Rng::new(1));
    let island = IslandGame {
        choices,
        sitting: Sitting::new(game, None),
        results: Results::default(),
        new_game: Stack::default(),
    };
    Rig::resume(&island, width)
}

/// Each turn but the first few: how many actions came before it, and those since its seat's last.
fn turns(history: &[(State, Action)]) -> impl Iterator<Item = (usize, Seat, &[(State, Action)])> {
    let ends: Vec<_> = (0..history.len())
        .filter(|&index| history[index].1.play == Move::End)
        .collect();
    (3..ends.len()).map(move |turn| {
        let start = ends[turn] + 1;
        (
            start,
            history[start].0.turn,
            &history[ends[turn - 3] + 1..start],
        )
    })
}

fn thefts_from(seat: Seat, actions: &[(State, Action)]) -> Vec<(Seat, Resource)> {
    let theft = |(_, action): &(State, Action)| match (action.play, action.luck) {
        (Move::Robber { victim, .. }, Luck::Stolen(card)) if victim == Some(seat) => {
            Some((action.seat, card))
        }
        _ => None,
    };
    actions.iter().filter_map(theft).collect()
}

#[test]
fn each_person_is_told_their_own_gains_and_robberies_and_rolls_with_one_press() {
    let history = history_of_normals(7);
    let mut robberies = 0;
    for (start, seat, since) in turns(&history) {
        let mut rig = after(&history[..start], 4, 240);
        let income = |(game, action): &(State, Action)| match action.luck {
            Luck::Dice(one, other) => game.production(one + other)[seat.index()],
            _ => Hand::EMPTY,
        };
        let gained = since
            .iter()
            .map(income)
            .fold(Hand::EMPTY, |sum, gain| sum + gain);
        let text = rig.press("a").state().text;
        let told = |words: &str| text.iter().filter(|line| line.contains(words)).count();
        assert_eq!(
            told(&format!("You got {}", advice_words(gained))),
            usize::from(!gained.is_empty())
        );

        let thefts = thefts_from(seat, since);
        assert_eq!(told("robbed you"), thefts.len());
        for (thief, card) in thefts {
            assert!(
                told(&format!(
                    "{} robbed you of {}",
                    tiles::livery(thief).name,
                    card.name()
                )) > 0
            );
            robberies += 1;
        }
        assert_eq!(game(rig.press(". a"))["actions"], start + 1);
    }
    assert!(robberies > 3);
}

/// The history of some game, up to a turn at which `is_wanted` holds for its seat, with the game as that seat left it
/// and as it is now.
fn up_to_a_turn(is_wanted: impl Fn(Seat, &State, &State) -> bool) -> Vec<(State, Action)> {
    let in_game = |history: Vec<_>| {
        let (start, ..) = turns(&history)
            .find(|&(start, seat, since)| is_wanted(seat, &since[0].0, &history[start].0))?;
        Some(history[..start].to_vec())
    };
    (0..20).map(history_of_normals).find_map(in_game).unwrap()
}

#[test]
fn the_recap_tells_of_awards_and_of_who_is_close_to_winning() {
    let history = up_to_a_turn(|_, then, now| then.largest_army != now.largest_army);
    assert!(after(&history, 4, 240).press("a").shows("Largest Army to"));

    let history = up_to_a_turn(|seat, then, now| {
        let is_threatened = now.rivals(seat).any(|rival| now.shown_points(rival) >= 8);
        is_threatened && then.longest_road != now.longest_road
    });
    for width in WIDTHS {
        let mut rig = after(&history, 4, width);
        rig.press("a").assert_screen("island-recap");
        assert!(rig.shows("of 10") && rig.shows("Longest Road to"));
    }
}

#[test]
fn a_long_recap_leaves_no_badge_half_hidden() {
    let eventful = &history_of_normals(14)[..370];
    for width in WIDTHS {
        after(eventful, 4, width)
            .press("a")
            .assert_screen("island-long-recap");
    }
}

#[test]
fn a_turn_is_not_ended_on_eight_cards_without_a_warning() {
    let with_nothing_to_buy = |hand| {
        midgame(240, 1, hand, |game| {
            game[ME].dev_cards = Default::default();
            game[ME].rates = Hand::new([4; 5]);
            game.deck = Default::default();
        })
    };
    assert_eq!(
        game(with_nothing_to_buy([3, 0, 3, 1, 0]).press("a"))["turn"],
        1
    );
    let mut rig = with_nothing_to_buy([3, 0, 3, 1, 1]);
    assert!(rig.shows("8 cards"));
    assert_eq!(screen(rig.press("a a")), "island-warning");
    assert_eq!(game(rig.press(". a"))["turn"], 1);
}

#[test]
fn the_robber_blocks_nothing_in_the_desert() {
    let mut rig = midgame(240, 1, [0; 5], |game| {
        let desert = game.island.desert();
        game.robber = desert.neighbours().iter().next().unwrap();
        game[Seat::ALL[1]].settlements = desert.sites().iter().take(1).collect();
        game.phase = Phase::Robber;
    });
    let desert = json!({"land": middle_of_a_game([0; 5]).island.desert()});
    let mut rng = Rng::new(1);
    while game(&mut rig)["cursor"] != desert {
        rig.press(rng.choose(&["up", "down", "left", "right"]).unwrap());
    }
    assert!(rig.shows("Blocks nothing"));
}

#[test]
fn the_close_view_can_be_looked_round_and_the_choice_of_view_is_kept() {
    for width in WIDTHS {
        let mut rig = midgame(width, 1, [0; 5], |_| {});
        rig.press("up right").assert_screen("island-look");
        assert_eq!(screen(rig.press("b")), "island");

        let mut rig = Rig::new::<IslandGame>(1, width);
        rig.choose("Close view").wait(2000);
        rig.restart()
            .press("down down")
            .assert_screen("island-close");
    }
}

/// What each of some random steps costs, in thousandths of a full frame, the cheapest first.
fn step_costs(rig: &mut Rig, width: u32) -> Vec<u32> {
    let mut rng = Rng::new(1);
    let step = |_| rig.cost_of(rng.choose(&["up", "down", "left", "right"]).unwrap());
    let moves = (0..120).map(step).filter(|&bytes| bytes > 0);
    let mut costs: Vec<_> = moves
        .map(|bytes| 1000 * bytes / (2 * width * 240))
        .collect();
    costs.sort_unstable();
    costs
}

#[test]
fn a_cursor_step_costs_a_tenth_of_a_frame_at_most_unless_the_close_view_scrolls() {
    const A_TENTH: u32 = 100;
    const A_SCROLL: u32 = 400;
    for width in WIDTHS {
        let settling = || Rig::new::<IslandGame>(1, width);
        let robbing = midgame(width, 1, [0; 5], |game| game.phase = Phase::Robber);
        for mut rig in [settling(), robbing] {
            let costs = step_costs(&mut rig, width);
            assert!(costs.iter().all(|&cost| cost <= A_TENTH), "{costs:?}");
        }
        let mut looking = midgame(width, 1, [0; 5], |_| {});
        for rig in [settling().choose("Close view"), looking.press("up")] {
            let costs = step_costs(rig, width);
            assert!(costs[costs.len() / 2] <= A_TENTH, "{costs:?}");
            let is_dear_for_nothing = |cost: &u32| (A_TENTH + 1..A_SCROLL).contains(cost);
            assert!(!costs.iter().any(is_dear_for_nothing), "{costs:?}");
        }
    }
}
