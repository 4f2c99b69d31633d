//! A player who walks for real, but by the rules alone, with no screen.

use super::*;
use crate::gfx::Rectangle;

/// One part in this many takes two tries.
const PARTS_TO_A_MISTAKE: u32 = 3;
const MOST_STEPS: usize = 400;

pub struct Player<'a> {
    pub world: &'a World,
    pub playing: Playing,
    rng: Rng,
}

impl<'a> Player<'a> {
    pub fn new(world: &'a World, seed: u32, difficulty: Difficulty) -> Self {
        let mut player = Self {
            world,
            playing: Playing::new(world, seed, difficulty).unwrap(),
            rng: Rng::new(seed.into()),
        };
        player.carry_on();
        player
    }

    pub fn play(&mut self, chosen: Move) {
        self.playing.play(chosen, self.world, &mut self.rng);
    }

    pub fn is_walking(&self) -> bool {
        self.playing.phase == Phase::Walking
    }

    pub fn ending(&self) -> &'a str {
        assert_eq!(self.playing.phase, Phase::Ending);
        &self.playing.week.ending(&self.world.story).unwrap().name
    }

    /// Reads, agrees to bed and does homework. It stops at a question, a report or the end.
    pub fn carry_on(&mut self) {
        loop {
            match &mut self.playing.phase {
                Phase::Talking(_) => self.play(Move::GoOn),
                Phase::Bedtime => self.play(Move::Sleep),
                Phase::Homework(homework) if homework.is_barking => self.play(Move::GoOn),
                Phase::Homework(homework) => {
                    // Any puzzle takes the same time.
                    let lines = vec![(2, vec![Direction::Up])];
                    homework.puzzle = Puzzle::Trace(Trace { lines, done: 0 });
                    if self.rng.below(PARTS_TO_A_MISTAKE) == 0 {
                        self.play(Move::Answer(Answer::Go(Direction::Down)));
                    }
                    self.play(Move::Answer(Answer::Go(Direction::Up)));
                    self.play(Move::Answer(Answer::Go(Direction::Up)));
                }
                _ => return,
            }
        }
    }

    pub fn choose(&mut self, name: &str) {
        let choices = self.playing.choices(self.world);
        let index = choices.iter().position(|choice| choice.name == name);
        self.play(Move::Choose(
            index.unwrap_or_else(|| panic!("no choice {name}")),
        ));
        self.carry_on();
    }

    /// Goes to where the first action of this name is, whether or not it is there, and presses A if it is.
    pub fn act(&mut self, name: &str) {
        let facts = self.playing.week.facts(&self.world.story);
        let named = self
            .world
            .actions()
            .filter(|(_, action)| action.name == name);
        let found = named.min_by_key(|(_, action)| !facts.may_be_there(action));
        let (room, action) = found.unwrap_or_else(|| panic!("no action {name}"));
        self.do_action(room, action);
    }

    pub fn do_action(&mut self, room: usize, action: &Action) {
        self.go(room, |playing| playing.area_of(action));
        while action.special == Some(Special::Fetch)
            && self.is_walking()
            && self.playing.week.dog.is_busy()
        {
            self.tick(&[]);
        }
        let facts = self.playing.week.facts(&self.world.story);
        if self.is_walking() && facts.may_be_there(action) {
            self.play(Move::Use);
            self.carry_on();
        }
    }

    pub fn clean_up(&mut self) {
        let (room, cell) = self.playing.week.messes[0].clone();
        self.go(self.world.room_named(&room).unwrap(), |_| {
            rect(cell.x, cell.y, 1, 1)
        });
        self.play(Move::Use);
        self.carry_on();
    }

    pub fn tick(&mut self, ways: &[Direction]) {
        self.playing.tick(ways, self.world, &mut self.rng);
        self.carry_on();
    }

    /// Onto an area, or up to it and facing it, unless the day ends first.
    fn go(&mut self, room: usize, area_of: impl Fn(&Playing) -> Rectangle) {
        for _ in 0..MOST_STEPS {
            let playing = &self.playing;
            let here = playing.week.student.cell(&playing.floor);
            let area = if playing.room == room {
                area_of(playing)
            } else {
                let facts = playing.week.facts(&self.world.story);
                let door = self.world.first_door(playing.room, room, facts);
                door.expect("a way to the room").action.spot.area
            };
            let is_goal = |cell: Cell| area.contains(Point::new(cell.x, cell.y));
            if !self.is_walking() || is_goal(here) {
                return;
            }
            let traps = || playing.room_in(self.world).triggered_by(Trigger::Step);
            let is_open = |cell| {
                is_goal(cell)
                    || playing.floor.is_clear(cell) && !traps().any(|trap| trap.spot.covers(cell))
            };
            match playing.floor.first_step_over(is_open, here, is_goal) {
                Some(way) if playing.floor.can_walk(here.step(way)) => self.step(way),
                Some(way) => return self.playing.week.student.facing = way,
                None => self.tick(&[]),
            }
        }
        panic!("lost in {}", self.playing.week.room);
    }

    fn step(&mut self, way: Direction) {
        let room = self.playing.room;
        for _ in 0..self.playing.floor.tile.x / 2 {
            if self.playing.room == room && self.is_walking() {
                self.tick(&[way]);
            }
        }
    }
}
