//! What the pages need to know of the past, and the position does not say.

use crate::games::rails::rules::{
    Action, Actor, Event, Game, MOST_KINDS, MOST_SEATS, Move, SHARE_PERCENT, Seat, Step,
};
use crate::games::rails::title::CorpId;

#[derive(Default)]
pub struct Figures {
    /// Each player's worth as each round began.
    pub worths: Vec<Vec<i32>>,
    dividends: [i32; MOST_KINDS],
    /// For each seat, in this stock round.
    latest_trades: [Option<Trade>; MOST_SEATS],
    /// For each seat, how many moves the log had after the latest that should stop it from passing on.
    latest_changes: [usize; MOST_SEATS],
    /// For each seat, the latest such move since its own last turn in this stock round.
    alarms: [Option<usize>; MOST_SEATS],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trade {
    Bought(CorpId),
    Sold,
    Passed,
}

impl Figures {
    /// What a share got on the corporation's latest turn.
    pub fn dividend(&self, corp: CorpId) -> i32 {
        self.dividends[corp.index()]
    }

    pub fn latest_trade(&self, seat: Seat) -> Option<Trade> {
        self.latest_trades[seat.index()]
    }

    pub fn has_changed_for(&self, seat: Seat, since: usize) -> bool {
        self.latest_changes[seat.index()] > since
    }

    /// Which move of the log should make a seat that has passed think again.
    pub fn alarm_since_passing(&self, seat: Seat) -> Option<usize> {
        self.alarms[seat.index()].filter(|_| self.latest_trade(seat) == Some(Trade::Passed))
    }

    /// `moves` came before the action.
    pub fn add(&mut self, moves: usize, action: &Action, before: &Game, after: &Game) {
        let is_round =
            |event: &Event| matches!(event, Event::StockRound(_) | Event::OperatingRound(..));
        let begins_round = after.news.iter().any(is_round);
        self.note_dividends(action, before, after);
        self.note_trade(action, before);
        if begins_round {
            self.latest_trades.fill(None);
        }
        if begins_round || after.waiting_for().is_none() {
            let worths = after.seats().map(|seat| after.worth(seat));
            self.worths.push(worths.collect());
        }
        for seat in after.seats() {
            let is_concerned = concerns(seat, action, before, after);
            if begins_round || is_concerned {
                self.latest_changes[seat.index()] = moves + 1;
            }
            if begins_round || before.seat_of(action.by) == Some(seat) {
                self.alarms[seat.index()] = None;
            } else if is_concerned {
                self.alarms[seat.index()] = Some(moves);
            }
        }
    }

    fn note_dividends(&mut self, action: &Action, before: &Game, after: &Game) {
        match (action.by, &action.play) {
            (Actor::Corp(corp), Move::PayOut) => {
                self.dividends[corp.index()] = before[corp].revenue * SHARE_PERCENT / 100
            }
            (Actor::Corp(corp), Move::Withhold) => self.dividends[corp.index()] = 0,
            _ => {}
        }
        for event in &after.news {
            if let Event::Skipped(corp, Step::Dividend) = event {
                self.dividends[corp.index()] = 0;
            }
        }
    }

    fn note_trade(&mut self, action: &Action, before: &Game) {
        let (Actor::Player(seat), Some(stock)) = (action.by, before.stock_round()) else {
            return;
        };
        self.latest_trades[seat.index()] = Some(match action.play {
            Move::Start { corp, .. } | Move::Buy { corp, .. } => Trade::Bought(corp),
            Move::Sell { .. } => Trade::Sold,
            _ if stock.has_traded() => return,
            _ => Trade::Passed,
        });
    }
}

/// A sale, a new corporation, a new president, or a rival who draws level in one that `seat` runs.
fn concerns(seat: Seat, action: &Action, before: &Game, after: &Game) -> bool {
    match action.play {
        Move::Sell { .. } | Move::Start { .. } => true,
        Move::Buy { corp, .. } => {
            let is_level = after[corp].is_run_by(seat)
                && after.rival_stake(corp, seat) == after[corp].held(seat);
            is_level || before[corp].president() != after[corp].president()
        }
        _ => false,
    }
}
