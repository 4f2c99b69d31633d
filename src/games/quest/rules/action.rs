//! Something that can happen: where, when, and with what effects.

use super::condition::Condition;
use super::needs::Need;
use super::week::Remark;
use crate::gfx::{Point, Rectangle};
use crate::grid::Cell;

/// The place of an object's layer in its map, and its own place in that layer.
pub type ObjectNumber = (usize, usize);

/// The cells that an object covers.
#[derive(Clone, Default)]
pub struct Spot {
    pub area: Rectangle,
    /// How a message tells the world's maker which object it is.
    pub place: String,
}

impl Spot {
    pub fn covers(&self, cell: Cell) -> bool {
        self.area.contains(Point::new(cell.x, cell.y))
    }

    pub fn cell(&self) -> Cell {
        let middle = self.area.center();
        Cell::new(middle.x, middle.y)
    }

    /// Where a character stands, however tall it is.
    pub fn foot(&self) -> Cell {
        let Point { x, y } = self.area.top_left;
        Cell::new(x, y + self.area.size.height as i32 - 1)
    }

    /// The cells that it would cover with its foot on `cell`.
    pub fn area_from(&self, cell: Cell) -> Rectangle {
        let home = self.foot();
        let shift = Point::new(cell.x - home.x, cell.y - home.y);
        Rectangle::new(self.area.top_left + shift, self.area.size)
    }
}

#[derive(Default)]
pub struct Action {
    pub name: String,
    /// Its name as other objects write it.
    pub id: String,
    /// What a save calls it. No other object in the world has the same.
    pub key: String,
    pub number: ObjectNumber,
    pub label: String,
    pub spot: Spot,
    pub trigger: Trigger,
    pub is_solid: bool,
    pub roaming: Roaming,
    /// Unless this holds it is not there at all.
    pub when: Condition,
    /// Unless this holds it only says `otherwise`.
    pub needs: Condition,
    pub otherwise: Vec<String>,
    pub daily: bool,
    pub once: bool,
    pub vanishes: bool,
    pub special: Option<Special>,
    pub say: Vec<String>,
    /// A name or notation. With none, it sounds as its effects suggest.
    pub sound: Option<String>,
    pub minutes: i32,
    pub score: i32,
    /// In percent, for each of [`Need::ALL`].
    pub changes: [i32; Need::ALL.len()],
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Trigger {
    /// The player presses A.
    #[default]
    Use,
    Step,
    /// The player comes into its room.
    Enter,
    /// Each day, as soon as it can be done from this minute on, wherever the player is.
    Time(i32),
    /// The player picks it as an answer.
    Choice,
}

#[derive(Default)]
pub enum Roaming {
    #[default]
    Still,
    /// Round these cells, over and over.
    Path(Vec<Cell>),
    /// Where it is from each minute on, the earliest first. `None` is out of the room.
    Timetable(Vec<(i32, Option<Cell>)>),
}

/// What an action does to the world's own flags, things and people.
#[derive(Default)]
pub struct Effects {
    pub sets: Vec<String>,
    pub clears: Vec<String>,
    pub gives: Vec<Amount>,
    pub takes: Vec<Amount>,
    pub meters: Vec<Amount>,
    /// Assignments, each by so many days.
    pub postpones: Vec<Amount>,
    /// Each with the name of the place that it goes to.
    pub moves: Vec<(Mover, String)>,
    /// The names of the answers that the player may then choose from.
    pub choices: Vec<String>,
    /// For the night's report.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    pub name: String,
    pub count: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mover {
    Player,
    Character(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Special {
    Sleep,
    Homework,
    Fetch,
    End,
}

impl Action {
    /// Whether doing it by accident could leave the player worse off.
    pub fn has_a_cost(&self) -> bool {
        let moves_a_meter = self.changes.iter().any(|&change| change != 0);
        let Effects { takes, meters, .. } = &self.effects;
        let takes_something = !takes.is_empty() || !meters.is_empty();
        let is_dear = self.minutes > 0 || self.score < 0;
        self.special.is_some() || is_dear || moves_a_meter || takes_something
    }

    /// Whether the save must know that it has been done.
    pub fn is_remembered(&self) -> bool {
        self.once || self.vanishes
    }

    /// Whether it may change a [`super::Memory`], or where the player is.
    pub fn leaves_a_trace(&self) -> bool {
        let Effects {
            clears,
            takes,
            moves,
            ..
        } = &self.effects;
        let removes_or_moves = !(clears.is_empty() && takes.is_empty() && moves.is_empty());
        self.is_remembered() || removes_or_moves || self.gains().next().is_some()
    }

    /// The flags, items and meters that it may leave the player with more of.
    pub fn gains(&self) -> impl Iterator<Item = &str> {
        let Effects {
            sets,
            gives,
            meters,
            ..
        } = &self.effects;
        let counted = gives.iter().chain(meters).map(|amount| &amount.name);
        sets.iter().chain(counted).map(String::as_str)
    }

    /// The name of the place that it sends the player to.
    pub fn destination(&self) -> Option<&str> {
        let mut moves = self.effects.moves.iter();
        let (_, place) = moves.rfind(|(mover, _)| *mover == Mover::Player)?;
        Some(place)
    }
}

impl Roaming {
    /// The latest entry of its timetable, if one has begun.
    pub fn appointment(&self, minute: i32) -> Option<Option<Cell>> {
        let Self::Timetable(entries) = self else {
            return None;
        };
        let (_, place) = entries.iter().rfind(|(from, _)| *from <= minute)?;
        Some(*place)
    }

    /// Every cell that it makes for.
    pub fn stops(&self) -> Vec<Cell> {
        match self {
            Self::Still => Vec::new(),
            Self::Path(cells) => cells.clone(),
            Self::Timetable(entries) => entries.iter().filter_map(|&(_, place)| place).collect(),
        }
    }

    pub fn is_still(&self) -> bool {
        matches!(self, Self::Still)
    }
}
