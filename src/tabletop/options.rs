//! Rows that left and right adjust, and the page of those that say how the computer players behave.

use super::{Opponents, Screens, Sight, Speed, Wish};
use crate::Input;
use crate::console::pages::{Page, Press, Reply};
use crate::gfx::Frame;
use crate::gfx::widgets::{self, Menu, Row, cycle};
use crate::grid::Direction;

pub trait Options: Copy + Default + 'static {
    /// Names one row.
    type Item: Copy + 'static;
    const ITEMS: &'static [Self::Item];

    fn row(&self, item: Self::Item) -> Row;

    fn adjust(&mut self, item: Self::Item, direction: Direction);
}

/// For a game that has none.
impl Options for () {
    type Item = std::convert::Infallible;
    const ITEMS: &'static [Self::Item] = &[];

    fn row(&self, item: Self::Item) -> Row {
        match item {}
    }

    fn adjust(&mut self, item: Self::Item, _: Direction) {
        match item {}
    }
}

type MannersOf<S> = <<S as Screens>::Rules as Opponents>::Manners;

/// The speed, and below it the game's own manners.
#[derive(Default)]
pub struct OptionsPage {
    menu: Menu,
}

impl<S: Screens> Page<S> for OptionsPage {
    fn name(&self, _: &Sight<S>) -> &'static str {
        S::OPTIONS_SCREEN
    }

    fn press(&mut self, press: Press, sight: &Sight<S>) -> Reply<S> {
        let items = MannersOf::<S>::ITEMS;
        let direction = press.direction_or_right();
        match (press.input, self.menu.selected()) {
            (Input::B, _) => Reply::Close,
            (Input::Move(Direction::Up | Direction::Down), _) => {
                self.menu.step(direction, 1 + items.len());
                Reply::Stay
            }
            (_, 0) => Reply::Wish(Wish::Speed(cycle(sight.speed, direction, &Speed::ALL))),
            (_, row) => {
                let mut manners = sight.manners;
                manners.adjust(items[row - 1], direction);
                Reply::Wish(Wish::Manners(manners))
            }
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight<S>) {
        let area = widgets::page(frame, "Computer players", "");
        let speed = Row::new("Speed").adjustable(sight.speed.name());
        let manners = MannersOf::<S>::ITEMS
            .iter()
            .map(|&item| sight.manners.row(item));
        self.menu
            .draw(frame, area, [speed].into_iter().chain(manners));
        widgets::hint_bar(frame, "Change", "Back");
    }
}
