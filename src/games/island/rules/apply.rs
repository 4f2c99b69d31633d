//! What each action does.

use super::{
    Action, DevCard, DevCards, Game, Hand, Illegal, Land, Lane, Luck, Move, Phase, Resource, Seat,
    Site,
};

/// A larger hand loses half when the robber is rolled.
pub const HAND_LIMIT: u32 = 7;
const ROBBER_ROLL: u8 = 7;

impl Game {
    /// An illegal action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        self.check(action)?;
        self.play(action.play, action.luck);
        Ok(())
    }

    /// Applies a move of the seat that must act, which the caller knows to be legal.
    pub fn play(&mut self, play: Move, luck: Luck) {
        let seat = self.actor().unwrap_or(self.turn);
        self.pay_for(seat, play);
        self.carry_out(seat, play, luck);
        // Only the seat on turn can win, and after `End` that is the next one.
        if self.points(self.turn) >= self.options.points_to_win {
            self.phase = Phase::Won;
        }
    }

    /// Gives up the resources or the development card that a move takes.
    fn pay_for(&mut self, seat: Seat, play: Move) {
        if self.phase == Phase::Main
            && let Some(purchase) = play.purchase()
        {
            self.pay_bank(seat, purchase.cost());
        }
        if let Some(card) = play.card() {
            self[seat].dev_cards[card] -= 1;
            self.has_played_card = true;
        }
    }

    fn carry_out(&mut self, seat: Seat, play: Move, luck: Luck) {
        match (play, luck) {
            (Move::Settlement(site), _) => self.build_settlement(seat, site),
            (Move::City(site), _) => self.build_city(seat, site),
            (Move::Road(lane), _) => self.build_road(seat, lane),
            (Move::Roll, Luck::Dice(one, other)) => self.roll(one + other),
            (Move::Discard(card), _) => self.discard(seat, card),
            (Move::Robber { to, victim }, _) => self.move_robber(to, victim, luck),
            (Move::Buy, Luck::Drawn(card)) => self.draw_dev_card(seat, card),
            (Move::Knight, _) => self.play_knight(seat),
            (Move::RoadBuilding, _) => self.phase = Phase::FreeRoads(2),
            (Move::Plenty(cards), _) => self.draw_from_bank(seat, cards),
            (Move::Monopoly(resource), _) => self.play_monopoly(seat, resource),
            (Move::Bank { give, get, rate }, _) => {
                self.pay_bank(seat, Hand::of(give, rate));
                self.draw_from_bank(seat, Hand::of(get, 1));
            }
            (Move::Trade { with, offer }, _) => {
                self.hand_over(seat, with, offer.give);
                self.hand_over(with, seat, offer.get);
            }
            (Move::End, _) => self.end_turn(),
            (Move::Roll | Move::Buy, _) => {
                #[cfg(test)]
                panic!("{play:?} needs its luck");
            }
        }
    }

    fn build_settlement(&mut self, seat: Seat, site: Site) {
        self[seat].settlements |= site;
        self[seat].rates = self.island.rates(self[seat].buildings());
        if self.phase == Phase::OpeningSettlement {
            self.phase = Phase::OpeningRoad(site);
            let is_second = self[seat].settlements.len() == 2;
            if is_second {
                let cards = self.island.yields(site).map(|(resource, _)| resource);
                self.draw_from_bank(seat, cards.collect());
            }
        }
        for rival in self.rivals(seat) {
            let is_cut = (self[rival].roads & site.lanes()).len() == 2;
            if is_cut {
                self.measure_route(rival);
            }
        }
    }

    fn build_city(&mut self, seat: Seat, site: Site) {
        self[seat].settlements = self[seat].settlements - site;
        self[seat].cities |= site;
    }

    fn build_road(&mut self, seat: Seat, lane: Lane) {
        self[seat].roads |= lane;
        self.measure_route(seat);
        match self.phase {
            Phase::OpeningRoad(_) => self.end_opening_turn(),
            Phase::FreeRoads(2) if self.can_place_road() => self.phase = Phase::FreeRoads(1),
            _ => self.resume_turn(),
        }
    }

    /// The opening runs up the seats and back down.
    fn end_opening_turn(&mut self) {
        let mut order = self.seats().chain(self.seats().rev());
        let turns_taken = usize::from(self.roads().len());
        if let Some(next) = order.nth(turns_taken) {
            self.turn = next;
            self.phase = Phase::OpeningSettlement;
        } else {
            self.turn = Seat::ALL[0];
            self.phase = Phase::Roll;
        }
    }

    fn roll(&mut self, number: u8) {
        self.has_rolled = true;
        if number == ROBBER_ROLL {
            self.demand_discards();
            return;
        }
        self.phase = Phase::Main;
        for (seat, cards) in self.seats().zip(self.production(number)) {
            self.draw_from_bank(seat, cards);
        }
    }

    fn demand_discards(&mut self) {
        for player in &mut self.players {
            let held = player.hand.total();
            if held > HAND_LIMIT {
                player.owes = (held / 2) as u8;
            }
        }
        self.await_discards_or_robber();
    }

    fn discard(&mut self, seat: Seat, card: Resource) {
        self.pay_bank(seat, Hand::of(card, 1));
        self[seat].owes -= 1;
        self.await_discards_or_robber();
    }

    fn await_discards_or_robber(&mut self) {
        self.phase = if self.seats().any(|seat| self[seat].owes > 0) {
            Phase::Discard
        } else {
            Phase::Robber
        };
    }

    fn move_robber(&mut self, to: Land, victim: Option<Seat>, luck: Luck) {
        if let Some(victim) = victim
            && let Luck::Stolen(card) = luck
        {
            self.hand_over(victim, self.turn, Hand::of(card, 1));
        }
        self.robber = to;
        self.resume_turn();
    }

    fn draw_dev_card(&mut self, seat: Seat, card: DevCard) {
        self.deck[card] -= 1;
        self.bought[card] += 1;
        self[seat].dev_cards[card] += 1;
    }

    fn play_knight(&mut self, seat: Seat) {
        self[seat].knights += 1;
        self.award_largest_army(seat);
        self.phase = Phase::Robber;
    }

    fn play_monopoly(&mut self, seat: Seat, resource: Resource) {
        for rival in self.rivals(seat) {
            let held = self[rival].hand[resource];
            self.hand_over(rival, seat, Hand::of(resource, held));
        }
    }

    /// Goes back to where the turn was, when a card or the robber is done with.
    fn resume_turn(&mut self) {
        self.phase = if self.has_rolled {
            Phase::Main
        } else {
            Phase::Roll
        };
    }

    fn end_turn(&mut self) {
        self.turn = self.after(self.turn);
        self.phase = Phase::Roll;
        self.has_rolled = false;
        self.has_played_card = false;
        self.bought = DevCards::EMPTY;
    }

    fn pay_bank(&mut self, seat: Seat, cards: Hand) {
        self[seat].hand -= cards;
        self.bank += cards;
    }

    fn draw_from_bank(&mut self, seat: Seat, cards: Hand) {
        self.bank -= cards;
        self[seat].hand += cards;
    }

    fn hand_over(&mut self, from: Seat, to: Seat, cards: Hand) {
        self[from].hand -= cards;
        self[to].hand += cards;
    }
}
