//! What can be done, and what follows by itself.

use serde::{Deserialize, Serialize};

use super::corp::CERTIFICATES;
use super::{Laid, Route, Seat, Train};
use crate::games::rails::title::{CorpId, HexId, PrivateId, Square, TrainKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Player(Seat),
    Corp(CorpId),
    Private(PrivateId),
}

impl Actor {
    pub fn does(self, play: Move) -> Action {
        Action { by: self, play }
    }
}

/// The kinds of decision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Auction,
    Shares,
    Track,
    Token,
    Run,
    Dividend,
    Trains,
    Privates,
    Discard,
    /// The seller of a private may lay its free tile.
    #[serde(rename = "ehime")]
    FreeTile,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub by: Actor,
    pub play: Move,
}

/// Certificate 0 is the president's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// On the cheapest private, when nobody has bid for it, this is a purchase.
    Bid {
        private: PrivateId,
        price: i32,
    },
    Start {
        corp: CorpId,
        square: Square,
    },
    /// By a private, this is its exchange.
    Buy {
        corp: CorpId,
        certificate: u8,
    },
    Sell {
        corp: CorpId,
        certificates: heapless::Vec<u8, CERTIFICATES>,
        percent: i32,
    },
    Lay {
        hex: HexId,
        laid: Laid,
    },
    Station(HexId),
    Run(Vec<Route>),
    PayOut,
    Withhold,
    BuyTrain {
        train: Train,
        price: i32,
        trade_in: Option<Train>,
    },
    Discard(Train),
    BuyPrivate {
        private: PrivateId,
        price: i32,
    },
    Pass,
    Bankrupt,
    EndGame,
}

impl Move {
    /// Where a tile or a station goes.
    pub fn hex(&self) -> Option<HexId> {
        match *self {
            Self::Lay { hex, .. } | Self::Station(hex) => Some(hex),
            _ => None,
        }
    }

    /// The price that the buyer names.
    pub fn price(&self) -> Option<i32> {
        match *self {
            Self::Bid { price, .. }
            | Self::BuyTrain { price, .. }
            | Self::BuyPrivate { price, .. } => Some(price),
            _ => None,
        }
    }
}

/// The terms on which a train is bought.
#[derive(Clone, Copy)]
pub struct TrainDeal {
    pub train: Train,
    pub price: i32,
    pub trade_in: Option<Train>,
}

impl TrainDeal {
    pub fn for_cash(train: Train, price: i32) -> Self {
        Self {
            train,
            price,
            trade_in: None,
        }
    }

    pub fn exchange(train: Train, price: i32, old: Train) -> Self {
        Self {
            train,
            price,
            trade_in: Some(old),
        }
    }
}

impl From<TrainDeal> for Move {
    fn from(deal: TrainDeal) -> Self {
        Self::BuyTrain {
            train: deal.train,
            price: deal.price,
            trade_in: deal.trade_in,
        }
    }
}

impl Action {
    /// The same with another [price](Move::price).
    pub fn at_price(&self, new: i32) -> Self {
        let mut action = self.clone();
        if let Move::Bid { price, .. }
        | Move::BuyTrain { price, .. }
        | Move::BuyPrivate { price, .. } = &mut action.play
        {
            *price = new;
        }
        action
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Awarded {
        private: PrivateId,
        seat: Seat,
        price: i32,
    },
    Discounted {
        private: PrivateId,
        price: i32,
    },
    PrivatesPaid,
    StockRound(u8),
    OperatingRound(u8, u8),
    CannotTrade(Seat),
    Floated(CorpId),
    NewPresident(CorpId, Seat),
    PriceMoved {
        corp: CorpId,
        from: i32,
        to: i32,
    },
    Skipped(CorpId, Step),
    NewPhase(TrainKind),
    Rusted(TrainKind),
    PrivatesClosed,
    BankBroke,
}
