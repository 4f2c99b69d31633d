//! Text to page through: *How to play*, and notices.

use crate::console::pages::{Host, Page, Press, Reply};
use crate::console::{About, HelpPage, Input};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Font, Frame, Label, Rectangle, Size, Style, palette, rect, wrap};
use crate::grid::Direction;

const MARGIN: i32 = 6;
const PICTURE_HEIGHT: i32 = 66;

const BUTTONS: HelpPage = HelpPage::new(
    "Any time",
    "Tap Menu to pause, start a new game or leave.\n\nHold Menu for a hint.\n\nYour game is saved as you play.",
);

const GUESTS_BUTTONS: HelpPage = HelpPage::new(
    "Any time",
    "Tap Menu for more to do.\n\nHold Menu for a hint.\n\nIf you drop out, your seat is kept.",
);

pub struct Reader {
    name: &'static str,
    sheets: Vec<Sheet>,
    shown: usize,
}

/// One screenful.
struct Sheet {
    title: &'static str,
    text: String,
    picture: Option<fn(&mut Frame, Rectangle)>,
}

impl Reader {
    pub fn help(pages: &[HelpPage], screen: Size) -> Self {
        Self::of_pages(pages.iter().chain([&BUTTONS]), screen)
    }

    pub fn help_for_guest(pages: &[HelpPage], screen: Size) -> Self {
        Self::of_pages(pages.iter().chain([&GUESTS_BUTTONS]), screen)
    }

    fn of_pages<'a>(pages: impl Iterator<Item = &'a HelpPage>, screen: Size) -> Self {
        let sheets = pages
            .flat_map(|page| sheets(page.title, page.text, page.picture, screen))
            .collect();
        Self {
            name: "help",
            sheets,
            shown: 0,
        }
    }

    pub fn notice(title: &'static str, text: &str, screen: Size) -> Self {
        Self {
            name: "notice",
            sheets: sheets(title, text, None, screen),
            shown: 0,
        }
    }

    pub fn about(about: &About, screen: Size) -> Self {
        Self {
            name: "about",
            ..Self::notice("About", &about.to_string(), screen)
        }
    }

    fn is_on_last(&self) -> bool {
        self.shown + 1 >= self.sheets.len()
    }
}

fn text_area(screen: Size, has_picture: bool) -> Rectangle {
    let top = BAR
        + MARGIN
        + if has_picture {
            PICTURE_HEIGHT + MARGIN
        } else {
            0
        };
    rect(
        MARGIN,
        top,
        screen.width as i32 - 2 * MARGIN,
        screen.height as i32 - BAR - top,
    )
}

/// Cuts a page into screenfuls: always at least one.
fn sheets(
    title: &'static str,
    mut text: &str,
    mut picture: Option<fn(&mut Frame, Rectangle)>,
    screen: Size,
) -> Vec<Sheet> {
    let mut sheets = Vec::new();
    while sheets.is_empty() || !text.is_empty() {
        let room = text_area(screen, picture.is_some()).size;
        let columns = room.width as i32 / Font::Body.width();
        let rows = room.height as i32 / Font::Body.height();
        let first_left_over = wrap(text, columns).nth(rows as usize);
        let end = first_left_over.map_or(text.len(), |line| {
            line.as_ptr().addr() - text.as_ptr().addr()
        });
        let (shown, rest) = text.split_at(end);
        sheets.push(Sheet {
            title,
            text: shown.trim_end().to_owned(),
            picture: picture.take(),
        });
        text = rest.trim_start();
    }
    sheets
}

impl<H: Host> Page<H> for Reader {
    fn name(&self, _: &H::View<'_>) -> &'static str {
        self.name
    }

    fn press(&mut self, press: Press, _: &H::View<'_>) -> Reply<H> {
        match press.input {
            Input::A if self.is_on_last() => return Reply::Close,
            Input::B => return Reply::Close,
            Input::Move(Direction::Left | Direction::Up) => {
                self.shown = self.shown.saturating_sub(1)
            }
            Input::Move(_) if self.is_on_last() => {}
            Input::A | Input::Move(_) => self.shown += 1,
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &H::View<'_>) {
        let sheet = &self.sheets[self.shown];
        let count = self.sheets.len();
        let progress = if count > 1 {
            Label::of(format_args!("{}/{count}", self.shown + 1))
        } else {
            Label::default()
        };
        widgets::page(frame, sheet.title, progress);
        if let Some(picture) = sheet.picture {
            let area = rect(0, BAR + MARGIN, frame.width(), PICTURE_HEIGHT);
            frame.clipped_to(area, |frame| picture(frame, area));
        }
        frame.paragraph(
            &sheet.text,
            text_area(frame.area().size, sheet.picture.is_some()),
            Style::body(palette::WHITE),
        );
        widgets::hint_bar(
            frame,
            if self.is_on_last() { "OK" } else { "Next" },
            "Close",
        );
    }
}
