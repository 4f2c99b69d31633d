//! Every move that is open to the seat that must act. Trades between seats are agreed, and not listed.

use super::map::Lands;
use super::{DevCard, Game, Hand, Land, Lanes, Move, Phase, Purchase, Resource, Seat, Site, Sites};

/// The longest lists are 54 opening sites, or about 85 moves in a rich turn.
pub type Moves = heapless::Vec<Move, 128>;

/// The friendly robber spares a seat that shows no more than this.
const SPARED_POINTS: u8 = 2;

fn add(moves: &mut Moves, play: Move) {
    assert!(moves.push(play).is_ok(), "no position has so many moves");
}

impl Game {
    pub fn legal_moves(&self) -> Moves {
        let mut moves = Moves::new();
        self.list_moves(&mut moves);
        moves
    }

    /// Adds the legal moves to a list, which a tight loop can use again and again.
    pub fn list_moves(&self, moves: &mut Moves) {
        let Some(seat) = self.actor() else { return };
        let hand = self[seat].hand;
        match self.phase {
            Phase::OpeningSettlement => self.list_purchases(Purchase::Settlement, moves),
            Phase::OpeningRoad(_) | Phase::FreeRoads(_) => {
                self.list_purchases(Purchase::Road, moves)
            }
            Phase::Discard => moves.extend(hand.kinds().map(Move::Discard)),
            Phase::Robber => self.list_robber_moves(moves),
            Phase::Roll => {
                add(moves, Move::Roll);
                self.list_cards(moves);
            }
            Phase::Main => {
                add(moves, Move::End);
                self.list_affordable_purchases(hand, moves);
                self.list_cards(moves);
                self.list_bank_trades(moves);
            }
            Phase::Won => {}
        }
    }

    fn list_robber_moves(&self, moves: &mut Moves) {
        for to in self.robber_lands().iter() {
            let listed = moves.len();
            for victim in self.victims(to).map(Some) {
                add(moves, Move::Robber { to, victim });
            }
            let has_no_victim = moves.len() == listed;
            if has_no_victim {
                add(moves, Move::Robber { to, victim: None });
            }
        }
    }

    fn list_affordable_purchases(&self, hand: Hand, moves: &mut Moves) {
        for purchase in Purchase::ALL {
            if hand.covers(purchase.cost()) {
                self.list_purchases(purchase, moves);
            }
        }
    }

    /// The ways in which the seat on turn could make a purchase, if it could pay.
    pub fn list_purchases(&self, purchase: Purchase, moves: &mut Moves) {
        match purchase {
            _ if self.stock(self.turn, purchase) == 0 => {}
            Purchase::Road => moves.extend(self.road_lanes().iter().map(Move::Road)),
            Purchase::Settlement => {
                moves.extend(self.settlement_sites().iter().map(Move::Settlement))
            }
            Purchase::City => moves.extend(self[self.turn].settlements.iter().map(Move::City)),
            Purchase::Card => add(moves, Move::Buy),
        }
    }

    pub fn list_cards(&self, moves: &mut Moves) {
        let held = self[self.turn].dev_cards;
        let has_only_points = held.total() == u32::from(held[DevCard::Point]);
        if self.has_played_card || has_only_points {
            return;
        }
        for card in (held - self.bought).kinds() {
            match card {
                DevCard::Knight => add(moves, Move::Knight),
                DevCard::RoadBuilding if self.can_place_road() => add(moves, Move::RoadBuilding),
                DevCard::Plenty => self.list_plenty(moves),
                DevCard::Monopoly => moves.extend(Resource::ALL.map(Move::Monopoly)),
                DevCard::RoadBuilding | DevCard::Point => {}
            }
        }
    }

    fn list_plenty(&self, moves: &mut Moves) {
        if self.bank.total() == 1 {
            add(moves, Move::Plenty(self.bank));
            return;
        }
        for one in self.bank.kinds() {
            for other in self.bank.kinds().filter(|&other| one <= other) {
                let pair = Hand::of(one, 1) + Hand::of(other, 1);
                if self.bank.covers(pair) {
                    add(moves, Move::Plenty(pair));
                }
            }
        }
    }

    /// Only at the best rate.
    pub fn list_bank_trades(&self, moves: &mut Moves) {
        let player = &self[self.turn];
        for give in Resource::ALL {
            let rate = player.rates[give];
            if player.hand[give] < rate {
                continue;
            }
            for get in Resource::ALL {
                if get != give && self.bank[get] > 0 {
                    add(moves, Move::Bank { give, get, rate });
                }
            }
        }
    }

    pub(super) fn road_lanes(&self) -> Lanes {
        match self.phase {
            Phase::OpeningRoad(site) => site.lanes() - self.roads(),
            _ => self.reach(self.turn).lanes() - self.roads(),
        }
    }

    pub(super) fn can_place_road(&self) -> bool {
        self.stock(self.turn, Purchase::Road) > 0 && !self.road_lanes().is_empty()
    }

    fn settlement_sites(&self) -> Sites {
        if self.phase == Phase::OpeningSettlement {
            self.free_sites()
        } else {
            self.free_sites() & self[self.turn].roads.ends()
        }
    }

    fn is_spared(&self, seat: Seat) -> bool {
        self.options.friendly_robber && self.shown_points(seat) <= SPARED_POINTS
    }

    /// A friendly robber goes to a spared seat's land only when every land is one.
    pub fn robber_lands(&self) -> Lands {
        let spared = self.rivals(self.turn).filter(|&seat| self.is_spared(seat));
        let their_sites: Sites = spared.map(|seat| self[seat].buildings()).collect();
        let their_lands: Lands = their_sites.iter().map(Site::lands).collect();
        let elsewhere = Land::all() - self.robber;
        let harmless = elsewhere - their_lands;
        if harmless.is_empty() {
            elsewhere
        } else {
            harmless
        }
    }

    /// The seats that the robber could take a card from.
    pub fn victims(&self, land: Land) -> impl Iterator<Item = Seat> + Clone {
        self.rivals(self.turn).filter(move |&seat| {
            let is_there = !(self[seat].buildings() & land.sites()).is_empty();
            is_there && !self[seat].hand.is_empty() && !self.is_spared(seat)
        })
    }
}
