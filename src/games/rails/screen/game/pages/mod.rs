//! The pages of a match, and which of them each moment calls for.

mod choosing;
mod confirming;
mod haggling;
mod heading;
mod ledger;
mod looking;
mod news;
mod placing;
mod score;

use std::ops::Range;

pub use self::choosing::Choosing;
use self::confirming::Confirming;
pub use self::ledger::{Ledger, Tab};
use self::news::{Bulletin, Watching};
use self::score::Score;
use super::story::Story;
use crate::console::pages::{self, Stake};
use crate::games::rails::bot::Player;
use crate::games::rails::rules::{Action, Decision, Position, Report, Seat};
use crate::tabletop::{self, Bot, Dwell, Screens, Seating, Wish};
use crate::{Input, Rng};

pub struct RailsScreens;

type Sight = tabletop::Sight<RailsScreens>;
type Reply = pages::Reply<RailsScreens>;
type AnyPage = pages::AnyPage<RailsScreens>;

/// The one thing that a match's pages ask of Rails.
pub struct NewGame;

/// Makes an action for whichever seat it belongs to, whose turn it may not be.
fn act(action: Action, sight: &Sight) -> Reply {
    let seat = sight.view.game.seat_of(action.by).unwrap_or_default();
    Reply::Wish(Wish::PlayAs(seat, Decision::Act(action)))
}

/// For a page on which A makes a move.
fn stake_of_a(input: Input) -> Stake {
    Stake::move_if(input == Input::A)
}

impl Screens for RailsScreens {
    type Rules = Position;
    type Story = Story;
    type Advice = Option<Decision>;
    /// No step of a decision takes long enough to be worth saving.
    type Bookmark = ();
    type Preferences = ();
    type Errand = NewGame;

    const THINKING_SCREEN: &str = "rails-waiting";
    const REFUSAL_SCREEN: &str = "rails-refusal";
    const OPTIONS_SCREEN: &str = "rails-options";

    fn begin_story(opening: &Position, _: &Seating<Seat>) -> (Story, Dwell) {
        Story::begin(opening)
    }

    fn hear(story: &mut Story, report: Report, seating: &Seating<Seat>) -> Dwell {
        story.add(&report, seating)
    }

    fn waiting(sight: &Sight) -> AnyPage {
        Box::new(Watching::new(sight))
    }

    fn decision(sight: &Sight, _: Option<()>) -> Vec<AnyPage> {
        match &sight.view.proposal {
            Some(purchase) => vec![Box::new(Confirming::sale(purchase, sight))],
            None => vec![Box::new(Choosing::for_decision(sight))],
        }
    }

    fn missed_news(sight: &Sight, unread: Range<usize>) -> Option<AnyPage> {
        let text = sight.story.turning_points(unread)?;
        Some(Box::new(Bulletin::new(text, sight)))
    }

    fn ending(_: &Sight) -> Vec<AnyPage> {
        vec![Box::new(Score)]
    }

    fn advise(bot: &mut Player, position: &Position, rng: &mut Rng) -> Option<Decision> {
        bot.decide(position, rng)
    }

    fn advice(advice: Option<Decision>, sight: &Sight) -> AnyPage {
        Box::new(Confirming::suggestion(advice, sight))
    }
}
