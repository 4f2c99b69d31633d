//! The best set of routes, exactly. It lists every route as a set of hex sides, and then searches the
//! combinations that share none, richest first, dropping any that cannot beat the best so far.

mod lines;
mod retrace;
mod search;

use std::cmp::Reverse;

use super::reach::Trail;
use super::{Board, Game, Route};
use crate::games::rails::title::{CorpId, HexId, MOST_HEXES, Title, TrainKind};

/// A route, before it is given to a train.
struct Line {
    trail: Trail,
    end: HexId,
}

/// A route for one kind of train.
#[derive(Clone, Copy)]
struct Offer {
    sides: u128,
    revenue: i32,
    end: HexId,
}

/// One train's kind and its offers, the richest first.
struct Runner<'a> {
    kind: TrainKind,
    offers: &'a [Offer],
}

/// An offer for each train that runs.
#[derive(Default)]
struct Plan {
    offers: Vec<Option<Offer>>,
    revenue: i32,
}

impl Game {
    /// Idle trains are left out.
    pub fn best_routes(&self, corp: CorpId) -> Vec<Route> {
        let mut trains = self[corp].trains.clone();
        trains.sort_by_key(|train| (Reverse(train.kind), train.serial));
        let kinds: Vec<_> = trains.iter().map(|train| train.kind).collect();
        let plan = best_plan(&self.board, corp, &kinds, self.phase);
        let runs = trains.into_iter().zip(plan.offers);
        runs.filter_map(|(train, offer)| Some(retrace::route(&self.board, train, offer?)))
            .collect()
    }
}

impl Board {
    pub fn best_revenue(
        &self,
        corp: CorpId,
        kinds: impl IntoIterator<Item = TrainKind>,
        phase: TrainKind,
    ) -> i32 {
        let mut kinds = Vec::from_iter(kinds);
        kinds.sort_by_key(|&kind| Reverse(kind));
        best_plan(self, corp, &kinds, phase).revenue
    }
}

/// `kinds` has equal ones together, so that they can share their offers.
fn best_plan(board: &Board, corp: CorpId, kinds: &[TrainKind], phase: TrainKind) -> Plan {
    let lengths = kinds.iter().map(|&kind| most_stops(board.title, kind));
    let lines = lines::list(board, corp, lengths.max().unwrap_or(0));

    let groups = || kinds.chunk_by(PartialEq::eq);
    let offers: Vec<_> = groups()
        .map(|group| offers_for(board, &lines, group[0], phase))
        .collect();
    let mut runners = Vec::with_capacity(kinds.len());
    for (group, offers) in groups().zip(&offers) {
        runners.extend(group.iter().map(|&kind| Runner { kind, offers }));
    }
    search::best(&runners)
}

fn most_stops(title: &Title, kind: TrainKind) -> u32 {
    title[kind].stops.map_or(u32::MAX, u32::from)
}

/// The lines that a kind of train can run, the richest first.
fn offers_for(board: &Board, lines: &[Line], kind: TrainKind, phase: TrainKind) -> Vec<Offer> {
    let hexes = board.title.hex_ids();
    let values: heapless::Vec<i32, MOST_HEXES> =
        hexes.map(|hex| board.value(hex, kind, phase)).collect();
    let offer = |line: &Line| Offer {
        sides: line.trail.sides,
        revenue: line.trail.stops.iter().map(|hex| values[hex.index()]).sum(),
        end: line.end,
    };
    let longest = most_stops(board.title, kind);
    let short_enough = lines
        .iter()
        .filter(|line| line.trail.stops.count() <= longest);
    let mut offers: Vec<Offer> = short_enough.map(offer).collect();
    offers.sort_by_key(|offer| -offer.revenue);
    offers
}
