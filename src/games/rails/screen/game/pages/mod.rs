//! The pages of a match, and which of them each moment calls for.

mod advising;
mod choosing;
mod comparison;
mod confirming;
mod haggling;
mod heading;
mod ledger;
mod looking;
mod news;
mod placing;
mod reviewing;
mod score;
mod teaching;

use std::ops::Range;

use serde_json::{Map, Value, json};

use self::advising::{Advice, Advising};
pub use self::choosing::Choosing;
use self::confirming::Confirming;
use self::ledger::Ledger;
use self::ledger::Log;
use self::news::{Bulletin, Watching};
use self::reviewing::Searching;
use self::score::Score;
use self::teaching::Teaching;
use super::guide::Guide;
use super::story::Story;
use super::{choices, sounds};
use crate::console::pages::{self, Stake};
use crate::games::rails::bot::Player;
use crate::games::rails::formats::state::round_name;
use crate::games::rails::rules::{Action, Actor, Decision, Move, Position, Record, Report, Seat};
use crate::gfx::Label;
use crate::sound::Sound;
use crate::tabletop::{self, Dwell, Match, PauseItem, Rules, Screens, Seating, Wish};
use crate::{Context, Input, Rng};

pub struct RailsScreens;

type Sight = tabletop::Sight<RailsScreens>;
type Reply = pages::Reply<RailsScreens>;
type AnyPage = pages::AnyPage<RailsScreens>;

/// What a match's pages ask of Rails.
pub enum Errand {
    NewGame,
    Review,
    /// In a copy of the game, from after this many moves.
    PlayOn(usize),
}

/// Makes an action for whichever seat it belongs to, whose turn it may not be.
fn act(action: Action, sight: &Sight) -> Reply {
    let seat = sight.view.game.seat_of(action.by).unwrap_or_default();
    Reply::Wish(Wish::PlayAs(seat, Decision::Act(action)))
}

/// For a page on which A makes a move.
fn stake_of_a(input: Input) -> Stake {
    Stake::move_if(input == Input::A)
}

pub fn summary_of(record: &Record) -> Map<String, Value> {
    let game = &record.position().game;
    let fields = [
        ("round", json!(round_name(game))),
        ("phase", json!(game.era().id)),
        ("step", json!(game.waiting_for().map(|(_, step)| step))),
        ("next", json!(record.position().may_act().next())),
        ("cash", game.seats().map(|seat| game.cash(seat)).collect()),
        ("worth", game.seats().map(|seat| game.worth(seat)).collect()),
        (
            "actions",
            json!(
                record
                    .log()
                    .iter()
                    .filter_map(|entry| entry.play.action())
                    .count()
            ),
        ),
    ];
    Map::from_iter(fields.map(|(name, value)| (name.to_owned(), value)))
}

impl Screens for RailsScreens {
    type Rules = Position;
    type Story = Story;
    type Advice = Option<Advice>;
    /// No step of a decision takes long enough to be worth saving.
    type Bookmark = ();
    /// Only a guided game has one.
    type Preferences = Option<Guide>;
    type Errand = Errand;

    const THINKING_SCREEN: &str = "rails-waiting";
    const REFUSAL_SCREEN: &str = "rails-refusal";
    const OPTIONS_SCREEN: &str = "rails-options";

    fn seat_name(seat: Seat, sight: &Sight) -> Label {
        sight.story.name(seat).clone()
    }

    fn summary(record: &Record, sight: &Sight, _: Option<()>) -> Value {
        let mut summary = summary_of(record);
        summary.insert("viewer".into(), json!(sight.seating.you()));
        summary.into()
    }

    fn pause_items(sight: &Sight, _: Option<()>) -> Vec<PauseItem<Self>> {
        let mut items = Vec::new();
        if sight.can_undo {
            items.push(PauseItem::new("Undo", |_| Reply::Wish(Wish::Undo)));
        }
        if !choices::powers(&sight.view, &sight.seating.own).is_empty() {
            items.push(PauseItem::new("Use a private", |sight| {
                Reply::open(Choosing::among_powers(sight))
            }));
        }
        items.push(PauseItem::new("Log", |_| Reply::open(Log::default())));
        items
    }

    fn page_for(
        errand: &Errand,
        game: &Match<Position>,
        sight: &Sight,
        cx: &mut Context,
    ) -> Option<AnyPage> {
        match errand {
            Errand::Review => Some(Box::new(Searching::start(
                game,
                sight.seating.own.clone(),
                cx,
            ))),
            Errand::NewGame | Errand::PlayOn(_) => None,
        }
    }

    fn begin_story(opening: &Position, _: &Seating<Seat>) -> (Story, Dwell) {
        Story::begin(opening)
    }

    fn hear(story: &mut Story, report: Report, seating: &Seating<Seat>) -> Dwell {
        story.add(&report, seating)
    }

    fn sound_of(report: &Report) -> Option<&'static Sound> {
        sounds::of(report)
    }

    fn closing_tune(has_won: bool) -> &'static Sound {
        if has_won { &sounds::WIN } else { &sounds::LOSS }
    }

    fn waiting(sight: &Sight, _: Option<()>) -> AnyPage {
        Box::new(Watching::new(sight))
    }

    fn decision(sight: &Sight, _: Option<()>) -> Vec<AnyPage> {
        if let Some(action) = &sight.view.proposal {
            return vec![Box::new(Confirming::proposal(action, sight))];
        }
        let choosing = Choosing::for_decision(sight);
        let lessons = Teaching::due(&choosing, sight);
        let mut pages: Vec<AnyPage> = vec![Box::new(choosing)];
        if let Some(lessons) = lessons {
            pages.push(Box::new(lessons));
        }
        pages
    }

    fn repeated_move(sight: &Sight, since: usize) -> Option<Decision> {
        let position = &sight.view;
        let seat = position.may_act().next()?;
        let action = match &position.proposal {
            None => position
                .game
                .stock_round()
                .map(|_| Actor::Player(seat).does(Move::Pass)),
            Some(waiting) => position.offered_swap().map(|_| waiting.clone()),
        };
        let is_quiet = !sight.story.figures.has_changed_for(seat, since);
        action.filter(|_| is_quiet).map(Decision::Act)
    }

    fn missed_news(sight: &Sight, unread: Range<usize>) -> Option<AnyPage> {
        let text = sight.story.turning_points(unread)?;
        Some(Box::new(Bulletin::new(text, sight)))
    }

    fn ending(_: &Sight) -> Vec<AnyPage> {
        vec![Box::new(Score)]
    }

    fn advise(bot: &mut Player, position: &Position, rng: &mut Rng) -> Option<Advice> {
        Advice::of(bot, position, rng)
    }

    fn advice(advice: Option<Advice>, sight: &Sight) -> AnyPage {
        match advice {
            Some(advice) => Box::new(Advising::new(advice, sight)),
            None => Box::new(Confirming::notice("No hint", "Expert sees no move.".into())),
        }
    }
}
