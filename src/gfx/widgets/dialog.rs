//! Boxes that lie on top of a screen.

use crate::gfx::{Color, Font, Frame, Rectangle, Style, palette, parts, rect, wrap};

use super::bars::content_area;

/// A dark box with a coloured border.
pub fn panel(frame: &mut Frame, area: Rectangle, border: Color) {
    frame.fill_rounded(area, border);
    frame.fill_rounded(area.offset(-2), palette::NAVY);
}

/// A box in the middle of the screen, with a title and a message. Say what A and B do in the hint bar.
pub fn dialog(frame: &mut Frame, title: &str, message: &str) {
    let (_, top, screen_width, room) = parts(content_area(frame));
    let width = screen_width - 24;
    let (font, text_height) = largest_font(message, width - 16, room - 44);
    let height = text_height + 42;
    let top = top + (room - height) / 2;
    panel(frame, rect(12, top, width, height), palette::GOLD);
    frame.text_in(
        title,
        rect(20, top + 8, width - 16, 20),
        Style::body(palette::GOLD).centered(),
    );
    frame.paragraph(
        message,
        rect(20, top + 32, width - 16, text_height),
        Style::new(font, palette::WHITE).centered(),
    );
}

/// A message across the screen, just above the hint bar. Returns the content area that it leaves free.
pub fn caption(frame: &mut Frame, message: &str, border: Color) -> Rectangle {
    let (_, top, width, room) = parts(content_area(frame));
    let (font, text_height) = largest_font(message, width - 10, 4 * Font::Body.height());
    let free = room - text_height - 8;
    panel(frame, rect(0, top + free, width, text_height + 8), border);
    frame.paragraph(
        message,
        rect(5, top + free + 4, width - 10, text_height),
        Style::new(font, palette::WHITE).centered(),
    );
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
