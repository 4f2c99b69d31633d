//! All that is particular to one title: its map, tiles, market, companies and trains. It is read from
//! `assets/rails`, so the rules and the art name no title.

pub mod by_id;
mod ids;
mod map;
mod market;
mod read;
#[cfg(test)]
mod tests;
mod track;

use std::sync::OnceLock;

use serde::Deserialize;

pub use self::ids::{CorpId, HexId, HexSet, PrivateId, TileId, TrainKind};
pub use self::map::{Border, Colour, Face, Hex, Stop, Terrain, Tile};
pub use self::market::{Market, Square, Zone};
pub use self::track::{EDGES, Edges, Track, opposite};

/// The rules keep a set of hexes in 64 bits, and a set of hex sides in 128.
pub const MOST_HEXES: usize = 64;
const MOST_SIDES: usize = 128;
pub const MOST_TILES: usize = 64;

const BUILT_IN: &str = include_str!("../../../../assets/rails/1889.json");

#[derive(Deserialize)]
pub struct Title {
    pub id: String,
    pub designer: String,
    pub bank: i32,
    pub station_price: i32,
    pub seatings: Vec<Seating>,
    pub privates: Vec<Private>,
    pub beginner_privates: Vec<Terms>,
    pub corporations: Vec<Corporation>,
    pub trains: Vec<TrainSpec>,
    pub market: Market,
    /// Where corporations may start, the lowest first.
    #[serde(skip)]
    pub pars: Vec<Square>,
    pub hexes: Vec<Hex>,
    pub tiles: Vec<Tile>,
}

#[derive(Deserialize)]
pub struct Seating {
    pub players: usize,
    pub cash: i32,
    pub certificates: usize,
    /// How many of the privates are used.
    pub privates: usize,
}

#[derive(Deserialize)]
pub struct Private {
    pub id: String,
    pub name: String,
    pub value: i32,
    pub income: i32,
    #[serde(rename = "blocks")]
    blocks_name: Option<String>,
    /// The hex that takes no tile while a player owns this.
    #[serde(skip)]
    pub blocks: Option<HexId>,
    pub power: Option<Power>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    /// A player who owns it may lay this tile on a port, once.
    Port { tile: String },
    /// Its seller may upgrade the hex that it blocked.
    UpgradeWhenSold,
    /// A corporation that owns it builds on this terrain for nothing.
    FreeTerrain(Terrain),
    /// A player may close it for a share.
    Exchange { corporation: String },
    /// In a player's hands it does not close with the others, and pays this from then on.
    Survives { income: i32 },
}

/// A private's value and income under the beginner option.
#[derive(Deserialize)]
pub struct Terms {
    pub id: String,
    pub value: i32,
    pub income: i32,
}

#[derive(Deserialize)]
pub struct Corporation {
    pub id: String,
    pub name: String,
    #[serde(rename = "home")]
    home_name: String,
    #[serde(skip)]
    pub home: HexId,
    pub stations: usize,
    /// `RRGGBB`.
    pub colour: String,
}

/// A kind of train, and the phase that the first of them starts.
#[derive(Deserialize)]
pub struct TrainSpec {
    pub id: String,
    /// `None` is no limit, here and in `count`.
    pub stops: Option<u8>,
    pub count: Option<u8>,
    pub price: i32,
    /// How many trains a corporation may own.
    pub limit: usize,
    pub tiles: Colour,
    /// Operating rounds for each stock round.
    pub rounds: u8,
    #[serde(default)]
    pub privates: PrivateTrade,
    #[serde(rename = "rusts")]
    rusts_name: Option<String>,
    /// The kind that the first of these scraps.
    #[serde(skip)]
    pub rusts: Option<TrainKind>,
    /// Which of an off-board's values is paid in this phase.
    #[serde(default)]
    pub off_board: usize,
    /// Which is paid to this train, if that is another.
    pub own_off_board: Option<usize>,
    /// It is on sale as soon as the phase before it starts.
    #[serde(default)]
    pub early: bool,
    #[serde(default)]
    pub trades_in: bool,
    /// What it costs when another train is traded in.
    pub trade_in_price: Option<i32>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PrivateTrade {
    #[default]
    NotYet,
    ForSale,
    Closed,
}

impl Title {
    /// The one title so far.
    pub fn built_in() -> &'static Self {
        static TITLE: OnceLock<Title> = OnceLock::new();
        TITLE.get_or_init(|| read::read(BUILT_IN).expect("it is tested"))
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Some(Self::built_in()).filter(|title| title.id == id)
    }

    pub fn seating(&self, players: usize) -> Option<&Seating> {
        self.seatings
            .iter()
            .find(|seating| seating.players == players)
    }

    /// The privates that are dealt under the beginner option, before they are shuffled.
    pub fn beginner_deal(&self, seats: usize) -> Vec<PrivateId> {
        let used = self.beginner_privates.iter().take(seats);
        used.filter_map(|terms| self.private_named(&terms.id))
            .collect()
    }

    /// Whether `deal` has just those privates, in any order.
    pub fn is_beginner_deal(&self, seats: usize, deal: &[PrivateId]) -> bool {
        let used = self.beginner_deal(seats);
        deal.len() == seats && used.iter().all(|private| deal.contains(private))
    }

    pub fn hex_at(&self, place: (i32, i32)) -> Option<HexId> {
        self.hex_ids().find(|&hex| self[hex].place == place)
    }

    pub fn home_of(&self, hex: HexId) -> Option<CorpId> {
        self.corp_ids().find(|&corp| self[corp].home == hex)
    }
}
