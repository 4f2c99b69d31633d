//! Expert's hint, with the figures that decided it.

use super::{RailsScreens, Reply, Sight, comparison, heading, stake_of_a};
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::bot::expert::{self, Comparison, Margin};
use crate::games::rails::bot::{self, Player, Standing};
use crate::games::rails::rules::{Action, Decision, Game, Move, Position, Step};
use crate::games::rails::screen::game::scene::{Scene, Subject, with_piece_added};
use crate::games::rails::screen::game::words::Phrase;
use crate::gfx::{Frame, Point, Style, palette, rect, widgets};
use crate::tabletop::{Bot, Wish};
use crate::{Input, Rng};

const TITLE: &str = "Expert suggests";
const MARGIN: i32 = 6;
const TITLE_TOP: i32 = 23;
const ORDER_TOP: i32 = 37;
const ORDER_HEIGHT: i32 = 40;
const OTHER_TOP: i32 = 79;
const TABLE_TOP: i32 = 112;
const METHOD_TOP: i32 = 190;
const TWO_SMALL_LINES: i32 = 27;

pub struct Advice {
    decision: Decision,
    over: Option<Comparison>,
}

impl Advice {
    pub fn of(bot: &mut Player, position: &Position, rng: &mut Rng) -> Option<Self> {
        let game = &position.game;
        let verdict = match (&position.proposal, position.offered_swap()) {
            (None, _) => expert::weigh(game, rng)?,
            (Some(waiting), Some(swap)) => {
                let seat = game.seat_of(swap.by)?;
                expert::weigh_for(seat, game, waiting.clone(), vec![swap], rng)?
            }
            (Some(_), None) => {
                return Some(Self {
                    decision: bot.decide(position, rng)?,
                    over: None,
                });
            }
        };
        Some(Self {
            decision: Decision::Act(verdict.action),
            over: verdict.over,
        })
    }
}

pub struct Advising {
    advice: Advice,
    order: String,
    reason: String,
    /// A tile or a station is shown in its place.
    scene: Option<Scene>,
}

impl Advising {
    pub fn new(advice: Advice, sight: &Sight) -> Self {
        let game = &sight.view.game;
        let is_sale = sight.view.proposal.is_some() && sight.view.offered_swap().is_none();
        let (order, reason) = match advice.decision.action() {
            Some(action) if !is_sale => (
                order_in_words(&sight.view, action),
                reason(game, action, &advice),
            ),
            answer => answer_in_words(&sight.view, answer.is_some()),
        };
        let scene = advice.decision.action().and_then(|action| {
            let subject = Subject::Hex(action.play.hex()?);
            Some(Scene::new(
                &with_piece_added(game, action),
                &subject,
                &sight.story.pictures,
            ))
        });
        Self {
            advice,
            order,
            reason,
            scene,
        }
    }

    /// What the figures do not say by themselves.
    fn remark(&self, margin: &Margin, game: &Game) -> String {
        if !margin.is_clear() {
            let floating = self
                .advice
                .decision
                .action()
                .and_then(|action| step_to_floating(game, action));
            floating.unwrap_or_else(|| "They are too close to tell apart.".into())
        } else if margin.extra_lead() < 0 {
            // The search takes a lead as a part of the winner's worth, and makes little of a large one.
            "Its lead is the safer.".into()
        } else {
            String::new()
        }
    }

    fn draw_comparison(&self, frame: &mut Frame, over: &Comparison, position: &Position) {
        let width = frame.width() - 2 * MARGIN;
        let small_lines = |top| rect(MARGIN, top, width, TWO_SMALL_LINES);
        frame.text(
            TITLE,
            Point::new(MARGIN, TITLE_TOP),
            Style::small(palette::STEEL),
        );
        widgets::fitted_paragraph(
            frame,
            &self.order,
            rect(MARGIN, ORDER_TOP, width, ORDER_HEIGHT),
            palette::GOLD,
        );
        let other = format!("Next best: {}", order_in_words(position, &over.other));
        frame.paragraph(&other, small_lines(OTHER_TOP), Style::small(palette::WHITE));
        comparison::draw(frame, TABLE_TOP, &over.margin, ["This", "Next"]);
        let remark = self.remark(&over.margin, &position.game);
        let method = format!("Played out {} times. {remark}", over.margin.runs);
        frame.paragraph(
            &method,
            small_lines(METHOD_TOP),
            Style::small(palette::STEEL),
        );
    }
}

