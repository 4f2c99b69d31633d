//! Boxes that lie on top of a screen.

use crate::gfx::{Color, Font, Frame, Rectangle, Style, palette, parts, rect, wrap};

use super::bars::content_area;

const BORDER: i32 = 2;

/// Between a dialog and the sides of the screen, and between its edge and its text.
const DIALOG_MARGIN: i32 = 12;
const DIALOG_PADDING: i32 = 8;
const ABOVE_MESSAGE: i32 = 32;
const BELOW_MESSAGE: i32 = 10;
/// A dialog keeps this much of the content area's height free.
const DIALOG_CLEARANCE: i32 = 2;

const CAPTION_SIDE_PADDING: i32 = 5;
const CAPTION_TOP_PADDING: i32 = 4;
/// A longer caption is set in the small font.
const CAPTION_LINES: i32 = 4;

/// A dark box with a coloured border.
pub fn panel(frame: &mut Frame, area: Rectangle, border: Color) {
    frame.fill_rounded(area, border);
    frame.fill_rounded(area.offset(-BORDER), palette::NAVY);
}

/// A box in the middle of the screen, with a title and a message. Say what A and B do in the hint bar.
pub fn dialog(frame: &mut Frame, title: &str, message: &str) {
    let (_, top, screen_width, room) = parts(content_area(frame));
    let width = screen_width - 2 * DIALOG_MARGIN;
    let text_left = DIALOG_MARGIN + DIALOG_PADDING;
    let text_width = width - 2 * DIALOG_PADDING;
    let text_room = room - ABOVE_MESSAGE - BELOW_MESSAGE - DIALOG_CLEARANCE;
    let (font, text_height) = largest_font(message, text_width, text_room);
    let height = ABOVE_MESSAGE + text_height + BELOW_MESSAGE;
    let top = top + (room - height) / 2;

    panel(
        frame,
        rect(DIALOG_MARGIN, top, width, height),
        palette::GOLD,
    );
    let title_area = rect(
        text_left,
        top + DIALOG_PADDING,
        text_width,
        Font::Body.height(),
    );
    frame.text_in(title, title_area, Style::body(palette::GOLD).centered());
    let message_area = rect(text_left, top + ABOVE_MESSAGE, text_width, text_height);
    frame.paragraph(
        message,
        message_area,
        Style::new(font, palette::WHITE).centered(),
    );
}

/// A message across the screen, just above the hint bar. Returns the content area that it leaves free.
pub fn caption(frame: &mut Frame, message: &str, border: Color) -> Rectangle {
    let (_, top, width, room) = parts(content_area(frame));
    let text_width = width - 2 * CAPTION_SIDE_PADDING;
    let (font, text_height) =
        largest_font(message, text_width, CAPTION_LINES * Font::Body.height());
    let height = text_height + 2 * CAPTION_TOP_PADDING;
    let free = room - height;

    panel(frame, rect(0, top + free, width, height), border);
    let text_top = top + free + CAPTION_TOP_PADDING;
    let area = rect(CAPTION_SIDE_PADDING, text_top, text_width, text_height);
    frame.paragraph(message, area, Style::new(font, palette::WHITE).centered());
    rect(0, top, width, free)
}

/// Text in the largest font in which it fits `area`.
pub fn fitted_paragraph(frame: &mut Frame, text: &str, area: Rectangle, color: Color) {
    let (font, _) = largest_font(text, area.size.width as i32, area.size.height as i32);
    frame.paragraph(text, area, Style::new(font, color));
}

/// The body font if `text` fits a box in it and otherwise the small one, with the height that it needs.
fn largest_font(text: &str, width: i32, height: i32) -> (Font, i32) {
    let height_in = |font: Font| wrap(text, width / font.width()).count() as i32 * font.height();
    let font = if height_in(Font::Body) <= height {
        Font::Body
    } else {
        Font::Small
    };
    (font, height_in(font))
}
