//! The built-in week rewards attention, and no routine.

use super::player::Player;
use super::*;
use crate::games::quest::formats::{BuiltIn, load_built_in};

const BEST: &str = "Top dog";
const SEEDS: u32 = 100;

/// The names of the actions of each day.
type Script = Vec<Vec<String>>;

fn week() -> World {
    load_built_in(BuiltIn::Week).world
}

impl Player<'_> {
    /// Sleeps if the day has not ended by itself, and begins the next.
    fn end_day(&mut self) {
        while self.is_walking() {
            self.act("Sleep");
        }
        self.play(Move::GoOn);
        self.carry_on();
    }

    fn has_days_left(&self) -> bool {
        self.playing.phase != Phase::Ending
    }

    /// Always does what holding menu says, and returns what that was.
    fn plan_the_week(&mut self) -> Script {
        let mut script = Script::new();
        while self.has_days_left() {
            let mut day = Vec::new();
            while self.is_walking() {
                let advice = Advice::on(&self.playing, self.world).unwrap();
                match advice
                    .action
                    .map(|action| self.world.action_with_key(&action.key).unwrap())
                {
                    Some((room, action)) => {
                        day.push(action.name.clone());
                        self.do_action(room, action);
                    }
                    None => self.clean_up(),
                }
                assert!(day.len() < 500, "{day:?}");
            }
            script.push(day);
            self.end_day();
        }
        script
    }

    fn follow(&mut self, script: &Script) {
        for day in script {
            for name in day {
                if self.is_walking() {
                    self.act(name);
                }
            }
            self.end_day();
        }
    }
}

fn best_endings(
    world: &World,
    seeds: u32,
    difficulty: Difficulty,
    play: impl Fn(&mut Player),
) -> usize {
    let is_best = |&seed: &u32| {
        let mut player = Player::new(world, seed, difficulty);
        play(&mut player);
        player.ending() == BEST
    };
    (1..=seeds).filter(is_best).count()
}

fn planned_wins(seeds: u32, difficulty: Difficulty) -> usize {
    best_endings(&week(), seeds, difficulty, |player| {
        drop(player.plan_the_week())
    })
}

fn every_day(names: &str) -> Script {
    vec![names.split(", ").map(str::to_owned).collect(); 5]
}

#[test]
fn a_player_who_plans_reaches_the_best_ending_in_nine_weeks_of_ten() {
    let wins = planned_wins(SEEDS, Difficulty::Normal);
    println!("planned: {wins}");
    assert!(wins >= 90, "{wins}");
}

#[test]
fn the_gentle_week_is_won_by_advice_alone_and_the_hard_one_only_sometimes() {
    assert_eq!(planned_wins(5, Difficulty::Gentle), 5);
    assert!((1..8).contains(&planned_wins(10, Difficulty::Hard)));
}

#[test]
#[ignore = "slow"]
fn slowly_no_fixed_routine_reaches_the_best_ending_in_more_than_a_fifth() {
    let world = week();
    let care = "Fill bowl, Cook, Coffee, Throw ball, Throw ball, Sit, Throw ball";
    let work = "Shower, Study, Study, Play tug, Study, Fill bowl, Cook, Throw ball, Sit, Study, Study, Fill bowl";
    let errands = "Flowerpot, Basket, Bake, Give cake, Kennel, Jogger, Buy flour, Watch, Pond bench, Show seedlings, Seedlings";
    let mut routines = vec![
        every_day(&format!("{care}, {work}")),
        every_day(&format!(
            "Fill bowl, Cook, {errands}, Throw ball, Throw ball, Coffee, {work}"
        )),
    ];
    // Each of these is a whole week that won on its own seed.
    for seed in [101, 102] {
        let mut player = Player::new(&world, seed, Difficulty::Normal);
        routines.push(player.plan_the_week());
        assert_eq!(player.ending(), BEST);
    }
    let wins = routines.iter().map(|routine| {
        best_endings(&world, SEEDS, Difficulty::Normal, |player| {
            player.follow(routine)
        })
    });
    let wins: Vec<usize> = wins.collect();
    println!("routines: {wins:?}");
    assert!(wins.iter().all(|&count| count <= 20), "{wins:?}");
}