/// To let a move that waits for a swap go ahead is to keep the private.
fn order_in_words(position: &Position, action: &Action) -> String {
    if position.proposal.as_ref() == Some(action) {
        "Keep the private.".into()
    } else {
        Phrase::of(&position.game, action).as_order() + "."
    }
}

fn step_to_floating(game: &Game, action: &Action) -> Option<String> {
    let Move::Buy { corp, .. } = action.play else {
        return None;
    };
    let name = &game.title[corp].id;
    match (game[corp].floated, game.after(action)?[corp].floated) {
        (false, true) => Some(format!("This floats {name}.")),
        (false, false) => Some(format!("{name} needs it to float.")),
        (true, _) => None,
    }
}

fn answer_in_words(position: &Position, agrees: bool) -> (String, String) {
    let purchase = position.proposal.as_ref();
    let least = purchase.and_then(|purchase| bot::asking_price(&position.game, purchase));
    let least = least.unwrap_or_default();
    let order = if agrees {
        "Sell at that price."
    } else {
        "Do not sell."
    };
    (order.into(), format!("It would take ¥{least} or more."))
}

fn reason(game: &Game, action: &Action, advice: &Advice) -> String {
    let step = game.waiting_for().map(|(_, step)| step);
    match (&advice.over, &action.play) {
        (_, Move::Lay { .. }) => {
            gain_from_track(game, action).unwrap_or_else(|| "It points at more stops.".into())
        }
        (Some(over), _) if over.margin.is_clear() && over.margin.extra_lead() > 0 => {
            format!(
                "Played out, it ends ¥{} further ahead than the next best.",
                over.margin.extra_lead()
            )
        }
        (Some(_), _) => "Played out, no other move is clearly better.".into(),
        (_, Move::Run(_)) => "No other routes earn more.".into(),
        (_, Move::Discard(_)) => "It is the oldest.".into(),
        (_, Move::Pass) if step == Some(Step::Track) => {
            "No tile gains more than it costs you.".into()
        }
        (_, Move::Pass) if game.stock_round().is_some_and(|stock| stock.bought) => {
            "A sale can wait for your next turn.".into()
        }
        _ => "It has no other move to weigh.".into(),
    }
}

/// The first of the figures behind the choice of a tile that it improves.
fn gain_from_track(game: &Game, lay: &Action) -> Option<String> {
    let before = Standing::on(&game.board, game)?;
    let after = Standing::on(&with_piece_added(game, lay).board, game)?;
    if after.revenue > before.revenue {
        Some(format!(
            "Revenue goes from ¥{} to ¥{}.",
            before.revenue, after.revenue
        ))
    } else if after.later_revenue > before.later_revenue {
        Some(format!(
            "A longer train will earn ¥{}, not ¥{}.",
            after.later_revenue, before.later_revenue
        ))
    } else if after.rivals_revenue < before.rivals_revenue {
        Some(format!(
            "Rivals earn ¥{} less.",
            before.rivals_revenue - after.rivals_revenue
        ))
    } else if after.stops_in_reach > before.stops_in_reach {
        Some(format!(
            "It will reach {} stops, not {}.",
            after.stops_in_reach, before.stops_in_reach
        ))
    } else {
        None
    }
}

impl Page<RailsScreens> for Advising {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-question"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => Reply::Wish(Wish::Play(self.advice.decision.clone())),
            Input::B => Reply::Close,
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        heading::draw(frame, sight);
        let text = format!("{} {}", self.order, self.reason);
        match (&self.scene, &self.advice.over) {
            (Some(scene), _) => {
                let area = widgets::caption(frame, &text, palette::GOLD);
                scene.draw_with_cursor(frame, area, &sight.story.pictures);
            }
            (None, Some(over)) => self.draw_comparison(frame, over, &sight.view),
            (None, None) => widgets::dialog(frame, TITLE, &text),
        }
        widgets::hint_bar(frame, "Do it", "Close");
    }
}
