//! A corporation: its money, its trains and who holds its shares.

use serde::{Deserialize, Serialize};

use super::{MOST_SEATS, Seat};
use crate::games::rails::title::{Square, TrainKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Train {
    pub kind: TrainKind,
    pub serial: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Holder {
    Ipo,
    Pool,
    Player(Seat),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Corp {
    pub cash: i32,
    pub par: i32,
    /// Its marker, once it is started.
    pub square: Option<Square>,
    /// When the marker came there.
    pub(super) arrival: u32,
    pub floated: bool,
    pub trains: Vec<Train>,
    /// What it earned on its latest turn.
    pub revenue: i32,
    /// Who holds each certificate, in the order that they last moved. A log depends on that order.
    certificates: [(u8, Holder); 9],
    /// The percent of each holder, kept in step for speed.
    shares: [i32; MOST_SEATS + 2],
}

impl Holder {
    fn index(self) -> usize {
        match self {
            Self::Player(seat) => seat.index(),
            Self::Ipo => MOST_SEATS,
            Self::Pool => MOST_SEATS + 1,
        }
    }
}

pub fn percent_of(certificate: u8) -> i32 {
    if certificate == 0 { 20 } else { 10 }
}

impl Corp {
    pub(super) fn new() -> Self {
        let (certificates, mut shares) = (
            std::array::from_fn(|number| (number as u8, Holder::Ipo)),
            [0; MOST_SEATS + 2],
        );
        shares[Holder::Ipo.index()] = 100;
        Self {
            cash: 0,
            par: 0,
            square: None,
            arrival: 0,
            floated: false,
            trains: Vec::new(),
            revenue: 0,
            certificates,
            shares,
        }
    }

    pub fn percent(&self, holder: Holder) -> i32 {
        self.shares[holder.index()]
    }

    pub fn held(&self, seat: Seat) -> i32 {
        self.percent(Holder::Player(seat))
    }

    pub fn holder(&self, certificate: u8) -> Option<Holder> {
        self.certificates
            .iter()
            .find(|(number, _)| *number == certificate)
            .map(|&(_, holder)| holder)
    }

    pub fn president(&self) -> Option<Seat> {
        if let Some(Holder::Player(seat)) = self.holder(0) {
            Some(seat)
        } else {
            None
        }
    }

    /// A holder's 10% certificates, the longest held first.
    pub fn ordinary(&self, holder: Holder) -> impl Iterator<Item = u8> {
        self.certificates
            .iter()
            .filter(move |&&(number, at)| at == holder && number > 0)
            .map(|&(number, _)| number)
    }

    pub(super) fn give(&mut self, certificate: u8, to: Holder) {
        if let Some(place) = self
            .certificates
            .iter()
            .position(|(number, _)| *number == certificate)
        {
            self.shares[self.certificates[place].1.index()] -= percent_of(certificate);
            self.shares[to.index()] += percent_of(certificate);
            self.certificates[place].1 = to;
            self.certificates[place..].rotate_left(1);
        }
    }

    pub(super) fn give_first(&mut self, from: Holder, to: Holder) {
        let first = self.ordinary(from).next();
        first
            .into_iter()
            .for_each(|certificate| self.give(certificate, to));
    }
}
