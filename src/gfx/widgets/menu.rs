//! A list to choose from.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::gfx::{Font, Frame, Label, Point, Rectangle, Style, palette, parts, rect};
use crate::grid::Direction;

use super::bars::arrow;
use super::camera::scroll_bar;

const ROW_HEIGHT: i32 = 24;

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
        let (ink, value_ink) = match (selected, self.enabled) {
            (true, _) => (palette::NIGHT, palette::NIGHT),
            (false, true) => (palette::WHITE, palette::MIST),
            (false, false) => (palette::STEEL, palette::STEEL),
        };
        if selected {
            frame.fill_rounded(
                area,
                if self.enabled {
                    palette::GOLD
                } else {
                    palette::MIST
                },
            );
        }
        let (x, y, width, height) = parts(area);
        let (left, right, arrow_room) =
            (x + 6, x + width - 6, if self.adjustable { 10 } else { 0 });

        // When the two do not fit side by side, the value gives way first.
        let label_width = self.label.chars().count() as i32 * Font::Body.width();
        let value_style = Style::body(value_ink)
            .fitted(&self.value, right - left - label_width - 2 * arrow_room - 4);
        let value_width = value_style.width_of(&self.value);
        let value_left = right - arrow_room - value_width;
        frame.text_in(
            &self.label,
            rect(left, y, value_left - arrow_room - left, height),
            Style::body(ink),
        );
        frame.text_in(
            &self.value,
            rect(value_left, y, value_width, height),
            value_style,
        );
        if self.adjustable {
            arrow(
                frame,
                Point::new(value_left - 7, y + height / 2),
                Direction::Left,
                value_ink,
            );
            arrow(
                frame,
                Point::new(right - 3, y + height / 2),
                Direction::Right,
                value_ink,
            );
        }
    }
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
        let (x, y, width, height) = parts(area.offset(-4));
        let (count, visible) = (
            rows.clone().count(),
            (height / row_height.max(1)).max(1) as usize,
        );
        // The row after the selected one stays in view, to show that there is more.
        let first = (self.selected + 2.min(visible))
            .min(count)
            .saturating_sub(visible);
        let scrolls = count > visible;
        if scrolls {
            scroll_bar(
                frame,
                rect(x + width - 1, y, 3, height),
                first as i32,
                visible as i32,
                count as i32,
            );
        }
        for (slot, (index, row)) in (0..).zip(rows.enumerate().skip(first).take(visible)) {
            let area = rect(
                x,
                y + slot * row_height,
                width - if scrolls { 4 } else { 0 },
                row_height,
            );
            draw(frame, row, area, index == self.selected);
        }
    }
}
