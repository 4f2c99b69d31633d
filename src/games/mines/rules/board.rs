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
        let mut board = Self {
            shape,
            mines,
            layout,
            covers,
            status: Status::Fresh,
        };
        if !board.is_consistent() {
            return None;
        }
        board.judge();
        Some(board)
    }

    fn is_consistent(&self) -> bool {
        let mines_fit = match &self.layout {
            Some(layout) => self.fits(layout),
            None => !self.covers.contains(&Cover::Open) && self.mines <= self.shape.most_mines(),
        };
        mines_fit && self.covers.len() == self.shape.grid().area()
    }

    fn fits(&self, layout: &Layout) -> bool {
        layout.shape() == self.shape && layout.mines().count() == self.mines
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
        self.layout().is_some_and(|layout| layout.is_mine(spot))
    }

    pub fn has_exploded(&self, spot: Spot) -> bool {
        self.covers[spot] == Cover::Open && self.is_mine(spot)
    }

    /// The number that a cell shows, if it is open and safe.
    pub fn number(&self, spot: Spot) -> Option<u8> {
        let layout = self.layout()?;
        let shows_number = self.covers[spot] == Cover::Open && !layout.is_mine(spot);
        shows_number.then(|| layout.number(spot))
    }

    fn all(&self, cover: Cover) -> impl Iterator<Item = Spot> {
        let spots = self.shape.spots();
        spots.filter(move |&spot| self.covers[spot] == cover)
    }

    pub fn count(&self, cover: Cover) -> usize {
        self.all(cover).count()
    }

    pub fn flags(&self) -> Vec<Spot> {
        self.all(Cover::Flagged).collect()
    }

    /// The mines that have been opened. A chord can set off more than one.
    pub fn explosions(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|&spot| self.has_exploded(spot))
    }

    /// The next unfinished number after `spot`, in reading order and round from the top.
    pub fn next_unfinished(&self, spot: Spot) -> Option<Spot> {
        let later = spot + 1..self.covers.len();
        let earlier = 0..=spot;
        later.chain(earlier).find(|&next| self.is_unfinished(next))
    }

    /// Whether a cell is a number that touches a covered cell with no flag.
    fn is_unfinished(&self, spot: Spot) -> bool {
        self.number(spot).is_some() && self.touches(spot, Cover::Covered)
    }

    /// How many safe cells are still to be opened.
    pub fn safe_left(&self) -> usize {
        let spots = self.shape.spots();
        let without_number = spots.filter(|&spot| self.number(spot).is_none());
        without_number.count() - self.mines
    }

    /// The neighbours of a cell that have this cover.
    pub fn around(&self, spot: Spot, cover: Cover) -> impl Iterator<Item = Spot> + Clone {
        let neighbours = self.shape.neighbours(spot);
        neighbours.filter(move |&other| self.covers[other] == cover)
    }

    pub fn touches(&self, spot: Spot, cover: Cover) -> bool {
        self.around(spot, cover).next().is_some()
    }

    pub fn is_legal(&self, action: &Move) -> bool {
        if self.is_over() {
            return false;
        }
        let is_laid = self.layout.is_some();
        match *action {
            Move::Start(spot, ref layout) => {
                !is_laid && self.fits(layout) && self.covers[spot] == Cover::Covered
            }
            Move::Open(spot) => is_laid && self.covers[spot] == Cover::Covered,
            Move::Chord(spot) => self.has_all_flags(spot) && self.touches(spot, Cover::Covered),
            Move::Flag(spot) => self.covers[spot] != Cover::Open,
        }
    }

    fn has_all_flags(&self, spot: Spot) -> bool {
        let flags = self.around(spot, Cover::Flagged).count();
        self.number(spot).map(usize::from) == Some(flags)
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
            Move::Flag(spot) if self.is_flagged(spot) => self.covers[spot] = Cover::Covered,
            Move::Flag(spot) => self.covers[spot] = Cover::Flagged,
        }
        true
    }

    /// A zero opens all its neighbours, and sweeps away any flag on them: such a flag is plainly wrong.
    fn open(&mut self, mut waiting: Vec<Spot>) {
        while let Some(spot) = waiting.pop() {
            if self.covers[spot] == Cover::Open {
                continue;
            }
            self.covers[spot] = Cover::Open;
            if self.number(spot) == Some(0) {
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
