//! A corporation's turn.

use serde::{Deserialize, Serialize};

use super::{Corps, Event, Game, Holder, MOST_KINDS, Move, Owner, Seat, Step};
use crate::games::rails::title::{CorpId, HexId, PrivateId};
use crate::grid::Direction;

#[derive(Clone, Serialize, Deserialize)]
pub struct Operating {
    /// Which round of the set this is, from 1, and how many there are.
    pub number: u8,
    pub rounds: u8,
    pub corp: CorpId,
    /// Those still to come.
    pub queue: heapless::Vec<CorpId, MOST_KINDS>,
    pub step: Step,
    pub acted: bool,
    pub laid: bool,
    /// What the president has sold for a train.
    pub sold: Corps,
    /// A private that has just been sold, and its seller, who may now lay its tile.
    pub free_tile: Option<(PrivateId, Seat)>,
}

impl Operating {
    /// The turn of the first in `queue`.
    pub(super) fn first_of(number: u8, rounds: u8, queue: &[CorpId]) -> Option<Self> {
        let (&corp, rest) = queue.split_first()?;
        let queue = rest.iter().copied().collect();
        Some(Self {
            number,
            rounds,
            corp,
            queue,
            step: Step::Track,
            acted: false,
            laid: false,
            sold: Corps::default(),
            free_tile: None,
        })
    }
}

impl Game {
    /// Whether the step needs a decision.
    pub(super) fn is_open(&self, turn: &Operating) -> bool {
        let corp = turn.corp;
        match turn.step {
            Step::Track => {
                !turn.laid
                    || self[corp]
                        .president()
                        .is_some_and(|seat| self.holds_port(seat))
            }
            Step::Token => self.can_place_station(corp),
            Step::Run => !self[corp].trains.is_empty() && self.board.has_route(corp),
            Step::Dividend => self[corp].revenue > 0,
            Step::Trains => self.can_buy_train(corp),
            _ => self
                .title
                .private_ids()
                .any(|private| !self.private_range(corp, private).is_empty()),
        }
    }

    pub(super) fn skip_step(&mut self, corp: CorpId, step: Step) {
        self.news.push(Event::Skipped(corp, step));
        match step {
            Step::Run => self[corp].revenue = 0,
            Step::Dividend => self.move_marker(corp, Direction::Left, 1),
            _ => {}
        }
        self.end_step();
    }

    /// `believes` is whether routes earn what they claim.
    pub(super) fn play_corp(&mut self, corp: CorpId, play: &Move, believes: bool) {
        self.edit_turn(|turn| turn.acted = true);
        let (purse, revenue) = (Owner::Corp(corp), self[corp].revenue);
        match *play {
            Move::Lay { hex, laid } => {
                self.pay(purse, Owner::Bank, self.lay_cost(corp, hex));
                self.board.lay(hex, laid);
                return self.edit_turn(|turn| turn.laid = true);
            }
            Move::BuyTrain {
                train,
                price,
                trade_in,
            } => return self.buy_train(corp, train, price, trade_in),
            Move::Discard(train) => return self.discard(corp, train),
            Move::BuyPrivate { private, price } => return self.buy_private(corp, private, price),
            Move::Bankrupt => {
                return self[corp]
                    .president()
                    .into_iter()
                    .for_each(|seat| self.go_bankrupt(seat));
            }
            Move::Station(hex) => {
                self.pay(purse, Owner::Bank, self.title.station_price);
                self.board.place(hex, corp);
            }
            Move::Run(ref routes) => {
                self[corp].revenue = routes
                    .iter()
                    .map(|route| {
                        route
                            .revenue
                            .filter(|_| believes)
                            .unwrap_or_else(|| self.earnings(route))
                    })
                    .sum();
            }
            Move::PayOut => {
                self.seats().for_each(|seat| {
                    self.pay(
                        Owner::Bank,
                        Owner::Player(seat),
                        revenue * self[corp].held(seat) / 100,
                    )
                });
                self.pay(
                    Owner::Bank,
                    purse,
                    revenue * self[corp].percent(Holder::Pool) / 100,
                );
                self.move_marker(corp, Direction::Right, 1);
            }
            Move::Withhold => {
                self.pay(Owner::Bank, purse, revenue);
                self.move_marker(corp, Direction::Left, 1);
            }
            _ => {}
        }
        self.end_step();
    }

    pub(super) fn sell_for_train(
        &mut self,
        seat: Seat,
        corp: CorpId,
        certificates: &[u8],
        percent: i32,
    ) {
        self.sell(seat, corp, certificates, percent);
        let order = self.market_order();
        self.edit_turn(|turn| {
            turn.sold.add(corp);
            turn.queue = order
                .into_iter()
                .filter(|corp| turn.queue.contains(corp))
                .collect();
        });
    }
}

impl Operating {
    pub fn legal_lays(&self, game: &Game) -> Vec<(HexId, super::Laid)> {
        game.legal_lays(self.corp)
    }

    pub fn legal_stations(&self, game: &Game) -> Vec<HexId> {
        game.legal_stations(self.corp)
    }

    pub fn must_buy_train(&self, game: &Game) -> bool {
        game.must_buy_train(self.corp)
    }

    pub fn shortfall(&self, game: &Game) -> i32 {
        game.shortfall(self.corp)
    }

    pub fn private_range(&self, game: &Game, private: PrivateId) -> std::ops::RangeInclusive<i32> {
        game.private_range(self.corp, private)
    }
}
