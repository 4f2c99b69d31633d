//! Holding shares, and what happens in any round when they change hands.

use super::corp::{PRESIDENTS_CERTIFICATE, total_percent};
use super::illegal::{Verdict, require};
use super::{Event, Game, Holder, Move, Owner, PRESIDENTS_PERCENT, SHARE_PERCENT, Seat};
use crate::games::rails::title::{CorpId, Zone};
use crate::grid::Direction;

pub const MOST_HELD: i32 = 60;
pub const MOST_IN_POOL: i32 = 50;
/// A corporation floats when no more than this is in its IPO.
pub const UNSOLD_AT_FLOAT: i32 = 50;

impl Game {
    pub fn counts_for_limit(&self, corp: CorpId) -> bool {
        !matches!(self.zone(corp), Zone::Yellow | Zone::Orange)
    }

    /// Those that count towards the limit.
    pub fn certificates(&self, seat: Seat) -> usize {
        let mut count = self.privates_of(Owner::Player(seat)).count();
        for corp in self.title.corp_ids() {
            if self[corp].held(seat) > 0 && self.counts_for_limit(corp) {
                count += self[corp].certificates_of(seat);
            }
        }
        count
    }

    pub fn certificate_limit(&self) -> usize {
        let seating = self.title.seating(self.seat_count());
        seating.map_or(0, |seating| seating.certificates)
    }

    /// The most that anyone but `seat` holds.
    pub fn rival_stake(&self, corp: CorpId, seat: Seat) -> i32 {
        let rivals = self.seats().filter(|&other| other != seat);
        rivals
            .map(|rival| self[corp].held(rival))
            .max()
            .unwrap_or(0)
    }

    /// Each IPO and pool that has a share of a started corporation.
    pub fn shares_on_sale(&self) -> impl Iterator<Item = (CorpId, Holder)> {
        let started = self
            .title
            .corp_ids()
            .filter(|&corp| self[corp].is_started());
        started
            .flat_map(|corp| [(corp, Holder::Ipo), (corp, Holder::Pool)])
            .filter(|&(corp, from)| self[corp].percent(from) > 0)
    }

    /// The move that takes the next share from there.
    pub fn purchase(&self, corp: CorpId, from: Holder) -> Option<Move> {
        let certificate = self[corp].ordinary(from).next()?;
        Some(Move::Buy { corp, certificate })
    }

    /// The move that sells this much, with the president's certificate only if it is needed.
    pub fn sale(&self, seat: Seat, corp: CorpId, percent: i32) -> Move {
        let ordinary = self[corp].ordinary(Holder::Player(seat));
        let count = (percent / SHARE_PERCENT) as usize;
        let certificates = ordinary
            .chain([PRESIDENTS_CERTIFICATE])
            .take(count)
            .collect();
        Move::Sell {
            corp,
            certificates,
            percent,
        }
    }

    pub(super) fn check_room_for_share(&self, seat: Seat, corp: CorpId) -> Verdict {
        require(
            self[corp].held(seat) < MOST_HELD || self.zone(corp) == Zone::Orange,
            "a player may hold at most 60% of a corporation",
        )
    }

    pub(super) fn check_size_of_sale(&self, seat: Seat, corp: CorpId, percent: i32) -> Verdict {
        let shares = &self[corp];
        require(shares.is_started(), "the corporation is not started")?;
        require(
            shares.percent(Holder::Pool) + percent <= MOST_IN_POOL,
            "the pool may hold at most 50%",
        )?;
        let needs_heir = shares.held(seat) - percent < PRESIDENTS_PERCENT && shares.is_run_by(seat);
        require(
            !needs_heir || self.rival_stake(corp, seat) >= PRESIDENTS_PERCENT,
            "a president may go below 20% only if another player holds 20%",
        )
    }

    pub(super) fn take_share(&mut self, seat: Seat, corp: CorpId, certificate: u8) {
        self[corp].give(certificate, Holder::Player(seat));
        if let Some(president) = self[corp].president() {
            self.review_presidency(corp, president, self[corp].held(president));
        }
        if !self[corp].floated && self[corp].percent(Holder::Ipo) <= UNSOLD_AT_FLOAT {
            self[corp].floated = true;
            self.news.push(Event::Floated(corp));
            let capital = self[corp].par * 100 / SHARE_PERCENT;
            self.pay(Owner::Bank, Owner::Corp(corp), capital);
        }
    }

    pub(super) fn sell(&mut self, seat: Seat, corp: CorpId, certificates: &[u8], percent: i32) {
        let was_president = self[corp].is_run_by(seat);
        let kept = self[corp].held(seat) - percent;
        for &certificate in certificates {
            self[corp].give(certificate, Holder::Pool);
        }
        if was_president {
            self.review_presidency(corp, seat, kept);
        }
        // Whoever sells half of the president's certificate gets a share in change.
        if total_percent(certificates) > percent {
            self[corp].give_first(Holder::Pool, Holder::Player(seat));
        }
        self.pay(
            Owner::Bank,
            Owner::Player(seat),
            self.market_value(corp, percent),
        );
        self.move_marker(corp, Direction::Down, percent / SHARE_PERCENT);
    }

    /// Hands the corporation over if someone holds more than `stake`, which is the president's.
    fn review_presidency(&mut self, corp: CorpId, president: Seat, stake: i32) {
        let largest = self.rival_stake(corp, president);
        if largest <= stake {
            return;
        }
        let mut heir = self.seat_after(president);
        while self[corp].held(heir) != largest {
            heir = self.seat_after(heir);
        }
        self[corp].hand_over(heir);
        self.news.push(Event::NewPresident(corp, heir));
    }
}
