//! A box with a message, and either a choice of yes and no or only OK.

use super::{Host, Page, Press, Reply, Stake};
use crate::console::Input;
use crate::gfx::{Frame, widgets};

pub struct Question<H: Host> {
    name: &'static str,
    title: String,
    message: String,
    /// The title of the empty page that it lies on. Without one, it lies on the page below.
    backdrop: Option<&'static str>,
    a_label: &'static str,
    b_label: &'static str,
    /// What A asks for. A notice has nothing.
    yes: Option<H::Wish>,
    /// What B asks for, if it does more than close the box.
    no: Option<H::Wish>,
}

impl<H: Host> Question<H> {
    /// Only to be read: A and B both close it.
    pub fn notice(
        name: &'static str,
        title: impl Into<String>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            name,
            title: title.into(),
            message: message.into(),
            backdrop: None,
            a_label: "OK",
            b_label: "",
            yes: None,
            no: None,
        }
    }

    /// Makes it a question, to which a double tap cannot say yes.
    pub fn asking(self, yes: &'static str, wish: H::Wish, no: &'static str) -> Self {
        Self {
            a_label: yes,
            b_label: no,
            yes: Some(wish),
            ..self
        }
    }

    /// The question before a new game takes the place of one in progress.
    pub fn before_losing_game(name: &'static str, start: H::Wish) -> Self {
        Self::notice(
            name,
            "Start a new game?",
            "The game in progress will be lost.",
        )
        .asking("Start", start, "Back")
    }

    /// Has B ask for something too.
    pub fn otherwise(self, wish: H::Wish) -> Self {
        Self {
            no: Some(wish),
            ..self
        }
    }

    pub fn on_empty_page(self, title: &'static str) -> Self {
        Self {
            backdrop: Some(title),
            ..self
        }
    }
}

impl<H: Host> Page<H> for Question<H> {
    fn name(&self, _: &H::View<'_>) -> &'static str {
        self.name
    }

    fn stake(&self, input: Input, _: &H::View<'_>) -> Stake {
        Stake::move_if(input == Input::A && self.yes.is_some())
    }

    fn press(&mut self, press: Press, _: &H::View<'_>) -> Reply<H> {
        match press.input {
            Input::A => self.yes.take().map_or(Reply::Close, Reply::CloseWith),
            Input::B => self.no.take().map_or(Reply::Close, Reply::CloseWith),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn is_see_through(&self) -> bool {
        self.backdrop.is_none()
    }

    fn draw(&self, frame: &mut Frame, _: &H::View<'_>) {
        if let Some(title) = self.backdrop {
            widgets::page(frame, title, "");
        }
        widgets::dialog(frame, &self.title, &self.message);
        widgets::hint_bar(frame, self.a_label, self.b_label);
    }
}
