//! What each action does.

use super::route::longest_route;
use super::{Action, Devs, Game, Hand, Illegal, Lane, Luck, Move, Phase, Seat, Site};

const HAND_LIMIT: u32 = 7;
const SHORTEST_LONGEST_ROAD: u8 = 5;
const SMALLEST_LARGEST_ARMY: u8 = 3;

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
        if let (Some(purchase), Phase::Main) = (play.purchase(), self.phase) {
            self.pay_bank(seat, purchase.cost());
        }
        if let Some(card) = play.card() {
            self[seat].devs[card] -= 1;
            self.has_played_card = true;
        }
        match (play, luck) {
            (Move::Settlement(site), _) => self.settle(site),
            (Move::City(site), _) => {
                self[seat].settlements = self[seat].settlements - site;
                self[seat].cities |= site;
            }
            (Move::Road(lane), _) => self.pave(lane),
            (Move::Roll, Luck::Dice(one, other)) => self.roll(one + other),
            (Move::Discard(card), _) => {
                self.pay_bank(seat, Hand::of(card, 1));
                self[seat].owes -= 1;
                self.phase = if self.actor().is_some() {
                    Phase::Discard
                } else {
                    Phase::Robber
                };
            }
            (Move::Robber { to, victim }, _) => {
                if let (Some(victim), Luck::Stolen(card)) = (victim, luck) {
                    self.hand_over(victim, seat, Hand::of(card, 1));
                }
                (self.robber, self.phase) = (to, self.free_phase());
            }
            (Move::Buy, Luck::Drawn(card)) => {
                self.deck[card] -= 1;
                self.bought[card] += 1;
                self[seat].devs[card] += 1;
            }
            (Move::Knight, _) => {
                self[seat].knights += 1;
                if self[seat].knights
                    > self
                        .army
                        .map_or(SMALLEST_LARGEST_ARMY - 1, |holder| self[holder].knights)
                {
                    self.army = Some(seat);
                }
                self.phase = Phase::Robber;
            }
            (Move::RoadBuilding, _) => self.phase = Phase::FreeRoads(2),
            (Move::Plenty(cards), _) => self.draw_from_bank(seat, cards),
            (Move::Monopoly(card), _) => self.rivals(seat).for_each(|rival| {
                self.hand_over(rival, seat, Hand::of(card, self[rival].hand[card]))
            }),
            (Move::Bank { give, get, rate }, _) => {
                self.pay_bank(seat, Hand::of(give, rate));
                self.draw_from_bank(seat, Hand::of(get, 1));
            }
            (Move::Trade { with, offer }, _) => {
                self.hand_over(seat, with, offer.give);
                self.hand_over(with, seat, offer.get);
            }
            (Move::End, _) => {
                (self.turn, self.phase) = (self.after(seat), Phase::Roll);
                (self.has_rolled, self.has_played_card, self.bought) = (false, false, Devs::EMPTY);
            }
            (Move::Roll | Move::Buy, _) => debug_assert!(false, "{play:?} needs its luck"),
        }
        // Only the seat on turn can win, and after `End` that is the next one.
        if self.points(self.turn) >= self.options.points_to_win {
            self.phase = Phase::Won;
        }
    }

    /// Where a turn goes back to when a card or the robber is done with.
    fn free_phase(&self) -> Phase {
        if self.has_rolled {
            Phase::Main
        } else {
            Phase::Roll
        }
    }

    fn roll(&mut self, number: u8) {
        (self.has_rolled, self.phase) = (true, Phase::Main);
        if number != 7 {
            return self
                .seats()
                .zip(self.production(number))
                .for_each(|(seat, cards)| self.draw_from_bank(seat, cards));
        }
        for player in self
            .players
            .iter_mut()
            .filter(|player| player.hand.total() > HAND_LIMIT)
        {
            player.owes = (player.hand.total() / 2) as u8;
        }
        self.phase = if self.players.iter().any(|player| player.owes > 0) {
            Phase::Discard
        } else {
            Phase::Robber
        };
    }

    fn settle(&mut self, site: Site) {
        let seat = self.turn;
        self[seat].settlements |= site;
        self[seat].rates = self.island.rates(self[seat].buildings());
        if self.phase == Phase::Settle {
            self.phase = Phase::Pave(site);
            if self[seat].settlements.len() == 2 {
                let cards = self
                    .island
                    .yields(site)
                    .map(|(resource, _)| resource)
                    .collect();
                self.draw_from_bank(seat, cards);
            }
        }
        for rival in self.rivals(seat) {
            if (self[rival].roads & site.lanes()).len() == 2 {
                self.measure_route(rival);
            }
        }
    }

    fn pave(&mut self, lane: Lane) {
        let seat = self.turn;
        self[seat].roads |= lane;
        self.measure_route(seat);
        match self.phase {
            Phase::Pave(_) => {
                // The opening runs up the seats and back down.
                let placed = usize::from(self.roads().len());
                let next = self.seats().chain(self.seats().rev()).nth(placed);
                (self.turn, self.phase) =
                    next.map_or((Seat::ALL[0], Phase::Roll), |next| (next, Phase::Settle));
            }
            Phase::FreeRoads(2) if self.can_pave() => self.phase = Phase::FreeRoads(1),
            _ => self.phase = self.free_phase(),
        }
    }

    /// The holder keeps Longest Road while tied for it. Otherwise it needs a sole leader.
    fn measure_route(&mut self, seat: Seat) {
        self[seat].route =
            longest_route(self[seat].roads, self.buildings() - self[seat].buildings());
        let best = self
            .players
            .iter()
            .map(|player| player.route)
            .fold(SHORTEST_LONGEST_ROAD, u8::max);
        let mut leaders = self.seats().filter(|&seat| self[seat].route == best);
        let sole = leaders.next().filter(|_| leaders.next().is_none());
        self.longest = self
            .longest
            .filter(|&holder| self[holder].route == best)
            .or(sole);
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
