//! Every puzzle that is generated can be solved, and says why a wrong answer is wrong.

use std::collections::VecDeque;

use super::super::puzzle::{HARDEST, Progress};
use super::*;

/// The fewest presses that solve it with no mistake.
pub fn solution(puzzle: &Puzzle) -> Vec<Answer> {
    if let Puzzle::Robot(robot) = puzzle {
        return steer(robot);
    }
    let mut seen = vec![puzzle.clone()];
    let mut waiting = VecDeque::from([(puzzle.clone(), Vec::new())]);
    loop {
        let (puzzle, answers) = waiting.pop_front().expect("a solution");
        for answer in [Answer::Confirm]
            .into_iter()
            .chain(Direction::ALL.map(Answer::Go))
        {
            let mut next = puzzle.clone();
            let answers = [&answers[..], &[answer]].concat();
            match next.answer(answer) {
                Progress::Solved => return answers,
                Progress::Going if !seen.contains(&next) => {
                    seen.push(next.clone());
                    waiting.push_back((next, answers));
                }
                _ => {}
            }
        }
    }
}

/// From a program that has not been touched.
fn steer(robot: &Robot) -> Vec<Answer> {
    let laps = (robot.track.len() - 1) / robot.body.len();
    let mut ways = vec![Direction::Up; laps - 1];
    for pair in robot.track.windows(2).take(robot.body.len()) {
        ways.push(Direction::Right);
        let leads_on = |&way: &Direction| pair[0].step(way) == pair[1];
        ways.extend([Direction::Up, Direction::Down].into_iter().find(leads_on));
    }
    ways.into_iter()
        .map(Answer::Go)
        .chain([Answer::Confirm])
        .collect()
}

fn puzzles(kind: PuzzleKind, hardness: u8) -> impl Iterator<Item = Puzzle> {
    (0..25).map(move |seed| Puzzle::new(kind, hardness, &mut Rng::new(seed)))
}

#[test]
fn every_puzzle_can_be_solved_and_the_hardest_take_more_presses() {
    for kind in PuzzleKind::ALL {
        let presses = Vec::from_iter((0..=HARDEST).map(|hardness| {
            let solve = |mut puzzle: Puzzle| {
                let answers = solution(&puzzle);
                let last = answers
                    .iter()
                    .fold(Progress::Going, |_, &answer| puzzle.answer(answer));
                assert_eq!(last, Progress::Solved, "{puzzle:?}");
                answers.len()
            };
            puzzles(kind, hardness).map(solve).sum::<usize>()
        }));
        // A harder bug takes more thought, and as few presses.
        assert!(
            kind == PuzzleKind::Bug || presses[0] < presses[4],
            "{kind:?} {presses:?}"
        );
    }
}

#[test]
fn only_a_bug_can_be_found_by_tapping_a_and_that_by_luck() {
    for kind in PuzzleKind::ALL {
        let by_tapping = |puzzle: &Puzzle| {
            let mut puzzle = puzzle.clone();
            (0..20).any(|_| puzzle.answer(Answer::Confirm) == Progress::Solved)
        };
        let lucky = puzzles(kind, 2).filter(by_tapping).count();
        assert!(
            lucky == 0 || kind == PuzzleKind::Bug && lucky < 12,
            "{kind:?}"
        );
    }
}

#[test]
fn a_wrong_answer_is_explained_in_the_puzzles_own_terms() {
    use serde_json::json;
    let go = Answer::Go;
    let confirm = Answer::Confirm;
    let track = [[0, 1], [1, 1], [1, 0], [2, 0]];
    for (puzzle, answer, explanation) in [
        (
            json!({"trace": {"lines": [[1, ["up"]], [3, ["left", "down"]]], "done": 4}}),
            go(Direction::Up),
            "Line 2 is on lap 2 of 3, so down comes next.",
        ),
        (
            json!({"order": {"start": 2, "target": 10, "picked": [], "left": [{"multiply": 2}, {"add": 3}], "cursor": 0}}),
            confirm,
            "x went 4, 7, not to 10. Add sooner, or subtract later.",
        ),
        (
            json!({"bug": {"task": "add", "first": 1, "last": 3, "step": 1, "wrong": "total", "cursor": 2}}),
            confirm,
            "That line is right: <= lets 3 in too.",
        ),
        (
            json!({"gates": {"gates": ["or", "xor"], "switches": [true, false, true], "cursor": 0, "is_live": false}}),
            confirm,
            "XOR got 1 and 1. To light the lamp it needs just one on.",
        ),
        (
            json!({"robot": {"track": track, "laps": 1, "body": ["right", "right"], "cursor": 0}}),
            confirm,
            "It left the track on lap 1, at step 2 of the loop.",
        ),
        (
            json!({"bits": {"width": 4, "target": 10, "value": 8, "cursor": 2}}),
            confirm,
            "12 is over 10. Take the largest bit that fits, then the next.",
        ),
    ] {
        let mut puzzle: Puzzle = serde_json::from_value(puzzle).unwrap();
        assert_eq!(puzzle.answer(answer), Progress::Mistake(explanation.into()));
    }
}
