//! Whether an action is allowed, and if not, the rule that it breaks.

use super::{Action, Dev, Game, Hand, Luck, Move, Offer, Phase, Purchase, Resource, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("it is another seat's move")]
    OutOfTurn,
    #[error("{0}")]
    NotNow(&'static str),
    #[error("there are not enough cards to pay")]
    CannotPay,
    #[error("no such piece is left: the limits are 15 roads, 5 settlements and 4 cities")]
    NoPiece,
    #[error("that place is taken")]
    Taken,
    #[error("a settlement cannot be beside another building")]
    TooClose,
    #[error("a settlement must touch your road")]
    NoRoad,
    #[error("an opening road must touch the settlement just placed")]
    WrongSettlement,
    #[error("a road must join your road or building, and not through a rival's building")]
    Unconnected,
    #[error("a city must replace your own settlement")]
    NotYourSettlement,
    #[error("the robber must move to another tile")]
    RobberStays,
    #[error("the friendly robber spares anyone on 2 points")]
    Spared,
    #[error("the victim must be a rival on that tile who has a card, if there is one")]
    WrongVictim,
    #[error("the deck is empty")]
    DeckEmpty,
    #[error("you do not have that card")]
    NoCard,
    #[error("only one card can be played in a turn")]
    SecondCard,
    #[error("a card cannot be played on the turn it was bought")]
    NewCard,
    #[error("Road Building needs a road that can be placed")]
    NowhereToPave,
    #[error("Year of Plenty takes two cards")]
    NotTwoCards,
    #[error("the bank does not have that")]
    BankShort,
    #[error("the bank's rate is 4, or 3 or 2 with the right port")]
    WrongRate,
    #[error("a resource cannot be on both sides of a trade")]
    SameResource,
    #[error("both sides of a trade must give something")]
    Gift,
    #[error("a trade is between the seat on turn and another seat")]
    WrongPartner,
    #[error("the other seat does not have those cards")]
    PartnerCannotPay,
    #[error("chance cannot have that outcome")]
    ImpossibleLuck,
}

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Game {
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        require(
            self.actor().ok_or(Illegal::GameOver)? == action.seat,
            Illegal::OutOfTurn,
        )?;
        self.check_move(action.play)?;
        let is_possible = match (action.play, action.luck) {
            (Move::Roll, Luck::Dice(1..=6, 1..=6)) => true,
            (Move::Buy, Luck::Drawn(card)) => self.deck[card] > 0,
            (
                Move::Robber {
                    victim: Some(victim),
                    ..
                },
                Luck::Stolen(card),
            ) => self[victim].hand[card] > 0,
            (
                Move::Roll
                | Move::Buy
                | Move::Robber {
                    victim: Some(_), ..
                },
                _,
            ) => false,
            (_, luck) => luck == Luck::None,
        };
        require(is_possible, Illegal::ImpossibleLuck)
    }

    /// Whether the seat that must act may do this.
    pub fn check_move(&self, play: Move) -> Result<(), Illegal> {
        let seat = self.actor().ok_or(Illegal::GameOver)?;
        let player = &self[seat];
        self.check_phase(play)?;
        play.card().map_or(Ok(()), |card| self.check_card(card))?;
        if let Some(purchase) = play.purchase() {
            require(
                self.stock(seat, purchase) > 0,
                if purchase == Purchase::Card {
                    Illegal::DeckEmpty
                } else {
                    Illegal::NoPiece
                },
            )?;
            require(
                self.phase != Phase::Main || player.hand.covers(purchase.cost()),
                Illegal::CannotPay,
            )?;
        }
        match play {
            Move::Settlement(site) => {
                require(!self.buildings().has(site), Illegal::Taken)?;
                require(
                    (self.buildings() & site.neighbours()).is_empty(),
                    Illegal::TooClose,
                )?;
                require(
                    self.is_opening() || !(player.roads & site.lanes()).is_empty(),
                    Illegal::NoRoad,
                )
            }
            Move::City(site) => require(player.settlements.has(site), Illegal::NotYourSettlement),
            Move::Road(lane) => {
                require(!self.roads().has(lane), Illegal::Taken)?;
                require(
                    self.road_lanes().has(lane),
                    if self.is_opening() {
                        Illegal::WrongSettlement
                    } else {
                        Illegal::Unconnected
                    },
                )
            }
            Move::Discard(card) => require(player.hand[card] > 0, Illegal::NoCard),
            Move::Robber { to, victim } => {
                require(to != self.robber, Illegal::RobberStays)?;
                require(self.robber_lands().has(to), Illegal::Spared)?;
                let mut victims = self.victims(to);
                require(
                    victim.map_or(victims.clone().next().is_none(), |victim| {
                        victims.any(|other| other == victim)
                    }),
                    Illegal::WrongVictim,
                )
            }
            Move::Plenty(cards) => {
                require(
                    cards.total() == self.bank.total().clamp(1, 2),
                    Illegal::NotTwoCards,
                )?;
                require(self.bank.covers(cards), Illegal::BankShort)
            }
            Move::Bank { give, get, rate } => self.check_bank(give, get, rate),
            Move::Trade { with, offer } => self.check_trade(with, offer),
            Move::Roll
            | Move::Buy
            | Move::Knight
            | Move::RoadBuilding
            | Move::Monopoly(_)
            | Move::End => Ok(()),
        }
    }

    /// Whether the seat on turn may play a card of this kind, when it is free to act.
    pub fn check_card(&self, card: Dev) -> Result<(), Illegal> {
        require(self[self.turn].devs[card] > 0, Illegal::NoCard)?;
        require(!self.has_played_card, Illegal::SecondCard)?;
        require(
            self[self.turn].devs[card] > self.bought[card],
            Illegal::NewCard,
        )?;
        require(
            card != Dev::RoadBuilding || self.can_pave(),
            Illegal::NowhereToPave,
        )?;
        require(
            card != Dev::Plenty || !self.bank.is_empty(),
            Illegal::BankShort,
        )
    }

    fn check_phase(&self, play: Move) -> Result<(), Illegal> {
        let (fits, rule) = match self.phase {
            Phase::Settle => (
                matches!(play, Move::Settlement(_)),
                "an opening turn begins with a settlement",
            ),
            Phase::Pave(_) => (
                matches!(play, Move::Road(_)),
                "an opening settlement is followed by its road",
            ),
            Phase::Roll => (
                play == Move::Roll || play.card().is_some(),
                "only a card can be played before the roll",
            ),
            Phase::Discard => (
                matches!(play, Move::Discard(_)),
                "after a 7, discards come first",
            ),
            Phase::Robber => (
                matches!(play, Move::Robber { .. }),
                "the robber must be moved first",
            ),
            Phase::FreeRoads(_) => (
                matches!(play, Move::Road(_)),
                "free roads must be placed straight away",
            ),
            Phase::Main | Phase::Won => match play {
                Move::Roll => (false, "there is one roll in a turn"),
                Move::Discard(_) => (false, "cards are discarded only after a 7"),
                Move::Robber { .. } => (false, "the robber moves only after a 7 or a knight"),
                _ => (true, ""),
            },
        };
        require(fits, Illegal::NotNow(rule))
    }

    /// A worse rate than the best is allowed, though never listed.
    fn check_bank(&self, give: Resource, get: Resource, rate: u8) -> Result<(), Illegal> {
        let rates = self.rates(self.turn);
        require(give != get, Illegal::SameResource)?;
        require(
            rate == 4 || rate == rates[give] || rate == 3 && rates.0.contains(&3),
            Illegal::WrongRate,
        )?;
        require(self[self.turn].hand[give] >= rate, Illegal::CannotPay)?;
        require(self.bank[get] > 0, Illegal::BankShort)
    }

    fn check_trade(&self, with: Seat, offer: Offer) -> Result<(), Illegal> {
        require(
            self.rivals(self.turn).any(|rival| rival == with),
            Illegal::WrongPartner,
        )?;
        offer.check(self[self.turn].hand)?;
        require(self[with].hand.covers(offer.get), Illegal::PartnerCannotPay)
    }
}

impl Offer {
    /// Whether someone who holds `hand` may propose this.
    pub fn check(self, hand: Hand) -> Result<(), Illegal> {
        require(!self.give.is_empty() && !self.get.is_empty(), Illegal::Gift)?;
        require(
            self.give.kinds().all(|kind| self.get[kind] == 0),
            Illegal::SameResource,
        )?;
        require(hand.covers(self.give), Illegal::CannotPay)
    }
}
