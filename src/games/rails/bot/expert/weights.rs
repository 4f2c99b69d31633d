//! The numbers that Expert has learnt. `examples/train_rails.rs` makes them.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::sketch::Runs;

const BUILT_IN: &str = include_str!("../../../../../assets/rails/expert.json");
const DUEL: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Weights {
    pub growth: Growth,
    /// What it expects of the other seats: much what Hard does.
    pub rivals: Habits,
    /// What it expects of itself: the best answer to those that training found.
    pub own: Habits,
}

/// How track grows, as measured in whole games.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Growth {
    /// For each phase.
    pub eras: Vec<Era>,
    /// For each company, its runs against the usual.
    pub richness: Vec<f32>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Era {
    /// What a company's runs tend to.
    pub usual: Runs,
    /// The part of the way there that one turn goes.
    pub pace: f32,
    /// What a turn's tile and station cost.
    pub spending: i32,
}

/// How a seat in a sketch plays.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Habits {
    /// The worth of a rise in price, and of a dividend in the set after the next, against a dividend now.
    pub growth: f32,
    pub patience: f32,
    /// What it adds to a share of its own company.
    pub loyalty: f32,
    /// How likely it thinks it is to be left with a company that needs a train.
    pub caution: f32,
    /// The part of its own companies' needs that it keeps in cash.
    pub reserve: f32,
    /// How much better a share must be for it to sell another.
    pub swap_margin: f32,
    /// It leaves a company to someone else when the train would cost it more than this.
    pub dump_above: f32,

    pub most_companies: f32,
    /// It starts a company only with at least this many operating rounds to go.
    pub starting_horizon: f32,
    /// The worth of a home that usually does well, against the track that is there.
    pub love_of_home: f32,

    /// Withholding is right when this many runs would complete the price of a needed train.
    pub saving_runs: f32,
    /// The same for a train that is only wanted, and for one in the race for the late trains.
    pub growth_runs: f32,
    pub rush_runs: f32,
    /// It also withholds when a train would take more than this part of all that it could raise.
    pub nerve: f32,
    /// With fewer rounds than these to go it does not save, and does not pool two companies' money.
    pub saving_horizon: f32,
    pub pooling_horizon: f32,

    /// The revenue that a train must earn in its life, as a part of its price.
    pub train_payback: f32,
    /// The worth of rusting other people's trains.
    pub rusting: f32,
    /// What it adds to the merit of a train in the race for the late ones.
    pub hurry: f32,
    /// With this few trains to be sold before the privates close, it sells one for whatever it can get.
    pub fire_sale: f32,
}

impl Weights {
    /// The learnt habits are made for a crowd. In a duel they win less often than the rivals' do.
    pub fn own_habits(&self, seats: usize) -> &Habits {
        if seats > DUEL {
            &self.own
        } else {
            &self.rivals
        }
    }

    pub fn built_in() -> &'static Self {
        static WEIGHTS: OnceLock<Weights> = OnceLock::new();
        WEIGHTS.get_or_init(|| serde_json::from_str(BUILT_IN).expect("it is tested"))
    }
}
