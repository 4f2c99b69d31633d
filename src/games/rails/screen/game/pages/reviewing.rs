//! After a game: the decisions that cost the people the most, one to a page.

use super::{Confirming, Errand, RailsScreens, Reply, Sight, comparison, stake_of_a};
use crate::console::Thinking;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::bot::expert::{self, Slip};
use crate::games::rails::rules::{Position, Seat};
use crate::games::rails::screen::game::story::round_heading;
use crate::games::rails::screen::game::words::Phrase;
use crate::gfx::{Frame, Point, Style, palette, rect, widgets};
use crate::grid::Direction;
use crate::tabletop::{Match, Wish};
use crate::{Context, Input, Rng};

const MARGIN: i32 = 6;
const MADE_TOP: i32 = 25;
const BETTER_TOP: i32 = 72;
const PHRASE_HEIGHT: i32 = 44;
const TABLE_TOP: i32 = 124;
const FOOT_TOP: i32 = 203;

/// While Expert looks through the game.
pub struct Searching(Thinking<Vec<Slip>>);

impl Searching {
    pub fn start(game: &Match<Position>, people: Vec<Seat>, cx: &mut Context) -> Self {
        let record = game.shared_record();
        Self(Thinking::start(cx, move |cancel| {
            // The same game always gets the same review.
            let mut rng = Rng::new(0);
            let slips_of = |seat| expert::costliest(&record, seat, &mut rng, cancel);
            people.into_iter().flat_map(slips_of).collect()
        }))
    }
}

impl Page<RailsScreens> for Searching {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-waiting"
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        if press.input == Input::B {
            Reply::Close
        } else {
            Reply::Stay
        }
    }

    fn next_tick(&self, _: &Sight) -> Option<u32> {
        Some(self.0.next_tick())
    }

    fn tick(&mut self, elapsed: u32, sight: &Sight) -> Reply {
        self.0.tick(elapsed);
        // The job may have ended while another page lay over this one.
        self.job_done(sight)
    }

    fn job_done(&mut self, _: &Sight) -> Reply {
        match self.0.take() {
            None => Reply::Stay,
            Some(slips) if slips.is_empty() => {
                let text = "Expert finds no decision of yours that it would clearly have bettered.";
                Reply::replace(Confirming::notice("Well played", text.into()))
            }
            Some(slips) => Reply::replace(Reviewing { slips, index: 0 }),
        }
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame, _: &Sight) {
        self.0.draw(frame, "Reviewing");
    }
}

struct Reviewing {
    slips: Vec<Slip>,
    index: usize,
}

impl Reviewing {
    fn draw_foot(&self, frame: &mut Frame) {
        let middle = frame.width() / 2;
        let place = format_args!("{} of {}", self.index + 1, self.slips.len());
        let text = frame.text(
            place,
            Point::new(middle, FOOT_TOP),
            Style::small(palette::STEEL).centered(),
        );
        if self.slips.len() > 1 {
            let reach = Point::new(text.size.width as i32 / 2 + 2 * MARGIN, 0);
            widgets::arrow(frame, text.center() - reach, Direction::Left, palette::GOLD);
            widgets::arrow(
                frame,
                text.center() + reach,
                Direction::Right,
                palette::GOLD,
            );
        }
    }
}

impl Page<RailsScreens> for Reviewing {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-review"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                let (across, down) = direction.delta();
                self.index = (self.index as i32 + across + down).rem_euclid(self.slips.len() as i32)
                    as usize;
                Reply::Stay
            }
            Input::A if sight.seating.is_guest() => Reply::Stay,
            Input::A => Reply::Wish(Wish::Errand(Errand::PlayOn(
                self.slips[self.index].decision.moves,
            ))),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let Slip {
            decision,
            better,
            margin,
        } = &self.slips[self.index];
        let game = &decision.game;
        widgets::page(
            frame,
            round_heading(game),
            format_args!("Lead fell ¥{}", margin.extra_lead()),
        );

        let mover = sight.story.actor_name(decision.made.by, game);
        let made = format!("{mover} {}.", Phrase::of(game, &decision.made).as_done());
        let better = format!("Expert: {}.", Phrase::of(game, better).as_order());
        let width = frame.width() - 2 * MARGIN;
        let area = |top| rect(MARGIN, top, width, PHRASE_HEIGHT);
        widgets::fitted_paragraph(frame, &made, area(MADE_TOP), palette::WHITE);
        widgets::fitted_paragraph(frame, &better, area(BETTER_TOP), palette::GOLD);
        comparison::draw(
            frame,
            TABLE_TOP,
            margin,
            ["Expert", sight.story.name(decision.seat)],
        );
        self.draw_foot(frame);
        let a_label = if sight.seating.is_guest() {
            ""
        } else {
            "Play on"
        };
        widgets::hint_bar(frame, a_label, "Back");
    }
}
