//! The best set of routes, exactly. It lists every route as a set of hex sides, and then searches the
//! combinations that share none, richest first, dropping any that cannot beat the best so far.

use super::board::Trail;
use super::{Board, Game, Route, Train};
use crate::games::rails::title::{CorpId, Edges, HexId, TrainKind};

/// A route, before it is given to a train.
#[derive(Clone, Copy)]
struct Line {
    sides: u128,
    stops: u64,
    end: HexId,
}

/// A route for one kind of train.
#[derive(Clone, Copy)]
struct Offer {
    sides: u128,
    revenue: i32,
    end: HexId,
}

/// Grows routes from one station, one arm and then the other.
struct Lister<'a> {
    board: &'a Board,
    corp: CorpId,
    most_stops: u32,
    station: HexId,
    /// Stations whose routes have all been listed.
    finished: Trail,
    lines: Vec<Line>,
}

impl Lister<'_> {
    /// `other_arm` is the station's exits that a second arm may take. That arm itself gets none.
    fn grow(&mut self, hex: HexId, by: Edges, trail: Trail, other_arm: Edges) {
        let board = self.board;
        for (hex, edge, trail) in by.iter().filter_map(|edge| board.cross(hex, edge, trail)) {
            let track = board.track(hex);
            if board.face(hex).stop.is_none() {
                self.grow(hex, track.joins[usize::from(edge)], trail, other_arm);
            } else if track.exits.has(edge)
                && !trail.has_stopped_at(hex)
                && !self.finished.has_stopped_at(hex)
            {
                let trail = trail.stopping_at(hex);
                self.lines.push(Line {
                    sides: trail.sides,
                    stops: trail.stops,
                    end: hex,
                });
                if trail.stops.count_ones() < self.most_stops {
                    self.grow(self.station, other_arm, trail, Edges::default());
                    if board.lets_through(hex, self.corp) {
                        self.grow(hex, track.exits, trail, other_arm);
                    }
                }
            }
        }
    }
}

struct Search<'a> {
    /// Each train's kind and its offers, the richest first.
    trains: &'a [(TrainKind, &'a [Offer])],
    chosen: Vec<Option<Offer>>,
    best: Vec<Option<Offer>>,
    most: i32,
}

impl Search<'_> {
    /// Tries the next train's offers from `first` on.
    fn extend(&mut self, first: usize, used: u128, revenue: i32) {
        let Some((&(kind, offers), later)) = self.trains[self.chosen.len()..].split_first() else {
            if revenue > self.most {
                self.most = revenue;
                self.best.clone_from(&self.chosen);
            }
            return;
        };
        // Trains of one kind take their offers in order, so that no set is tried twice.
        let twins = later.iter().take_while(|(other, _)| *other == kind).count();
        let richest = |offers: &[Offer]| {
            offers
                .iter()
                .find(|offer| offer.sides & used == 0)
                .map_or(0, |offer| offer.revenue)
        };
        let hope = revenue
            + later[twins..]
                .iter()
                .map(|(_, offers)| richest(offers))
                .sum::<i32>();
        for (index, &offer) in offers.iter().enumerate().skip(first) {
            if hope + offer.revenue * (1 + twins as i32) <= self.most {
                break;
            }
            if offer.sides & used == 0 {
                self.chosen.push(Some(offer));
                self.extend(
                    if twins > 0 { index + 1 } else { 0 },
                    used | offer.sides,
                    revenue + offer.revenue,
                );
                self.chosen.pop();
            }
        }
        if hope > self.most {
            self.chosen.push(None);
            self.extend(if twins > 0 { offers.len() } else { 0 }, used, revenue);
            self.chosen.pop();
        }
    }
}

impl Board {
    fn lines(&self, corp: CorpId, most_stops: u32) -> Vec<Line> {
        let mut lister = Lister {
            board: self,
            corp,
            most_stops,
            station: HexId(0),
            finished: Trail::default(),
            lines: Vec::new(),
        };
        for station in self.bases(corp) {
            lister.station = station;
            let mut later = self.track(station).exits;
            for edge in later.iter() {
                later = later.without(Edges(1 << edge));
                lister.grow(
                    station,
                    Edges(1 << edge),
                    Trail::default().stopping_at(station),
                    later,
                );
            }
            lister.finished = lister.finished.stopping_at(station);
        }
        lister.lines
    }

