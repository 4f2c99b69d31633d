//! Playing the rest of a turn in the imagination.
//!
//! Hard thinks afresh before each move. So does this, with the same random numbers each time, which makes the plan
//! agree with a hint that is asked for halfway through it.

use crate::Rng;
use crate::games::island::bot::{Bot, Knowledge, Level, TableTalk};
use crate::games::island::rules::{Action, Decision, DevCard, Game, Luck, Move, Phase, Seat, View};

/// No turn is this long, unless trades go round in a circle.
const MOST_STEPS: usize = 24;
/// How many deals of the hidden cards are tried, to find a rival who could accept an offer.
const GUESSES_FOR_A_PARTNER: usize = 8;

/// A decision, with the game before and after it. Only what its seat can see is to be trusted.
pub struct Foreseen {
    pub seat: Seat,
    pub decision: Decision,
    pub before: Game,
    /// The same as `before` if the outcome cannot be told.
    pub after: Game,
}

/// Why a plan stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Horizon {
    /// There is no more for this seat to decide for now.
    Done,
    Unsure,
}

pub fn foresee(knowledge: &Knowledge, view: &View, rng: &Rng) -> (Vec<Foreseen>, Horizon) {
    let seat = knowledge.seat();
    let mut knowledge = knowledge.clone();
    let mut talk = TableTalk::at(view, true);
    let mut plan: Vec<Foreseen> = Vec::new();
    while plan.len() < MOST_STEPS {
        let before = *knowledge.public();
        let decision = Bot::new(&knowledge, Level::Hard, &mut rng.clone()).decide(&talk);
        // What is learnt on the way may leave something better to do than to stop.
        if decision == Decision::Play(Move::End) && plan.iter().any(Foreseen::brings_news) {
            return (plan, Horizon::Unsure);
        }
        if let Decision::Offer(offer) = decision {
            talk.offered.push(offer);
        }
        let outcome = imagine(&knowledge, decision, &mut rng.clone());
        if let Some((action, game)) = outcome {
            knowledge.watch(action, &game.seen_by(Some(seat)));
        }
        let after = *knowledge.public();
        plan.push(Foreseen {
            seat,
            decision,
            before,
            after,
        });
        match (outcome, decision) {
            (None, Decision::Play(Move::Roll | Move::End) | Decision::Reply(_)) => {
                return (plan, Horizon::Done);
            }
            (None, _) => return (plan, Horizon::Unsure),
            _ if has_done_its_part(seat, &before, &after) => return (plan, Horizon::Done),
            _ => {}
        }
    }
    (plan, Horizon::Unsure)
}

impl Foreseen {
    fn brings_news(&self) -> bool {
        matches!(
            self.decision,
            Decision::Play(Move::Buy | Move::Monopoly(_)) | Decision::Offer(_)
        )
    }
}

fn has_done_its_part(seat: Seat, before: &Game, after: &Game) -> bool {
    let has_placed_both = matches!(before.phase, Phase::OpeningRoad(_));
    let has_discarded = before.phase == Phase::Discard && after[seat].owes == 0;
    has_placed_both || has_discarded || after.actor() != Some(seat)
}

/// The action and a game that it could lead to, unless the seat's own resources would then be in doubt.
fn imagine(knowledge: &Knowledge, decision: Decision, rng: &mut Rng) -> Option<(Action, Game)> {
    let seat = knowledge.seat();
    let mut game = knowledge.guess(rng);
    let (play, luck) = match decision {
        Decision::Reply(_) | Decision::Close(_) => return None,
        Decision::Play(Move::Roll | Move::End) => return None,
        Decision::Play(Move::Robber {
            victim: Some(_), ..
        }) => return None,
        // A card cannot be played on the turn that it is bought, so only a point would change the plan.
        Decision::Play(Move::Buy) => {
            let card = game.deck.kinds().find(|&card| card != DevCard::Point)?;
            (Move::Buy, Luck::Drawn(card))
        }
        Decision::Play(play) => (play, Luck::None),
        Decision::Offer(offer) => {
            let possible_trade = |game: Game| {
                let mut trades = game.rivals(seat).map(|with| Move::Trade { with, offer });
                let trade = trades.find(|&trade| game.check_move(trade).is_ok())?;
                Some((game, trade))
            };
            let trade;
            (game, trade) = (0..GUESSES_FOR_A_PARTNER)
                .map(|_| knowledge.guess(rng))
                .find_map(possible_trade)?;
            (trade, Luck::None)
        }
    };
    game.play(play, luck);
    Some((Action { seat, play, luck }, game))
}
