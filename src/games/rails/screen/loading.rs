//! Opening a box, which takes a while the first time.

use std::sync::Arc;

use super::{Order, Rails, title_to_play};
use crate::console::Thinking;
use crate::console::pages::{Page, Press, Reply};
use crate::games::rails::boxes::{BoxError, Pictures, Progress, Shelf};
use crate::games::rails::formats::session;
use crate::games::rails::table::{Edition, GameBox, Session};
use crate::gfx::{Frame, Style, palette, rect, widgets};
use crate::{Context, Input};

const MARGIN: i32 = 20;
const BAR_TOP: i32 = 96;
const BAR_HEIGHT: i32 = 20;
/// An empty bar still shows its rounded end.
const LEAST_FILL: i32 = 8;
const NOTE_TOP: i32 = 128;
const NOTE_HEIGHT: i32 = 40;

pub struct Loading {
    thinking: Thinking<Result<Pictures, BoxError>>,
    progress: Arc<Progress>,
    new_table: Option<NewTable>,
}

pub struct Opened {
    pub pictures: Result<Pictures, BoxError>,
    /// What to lay out on a new table. Without it, the box is for the current table.
    pub new_table: Option<NewTable>,
}

pub enum NewTable {
    Empty,
    With(Session),
}

impl NewTable {
    pub fn session(self, game_box: &GameBox) -> Session {
        match self {
            Self::Empty => session::blank(&format!("{} table", game_box.name), game_box),
            Self::With(session) => session,
        }
    }
}

impl Loading {
    /// `edition` is that of the table for which the box is wanted, if it is known.
    pub fn start(
        box_id: &str,
        edition: Option<Edition>,
        new_table: Option<NewTable>,
        cx: &mut Context,
    ) -> Self {
        let progress = Arc::new(Progress::default());
        let reported = Arc::clone(&progress);
        let data_dir = cx.data_dir().to_owned();
        let box_id = box_id.to_owned();
        let thinking = Thinking::start(cx, move |cancel| {
            let shelf = Shelf {
                data_dir: &data_dir,
                title: title_to_play(),
            };
            match &edition {
                Some(edition) => shelf.reopen(&box_id, edition, &reported, cancel),
                None => shelf.open(&box_id, &reported, cancel),
            }
        });
        Self {
            thinking,
            progress,
            new_table,
        }
    }
}

impl Page<Rails> for Loading {
    fn name(&self, (): &()) -> &'static str {
        "rails-loading"
    }

    fn press(&mut self, press: Press, (): &()) -> Reply<Rails> {
        if press.input == Input::B {
            Reply::CloseWith(Order::ShowList(0))
        } else {
            Reply::Stay
        }
    }

    fn next_tick(&self, (): &()) -> Option<u32> {
        Some(self.thinking.next_tick())
    }

    fn tick(&mut self, elapsed: u32, (): &()) -> Reply<Rails> {
        self.thinking.tick(elapsed);
        Reply::Stay
    }

    fn job_done(&mut self, (): &()) -> Reply<Rails> {
        let Some(pictures) = self.thinking.take() else {
            return Reply::Stay;
        };
        let opened = Opened {
            pictures,
            new_table: self.new_table.take(),
        };
        Reply::CloseWith(Order::Show(Box::new(opened)))
    }

    fn draw(&self, frame: &mut Frame, (): &()) {
        let width = frame.width() - 2 * MARGIN;
        let filled = LEAST_FILL + (width - LEAST_FILL) * self.progress.percent() as i32 / 100;
        widgets::page(frame, "Opening the box", "");
        frame.fill_rounded(rect(MARGIN, BAR_TOP, width, BAR_HEIGHT), palette::SLATE);
        frame.fill_rounded(rect(MARGIN, BAR_TOP, filled, BAR_HEIGHT), palette::GOLD);
        if self.thinking.is_slow() {
            let area = rect(MARGIN, NOTE_TOP, width, NOTE_HEIGHT);
            frame.paragraph(
                "This is slow only the first time.",
                area,
                Style::body(palette::MIST).centered(),
            );
        }
        widgets::hint_bar(frame, "", "Cancel");
    }
}
