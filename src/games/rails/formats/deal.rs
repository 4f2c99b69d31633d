//! The beginner option's deal. 18xx.games does not log it, but works it out from the game's seed.

use crate::games::rails::title::{PrivateId, Title};

// The site's linear congruential generator.
const MULTIPLIER: u64 = 1_103_515_245;
const INCREMENT: u64 = 12_345;
const MODULUS: u64 = 1 << 31;
/// Each of the 720 deals to six seats comes from a seed far below this.
const LAST_SEED_TRIED: u64 = 1_000_000;

/// Each seat's private, as the site deals them.
pub fn from_seed(seed: u64, title: &Title, seats: usize) -> Vec<PrivateId> {
    let mut state = seed % MODULUS;
    let mut deal = title.beginner_deal(seats);
    deal.sort();
    deal.sort_by_cached_key(|_| {
        state = (state * MULTIPLIER + INCREMENT) % MODULUS;
        state
    });
    deal
}

/// A seed with which the site deals this.
pub fn seed_for(deal: &[PrivateId], title: &Title) -> Option<u64> {
    (1..=LAST_SEED_TRIED).find(|&seed| from_seed(seed, title, deal.len()) == deal)
}

/// The first run of digits in a seed or a game's id, however long it is.
pub fn seed_in(text: &str) -> u64 {
    let from_first_digit = text.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let digits = from_first_digit
        .chars()
        .map_while(|letter| letter.to_digit(10));
    let number = digits.fold(0, |number, digit| {
        (10 * number + u64::from(digit)) % MODULUS
    });
    if text.starts_with('-') {
        MODULUS - number
    } else {
        number
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_seed_deals_as_it_does_on_the_site() {
        let title = Title::built_in();
        let deal = from_seed(seed_in("hs_abcdefgh_1700000123"), title, 4);
        let names: Vec<_> = deal
            .iter()
            .map(|&private| title[private].id.as_str())
            .collect();
        assert_eq!(names, ["ER", "SIR", "DR", "SMR"]);
        assert_eq!(seed_in("36893488147419103237"), 5);
    }

    #[test]
    fn every_deal_has_a_seed() {
        for (seats, deals) in [(2, 2), (3, 6), (4, 24), (5, 120), (6, 720)] {
            let dealt: HashSet<_> = (1..30_000)
                .map(|seed| from_seed(seed, Title::built_in(), seats))
                .collect();
            assert_eq!(dealt.len(), deals);
        }
    }
}
