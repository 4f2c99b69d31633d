//! What a roll pays.

use super::{Game, Hand, Land, Resource, Seat};

impl Game {
    /// What each seat gets when `number` is rolled, after the robber and any shortage in the bank.
    pub fn production(&self, number: u8) -> [Hand; 4] {
        let mut claims = self.claims(number);
        let claimed = claims[0] + claims[1] + claims[2] + claims[3];
        if !self.bank.covers(claimed) {
            for resource in (claimed - self.bank).kinds() {
                self.ration(resource, &mut claims);
            }
        }
        claims
    }

    /// What each seat would get from a bank that never ran short.
    pub(super) fn claims(&self, number: u8) -> [Hand; 4] {
        let mut claims = [Hand::EMPTY; 4];
        for (land, resource) in self.paying_lands(number) {
            for (claim, player) in claims.iter_mut().zip(&self.players) {
                claim[resource] += player.cards_from(land);
            }
        }
        claims
    }

    /// When a resource runs short, a lone claimant gets what is left, and several get nothing.
    fn ration(&self, resource: Resource, claims: &mut [Hand; 4]) {
        let claimants = claims.iter().filter(|claim| claim[resource] > 0).count();
        let most = if claimants == 1 {
            self.bank[resource]
        } else {
            0
        };
        for claim in claims {
            claim[resource] = claim[resource].min(most);
        }
    }

    /// How many cards a seat gets when a land pays. The desert never does.
    pub fn cards_from(&self, seat: Seat, land: Land) -> u8 {
        self.island
            .land(land)
            .map_or(0, |_| self[seat].cards_from(land))
    }

    /// What the robber keeps from a seat when `number` is rolled.
    pub fn blocked(&self, seat: Seat, number: u8) -> Hand {
        match self.island.land(self.robber) {
            Some((resource, its_number)) if its_number == number => {
                Hand::of(resource, self[seat].cards_from(self.robber))
            }
            _ => Hand::EMPTY,
        }
    }

    fn paying_lands(&self, number: u8) -> impl Iterator<Item = (Land, Resource)> {
        let lands = self.island.lands_numbered(number) - self.robber;
        lands.iter().filter_map(|land| {
            let (resource, _) = self.island.land(land)?;
            Some((land, resource))
        })
    }
}
