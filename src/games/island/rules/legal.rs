//! Every move that is open to the seat that must act. Trades between seats are agreed, and not listed.

use super::map::Lands;
use super::{Dev, Game, Hand, Land, Lanes, Move, Phase, Purchase, Resource, Seat, Sites};

/// The longest lists are 54 opening sites, or about 85 moves in a rich turn.
pub type Moves = heapless::Vec<Move, 128>;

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
            Phase::Settle => self.list_purchases(Purchase::Settlement, moves),
            Phase::Pave(_) | Phase::FreeRoads(_) => self.list_purchases(Purchase::Road, moves),
            Phase::Discard => moves.extend(hand.kinds().map(Move::Discard)),
            Phase::Robber => {
                for to in self.robber_lands().iter() {
                    let listed = moves.len();
                    self.victims(to).for_each(|victim| {
                        add(
                            moves,
                            Move::Robber {
                                to,
                                victim: Some(victim),
                            },
                        )
                    });
                    if moves.len() == listed {
                        add(moves, Move::Robber { to, victim: None });
                    }
                }
            }
            Phase::Roll => {
                add(moves, Move::Roll);
                self.list_cards(moves);
            }
            Phase::Main => {
                add(moves, Move::End);
                for purchase in Purchase::ALL
                    .into_iter()
                    .filter(|purchase| hand.covers(purchase.cost()))
                {
                    self.list_purchases(purchase, moves);
                }
                self.list_cards(moves);
                self.list_bank_trades(moves);
            }
            Phase::Won => {}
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
        if self.has_played_card
            || self[self.turn].devs.total() == u32::from(self[self.turn].devs[Dev::Point])
        {
            return;
        }
        for card in (self[self.turn].devs - self.bought).kinds() {
            match card {
                Dev::Knight => add(moves, Move::Knight),
                Dev::RoadBuilding => moves.extend(self.can_pave().then_some(Move::RoadBuilding)),
                Dev::Plenty if self.bank.total() == 1 => moves.extend([Move::Plenty(self.bank)]),
                Dev::Plenty => {
                    let pairs = self.bank.kinds().flat_map(|one| {
                        self.bank
                            .kinds()
                            .filter(move |&other| one <= other)
                            .map(move |other| Hand::of(one, 1) + Hand::of(other, 1))
                    });
                    moves.extend(
                        pairs
                            .filter(|&pair| self.bank.covers(pair))
                            .map(Move::Plenty),
                    );
                }
                Dev::Monopoly => moves.extend(Resource::ALL.map(Move::Monopoly)),
                Dev::Point => {}
            }
        }
    }

    /// Only at the best rate.
    pub fn list_bank_trades(&self, moves: &mut Moves) {
        let (hand, rates) = (self[self.turn].hand, self[self.turn].rates);
        for give in Resource::ALL
            .into_iter()
            .filter(|&give| hand[give] >= rates[give])
        {
            for get in Resource::ALL {
                if get != give && self.bank[get] > 0 {
                    add(
                        moves,
                        Move::Bank {
                            give,
                            get,
                            rate: rates[give],
                        },
                    );
                }
            }
        }
    }

    pub(super) fn road_lanes(&self) -> Lanes {
        match self.phase {
            Phase::Pave(site) => site.lanes() - self.roads(),
            _ => self.reach(self.turn).lanes() - self.roads(),
        }
    }

    pub(super) fn can_pave(&self) -> bool {
        self.stock(self.turn, Purchase::Road) > 0 && !self.road_lanes().is_empty()
    }

    fn settlement_sites(&self) -> Sites {
        if self.phase == Phase::Settle {
            self.free_sites()
        } else {
            self.free_sites() & self[self.turn].roads.ends()
        }
    }

    fn is_spared(&self, seat: Seat) -> bool {
        self.options.friendly_robber && self.shown_points(seat) <= 2
    }

    /// A friendly robber goes to a spared seat's land only when every land is one.
    pub fn robber_lands(&self) -> Lands {
        let spared = self.rivals(self.turn).filter(|&seat| self.is_spared(seat));
        let theirs: Lands = spared
            .flat_map(|seat| self[seat].buildings().iter())
            .map(|site| site.lands())
            .collect();
        let others = Land::all() - self.robber;
        if (others - theirs).is_empty() {
            others
        } else {
            others - theirs
        }
    }

    /// The seats that the robber could take a card from.
    pub fn victims(&self, land: Land) -> impl Iterator<Item = Seat> + Clone {
        self.rivals(self.turn).filter(move |&seat| {
            !(self[seat].buildings() & land.sites()).is_empty()
                && !self[seat].hand.is_empty()
                && !self.is_spared(seat)
        })
    }
}
