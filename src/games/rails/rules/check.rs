//! Whether an action is legal: first whether it makes sense at all, and then the rules of its step.

use super::corp::percent_of;
use super::{Action, Actor, Game, Holder, Move, Owner, Round, Seat, Step};
use crate::games::rails::title::{CorpId, Power, Zone};

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{rule}")]
pub struct Illegal {
    pub rule: &'static str,
    /// It breaks a rule, but the game could go on from it.
    pub can_be_played: bool,
}

impl Illegal {
    pub(super) fn rule(rule: &'static str) -> Self {
        Self {
            rule,
            can_be_played: true,
        }
    }
}

pub type Verdict = Result<(), Illegal>;

pub fn require(holds: bool, rule: &'static str) -> Verdict {
    if holds {
        Ok(())
    } else {
        Err(Illegal::rule(rule))
    }
}

impl Game {
    pub fn check(&self, action: &Action) -> Verdict {
        let sense = self
            .check_moment(action)
            .and_then(|()| self.check_pieces(action));
        sense.map_err(|illegal| Illegal {
            can_be_played: false,
            ..illegal
        })?;
        self.check_rules(action)
    }

    fn check_moment(&self, Action { by, play }: &Action) -> Verdict {
        let (actor, step) = self
            .waiting_for()
            .ok_or(Illegal::rule("the game is over"))?;
        let fits = match (*by, play) {
            (_, Move::EndGame) => return Ok(()),
            (Actor::Private(private), Move::Lay { .. } | Move::Buy { .. }) if *by != actor => {
                let has_power = matches!(
                    (self.power(private), play),
                    (Some(Power::Port { .. }), Move::Lay { .. })
                        | (Some(Power::Exchange { .. }), Move::Buy { .. })
                );
                let is_players = matches!(self.owner(private), Owner::Player(_));
                return require(
                    has_power && is_players && step != Step::Auction,
                    "the private has no such power now",
                );
            }
            (Actor::Player(seat), Move::Sell { .. }) if step == Step::Trains => {
                return require(
                    self.seat_of(actor) == Some(seat),
                    "only the president may sell shares for a train",
                );
            }
            // They are asked in order, but may answer in any.
            (Actor::Corp(corp), Move::Discard(_))
                if step == Step::Discard && self[corp].trains.len() > self.era().limit =>
            {
                return Ok(());
            }
            (_, Move::Pass) => !matches!(step, Step::Run | Step::Dividend | Step::Discard),
            (_, Move::Bid { .. }) => step == Step::Auction,
            (_, Move::Start { .. } | Move::Buy { .. } | Move::Sell { .. }) => step == Step::Shares,
            (_, Move::Lay { .. }) => matches!(step, Step::Track | Step::FreeTile),
            (_, Move::Station(_)) => step == Step::Token,
            (_, Move::Run(_)) => step == Step::Run,
            (_, Move::PayOut | Move::Withhold) => step == Step::Dividend,
            (_, Move::BuyTrain { .. } | Move::Bankrupt) => step == Step::Trains,
            (_, Move::Discard(_)) => step == Step::Discard,
            (_, Move::BuyPrivate { .. }) => {
                matches!(actor, Actor::Corp(_)) && step != Step::Discard
            }
        };
        require(*by == actor, "it is somebody else's turn")?;
        require(fits, "that cannot be done at this step")
    }

    /// Whether what the action names is where it has to be.
    fn check_pieces(&self, Action { by, play }: &Action) -> Verdict {
        match (*by, play) {
            (_, &Move::Bid { private, price }) => require(
                self.owner(private) == Owner::Bank && price > 0,
                "that private is not on offer at that price",
            ),
            (_, &Move::Start { corp, .. }) => require(
                self[corp].square.is_none(),
                "the corporation is started already",
            ),
            (_, &Move::Buy { corp, certificate }) => {
                require(
                    self[corp].square.is_some() || matches!(by, Actor::Private(_)),
                    "the corporation is not started",
                )?;
                require(
                    certificate > 0
                        && matches!(
                            self[corp].holder(certificate),
                            Some(Holder::Ipo | Holder::Pool)
                        ),
                    "that share is not for sale",
                )
            }
            (
                Actor::Player(seat),
                Move::Sell {
                    corp,
                    certificates,
                    percent,
                },
            ) => self.check_bundle(seat, *corp, certificates, *percent),
            (_, &Move::Lay { laid, .. }) => require(
                laid.copy < self.copies(laid.tile) && !self.board.is_laid(laid.tile, laid.copy),
                "that tile is not in the supply",
            ),
            (
                Actor::Corp(corp),
                &Move::BuyTrain {
                    train, trade_in, ..
                },
            ) => {
                let is_offered = self.train_owner(train).map_or_else(
                    || self.trains_on_sale().any(|new| new == train),
                    |seller| seller != corp,
                );
                require(is_offered, "that train is not for sale")?;
                require(
                    trade_in.is_none_or(|old| self[corp].trains.contains(&old)),
                    "the corporation does not own the train to trade in",
                )
            }
            (Actor::Corp(corp), Move::Discard(train)) => require(
                self[corp].trains.contains(train),
                "the corporation does not own that train",
            ),
            (_, &Move::Station(hex)) => require(
                self.board.face(hex).slots > 0,
                "there is no city on that hex",
            ),
            (_, &Move::BuyPrivate { private, .. }) => require(
                matches!(self.owner(private), Owner::Player(_)),
                "no player owns that private",
            ),
            _ => Ok(()),
        }
    }

