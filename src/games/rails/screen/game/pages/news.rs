//! What has just happened, in a caption under the map or the market.

use super::looking::Looking;
use super::{Ledger, Log, RailsScreens, Reply, Sight, stake_of_a};
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::screen::game::scene::{Scene, Subject};
use crate::games::rails::screen::game::story::round_heading;
use crate::gfx::{Frame, Label, Rectangle, palette, widgets};
use crate::grid::Direction;
use crate::tabletop::Wish;
use crate::{Input, TICKS_PER_SECOND};

const BULLETIN_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// While others move.
pub struct Watching {
    scene: Scene,
}

impl Watching {
    pub fn new(sight: &Sight) -> Self {
        let news = &sight.story.news;
        let scene = Scene::new(&sight.view.game, &news.subject, &sight.story.pictures);
        Self {
            scene: if news.points {
                scene
            } else {
                scene.without_routes()
            },
        }
    }
}

impl Page<RailsScreens> for Watching {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-waiting"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A => Reply::Wish(Wish::Skip),
            other => look_around(other, sight),
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let news = &sight.story.news;
        if sight.is_lingering {
            draw_bars(frame, sight, &news.round);
        } else {
            draw_bars(frame, sight, &round_heading(&sight.view.game));
        }
        let area = widgets::caption(frame, &news.text, palette::STEEL);
        if news.points && news.subject.is_a_place() {
            self.scene
                .draw_with_cursor(frame, area, &sight.story.pictures);
        } else {
            self.scene.draw(frame, area, &sight.story.pictures);
        }
        widgets::hint_bar(frame, if sight.can_skip { "Skip" } else { "" }, "Log");
    }
}

/// News that was skipped, and that matters too much to decide without.
pub struct Bulletin {
    round: String,
    text: String,
    scene: Scene,
    ticks_left: u32,
}

impl Bulletin {
    pub fn new(text: String, sight: &Sight) -> Self {
        let game = &sight.view.game;
        let scene = Scene::new(game, &Subject::WholeMap, &sight.story.pictures);
        Self {
            round: round_heading(game),
            text,
            scene,
            ticks_left: BULLETIN_TICKS,
        }
    }
}

impl Page<RailsScreens> for Bulletin {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-waiting"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A => Reply::Close,
            other => look_around(other, sight),
        }
    }

    fn next_tick(&self, _: &Sight) -> Option<u32> {
        Some(self.ticks_left)
    }

    fn tick(&mut self, elapsed: u32, _: &Sight) -> Reply {
        self.ticks_left = self.ticks_left.saturating_sub(elapsed);
        if self.ticks_left == 0 {
            Reply::Close
        } else {
            Reply::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        draw_bars(frame, sight, &self.round);
        let area = widgets::caption(frame, &self.text, palette::GOLD);
        self.scene.draw(frame, area, &sight.story.pictures);
        widgets::hint_bar(frame, "OK", "Log");
    }
}

/// What B and the pad do when there is nothing to decide.
pub fn look_around(input: Input, sight: &Sight) -> Reply {
    match input {
        Input::Move(side @ (Direction::Left | Direction::Right)) => {
            Reply::open(Looking::to(side, None, sight))
        }
        Input::Move(_) => Reply::open(Ledger::new(None, sight)),
        Input::A | Input::B => Reply::open(Log::default()),
    }
}

fn draw_bars(frame: &mut Frame, sight: &Sight, round: &str) -> Rectangle {
    let game = &sight.view.game;
    let phase = if game.bank_broken {
        Label::of("Last set!")
    } else {
        Label::of(format_args!("Phase {}", game.era().id))
    };
    widgets::page(frame, round, phase)
}
