//! All that is particular to one title: its map, tiles, market, companies and trains. It is read from
//! `assets/rails`, so the rules and the art name no title.

mod map;
mod market;

use std::ops::Index;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use self::map::{Colour, Edges, Face, Hex, Stop, Terrain, Tile, Track};
pub use self::market::{Market, Square, Zone};

/// A place in one of a title's lists.
macro_rules! id {
    ($name:ident, $all:ident, $named:ident, $list:ident: $item:ty) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            Default,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            Hash,
            Serialize,
            Deserialize,
        )]
        pub struct $name(pub u8);

        impl $name {
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl Index<$name> for Title {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self.$list[id.index()]
            }
        }

        impl Title {
            pub fn $all(&self) -> impl DoubleEndedIterator<Item = $name> + Clone + use<> {
                (0..self.$list.len() as u8).map($name)
            }

            pub fn $named(&self, name: &str) -> Option<$name> {
                self.$all()
                    .find(|&id| self[id].id.eq_ignore_ascii_case(name))
            }
        }
    };
}

id!(HexId, hex_ids, hex_named, hexes: Hex);
id!(TileId, tile_ids, tile_named, tiles: Tile);
id!(CorpId, corp_ids, corp_named, corporations: Corporation);
id!(PrivateId, private_ids, private_named, privates: Private);
id!(TrainKind, train_kinds, train_named, trains: TrainSpec);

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
    /// The hex that takes no tile while a player owns this.
    pub blocks: Option<String>,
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
    pub rusts: Option<String>,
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
        TITLE.get_or_init(|| {
            Self::read(include_str!("../../../../assets/rails/1889.json")).expect("it is tested")
        })
    }

    fn read(json: &str) -> Option<Self> {
        let mut title: Self = serde_json::from_str(json).ok()?;
        for corp in title.corp_ids() {
            title.corporations[corp.index()].home = title.hex_named(&title[corp].home_name)?;
        }
        title.pars = title
            .market
            .squares()
            .filter(|&square| title.market.zone(square) == Zone::Par)
            .collect();
        title.pars.sort_by_key(|&square| title.market.price(square));
        title.join_up_map()?;
        Some(title)
    }

    /// The privates that are dealt under the beginner option, before they are shuffled.
    pub fn beginner_deal(&self, seats: usize) -> Vec<PrivateId> {
        let used = self.beginner_privates.iter().take(seats);
        used.filter_map(|terms| self.private_named(&terms.id))
            .collect()
    }

    pub fn home_of(&self, hex: HexId) -> Option<CorpId> {
        self.corp_ids().find(|&corp| self[corp].home == hex)
    }
}

#[test]
fn the_built_in_title_adds_up() {
    let title = Title::built_in();
    assert_eq!(
        (
            title.hexes.len(),
            title.tiles.iter().map(|tile| tile.count).sum::<u8>()
        ),
        (52, 63)
    );
    let exits = |name| {
        title[title.hex_named(name).unwrap()]
            .allowed
            .iter()
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (exits("A8"), exits("J5"), exits("K6")),
        (vec![0, 4, 5], vec![1, 2, 3, 4, 5], vec![0, 2, 3, 5])
    );
    // Every upgrade keeps the track, turned some way.
    for old in title.tiles.iter().map(|tile| &tile.face) {
        for &new in &old.upgrades {
            assert!(
                (0..6).any(|turn| title[new].face.track[turn].keeps(&old.track[0])),
                "{}",
                title[new].id
            );
        }
    }
}
