//! Limits on how often something may be done.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::platform::link::lock;

const MOST_ADDRESSES: usize = 256;

/// So many a second, with a burst allowed after a rest.
#[derive(Clone)]
pub struct Allowance {
    cost: Duration,
    credit: Duration,
    /// When all that has been taken would be paid off.
    clear_at: Instant,
}

impl Allowance {
    pub fn new(a_second: u32, burst: u32) -> Self {
        let cost = Duration::from_secs(1) / a_second;
        Self {
            cost,
            credit: cost * burst,
            clear_at: Instant::now(),
        }
    }

    /// Returns whether there was one to take.
    pub fn take(&mut self) -> bool {
        self.take_at(Instant::now())
    }

    fn take_at(&mut self, now: Instant) -> bool {
        let clear_at = self.clear_at.max(now) + self.cost;
        let is_allowed = clear_at <= now + self.credit;
        if is_allowed {
            self.clear_at = clear_at;
        }
        is_allowed
    }

    /// Takes one as soon as there is one.
    pub async fn wait(&mut self) {
        while !self.take() {
            tokio::time::sleep(self.cost).await;
        }
    }
}

/// One for each address, so that nobody can use up another's.
pub struct Allowances {
    fresh: Allowance,
    by_address: Mutex<HashMap<IpAddr, Allowance>>,
}

impl Allowances {
    pub fn new(a_second: u32, burst: u32) -> Self {
        Self {
            fresh: Allowance::new(a_second, burst),
            by_address: Mutex::default(),
        }
    }

    pub fn take(&self, address: IpAddr) -> bool {
        let mut all = lock(&self.by_address);
        if all.len() >= MOST_ADDRESSES {
            all.clear();
        }
        all.entry(address)
            .or_insert_with(|| self.fresh.clone())
            .take()
    }
}

#[test]
fn a_burst_is_allowed_and_then_only_the_rate() {
    let mut allowance = Allowance::new(10, 3);
    let start = Instant::now();
    let mut taken_at = |ms| {
        (0..9)
            .filter(|_| allowance.take_at(start + Duration::from_millis(ms)))
            .count()
    };
    assert_eq!([0, 50, 200, 60_000].map(&mut taken_at), [3, 0, 2, 3]);
}
