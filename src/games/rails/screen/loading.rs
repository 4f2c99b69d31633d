//! Opening a box, which takes a while the first time.

use std::sync::Arc;

use crate::Context;
use crate::console::Thinking;
use crate::games::rails::boxes::{self, Pictures, Progress};
use crate::games::rails::table::Session;
use crate::gfx::{Frame, Style, palette, rect, widgets};

pub struct Loading {
    pub thinking: Thinking<Result<Pictures, String>>,
    progress: Arc<Progress>,
    /// What to lay out on a new table. Without it, the box is for the current table.
    pub new_table: Option<NewTable>,
}

pub enum NewTable {
    Empty,
    With(Session),
}

impl Loading {
    pub fn start(box_id: &str, new_table: Option<NewTable>, cx: &mut Context) -> Self {
        let (progress, data_dir, id) = (
            Arc::new(Progress::default()),
            cx.data_dir().to_owned(),
            box_id.to_owned(),
        );
        let shared = Arc::clone(&progress);
        let open = move |cancel: &_| {
            boxes::open(&data_dir, &id, &shared, cancel).map_err(|error| error.brief())
        };
        Self {
            thinking: Thinking::start(cx, open),
            progress,
            new_table,
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        widgets::page(frame, "Opening the box", "");
        let (width, percent) = (frame.width() - 40, self.progress.percent() as i32);
        frame.fill_rounded(rect(20, 96, width, 20), palette::SLATE);
        frame.fill_rounded(
            rect(20, 96, 8 + (width - 8) * percent / 100, 20),
            palette::GOLD,
        );
        if self.thinking.is_slow() {
            frame.paragraph(
                "This is slow only the first time.",
                rect(20, 128, width, 40),
                Style::body(palette::MIST).centered(),
            );
        }
        widgets::hint_bar(frame, "", "Cancel");
    }
}
