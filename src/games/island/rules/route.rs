//! The length of a seat's longest route.

use super::{Lanes, Site, Sites};

/// A route uses each road once, may pass a site twice, and may end at a `blocked` site but not pass it.
pub fn longest_route(roads: Lanes, blocked: Sites) -> u8 {
    // A route that starts in the middle of a plain stretch could start earlier, unless that is a whole ring.
    let is_plain = |site: &Site| (site.lanes() & roads).len() == 2 && !blocked.has(*site);
    let mut best = 0;
    let mut walked = Lanes::default();
    for start in roads.ends().iter().filter(|site| !is_plain(site)) {
        best = best.max(walk(start, roads, blocked, &mut walked));
    }
    while let Some(start) = (roads - walked).ends().iter().next() {
        best = best.max(walk(start, roads, blocked, &mut walked));
    }
    best
}

/// The longest way on from a site. Every lane that it tries is added to `walked`.
fn walk(from: Site, unused: Lanes, blocked: Sites, walked: &mut Lanes) -> u8 {
    let mut best = 0;
    for lane in (from.lanes() & unused).iter() {
        *walked |= lane;
        let onward = (lane.ends() - from - blocked).iter().next();
        let rest = onward.map_or(0, |site| walk(site, unused - lane, blocked, walked));
        best = best.max(1 + rest);
    }
    best
}
