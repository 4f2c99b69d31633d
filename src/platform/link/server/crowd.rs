//! The connections that are still asking for something. There is always room for one more, as the oldest makes way:
//! connections that are opened and left idle can keep nobody out.

use std::net::IpAddr;

use tokio::task::AbortHandle;

const MOST: usize = 64;
const MOST_FROM_ONE_ADDRESS: usize = 24;

/// The oldest is first.
#[derive(Default)]
pub struct Crowd(Vec<(IpAddr, AbortHandle)>);

impl Crowd {
    pub fn add(&mut self, address: IpAddr, task: AbortHandle) {
        self.0.retain(|(_, task)| !task.is_finished());
        let is_theirs = |(other, _): &(IpAddr, AbortHandle)| *other == address;
        let to_go = if self.0.iter().filter(|one| is_theirs(one)).count() >= MOST_FROM_ONE_ADDRESS {
            self.0.iter().position(is_theirs)
        } else {
            (self.0.len() >= MOST).then_some(0)
        };
        if let Some(place) = to_go {
            let (_, oldest) = self.0.remove(place);
            oldest.abort();
        }
        self.0.push((address, task));
    }
}
