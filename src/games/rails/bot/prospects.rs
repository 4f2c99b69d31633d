//! How good a map is for a corporation, in revenue.

use super::{Bot, Style};
use crate::Rng;
use crate::games::rails::rules::{Board, Game};
use crate::games::rails::title::{Colour, CorpId, HexId, HexSet, Stop};
use crate::tabletop::Level;

/// What it expects of stops that have no tile yet.
const WORTH_OF_LABELLED_CITY: f32 = 50.0;
const WORTH_OF_CITY: f32 = 25.0;
const LEAST_WORTH_OF_STOP: i32 = 10;
/// Track that ends at a river or a mountain promises less.
const PROMISE_PAST_TERRAIN: f32 = 0.6;
/// It cares for a corporation that it runs at least as if it had this interest in it.
const LEAST_INTEREST: f32 = 0.2;

/// The figures by which a map is judged for a corporation.
pub struct Standing {
    pub revenue: i32,
    /// With the kind of train that is coming.
    pub later_revenue: i32,
    pub stops_in_reach: u32,
    /// Of the corporations that other seats run.
    pub rivals_revenue: i32,
}

impl Standing {
    /// For the corporation on turn.
    pub fn on(board: &Board, game: &Game) -> Option<Self> {
        let corp = game.operating()?.corp;
        let bot = Bot::new(game, Style::of(Level::Hard), &mut Rng::new(0))?;
        let rivals = game.title.corp_ids().filter(|&other| !bot.runs(other));
        let revenue_of = |rival| bot.guess_revenue(board, rival, bot.kinds(rival), game.phase);
        Some(Self {
            revenue: bot.revenue_now(board, corp),
            later_revenue: bot.revenue_of_coming_train(board, corp),
            stops_in_reach: Network::survey(game, board, corp).stops.count(),
            rivals_revenue: rivals.map(revenue_of).sum(),
        })
    }
}

impl Bot<'_> {
    pub(super) fn prospects(&self, board: &Board, corp: CorpId) -> f32 {
        let style = self.style;
        let network = Network::survey(self.game, board, corp);
        self.revenue_now(board, corp) as f32
            + style.future_revenue * self.revenue_of_coming_train(board, corp) as f32
            + style.reach * network.worth_of_stops()
            + style.promise * network.promise()
    }

    /// With no train, it counts on the next one.
    pub(super) fn revenue_now(&self, board: &Board, corp: CorpId) -> i32 {
        let phase = self.game.phase;
        if self.game[corp].trains.is_empty() {
            board.best_revenue(corp, [self.next_kind()], phase)
        } else {
            self.guess_revenue(board, corp, self.kinds(corp), phase)
        }
    }

    fn revenue_of_coming_train(&self, board: &Board, corp: CorpId) -> i32 {
        let title = self.game.title;
        let after_next = self.next_kind().next();
        let coming = title
            .train_kinds()
            .rfind(|&kind| kind <= after_next && title[kind].stops.is_some());
        board.best_revenue(corp, coming, self.game.phase)
    }

    /// What the other corporations' revenues on a map are worth to this seat.
    pub(super) fn side_effects(&self, board: &Board, corp: CorpId) -> f32 {
        if self.style.rivalry <= 0.0 {
            return 0.0;
        }
        let game = self.game;
        let has_trains = |other: CorpId| !game[other].trains.is_empty();
        let others = game
            .title
            .corp_ids()
            .filter(|&other| other != corp && has_trains(other));
        let worth = |other| {
            self.interest(other)
                * self.guess_revenue(board, other, self.kinds(other), game.phase) as f32
        };
        let total: f32 = others.map(worth).sum();
        self.style.rivalry * total / self.interest(corp).max(LEAST_INTEREST)
    }
}

/// Where a corporation's track goes on a map.
struct Network<'a> {
    game: &'a Game,
    board: &'a Board,
    corp: CorpId,
    stops: HexSet,
    /// Hexes at which its track ends, and that can take more.
    open_ends: HexSet,
}

impl<'a> Network<'a> {
    fn survey(game: &'a Game, board: &'a Board, corp: CorpId) -> Self {
        let mut stops = HexSet::default();
        for hex in board.bases(corp) {
            stops.add(hex);
        }
        let mut open_ends = HexSet::default();
        let last_colour = game.era().tiles.max(Colour::Green);
        board.explore(corp, |arrival| {
            let hex = arrival.hex;
            if board.arrives(hex, arrival.edge) {
                stops.add(hex);
            }
            let is_dead_end = !board.track(hex).exits.has(arrival.edge);
            if is_dead_end && board.face(hex).colour < last_colour {
                open_ends.add(hex);
            }
        });
        Self {
            game,
            board,
            corp,
            stops,
            open_ends,
        }
    }

    fn worth_of_stops(&self) -> f32 {
        self.stops.iter().map(|hex| self.worth(hex)).sum()
    }

    /// The pull on its best open end.
    fn promise(&self) -> f32 {
        let pulls = self.open_ends.iter().map(|end| self.pull_on(end));
        pulls.fold(0.0, f32::max)
    }

    /// The best stop that it has not reached, counting for less the further it is.
    fn pull_on(&self, end: HexId) -> f32 {
        let title = self.game.title;
        let unreached = title
            .hex_ids()
            .filter(|&hex| self.board.has_stop(hex) && !self.stops.has(hex));
        let pull = |hex| self.worth(hex) / (1 + title[end].distance_to(&title[hex])) as f32;
        let strongest = unreached.map(pull).fold(0.0, f32::max);
        if self.game.lay_cost(self.corp, end) > 0 {
            strongest * PROMISE_PAST_TERRAIN
        } else {
            strongest
        }
    }

    fn worth(&self, stop: HexId) -> f32 {
        let value = self.board.value(stop, self.game.phase, self.game.phase);
        let face = self.board.face(stop);
        let is_empty_city = value == 0 && face.stop == Some(Stop::City);
        if !is_empty_city {
            value.max(LEAST_WORTH_OF_STOP) as f32
        } else if face.label.is_some() {
            WORTH_OF_LABELLED_CITY
        } else {
            WORTH_OF_CITY
        }
    }
}
