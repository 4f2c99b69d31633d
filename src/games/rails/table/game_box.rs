//! What a box says about its pictures.

use serde::{Deserialize, Serialize};

use super::{Count, Lattice, Surface};
use crate::gfx::{Point, Rectangle};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameBox {
    pub id: String,
    pub name: String,
    pub version: String,
    pub author: String,
    pub map: Lattice,
    pub market: Lattice,
    pub trays: Vec<Tray>,
    /// It is known once the pictures have been read. The built-in box has none.
    pub fingerprint: Option<String>,
}

/// What a table knows its box by, since an id can pass to another when files are deleted or replaced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    pub name: String,
    pub fingerprint: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Tile,
    MapToken,
    MarketToken,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tray {
    pub kind: Kind,
    pub name: String,
    pub picture: String,
    pub start: (i32, i32),
    pub step: (i32, i32),
    pub size: (u32, u32),
    pub pieces: Vec<Supply>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Supply {
    pub count: Count,
    /// A tile's rotations, or a token's sides.
    pub faces: u8,
    /// BOARD18 cannot read how many rotations there are, and so may save any.
    pub turns_freely: bool,
}

/// A piece as a session names it. The map's trays and the market's are numbered apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub sheet: usize,
    pub number: usize,
}

/// One picture of a piece. `tray` counts all the trays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sprite {
    pub tray: usize,
    pub number: usize,
    pub face: u8,
}

impl Kind {
    pub fn surface(self) -> Surface {
        if self == Self::MarketToken {
            Surface::Market
        } else {
            Surface::Map
        }
    }

    pub fn token_on(surface: Surface) -> Self {
        if surface == Surface::Market {
            Self::MarketToken
        } else {
            Self::MapToken
        }
    }
}

impl Tray {
    /// Where a sprite is on the tray's picture.
    pub fn area(&self, number: usize, face: u8) -> Rectangle {
        let place = match self.kind {
            Kind::Tile => Point::new(number as i32, face.into()),
            Kind::MapToken | Kind::MarketToken => Point::new(face.into(), number as i32),
        };
        let corner = Point::from(self.start) + place.component_mul(self.step.into());
        Rectangle::new(corner, self.size.into())
    }

    /// Each piece's number, with each of its faces in turn.
    pub fn faces(&self) -> impl Iterator<Item = (usize, u8)> {
        let pieces = self.pieces.iter().enumerate();
        pieces.flat_map(|(number, supply)| (0..supply.faces).map(move |face| (number, face)))
    }

    pub fn pixels_in_a_face(&self) -> u64 {
        let (width, height) = self.size;
        u64::from(width) * u64::from(height)
    }
}

impl GameBox {
    pub fn edition(&self) -> Option<Edition> {
        Some(Edition {
            name: self.name.clone(),
            fingerprint: self.fingerprint.clone()?,
        })
    }

    pub fn lattice(&self, surface: Surface) -> &Lattice {
        if surface == Surface::Map {
            &self.map
        } else {
            &self.market
        }
    }

    /// A surface's trays in the order of their sheet numbers, each with its place among all the trays.
    pub fn sheets(&self, surface: Surface) -> impl Iterator<Item = (usize, &Tray)> + Clone {
        self.trays
            .iter()
            .enumerate()
            .filter(move |(_, tray)| tray.kind.surface() == surface)
    }

    /// A piece's sprite, if it is in the box and of this kind.
    pub fn sprite(&self, kind: Kind, piece: Piece, face: u8) -> Option<Sprite> {
        let (index, tray) = self.sheets(kind.surface()).nth(piece.sheet)?;
        (tray.kind == kind && piece.number < tray.pieces.len()).then_some(Sprite {
            tray: index,
            number: piece.number,
            face,
        })
    }

    pub fn supply(&self, kind: Kind, piece: Piece) -> Option<Supply> {
        self.sprite(kind, piece, 0)
            .map(|sprite| self.trays[sprite.tray].pieces[sprite.number])
    }

    pub fn full_counts(&self) -> Vec<Vec<Count>> {
        let counts_of = |tray: &Tray| tray.pieces.iter().map(|supply| supply.count).collect();
        self.sheets(Surface::Map)
            .map(|(_, tray)| counts_of(tray))
            .collect()
    }

    /// Each picture's name, once.
    pub fn pictures(&self) -> Vec<&str> {
        let backdrops = [&self.map.picture, &self.market.picture];
        let sheets = self.trays.iter().map(|tray| &tray.picture);
        let mut names = Vec::new();
        for name in backdrops.into_iter().chain(sheets) {
            if !names.contains(&name.as_str()) {
                names.push(name.as_str());
            }
        }
        names
    }

    /// In this copy of `original`, gives a new name to what is `picture` there.
    pub fn move_picture(&mut self, original: &Self, picture: &str, new_name: &str) {
        let rename = |name: &mut String, original_name: &str| {
            if original_name == picture {
                *name = new_name.to_owned();
            }
        };
        rename(&mut self.map.picture, &original.map.picture);
        rename(&mut self.market.picture, &original.market.picture);
        for (tray, original_tray) in self.trays.iter_mut().zip(&original.trays) {
            rename(&mut tray.picture, &original_tray.picture);
        }
    }
}
