//! Running trains: what makes a set of routes legal.

use crate::games::rails::rules::illegal::{Verdict, require};
use crate::games::rails::rules::reach::Trail;
use crate::games::rails::rules::route::{Revenue, ends_of};
use crate::games::rails::rules::{Board, Game, Illegal, Route};
use crate::games::rails::title::{CorpId, HexId};

const OFF_THE_TRACK: &str =
    "a route must follow track from stop to stop, without reversing or skipping a stop";

pub fn check(game: &Game, corp: CorpId, routes: &[Route]) -> Verdict {
    let mut used = Trail::default();
    for (index, route) in routes.iter().enumerate() {
        require(
            game[corp].trains.contains(&route.train),
            "the corporation does not own that train",
        )?;
        let has_run = routes[..index]
            .iter()
            .any(|earlier| earlier.train == route.train);
        require(!has_run, "a train runs one route")?;
        for leg in &route.legs {
            used = follow_leg(&game.board, leg, used)?;
        }
        check_line(game, route)?;
        check_stops(&game.board, corp, route)?;
    }
    Ok(())
}

/// Answers with `used` and the leg's own hex sides.
fn follow_leg(board: &Board, leg: &[HexId], mut used: Trail) -> Result<Trail, Illegal> {
    let mut came_by = None;
    for pair in leg.windows(2) {
        let hex = pair[0];
        let exit = board
            .edge_towards(hex, pair[1])
            .ok_or(Illegal::rule(OFF_THE_TRACK))?;
        let has_track = match came_by {
            None => board.arrives(hex, exit),
            Some(edge) => board.track(hex).joined_to(edge).has(exit),
        };
        require(has_track, OFF_THE_TRACK)?;
        let Some(arrival) = board.cross(hex, exit, used) else {
            return Err(Illegal::rule("the routes cross the same hex side twice"));
        };
        came_by = Some(arrival.edge);
        used = arrival.trail;
    }
    let end = leg.last().zip(came_by);
    require(
        end.is_some_and(|(&hex, edge)| board.arrives(hex, edge)),
        OFF_THE_TRACK,
    )?;
    Ok(used)
}

/// Whether the legs make one line that the train can run.
fn check_line(game: &Game, route: &Route) -> Verdict {
    let stops = route.stops().count();
    let is_joined = route
        .legs
        .windows(2)
        .all(|legs| share_an_end(&legs[0], &legs[1]));
    require(
        stops >= 2 && is_joined,
        "a route is one line with at least two stops",
    )?;
    require(
        stops == route.legs.len() + 1,
        "a route may not visit a stop twice",
    )?;
    let most = game.title[route.train.kind].stops;
    require(
        most.is_none_or(|most| stops <= most.into()),
        "the route has more stops than the train's number",
    )
}

fn share_an_end(leg: &[HexId], next: &[HexId]) -> bool {
    ends_of(leg).any(|end| ends_of(next).any(|other| other == end))
}

fn check_stops(board: &Board, corp: CorpId, route: &Route) -> Verdict {
    let has_station = route.stops().any(|hex| board.stations(hex).has(corp));
    require(
        has_station,
        "a route must include a station of the corporation",
    )?;
    for hex in route.stops() {
        let legs = route.ends().filter(|&end| end == hex).count();
        require(legs <= 2, "a route may not branch")?;
        require(
            legs == 1 || board.lets_through(hex, corp),
            "a route may not pass through an off-board or a blocked city",
        )?;
    }
    Ok(())
}

pub fn earn(game: &mut Game, corp: CorpId, routes: &[Route], revenue: Revenue) {
    let earnings = |route: &Route| match (revenue, route.revenue) {
        (Revenue::AsClaimed, Some(claimed)) => claimed,
        _ => game.earnings(route),
    };
    game[corp].revenue = routes.iter().map(earnings).sum();
}
