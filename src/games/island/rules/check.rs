//! Whether an action is allowed, and if not, the rule that it breaks.

use super::island::{BANK_RATE, GENERAL_PORT_RATE};
use super::{
    Action, DevCard, Game, Hand, Illegal, Land, Lane, Luck, Move, Offer, Phase, Purchase, Resource,
    Seat, Site,
};

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Game {
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        let actor = self.actor().ok_or(Illegal::GameOver)?;
        require(action.seat == actor, Illegal::OutOfTurn)?;
        self.check_move(action.play)?;
        require(
            self.can_turn_out(action.play, action.luck),
            Illegal::ImpossibleLuck,
        )
    }

    fn can_turn_out(&self, play: Move, luck: Luck) -> bool {
        if let Some(victim) = play.victim() {
            return matches!(luck, Luck::Stolen(card) if self[victim].hand[card] > 0);
        }
        match play {
            Move::Roll => matches!(luck, Luck::Dice(1..=6, 1..=6)),
            Move::Buy => matches!(luck, Luck::Drawn(card) if self.deck[card] > 0),
            _ => luck == Luck::None,
        }
    }

    /// Whether the seat that must act may do this.
    pub fn check_move(&self, play: Move) -> Result<(), Illegal> {
        let seat = self.actor().ok_or(Illegal::GameOver)?;
        self.check_phase(play)?;
        if let Some(card) = play.card() {
            self.check_card(card)?;
        }
        if let Some(purchase) = play.purchase() {
            self.check_purchase(purchase)?;
        }
        match play {
            Move::Settlement(site) => self.check_settlement(site),
            Move::City(site) => {
                require(self[seat].settlements.has(site), Illegal::NotYourSettlement)
            }
            Move::Road(lane) => self.check_road(lane),
            Move::Discard(card) => require(self[seat].hand[card] > 0, Illegal::NoCard),
            Move::Robber { to, victim } => self.check_robber(to, victim),
            Move::Plenty(cards) => self.check_plenty(cards),
            Move::Bank { give, get, rate } => self.check_bank(give, get, rate),
            Move::Trade { with, offer } => self.check_trade(with, offer),
            Move::Roll | Move::Buy | Move::End => Ok(()),
            Move::Knight | Move::RoadBuilding | Move::Monopoly(_) => Ok(()),
        }
    }

    fn check_phase(&self, play: Move) -> Result<(), Illegal> {
        let rule = match (self.phase, play) {
            (Phase::OpeningSettlement, Move::Settlement(_))
            | (Phase::OpeningRoad(_) | Phase::FreeRoads(_), Move::Road(_))
            | (Phase::Roll, Move::Roll)
            | (Phase::Discard, Move::Discard(_))
            | (Phase::Robber, Move::Robber { .. }) => return Ok(()),
            (Phase::Roll, _) if play.card().is_some() => return Ok(()),

            (Phase::OpeningSettlement, _) => "an opening turn begins with a settlement",
            (Phase::OpeningRoad(_), _) => "an opening settlement is followed by its road",
            (Phase::Roll, _) => "only a card can be played before the roll",
            (Phase::Discard, _) => "after a 7, discards come first",
            (Phase::Robber, _) => "the robber must be moved first",
            (Phase::FreeRoads(_), _) => "free roads must be placed straight away",

            (_, Move::Roll) => "there is one roll in a turn",
            (_, Move::Discard(_)) => "cards are discarded only after a 7",
            (_, Move::Robber { .. }) => "the robber moves only after a 7 or a knight",
            (Phase::Main | Phase::Won, _) => return Ok(()),
        };
        Err(Illegal::NotNow(rule))
    }

    /// Whether the seat on turn may play a card of this kind, when it is free to act.
    pub fn check_card(&self, card: DevCard) -> Result<(), Illegal> {
        let held = self[self.turn].dev_cards[card];
        require(held > 0, Illegal::NoCard)?;
        require(!self.has_played_card, Illegal::SecondCard)?;
        require(held > self.bought[card], Illegal::NewCard)?;
        match card {
            DevCard::RoadBuilding => require(self.can_place_road(), Illegal::NoPlaceForRoad),
            DevCard::Plenty => require(!self.bank.is_empty(), Illegal::BankShort),
            _ => Ok(()),
        }
    }

    fn check_purchase(&self, purchase: Purchase) -> Result<(), Illegal> {
        let none_left = match purchase {
            Purchase::Card => Illegal::DeckEmpty,
            _ => Illegal::NoPiece,
        };
        require(self.stock(self.turn, purchase) > 0, none_left)?;
        let is_free = self.phase != Phase::Main;
        let hand = self[self.turn].hand;
        require(is_free || hand.covers(purchase.cost()), Illegal::CannotPay)
    }

    fn check_settlement(&self, site: Site) -> Result<(), Illegal> {
        let buildings = self.buildings();
        require(!buildings.has(site), Illegal::Taken)?;
        let neighbours = buildings & site.neighbours();
        require(neighbours.is_empty(), Illegal::TooClose)?;
        let own_roads = self[self.turn].roads & site.lanes();
        require(self.is_opening() || !own_roads.is_empty(), Illegal::NoRoad)
    }

    fn check_road(&self, lane: Lane) -> Result<(), Illegal> {
        require(!self.roads().has(lane), Illegal::Taken)?;
        let out_of_reach = if self.is_opening() {
            Illegal::WrongSettlement
        } else {
            Illegal::Unconnected
        };
        require(self.road_lanes().has(lane), out_of_reach)
    }

    fn check_robber(&self, to: Land, victim: Option<Seat>) -> Result<(), Illegal> {
        require(to != self.robber, Illegal::RobberStays)?;
        require(self.robber_lands().has(to), Illegal::Spared)?;
        let mut victims = self.victims(to);
        let is_right = match victim {
            Some(victim) => victims.any(|other| other == victim),
            None => victims.next().is_none(),
        };
        require(is_right, Illegal::WrongVictim)
    }

    fn check_plenty(&self, cards: Hand) -> Result<(), Illegal> {
        let due = self.bank.total().clamp(1, 2);
        require(cards.total() == due, Illegal::NotTwoCards)?;
        require(self.bank.covers(cards), Illegal::BankShort)
    }

    /// A worse rate than the best is allowed, though never listed.
    fn check_bank(&self, give: Resource, get: Resource, rate: u8) -> Result<(), Illegal> {
        let rates = self.rates(self.turn);
        require(give != get, Illegal::SameResource)?;
        let at_general_port = rate == GENERAL_PORT_RATE && rates.0.contains(&GENERAL_PORT_RATE);
        let is_open = rate == BANK_RATE || rate == rates[give] || at_general_port;
        require(is_open, Illegal::WrongRate)?;
        require(self[self.turn].hand[give] >= rate, Illegal::CannotPay)?;
        require(self.bank[get] > 0, Illegal::BankShort)
    }

    fn check_trade(&self, with: Seat, offer: Offer) -> Result<(), Illegal> {
        let is_rival = self.rivals(self.turn).any(|rival| rival == with);
        require(is_rival, Illegal::WrongPartner)?;
        offer.check(self[self.turn].hand)?;
        require(self[with].hand.covers(offer.get), Illegal::PartnerCannotPay)
    }
}

impl Offer {
    /// Whether someone who holds `hand` may propose this.
    pub fn check(self, hand: Hand) -> Result<(), Illegal> {
        require(!self.give.is_empty() && !self.get.is_empty(), Illegal::Gift)?;
        let sides_differ = self.give.kinds().all(|kind| self.get[kind] == 0);
        require(sides_differ, Illegal::SameResource)?;
        require(hand.covers(self.give), Illegal::CannotPay)
    }

    /// Talks may also begin with a question.
    pub fn check_as_opening(self, hand: Hand) -> Result<(), Illegal> {
        if self.is_open() {
            require(hand.covers(self.give), Illegal::CannotPay)
        } else {
            self.check(hand)
        }
    }
}
