//! Who holds Longest Road and Largest Army.

use super::route::longest_route;
use super::{Game, Seat};

pub const SHORTEST_LONGEST_ROAD: u8 = 5;
pub const SMALLEST_LARGEST_ARMY: u8 = 3;

impl Game {
    /// For a seat that has just played a knight.
    pub(super) fn award_largest_army(&mut self, seat: Seat) {
        let to_beat = match self.largest_army {
            Some(holder) => self[holder].knights,
            None => SMALLEST_LARGEST_ARMY - 1,
        };
        if self[seat].knights > to_beat {
            self.largest_army = Some(seat);
        }
    }

    /// For a seat whose roads have grown or been cut.
    pub(super) fn measure_route(&mut self, seat: Seat) {
        let rivals_buildings = self.buildings() - self[seat].buildings();
        self[seat].route = longest_route(self[seat].roads, rivals_buildings);
        self.longest_road = self.earner_of_longest_road();
    }

    /// The holder keeps it while tied for it. Otherwise it needs a sole leader.
    fn earner_of_longest_road(&self) -> Option<Seat> {
        let routes = self.players.iter().map(|player| player.route);
        let best = routes.fold(SHORTEST_LONGEST_ROAD, u8::max);
        let leads = |&seat: &Seat| self[seat].route == best;
        if self.longest_road.as_ref().is_some_and(leads) {
            return self.longest_road;
        }
        let mut leaders = self.seats().filter(leads);
        let leader = leaders.next()?;
        leaders.next().is_none().then_some(leader)
    }
}
