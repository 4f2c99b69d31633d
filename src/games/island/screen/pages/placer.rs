//! Choosing a place on the island, with a cursor that jumps between the legal ones.

use serde::{Deserialize, Serialize};

use super::{Bookmark, Errand, IslandScreens, Placing, Reply, Sight, board, show_players};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Game, Phase};
use crate::games::island::screen::chart::{Chart, Lens, Spot};
use crate::games::island::screen::panels;
use crate::gfx::Frame;
use crate::gfx::widgets::{self, content_area};
use crate::tabletop::Wish;

/// When a player wants the close view.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CloseViews {
    /// For an opening settlement or the robber, which can go almost anywhere.
    surveying: bool,
    building: bool,
}

impl Default for CloseViews {
    fn default() -> Self {
        Self {
            surveying: false,
            building: true,
        }
    }
}

impl CloseViews {
    fn choice(&mut self, game: &Game) -> &mut bool {
        match game.phase {
            Phase::OpeningSettlement | Phase::Robber => &mut self.surveying,
            _ => &mut self.building,
        }
    }

    pub fn is_close(mut self, game: &Game) -> bool {
        *self.choice(game)
    }

    pub fn toggled(mut self, game: &Game) -> Self {
        *self.choice(game) = !self.is_close(game);
        self
    }
}

pub struct Placer {
    placing: Placing,
    lens: Lens,
}

impl Placer {
    pub fn new(placing: Placing, sight: &Sight) -> Self {
        let spot = Spot::of(placing.play()).unwrap_or(Spot::Land(sight.view.game().robber));
        Self {
            placing,
            lens: Lens::centered_on(spot, sight.screen),
        }
    }

    fn draw_cursor(&self, frame: &mut Frame, chart: Chart, game: &Game) {
        for spot in self.placing.alternatives(game) {
            chart.draw_dot(frame, spot);
        }
        chart.draw_preview(frame, self.placing.play(), game);
    }
}

/// What B does.
enum WayBack {
    ToBoard,
    Undo,
    AnotherBoard,
    /// There is none, so it shows the players.
    Players,
}

impl WayBack {
    fn of(sight: &Sight) -> Self {
        if sight.view.game().phase == Phase::Main {
            Self::ToBoard
        } else if sight.can_undo {
            Self::Undo
        } else if sight.story.events.is_empty() && !sight.seating.is_guest() {
            Self::AnotherBoard
        } else {
            Self::Players
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::ToBoard => "Back",
            Self::Undo => "Undo",
            Self::AnotherBoard => "New board",
            Self::Players => "Players",
        }
    }

    fn take(self, sight: &Sight) -> Reply {
        match self {
            Self::ToBoard => Reply::Close,
            Self::Undo => Reply::Wish(Wish::Undo),
            Self::AnotherBoard => Reply::Wish(Wish::Errand(Errand::AnotherBoard)),
            Self::Players => show_players(sight),
        }
    }
}

impl Page<IslandScreens> for Placer {
    fn name(&self, _: &Sight) -> &'static str {
        "island-place"
    }

    /// A piece that is bought was asked for, and can be undone. Any other page comes unasked.
    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        Stake::move_if(input == Input::A && sight.view.game().phase != Phase::Main)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.placing.step(direction, sight);
                if let Some(spot) = Spot::of(self.placing.play()) {
                    self.lens.follow(spot);
                }
                Reply::Stay
            }
            Input::A => self.placing.confirm(sight.view.game()),
            Input::B => WayBack::of(sight).take(sight),
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Place(self.placing))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        if sight.preferences.is_close(game) {
            self.lens.draw(frame, game, |frame, chart| {
                self.draw_cursor(frame, chart, game)
            });
        } else {
            let chart = Chart::for_width(frame.width());
            board::draw_quietly(frame, sight);
            frame.clipped_to(content_area(frame), |frame| {
                self.draw_cursor(frame, chart, game)
            });
        }
        let seven = sight
            .story
            .news
            .dice
            .filter(|_| game.phase == Phase::Robber);
        panels::headline_with_dice(frame, self.placing.headline(game), seven);
        widgets::hint_bar(frame, self.placing.verb(game), WayBack::of(sight).label());
    }
}
