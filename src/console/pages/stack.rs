//! Pages on top of each other. Only the top one gets presses and ticks.

use super::{AnyPage, Guard, Host, MenuPress, Page, Press, Reply};
use crate::console::Input;
use crate::console::input::gamepads::{Control, Gamepad};
use crate::gfx::Frame;

pub struct Stack<H: Host> {
    pages: Vec<AnyPage<H>>,
}

impl<H: Host> Default for Stack<H> {
    fn default() -> Self {
        Self { pages: Vec::new() }
    }
}

impl<H: Host> Stack<H> {
    /// With a page that is there from the start.
    pub fn with(page: impl Page<H> + 'static) -> Self {
        Self {
            pages: vec![Box::new(page)],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.pages.len()
    }

    pub fn open(&mut self, page: impl Page<H> + 'static, guard: &Guard) {
        self.obey(Reply::open(page), guard);
    }

    pub fn open_boxed(&mut self, page: AnyPage<H>, guard: &Guard) {
        self.obey(Reply::Open(page), guard);
    }

    /// Closes every page, and opens these with the last on top.
    pub fn reset(&mut self, pages: impl IntoIterator<Item = AnyPage<H>>, guard: &Guard) {
        self.pages.clear();
        self.pages.extend(pages);
        guard.page_arrived();
    }

    /// Closes all but the lowest `depth` pages.
    pub fn close_down_to(&mut self, depth: usize, guard: &Guard) {
        if self.pages.len() > depth {
            self.pages.truncate(depth);
            guard.page_arrived();
        }
    }

    /// Closes the top page and holds no press off: for a wait that the player takes as part of the page below.
    pub fn close_quietly(&mut self) {
        self.pages.pop();
    }

    /// Puts these in the place of the bottom page. Whatever the player has open above it stays.
    pub fn replace_bottom(&mut self, pages: Vec<AnyPage<H>>, guard: &Guard) {
        if self.pages.len() <= 1 {
            self.reset(pages, guard);
        } else {
            self.pages.splice(..1, pages);
        }
    }

    /// Gives a press to the top page, unless it was meant for the one before.
    pub fn press(&mut self, input: Input, view: &H::View<'_>, guard: &Guard) -> Option<H::Wish> {
        let page = self.pages.last_mut()?;
        if !guard.admits(input, page.stake(input, view)) {
            return None;
        }
        let reply = page.press(
            Press {
                input,
                repeats: guard.repeats(),
            },
            view,
        );
        self.obey(reply, guard)
    }

    pub fn menu_button(
        &mut self,
        press: MenuPress,
        view: &H::View<'_>,
        guard: &Guard,
    ) -> Option<H::Wish> {
        let reply = self.pages.last_mut()?.menu_button(press, view);
        self.obey(reply, guard)
    }

    /// `None` if the top page has no use for a gamepad's own controls.
    pub fn control(
        &mut self,
        pad: &Gamepad,
        control: Control,
        view: &H::View<'_>,
    ) -> Option<Reply<H>> {
        self.pages.last_mut()?.control(pad, control, view)
    }

    pub fn next_tick(&self, view: &H::View<'_>) -> Option<u32> {
        self.pages.last()?.next_tick(view)
    }

    pub fn tick(&mut self, elapsed: u32, view: &H::View<'_>, guard: &Guard) -> Option<H::Wish> {
        let reply = self.pages.last_mut()?.tick(elapsed, view);
        self.obey(reply, guard)
    }

    pub fn job_done(&mut self, view: &H::View<'_>, guard: &Guard) -> Option<H::Wish> {
        let reply = self.pages.last_mut()?.job_done(view);
        self.obey(reply, guard)
    }

    pub fn draw(&self, frame: &mut Frame, view: &H::View<'_>) {
        let lowest_seen = self.pages.iter().rposition(|page| !page.is_see_through());
        for page in &self.pages[lowest_seen.unwrap_or(0)..] {
            page.draw(frame, view);
        }
    }

    pub fn name(&self, view: &H::View<'_>) -> Option<&'static str> {
        self.pages.last().map(|page| page.name(view))
    }

    /// The draft of the highest page that has one.
    pub fn draft(&self) -> Option<H::Draft> {
        self.pages.iter().rev().find_map(|page| page.draft())
    }

    /// How many pages there are up to that one.
    pub fn depth_of_draft(&self) -> usize {
        self.pages
            .iter()
            .rposition(|page| page.draft().is_some())
            .map_or(0, |index| index + 1)
    }

    /// Does the stack's part of a reply, and returns the host's.
    pub fn obey(&mut self, reply: Reply<H>, guard: &Guard) -> Option<H::Wish> {
        let mut wish = None;
        match reply {
            Reply::Stay => return None,
            Reply::Refuse => {
                guard.note_refusal();
                return None;
            }
            Reply::Wish(wish) => return Some(wish),
            Reply::Open(page) => self.pages.push(page),
            Reply::Replace(page) => {
                self.pages.pop();
                self.pages.push(page);
            }
            Reply::Close => drop(self.pages.pop()),
            Reply::CloseWith(last_wish) => {
                self.pages.pop();
                wish = Some(last_wish);
            }
        }
        guard.page_arrived();
        wish
    }
}
