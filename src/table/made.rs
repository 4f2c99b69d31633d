//! A maker's rules and pages, as the engine takes them.

use super::{Page, Reply, Rules};
use crate::console::HelpPage;
use crate::gfx::Frame;
use crate::tabletop::plain::{Answer, Plain};
use crate::{Context, Input, Rng};

/// One screen's pages.
pub struct Pages<R: Rules> {
    first: R::Page,
    opened: Vec<Box<dyn Page<R>>>,
}

impl<R: Rules> Default for Pages<R> {
    fn default() -> Self {
        Self {
            first: R::Page::default(),
            opened: Vec::new(),
        }
    }
}

impl<R: Rules> Plain for R {
    type Move = R::Move;
    type Cursor = Pages<R>;

    const NAME: &str = <R as Rules>::NAME;
    const TITLE: &str = <R as Rules>::TITLE;
    const TAGLINE: &str = <R as Rules>::TAGLINE;
    const ICON: &[u8] = <R as Rules>::ICON;
    const HELP: &[HelpPage] = <R as Rules>::HELP;
    const WORK: u32 = 100_000;

    fn opening(seats: usize, cx: &mut Context) -> Self {
        R::new(seats, cx.rng())
    }

    fn screen_name(&self) -> &'static str {
        <R as Rules>::NAME
    }

    fn seat_names(&self) -> Vec<String> {
        R::SEATS.iter().map(|&name| name.to_owned()).collect()
    }

    fn has_secrets(&self) -> bool {
        R::HAS_SECRETS
    }

    fn turn(&self) -> Option<usize> {
        Rules::turn(self)
    }

    fn moves(&self) -> Vec<R::Move> {
        Rules::moves(self)
    }

    fn apply(&mut self, play: &R::Move, luck: &mut Rng) {
        Rules::apply(self, play, luck);
    }

    fn winner(&self) -> Option<usize> {
        Rules::winner(self)
    }

    fn disguise(&mut self, seat: Option<usize>, luck: &mut Rng) {
        Rules::disguise(self, seat, luck);
    }

    fn press(&self, pages: &mut Pages<R>, input: Input) -> Answer<R::Move> {
        let reply = match pages.opened.last_mut() {
            Some(page) => page.press(input, self),
            None => pages.first.press(input, self),
        };
        match reply {
            Reply::Stay => return Answer::Stay,
            Reply::Play(play) => {
                pages.opened.clear();
                return Answer::Play(play);
            }
            Reply::Open(page) => pages.opened.push(page),
            Reply::Close => drop(pages.opened.pop()),
        }
        Answer::NewPage
    }

    fn draw(&self, pages: &Pages<R>, frame: &mut Frame, you: Option<usize>) {
        match pages.opened.last() {
            Some(page) => page.draw(frame, self, you),
            None => pages.first.draw(frame, self, you),
        }
    }

    fn suggest(&self, pages: &mut Pages<R>, play: &R::Move) {
        pages.opened.clear();
        pages.first.suggest(play, self);
    }
}
