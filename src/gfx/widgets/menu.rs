//! A list to choose from.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::gfx::{Color, Frame, Label, Point, Rectangle, Style, palette, parts, rect};
use crate::grid::Direction;

use super::bars::arrow;
use super::camera::scroll_bar;

const ROW_HEIGHT: i32 = 24;
const ROW_PADDING: i32 = 6;
/// The least space between a label and its value.
const VALUE_GAP: i32 = 4;
/// What each arrow beside a value takes, and how far its middle is from the value.
const ARROW_ROOM: i32 = 10;
const ARROW_OFFSET: i32 = 7;

const MENU_MARGIN: i32 = 4;
const SCROLL_BAR_WIDTH: i32 = 3;
/// What the rows give up for the scroll bar, most of which is in the margin.
const SCROLL_BAR_ROOM: i32 = 4;

/// One line of a [`Menu`].
#[derive(Clone, Debug)]
pub struct Row {
    label: Label,
    value: Label,
    adjustable: bool,
    enabled: bool,
}

impl Row {
    /// A row with a label alone.
    pub fn new(label: impl Display) -> Self {
        Self {
            label: Label::of(label),
            value: Label::default(),
            adjustable: false,
            enabled: true,
        }
    }

    /// Adds a value on the right.
    pub fn value(self, value: impl Display) -> Self {
        Self {
            value: Label::of(value),
            ..self
        }
    }

    /// Adds a value with arrows, to show that left and right change it.
    pub fn adjustable(self, value: impl Display) -> Self {
        Self {
            adjustable: true,
            ..self.value(value)
        }
    }

    /// Greys the row out unless `enabled`.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Draws the row by itself, for [`Menu::draw_with`].
    pub fn draw(&self, frame: &mut Frame, area: Rectangle, selected: bool) {
        if selected {
            frame.fill_rounded(area, self.highlight());
        }
        let (label_ink, value_ink) = self.inks(selected);
        let label_style = Style::body(label_ink);
        let (x, y, width, height) = parts(area);
        let arrow_room = if self.adjustable { ARROW_ROOM } else { 0 };
        let left = x + ROW_PADDING;
        let value_right = x + width - ROW_PADDING - arrow_room;

        // When the two do not fit side by side, the value gives way first.
        let label_right = left + label_style.width_of(&self.label);
        let value_room = value_right - label_right - VALUE_GAP - arrow_room;
        let value_style = Style::body(value_ink).fitted(&self.value, value_room);
        let value_width = value_style.width_of(&self.value);
        let value_left = value_right - value_width;

        let label_area = rect(left, y, value_left - arrow_room - left, height);
        let value_area = rect(value_left, y, value_width, height);
        frame.text_in(&self.label, label_area, label_style);
        frame.text_in(&self.value, value_area, value_style);
        if self.adjustable {
            draw_arrows_beside(frame, value_area, value_ink);
        }
    }

    fn highlight(&self) -> Color {
        if self.enabled {
            palette::GOLD
        } else {
            palette::MIST
        }
    }

    /// For the label, and for the value.
    fn inks(&self, selected: bool) -> (Color, Color) {
        match (selected, self.enabled) {
            (true, _) => (palette::NIGHT, palette::NIGHT),
            (false, true) => (palette::WHITE, palette::MIST),
            (false, false) => (palette::STEEL, palette::STEEL),
        }
    }
}

fn draw_arrows_beside(frame: &mut Frame, value: Rectangle, color: Color) {
    let (x, y, width, height) = parts(value);
    let before = Point::new(x - ARROW_OFFSET, y + height / 2);
    let after = Point::new(x + width + ARROW_OFFSET, y + height / 2);
    arrow(frame, before, Direction::Left, color);
    arrow(frame, after, Direction::Right, color);
}

/// Which row of a list is selected. The rows themselves stay with their owner.
///
/// ```
/// use tiledeck::gfx::widgets::{Menu, Row, page};
/// use tiledeck::gfx::{Frame, Size};
/// use tiledeck::grid::Direction;
///
/// let drinks = ["Tea", "Coffee", "Milk"];
/// let mut menu = Menu::default();
/// menu.step(Direction::Up, drinks.len());
/// assert_eq!(drinks[menu.selected()], "Milk");
///
/// let mut frame = Frame::new(Size::new(240, 240));
/// let area = page(&mut frame, "Drinks", "");
/// menu.draw(&mut frame, area, drinks.iter().map(Row::new));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    /// A menu with one row selected, counting from 0.
    pub const fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// The selected row, counting from 0.
    pub const fn selected(self) -> usize {
        self.selected
    }

    /// Moves up or down among `rows` rows, wrapping at the ends. Left and right do nothing.
    pub fn step(&mut self, direction: Direction, rows: usize) {
        let rows = rows.max(1);
        match direction {
            Direction::Up => self.selected = (self.selected + rows - 1) % rows,
            Direction::Down => self.selected = (self.selected + 1) % rows,
            Direction::Left | Direction::Right => {}
        }
    }

    /// Draws the rows in `area`, scrolling if they do not all fit.
    pub fn draw(self, frame: &mut Frame, area: Rectangle, rows: impl Iterator<Item = Row> + Clone) {
        self.draw_with(
            frame,
            area,
            ROW_HEIGHT,
            rows,
            |frame, row, area, selected| row.draw(frame, area, selected),
        );
    }

    /// Lays out rows of any kind. `draw` gets each visible one, its area, and whether it is selected.
    pub fn draw_with<T>(
        self,
        frame: &mut Frame,
        area: Rectangle,
        row_height: i32,
        rows: impl Iterator<Item = T> + Clone,
        mut draw: impl FnMut(&mut Frame, T, Rectangle, bool),
    ) {
        let (x, y, mut width, height) = parts(area.offset(-MENU_MARGIN));
        let count = rows.clone().count();
        let visible = (height / row_height.max(1)).max(1) as usize;
        let first = self.first_in_view(count, visible);
        if count > visible {
            let track = rect(x + width - 1, y, SCROLL_BAR_WIDTH, height);
            scroll_bar(frame, track, first as i32, visible as i32, count as i32);
            width -= SCROLL_BAR_ROOM;
        }
        let in_view = rows.enumerate().skip(first).take(visible);
        for (line, (index, row)) in (0..).zip(in_view) {
            let area = rect(x, y + line * row_height, width, row_height);
            draw(frame, row, area, index == self.selected);
        }
    }

    /// The row after the selected one stays in view if there is room, to show that there is more.
    fn first_in_view(self, count: usize, visible: usize) -> usize {
        let rows_from_selected = visible.min(2);
        let end = (self.selected + rows_from_selected).min(count);
        end.saturating_sub(visible)
    }
}