    fn offers(&self, lines: &[Line], kind: TrainKind, phase: TrainKind) -> Vec<Offer> {
        let values: heapless::Vec<i32, 64> = self
            .title
            .hex_ids()
            .map(|hex| self.value(hex, kind, phase))
            .collect();
        let offer = |&Line { sides, stops, end }: &Line| {
            let rests = std::iter::successors(Some(stops), |&rest| {
                Some(rest & (rest - 1)).filter(|&rest| rest != 0)
            });
            Offer {
                sides,
                revenue: rests
                    .map(|rest| values[rest.trailing_zeros() as usize])
                    .sum(),
                end,
            }
        };
        let fitting = lines
            .iter()
            .filter(|line| line.stops.count_ones() <= self.most_stops(kind));
        let mut offers: Vec<Offer> = fitting.map(offer).collect();
        offers.sort_by_key(|offer| -offer.revenue);
        offers
    }

    fn most_stops(&self, kind: TrainKind) -> u32 {
        self.title[kind].stops.map_or(u32::MAX, u32::from)
    }

    /// `kinds` has equal ones together. The answer has an entry for each.
    fn best_offers(
        &self,
        corp: CorpId,
        kinds: &[TrainKind],
        phase: TrainKind,
    ) -> (i32, Vec<Option<Offer>>) {
        let lines = self.lines(
            corp,
            kinds
                .iter()
                .map(|&kind| self.most_stops(kind))
                .max()
                .unwrap_or(0),
        );
        let lists: Vec<_> = kinds
            .chunk_by(PartialEq::eq)
            .map(|same| (same, self.offers(&lines, same[0], phase)))
            .collect();
        let trains: Vec<_> = lists
            .iter()
            .flat_map(|(same, offers)| same.iter().map(|&kind| (kind, &offers[..])))
            .collect();
        let mut search = Search {
            trains: &trains,
            chosen: Vec::new(),
            best: Vec::new(),
            most: 0,
        };
        search.extend(0, 0, 0);
        (search.most, search.best)
    }

    pub fn best_revenue(
        &self,
        corp: CorpId,
        kinds: impl IntoIterator<Item = TrainKind>,
        phase: TrainKind,
    ) -> i32 {
        let mut kinds: Vec<_> = kinds.into_iter().collect();
        kinds.sort_by(|a, b| b.cmp(a));
        self.best_offers(corp, &kinds, phase).0
    }

    /// Continues `path` over exactly the sides that `trail` has not yet crossed.
    fn retrace(&self, path: &mut Vec<HexId>, hex: HexId, by: Edges, trail: Trail) -> bool {
        path.push(hex);
        let is_done = trail.sides == u128::MAX
            || by
                .iter()
                .filter_map(|edge| self.cross(hex, edge, trail))
                .any(|(hex, edge, trail)| {
                    let track = self.track(hex);
                    self.retrace(
                        path,
                        hex,
                        if self.arrives(hex, edge) {
                            track.exits
                        } else {
                            track.joins[usize::from(edge)]
                        },
                        trail,
                    )
                });
        if !is_done {
            path.pop();
        }
        is_done
    }

    fn route(&self, train: Train, offer: Offer) -> Route {
        let mut path = Vec::new();
        self.retrace(
            &mut path,
            offer.end,
            self.track(offer.end).exits,
            Trail {
                sides: !offer.sides,
                stops: 0,
            },
        );
        let stops: Vec<_> = (0..path.len())
            .filter(|&index| self.face(path[index]).stop.is_some())
            .collect();
        Route {
            train,
            legs: stops
                .windows(2)
                .map(|ends| path[ends[0]..=ends[1]].to_vec())
                .collect(),
            revenue: Some(offer.revenue),
        }
    }
}

impl Game {
    /// Idle trains are left out.
    pub fn best_routes(&self, corp: CorpId) -> Vec<Route> {
        let mut trains = self[corp].trains.clone();
        trains.sort_by_key(|train| (std::cmp::Reverse(train.kind), train.serial));
        let kinds: Vec<_> = trains.iter().map(|train| train.kind).collect();
        let (_, offers) = self.board.best_offers(corp, &kinds, self.phase);
        trains
            .into_iter()
            .zip(offers)
            .filter_map(|(train, offer)| Some(self.board.route(train, offer?)))
            .collect()
    }
}
