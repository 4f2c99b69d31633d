//! Finding the one wrong line in a loop.

use serde::{Deserialize, Serialize};

use super::{Progress, between, moved};
use crate::Rng;
use crate::grid::Direction;

/// The lines of the program, each of which can have its own classic mistake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Total,
    Start,
    Test,
    Body,
    Step,
}

const LINES: [Line; 5] = [Line::Total, Line::Start, Line::Test, Line::Body, Line::Step];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Add,
    Multiply,
    Count,
}

/// A loop that should do its task for `first`, `first + step` and so on up to `last`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bug {
    task: Task,
    first: i32,
    last: i32,
    step: i32,
    wrong: Line,
    pub cursor: usize,
}

/// What the lines of a loop say.
struct Program {
    total: i32,
    first: i32,
    includes_last: bool,
    /// The body forgets the total so far.
    overwrites: bool,
    step: i32,
}

impl Bug {
    /// Harder ones start higher, go in steps, and multiply or count. The bug always changes the answer.
    pub(super) fn new(hardness: u8, rng: &mut Rng) -> Self {
        let tasks = [Task::Add, Task::Multiply, Task::Count];
        let task_count = (u32::from(hardness) + 1).min(tasks.len() as u32);
        loop {
            let first = between(1, 1 + u32::from(hardness), rng) as i32;
            let step = between(1, 1 + u32::from(hardness) / 2, rng) as i32;
            let bug = Self {
                task: tasks[rng.below(task_count) as usize],
                first,
                last: first + step * between(2, 3, rng) as i32,
                step,
                wrong: LINES[rng.below(LINES.len() as u32) as usize],
                cursor: 0,
            };
            if bug.got() != bug.wanted() {
                return bug;
            }
        }
    }

    pub fn purpose(&self) -> String {
        let numbers = (self.first..=self.last).step_by(self.step as usize);
        let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
        match self.task {
            Task::Add => numbers.join("+"),
            Task::Multiply => numbers.join("*"),
            Task::Count => format!("Count {}", numbers.join(",")),
        }
    }

    pub fn wanted(&self) -> i32 {
        self.run(&self.correct())
    }

    pub fn got(&self) -> i32 {
        self.run(&self.as_written())
    }

    pub fn listing(&self) -> [String; 5] {
        let program = self.as_written();
        let sign = if program.includes_last { "<=" } else { "<" };
        let body = match (self.task, program.overwrites) {
            (_, true) => "i",
            (Task::Add, _) => "t + i",
            (Task::Multiply, _) => "t * i",
            (Task::Count, _) => "t + 1",
        };
        [
            format!("t = {}", program.total),
            format!("i = {}", program.first),
            format!("while i {sign} {}:", self.last),
            format!("  t = {body}"),
            format!("  i = i + {}", program.step),
        ]
    }

    pub(super) fn move_cursor(&mut self, way: Direction) -> Progress {
        let (_, down) = way.delta();
        self.cursor = moved(self.cursor, down, LINES.len());
        Progress::Going
    }

    pub(super) fn accuse(&self) -> Progress {
        let Self {
            first, last, step, ..
        } = self;
        let reason = match (LINES[self.cursor], self.task) {
            (line, _) if line == self.wrong => return Progress::Solved,
            (Line::Total, Task::Multiply) => "a product starts at 1, as 0 would stay 0".into(),
            (Line::Total, _) => "before the loop, the total is 0".into(),
            (Line::Start, _) => format!("the first number is {first}"),
            (Line::Test, _) => format!("<= lets {last} in too"),
            (Line::Body, _) => "it builds on the t so far".into(),
            (Line::Step, _) => format!("the numbers are {step} apart"),
        };
        Progress::Mistake(format!("That line is right: {reason}."))
    }

    fn correct(&self) -> Program {
        Program {
            total: i32::from(self.task == Task::Multiply),
            first: self.first,
            includes_last: true,
            overwrites: false,
            step: self.step,
        }
    }

    fn as_written(&self) -> Program {
        let mut program = self.correct();
        match self.wrong {
            Line::Total => program.total = 1 - program.total,
            Line::Start => program.first += program.step,
            Line::Test => program.includes_last = false,
            Line::Body => program.overwrites = true,
            Line::Step => program.step += 1,
        }
        program
    }

    fn run(&self, program: &Program) -> i32 {
        let end = self.last + i32::from(program.includes_last);
        let numbers = (program.first..end).step_by(program.step as usize);
        numbers.fold(program.total, |total, number| match self.task {
            _ if program.overwrites => number,
            Task::Add => total + number,
            Task::Multiply => total * number,
            Task::Count => total + 1,
        })
    }
}
