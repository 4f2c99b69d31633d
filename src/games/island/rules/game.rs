//! The state of a game, and what can be read from it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{DevCard, DevCards, Hand, Island, Land, Lanes, Purchase, Site, Sites};

/// Each seat's pieces.
const ROADS: u8 = 15;
const SETTLEMENTS: u8 = 5;
const CITIES: u8 = 4;

const POINTS_PER_CITY: u8 = 2;
const POINTS_PER_AWARD: u8 = 2;

/// A place at the table, from 0 to 3. Seat 0 places first and rolls first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Seat(u8);

impl Seat {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares every lookup by seat its bounds check.
        usize::from(self.0) % Self::ALL.len()
    }
}

impl TryFrom<i64> for Seat {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        let index = usize::try_from(number).ok();
        let seat = index.and_then(|index| Self::ALL.get(index));
        seat.copied().ok_or("a seat is from 0 to 3")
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
    #[serde(rename = "settle")]
    OpeningSettlement,
    /// From the settlement just placed.
    #[serde(rename = "pave")]
    OpeningRoad(Site),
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
            Self::OpeningSettlement | Self::OpeningRoad(_) => "opening",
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
    #[serde(rename = "devs")]
    pub dev_cards: DevCards,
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

    /// How many cards it gets when a land pays.
    pub fn cards_from(&self, land: Land) -> u8 {
        let sites = land.sites();
        (sites & self.settlements).len() + 2 * (sites & self.cities).len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub island: Island,
    pub options: Options,
    pub players: [Player; 4],
    pub bank: Hand,
    /// What is left in the deck. It has no order: each draw is luck.
    pub deck: DevCards,
    pub robber: Land,
    pub turn: Seat,
    pub phase: Phase,
    #[serde(rename = "longest")]
    pub longest_road: Option<Seat>,
    #[serde(rename = "army")]
    pub largest_army: Option<Seat>,
    /// These three are about the current turn.
    pub has_rolled: bool,
    pub has_played_card: bool,
    pub bought: DevCards,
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
            deck: DevCards::DECK,
            robber: island.desert(),
            turn: Seat::ALL[0],
            phase: Phase::OpeningSettlement,
            longest_road: None,
            largest_army: None,
            has_rolled: false,
            has_played_card: false,
            bought: DevCards::EMPTY,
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
        matches!(self.phase, Phase::OpeningSettlement | Phase::OpeningRoad(_))
    }

    /// The points that everyone can see.
    pub fn shown_points(&self, seat: Seat) -> u8 {
        let awards =
            u8::from(self.longest_road == Some(seat)) + u8::from(self.largest_army == Some(seat));
        let player = &self[seat];
        player.settlements.len() + POINTS_PER_CITY * player.cities.len() + POINTS_PER_AWARD * awards
    }

    pub fn points(&self, seat: Seat) -> u8 {
        self.shown_points(seat) + self[seat].dev_cards[DevCard::Point]
    }

    pub fn rates(&self, seat: Seat) -> Hand {
        self[seat].rates
    }

    /// How many more of something a seat has pieces for, or the deck has cards for.
    pub fn stock(&self, seat: Seat, purchase: Purchase) -> u8 {
        match purchase {
            Purchase::Road => ROADS.saturating_sub(self[seat].roads.len()),
            Purchase::Settlement => SETTLEMENTS.saturating_sub(self[seat].settlements.len()),
            Purchase::City => CITIES.saturating_sub(self[seat].cities.len()),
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
}
