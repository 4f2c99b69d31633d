//! The numbers behind the rules of thumb. `examples/tune_rails.rs` found Hard's by self-play.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::tabletop::Level;

const BUILT_IN: &str = include_str!("../../../../assets/rails/styles.json");

/// Whether a tactic is switched on. It is a number so that it can be tuned like the rest.
pub fn is_on(tactic: f32) -> bool {
    tactic > 0.5
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Style {
    /// What it pays for a private, as a multiple of the value.
    pub private_premium: f32,
    /// The most that it spends in the auction.
    pub auction_budget: f32,
    pub uses_powers: f32,
    /// How far towards twice the value it goes when it sells a private to its own corporation.
    pub private_price: f32,

    /// Track: the worth of revenue for the next train, of all the stops in reach, and of track that points at more,
    /// each against revenue now.
    pub future_revenue: f32,
    pub reach: f32,
    pub promise: f32,
    pub track_cost: f32,
    /// How much it minds what its track and stations do for other corporations.
    pub rivalry: f32,
    /// Random revenue that is added to each tile.
    pub carelessness: f32,
    /// The gain in revenue that is worth a station.
    pub station_gain: f32,

    /// The revenue that a train must earn in its life, as a part of its price.
    pub train_payback: f32,
    /// The worth of rusting other people's trains.
    pub rusting: f32,
    pub moves_trains: f32,
    /// Withholding is right when this many runs would complete the price of a needed train.
    pub saving_runs: f32,
    /// The same for a train that is only wanted.
    pub growth_runs: f32,
    /// The same for a train that would rust other people's, as the first of its kind.
    pub rush_runs: f32,
    /// The most that it pays from its pocket, by leaving a corporation trainless on purpose.
    pub pocket: f32,
    /// What it adds to the merit of any train from the bank while the late trains are coming out.
    pub hurry: f32,
    /// It does not save when there are fewer rounds than this to go.
    pub saving_horizon: f32,

    pub most_corporations: f32,
    pub first_par: f32,
    /// It starts a corporation only with at least this many operating rounds to go.
    pub starting_horizon: f32,
    /// It sells other people's shares to start a corporation.
    pub raises_capital: f32,
    /// The worth of a rise in price, against a dividend.
    pub growth: f32,
    /// What it adds to a share of its own corporation.
    pub loyalty: f32,
    /// How much it fears paying for a train, in a corporation that could be left to it.
    pub caution: f32,
    /// The part of its own corporations' needs that it keeps in cash.
    pub reserve: f32,
    /// How much better a share must be for it to sell another.
    pub swap_margin: f32,
    /// It leaves a corporation to someone else when the train would cost it more than this.
    pub dump_above: f32,
}

impl Style {
    /// Expert starts from Hard's move.
    pub fn of(level: Level) -> &'static Self {
        static STYLES: OnceLock<[Style; 3]> = OnceLock::new();
        let read = || serde_json::from_str(BUILT_IN).expect("it is tested");
        let [easy, normal, hard] = STYLES.get_or_init(read);
        match level {
            Level::Easy => easy,
            Level::Normal => normal,
            Level::Hard | Level::Expert => hard,
        }
    }
}
