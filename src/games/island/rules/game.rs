//! The state of a game, and what can be read from it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Dev, Devs, Hand, Island, Land, Lanes, Purchase, Site, Sites};

/// A place at the table, from 0 to 3. Seat 0 places first and rolls first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Seat(u8);

impl Seat {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn index(self) -> usize {
        usize::from(self.0 & 3)
    }
}

impl TryFrom<i64> for Seat {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        usize::try_from(number)
            .ok()
            .and_then(|index| Self::ALL.get(index).copied())
            .ok_or("a seat is from 0 to 3")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// From 2 to 4.
    pub seats: u8,
    pub points_to_win: u8,
    /// The robber keeps away from anyone who shows 2 points or fewer.
    pub friendly_robber: bool,
}

impl Options {
    pub const fn standard(seats: u8) -> Self {
        Self {
            seats,
            points_to_win: 10,
            friendly_robber: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The opening: a free settlement.
    Settle,
    /// The opening: a free road from the settlement just placed.
    Pave(Site),
    Roll,
    Discard,
    Robber,
    /// Road Building, with this many still to place.
    FreeRoads(u8),
    /// After the roll: building and trading.
    Main,
    /// The seat on turn has won.
    Won,
}

impl Phase {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Settle | Self::Pave(_) => "opening",
            Self::Roll => "roll",
            Self::Discard => "discard",
            Self::Robber => "robber",
            Self::FreeRoads(_) => "free_roads",
            Self::Main => "main",
            Self::Won => "won",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub roads: Lanes,
    pub settlements: Sites,
    pub cities: Sites,
    pub hand: Hand,
    /// Unplayed development cards.
    pub devs: Devs,
    pub knights: u8,
    /// The length of its longest route.
    pub route: u8,
    /// How many of each resource buy one card from the bank.
    pub rates: Hand,
    /// Cards still to discard.
    pub owes: u8,
}

impl Player {
    pub fn buildings(&self) -> Sites {
        self.settlements | self.cities
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub island: Island,
    pub options: Options,
    pub players: [Player; 4],
    pub bank: Hand,
    /// What is left in the deck. It has no order: each draw is luck.
    pub deck: Devs,
    pub robber: Land,
    pub turn: Seat,
    pub phase: Phase,
    pub longest: Option<Seat>,
    pub army: Option<Seat>,
    /// These three are about the current turn.
    pub has_rolled: bool,
    pub has_played_card: bool,
    pub bought: Devs,
}

impl Index<Seat> for Game {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

impl IndexMut<Seat> for Game {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}

impl Game {
    pub fn new(island: Island, options: Options) -> Self {
        Self {
            island,
            options,
            players: [Player {
                rates: island.rates(Sites::default()),
                ..Player::default()
            }; 4],
            bank: Hand::BANK,
            deck: Devs::DECK,
            robber: island.desert(),
            turn: Seat::ALL[0],
            phase: Phase::Settle,
            longest: None,
            army: None,
            has_rolled: false,
            has_played_card: false,
            bought: Devs::EMPTY,
        }
    }

    pub fn seats(
        &self,
    ) -> impl DoubleEndedIterator<Item = Seat> + ExactSizeIterator + Clone + use<> {
        Seat::ALL.into_iter().take(self.options.seats.into())
    }

    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.seats().filter(move |&other| other != seat)
    }

    pub fn after(&self, seat: Seat) -> Seat {
        if seat.0 + 1 < self.options.seats {
            Seat(seat.0 + 1)
        } else {
            Seat(0)
        }
    }

    /// Who must act next. It is the seat on turn, except during discards.
    pub fn actor(&self) -> Option<Seat> {
        match self.phase {
            Phase::Won => None,
            Phase::Discard => self.seats().find(|&seat| self[seat].owes > 0),
            _ => Some(self.turn),
        }
    }

    pub fn winner(&self) -> Option<Seat> {
        (self.phase == Phase::Won).then_some(self.turn)
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.phase, Phase::Settle | Phase::Pave(_))
    }

    /// The points that everyone can see.
    pub fn shown_points(&self, seat: Seat) -> u8 {
        let awards = u8::from(self.longest == Some(seat)) + u8::from(self.army == Some(seat));
        self[seat].settlements.len() + 2 * (self[seat].cities.len() + awards)
    }

    pub fn points(&self, seat: Seat) -> u8 {
        self.shown_points(seat) + self[seat].devs[Dev::Point]
    }

    pub fn rates(&self, seat: Seat) -> Hand {
        self[seat].rates
    }

    /// How many more of something a seat has pieces for, or the deck has cards for.
    pub fn stock(&self, seat: Seat, purchase: Purchase) -> u8 {
        match purchase {
            Purchase::Road => 15u8.saturating_sub(self[seat].roads.len()),
            Purchase::Settlement => 5u8.saturating_sub(self[seat].settlements.len()),
            Purchase::City => 4u8.saturating_sub(self[seat].cities.len()),
            Purchase::Card => self.deck.total() as u8,
        }
    }

    pub fn buildings(&self) -> Sites {
        self.players.iter().map(Player::buildings).collect()
    }

    pub fn roads(&self) -> Lanes {
        self.players.iter().map(|player| player.roads).collect()
    }

    /// The sites with no building at or beside them.
    pub fn free_sites(&self) -> Sites {
        let taken = self.buildings();
        Site::all() - taken - taken.neighbours()
    }

    /// The sites from which a seat can build onward.
    pub fn reach(&self, seat: Seat) -> Sites {
        (self[seat].roads.ends() - self.buildings()) | self[seat].buildings()
    }

    /// What each seat gets when `number` is rolled, after the robber and any shortage in the bank.
    pub fn production(&self, number: u8) -> [Hand; 4] {
        let mut claims = [Hand::EMPTY; 4];
        for (land, resource) in self.paying_lands(number) {
            for (claim, player) in claims.iter_mut().zip(&self.players) {
                claim[resource] += (land.sites() & player.settlements).len()
                    + 2 * (land.sites() & player.cities).len();
            }
        }
        let claimed = claims[0] + claims[1] + claims[2] + claims[3];
        if self.bank.covers(claimed) {
            return claims;
        }
        for short in (claimed - self.bank).kinds() {
            let is_alone = claims.iter().filter(|claim| claim[short] > 0).count() == 1;
            claims.iter_mut().for_each(|claim| {
                claim[short] = if is_alone {
                    claim[short].min(self.bank[short])
                } else {
                    0
                }
            });
        }
        claims
    }

    pub fn paying_lands(&self, number: u8) -> impl Iterator<Item = (Land, super::Resource)> {
        let lands = self.island.lands_numbered(number) - self.robber;
        lands
            .iter()
            .filter_map(|land| Some((land, self.island.land(land)?.0)))
    }
}
