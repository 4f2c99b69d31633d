//! Lists every route of a corporation once.

use super::Line;
use crate::games::rails::rules::Board;
use crate::games::rails::rules::reach::{Arrival, Trail};
use crate::games::rails::title::{CorpId, Edges, HexId, HexSet};

pub fn list(board: &Board, corp: CorpId, most_stops: u32) -> Vec<Line> {
    let mut lister = Lister {
        board,
        corp,
        most_stops,
        station: HexId::default(),
        finished: HexSet::default(),
        lines: Vec::new(),
    };
    for station in board.bases(corp) {
        lister.list_through(station);
    }
    lister.lines
}

/// Grows routes from one station, one arm and then the other.
struct Lister<'a> {
    board: &'a Board,
    corp: CorpId,
    most_stops: u32,
    station: HexId,
    /// Stations whose routes have all been listed.
    finished: HexSet,
    lines: Vec<Line>,
}

impl Lister<'_> {
    /// A second arm takes only a later exit than the first, so that no route is found from both ends.
    fn list_through(&mut self, station: HexId) {
        self.station = station;
        let exits = self.board.track(station).exits;
        let mut later_exits = exits;
        for edge in exits.iter() {
            let exit = Edges::only(edge);
            later_exits = later_exits.without(exit);
            self.grow(station, exit, Trail::starting_at(station), later_exits);
        }
        self.finished.add(station);
    }

    /// `other_arm` is the station's exits that a second arm may take. That arm itself gets none.
    fn grow(&mut self, from: HexId, exits: Edges, trail: Trail, other_arm: Edges) {
        for exit in exits.iter() {
            let Some(Arrival { hex, edge, trail }) = self.board.cross(from, exit, trail) else {
                continue;
            };
            let track = self.board.track(hex);
            if !self.board.has_stop(hex) {
                self.grow(hex, track.joined_to(edge), trail, other_arm);
            } else if track.exits.has(edge) && !trail.stops.has(hex) && !self.finished.has(hex) {
                self.stop_at(hex, track.exits, trail.stopping_at(hex), other_arm);
            }
        }
    }

    fn stop_at(&mut self, hex: HexId, exits: Edges, trail: Trail, other_arm: Edges) {
        self.lines.push(Line { trail, end: hex });
        if trail.stops.count() >= self.most_stops {
            return;
        }
        self.grow(self.station, other_arm, trail, Edges::default());
        if self.board.lets_through(hex, self.corp) {
            self.grow(hex, exits, trail, other_arm);
        }
    }
}
