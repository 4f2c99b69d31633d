//! A corporation: its money, its trains and who holds its shares.

use serde::{Deserialize, Serialize};

use super::{MOST_SEATS, Seat};
use crate::games::rails::title::{Square, TrainKind};

/// The president's, and eight of one share each.
pub const CERTIFICATES: usize = 9;
pub const PRESIDENTS_CERTIFICATE: u8 = 0;
pub const SHARE_PERCENT: i32 = 10;
pub const PRESIDENTS_PERCENT: i32 = 20;
/// The players, the IPO and the pool.
const HOLDERS: usize = MOST_SEATS + 2;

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

impl Holder {
    fn index(self) -> usize {
        match self {
            Self::Player(seat) => seat.index(),
            Self::Ipo => MOST_SEATS,
            Self::Pool => MOST_SEATS + 1,
        }
    }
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
    certificates: [(u8, Holder); CERTIFICATES],
    /// The percent of each holder, kept in step for speed.
    shares: [i32; HOLDERS],
}

fn percent_of(certificate: u8) -> i32 {
    if certificate == PRESIDENTS_CERTIFICATE {
        PRESIDENTS_PERCENT
    } else {
        SHARE_PERCENT
    }
}

pub fn total_percent(certificates: &[u8]) -> i32 {
    certificates.iter().copied().map(percent_of).sum()
}

impl Corp {
    pub(super) fn new() -> Self {
        let mut shares = [0; HOLDERS];
        shares[Holder::Ipo.index()] = 100;
        Self {
            cash: 0,
            par: 0,
            square: None,
            arrival: 0,
            floated: false,
            trains: Vec::new(),
            revenue: 0,
            certificates: std::array::from_fn(|number| (number as u8, Holder::Ipo)),
            shares,
        }
    }

    pub fn is_started(&self) -> bool {
        self.square.is_some()
    }

    pub fn percent(&self, holder: Holder) -> i32 {
        self.shares[holder.index()]
    }

    pub fn held(&self, seat: Seat) -> i32 {
        self.percent(Holder::Player(seat))
    }

    pub fn held_by_players(&self) -> i32 {
        100 - self.percent(Holder::Ipo) - self.percent(Holder::Pool)
    }

    /// How many certificates a player has.
    pub(super) fn certificates_of(&self, seat: Seat) -> usize {
        let shares = (self.held(seat) / SHARE_PERCENT) as usize;
        shares - usize::from(self.is_run_by(seat))
    }

    /// Each percent from one share to all that a player holds.
    pub(super) fn sale_sizes(&self, seat: Seat) -> impl Iterator<Item = i32> + use<> {
        (SHARE_PERCENT..=self.held(seat)).step_by(SHARE_PERCENT as usize)
    }

    fn place_of(&self, certificate: u8) -> Option<usize> {
        self.certificates
            .iter()
            .position(|&(number, _)| number == certificate)
    }

    pub fn holder(&self, certificate: u8) -> Option<Holder> {
        let (_, holder) = self.certificates[self.place_of(certificate)?];
        Some(holder)
    }

    pub fn president(&self) -> Option<Seat> {
        match self.holder(PRESIDENTS_CERTIFICATE) {
            Some(Holder::Player(seat)) => Some(seat),
            _ => None,
        }
    }

    pub fn is_run_by(&self, seat: Seat) -> bool {
        self.president() == Some(seat)
    }

    /// A holder's 10% certificates, the longest held first.
    pub fn ordinary(&self, holder: Holder) -> impl Iterator<Item = u8> {
        self.certificates
            .iter()
            .filter(move |&&(number, at)| at == holder && number != PRESIDENTS_CERTIFICATE)
            .map(|&(number, _)| number)
    }

    pub(super) fn give(&mut self, certificate: u8, to: Holder) {
        let Some(place) = self.place_of(certificate) else {
            return;
        };
        let (_, from) = self.certificates[place];
        self.shares[from.index()] -= percent_of(certificate);
        self.shares[to.index()] += percent_of(certificate);
        self.certificates[place] = (certificate, to);
        self.certificates[place..].rotate_left(1);
    }

    pub(super) fn give_first(&mut self, from: Holder, to: Holder) {
        let first = self.ordinary(from).next();
        if let Some(certificate) = first {
            self.give(certificate, to);
        }
    }

    /// The heir gives two shares to whoever has the president's certificate, and takes that.
    pub(super) fn hand_over(&mut self, heir: Seat) {
        let Some(holder) = self.holder(PRESIDENTS_CERTIFICATE) else {
            return;
        };
        for _ in 0..PRESIDENTS_PERCENT / SHARE_PERCENT {
            self.give_first(Holder::Player(heir), holder);
        }
        self.give(PRESIDENTS_CERTIFICATE, Holder::Player(heir));
    }

    pub(super) fn give_up_train(&mut self, train: Train) {
        self.trains.retain(|&owned| owned != train);
    }
}
