//! Expert's hint, with the figures that decided it.

use super::{RailsScreens, Reply, Sight, comparison, heading, stake_of_a};
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::bot::expert::{self, Comparison};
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
        if position.proposal.is_some() {
            let decision = bot.decide(position, rng)?;
            return Some(Self {
                decision,
                over: None,
            });
        }
        let verdict = expert::weigh(&position.game, rng)?;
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
        let (order, reason) = match (&sight.view.proposal, advice.decision.action()) {
            (None, Some(action)) => (
                Phrase::of(game, action).as_order() + ".",
                reason(game, action, &advice),
            ),
            (_, answer) => answer_in_words(&sight.view, answer.is_some()),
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

    fn draw_comparison(&self, frame: &mut Frame, over: &Comparison, game: &Game) {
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
        let other = format!("Next best: {}.", Phrase::of(game, &over.other).as_order());
        frame.paragraph(&other, small_lines(OTHER_TOP), Style::small(palette::WHITE));
        comparison::draw(frame, TABLE_TOP, &over.margin, ["This", "Next"]);
        let closeness = if over.margin.is_clear() {
            ""
        } else {
            " They are too close to tell apart."
        };
        let method = format!("Played out {} times.{closeness}", over.margin.runs);
        frame.paragraph(
            &method,
            small_lines(METHOD_TOP),
            Style::small(palette::STEEL),
        );
    }
}

fn answer_in_words(position: &Position, agrees: bool) -> (String, String) {
    let purchase = position.proposal.as_ref();
    let Some(least) = purchase.and_then(|purchase| bot::asking_price(&position.game, purchase))
    else {
        return (
            "Keep the private.".into(),
            "It pays until the privates close, and can be swapped later.".into(),
        );
    };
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
        (Some(over), _) if over.margin.is_clear() => {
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
            (None, Some(over)) => self.draw_comparison(frame, over, &sight.view.game),
            (None, None) => widgets::dialog(frame, TITLE, &text),
        }
        widgets::hint_bar(frame, "Do it", "Close");
    }
}
