//! What went wrong in a game, in words for its maker.

use std::fmt;

use crate::files::library::MAIN;
use crate::gfx::{Font, Frame, Label, Style, palette, parts, rect, widgets, wrap};

const LONGEST_CAUSE: usize = 220;
const MARGIN: i32 = 6;
const TRACEBACK: &str = "stack traceback:";
/// What Lua calls the sandbox's own code.
pub const PRELUDE: &str = "sandbox";

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(line: Option<usize>, cause: impl fmt::Display) -> Self {
        let cause = cause.to_string();
        let letters = cause
            .trim()
            .chars()
            .map(|letter| if letter.is_control() { ' ' } else { letter });
        Self {
            line,
            cause: letters.take(LONGEST_CAUSE).collect(),
        }
    }

    /// `last_line` is the latest that is known to have run, for an error that names none.
    pub fn of(error: &mlua::Error, last_line: Option<usize>) -> Self {
        let message = message_of(error);
        let message = message.split(TRACEBACK).next().unwrap_or_default();
        if let Some((line, cause)) = split_place(message, MAIN) {
            return Self::new(Some(line), cause);
        }
        let cause = split_place(message, PRELUDE).map_or(message, |(_, cause)| cause);
        let whole = error.to_string();
        let mut frames = whole.lines().skip_while(|line| !line.contains(TRACEBACK));
        let line = frames.find_map(|frame| split_place(frame.trim(), MAIN));
        Self::new(line.map(|(line, _)| line).or(last_line), cause)
    }

    fn place(&self) -> Label {
        match self.line {
            Some(line) => Label::of(format_args!("{MAIN}:{line}")),
            None => Label::of(MAIN),
        }
    }

    /// The text of its line, or nothing.
    pub fn line_in<'a>(&self, code: &'a str) -> &'a str {
        let line = self
            .line
            .and_then(|line| code.lines().nth(line.checked_sub(1)?));
        line.unwrap_or_default().trim()
    }

    /// With the line itself and the advice below the cause, if there is room.
    pub fn draw(&self, frame: &mut Frame, code: &str, advice: &str) {
        let (_, top, width, height) = parts(widgets::page(frame, self.place(), "Error"));
        let width = width - 2 * MARGIN;
        let height_in =
            |text, font: Font| wrap(text, width / font.width()).count() as i32 * font.height();
        let is_short = height_in(&self.cause, Font::Body) < height - 2 * MARGIN;
        let style = Style::new(
            if is_short { Font::Body } else { Font::Small },
            palette::WHITE,
        );
        let mut used = 2 * MARGIN
            + frame.paragraph(
                &self.cause,
                rect(MARGIN, top + MARGIN, width, height - MARGIN),
                style,
            );

        for (text, ink) in [(self.line_in(code), palette::PINK), (advice, palette::MIST)] {
            if !text.is_empty() && used + height_in(text, Font::Small) < height {
                let area = rect(MARGIN, top + used, width, height - used);
                used += MARGIN + frame.paragraph(text, area, Style::small(ink));
            }
        }
        widgets::hint_bar(frame, "Try again", "New game");
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.place(), self.cause)
    }
}

fn message_of(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } => message_of(cause),
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.clone()
        }
        mlua::Error::MemoryError(_) => super::sandbox::out_of_memory(),
        mlua::Error::BadArgument { pos, cause, .. } => {
            format!("argument {pos} is wrong: {}", message_of(cause))
        }
        mlua::Error::FromLuaConversionError { from, to, .. } => {
            let wanted = match to.as_str() {
                "f64" | "i64" | "u32" | "usize" => "number",
                other => other,
            };
            format!("it should be a {}, and is {from}", wanted.to_lowercase())
        }
        other => other.to_string(),
    }
}

/// Takes `FILE:LINE:` off the front of a message.
fn split_place<'a>(message: &'a str, file: &str) -> Option<(usize, &'a str)> {
    let (line, rest) = message
        .strip_prefix(file)?
        .strip_prefix(':')?
        .split_once(':')?;
    Some((line.parse().ok()?, rest))
}