    fn check_bundle(&self, seat: Seat, corp: CorpId, certificates: &[u8], percent: i32) -> Verdict {
        let is_held = |(index, number): (usize, &u8)| {
            self[corp].holder(*number) == Some(Holder::Player(seat))
                && !certificates[..index].contains(number)
        };
        require(
            self[corp].square.is_some(),
            "the corporation is not started",
        )?;
        require(
            certificates.iter().enumerate().all(is_held),
            "the player does not hold those shares",
        )?;
        let (listed, has_chair) = (
            certificates.iter().copied().map(percent_of).sum::<i32>(),
            certificates.contains(&0),
        );
        require(
            percent > 0 && (percent == listed || has_chair && percent == listed - 10),
            "the percent does not match the shares",
        )?;
        let has_heir = self.rival_stake(corp, seat) > (self[corp].held(seat) - percent).max(10);
        require(
            !has_chair || has_heir,
            "the president's certificate can be sold only if another player takes it over",
        )
    }

    fn check_rules(&self, Action { by, play }: &Action) -> Verdict {
        match (&self.round, *by, play) {
            (_, Actor::Private(private), Move::Lay { .. } | Move::Buy { .. }) => {
                self.check_power(private, play)
            }
            (Round::Auction(auction), _, &Move::Bid { private, price }) => {
                self.check_bid(auction, private, price)
            }
            (Round::Stock(stock), _, &Move::Start { corp, square }) => {
                require(
                    self.title.market.zone(square) == Zone::Par,
                    "that is not a par price",
                )?;
                self.check_purchase(stock, corp, 2 * self.title.market.price(square))
            }
            (Round::Stock(stock), _, &Move::Buy { corp, certificate }) => self.check_purchase(
                stock,
                corp,
                self.share_price(corp, self[corp].holder(certificate).unwrap_or(Holder::Ipo)),
            ),
            (Round::Stock(stock), _, &Move::Sell { corp, percent, .. }) => {
                self.check_sale(stock, corp, percent)
            }
            (Round::Stock(stock), _, Move::Pass) => require(
                !self.must_sell(stock),
                "the player is over a limit, and must sell",
            ),
            (Round::Operating(turn), Actor::Player(seat), &Move::Sell { corp, percent, .. }) => {
                self.check_emergency_sale(turn.corp, seat, corp, percent)
            }
            (Round::Operating(turn), Actor::Corp(corp), Move::Pass) => require(
                turn.step != Step::Trains || !self.must_buy_train(corp),
                "a corporation with a route and no train must buy one",
            ),
            (_, Actor::Corp(corp), &Move::Lay { hex, laid }) => self.check_lay(corp, hex, laid),
            (_, Actor::Corp(corp), &Move::Station(hex)) => self.check_station(corp, hex),
            (_, Actor::Corp(corp), Move::Run(routes)) => self.check_routes(corp, routes),
            (
                _,
                Actor::Corp(corp),
                &Move::BuyTrain {
                    train,
                    price,
                    trade_in,
                },
            ) => self.check_train(corp, train, price, trade_in),
            (_, Actor::Corp(corp), Move::Bankrupt) => self.check_bankruptcy(corp),
            (_, Actor::Corp(corp), &Move::BuyPrivate { private, price }) => {
                self.check_private(corp, private, price)
            }
            _ => Ok(()),
        }
    }
}
