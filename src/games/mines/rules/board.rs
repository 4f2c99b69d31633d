//! One game: what is open, what is flagged, and how moves change that.

use super::{Layout, Shape, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Covered,
    Flagged,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    Fresh,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub enum Move {
    /// The first click, with the mines that were laid for it.
    Start(Spot, Layout),
    Open(Spot),
    /// On a number with as many flags round it, opens its other neighbours.
    Chord(Spot),
    /// Plants a flag, or takes one away.
    Flag(Spot),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    mines: usize,
    layout: Option<Layout>,
    covers: Vec<Cover>,
    status: Status,
}

impl Board {
    pub fn new(shape: Shape, mines: usize) -> Self {
        Self {
            shape,
            mines,
            layout: None,
            covers: vec![Cover::Covered; shape.grid().area()],
            status: Status::Fresh,
        }
    }

    /// A board whose mines are laid, with nothing open.
    pub fn laid(layout: Layout) -> Self {
        let blank = Self::new(layout.shape(), layout.mines().count());
        Self {
            layout: Some(layout),
            ..blank
        }
    }

    /// A board as it was left. With no layout, no cell can be open.
    pub fn resume(
        shape: Shape,
        mines: usize,
        layout: Option<Layout>,
        covers: Vec<Cover>,
    ) -> Option<Self> {
        let fits = match &layout {
            Some(layout) => layout.shape() == shape && layout.mines().count() == mines,
            None => !covers.contains(&Cover::Open) && mines <= shape.most_mines(),
        };
        (fits && covers.len() == shape.grid().area()).then(|| {
            let mut board = Self {
                shape,
                mines,
                layout,
                covers,
                status: Status::Fresh,
            };
            board.judge();
            board
        })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
    }

    pub fn cover(&self, spot: Spot) -> Cover {
        self.covers[spot]
    }

    pub fn is_flagged(&self, spot: Spot) -> bool {
        self.covers[spot] == Cover::Flagged
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.layout
            .as_ref()
            .is_some_and(|layout| layout.is_mine(spot))
    }

    /// The number that a cell shows, if it is open and safe.
    pub fn number(&self, spot: Spot) -> Option<u8> {
        let layout = self.layout.as_ref()?;
        (self.covers[spot] == Cover::Open && !layout.is_mine(spot)).then(|| layout.number(spot))
    }

    pub fn count(&self, cover: Cover) -> usize {
        self.shape
            .spots()
            .filter(|&spot| self.covers[spot] == cover)
            .count()
    }

    pub fn flags(&self) -> Vec<Spot> {
        self.shape
            .spots()
            .filter(|&spot| self.covers[spot] == Cover::Flagged)
            .collect()
    }

    /// The mines that have been opened. A chord can set off more than one.
    pub fn explosions(&self) -> impl Iterator<Item = Spot> {
        self.shape
            .spots()
            .filter(|&spot| self.covers[spot] == Cover::Open && self.is_mine(spot))
    }

    /// The next number after `spot`, in reading order, that touches a cell with no flag that is still covered.
    pub fn next_unfinished(&self, spot: Spot) -> Option<Spot> {
        let is_unfinished = |&spot: &Spot| {
            self.number(spot).is_some() && self.around(spot, Cover::Covered).next().is_some()
        };
        (spot + 1..self.covers.len())
            .chain(0..=spot)
            .find(is_unfinished)
    }

    /// How many safe cells are still to be opened.
    pub fn safe_left(&self) -> usize {
        self.shape
            .spots()
            .filter(|&spot| self.number(spot).is_none())
            .count()
            - self.mines
    }

    /// The neighbours of a cell that have this cover.
    pub fn around(&self, spot: Spot, cover: Cover) -> impl Iterator<Item = Spot> + Clone {
        self.shape
            .neighbours(spot)
            .filter(move |&other| self.covers[other] == cover)
    }

    pub fn is_legal(&self, action: &Move) -> bool {
        !self.is_over()
            && match *action {
                Move::Start(spot, ref layout) => {
                    let fits = layout.shape() == self.shape && layout.mines().count() == self.mines;
                    self.layout.is_none() && fits && self.covers[spot] == Cover::Covered
                }
                Move::Open(spot) => self.layout.is_some() && self.covers[spot] == Cover::Covered,
                Move::Chord(spot) => {
                    let flags = self.around(spot, Cover::Flagged).count();
                    self.number(spot).map(usize::from) == Some(flags)
                        && self.around(spot, Cover::Covered).next().is_some()
                }
                Move::Flag(spot) => self.covers[spot] != Cover::Open,
            }
    }

    /// Makes a move if it is legal, and says whether it was.
    pub fn apply(&mut self, action: Move) -> bool {
        if !self.is_legal(&action) {
            return false;
        }
        match action {
            Move::Start(spot, layout) => {
                self.layout = Some(layout);
                self.open(vec![spot]);
            }
            Move::Open(spot) => self.open(vec![spot]),
            Move::Chord(spot) => self.open(self.around(spot, Cover::Covered).collect()),
            Move::Flag(spot) if self.covers[spot] == Cover::Flagged => {
                self.covers[spot] = Cover::Covered
            }
            Move::Flag(spot) => self.covers[spot] = Cover::Flagged,
        }
        true
    }

    /// A zero opens all its neighbours, and sweeps away any flag on them: such a flag is plainly wrong.
    fn open(&mut self, mut waiting: Vec<Spot>) {
        while let Some(spot) = waiting.pop() {
            if std::mem::replace(&mut self.covers[spot], Cover::Open) != Cover::Open
                && self.number(spot) == Some(0)
            {
                waiting.extend(self.shape.neighbours(spot));
            }
        }
        self.judge();
    }

    fn judge(&mut self) {
        self.status = if self.count(Cover::Open) == 0 {
            Status::Fresh
        } else if self.explosions().next().is_some() {
            Status::Lost
        } else if self.safe_left() == 0 {
            Status::Won
        } else {
            Status::Playing
        };
    }
}
