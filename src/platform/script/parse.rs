//! The script language. `docs/scripts.md` defines it.

use std::path::Path;
use std::time::Duration;

use crate::console::Button;
use crate::files::{has_extension, quote};

const LONGEST_MS: u64 = 24 * 60 * 60 * 1000;
const COMMENT: char = '#';
const SEPARATOR: char = ';';

/// A script in which every step is known to be good. Its steps are read as they are played.
#[derive(Debug)]
pub struct Script<'a>(&'a str);

#[derive(Debug, PartialEq)]
pub enum Step<'a> {
    Press(Vec<Button>),
    Hold(Button, Duration),
    Wait(Duration),
    Shot(&'a Path),
    State,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{file}, line {line}: {mistake}")]
pub struct ScriptError {
    file: String,
    line: usize,
    mistake: Mistake,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum Mistake {
    #[error("unknown step {}. The steps are press, hold, wait, shot and state", quote(.0))]
    UnknownStep(String),
    #[error("unknown button {}. The buttons are up, down, left, right, a, b and menu", quote(.0))]
    UnknownButton(String),
    #[error("{} is not a whole number of milliseconds from 0 to {LONGEST_MS}", quote(.0))]
    NotATime(String),
    #[error("{} should be `{form}`", quote(.step))]
    WrongForm { step: String, form: &'static str },
    #[error("{} has no closing quote", quote(.0))]
    OpenQuote(String),
    #[error("`#` starts a comment, so put the name {} in quotes", quote(.0))]
    CommentInName(String),
}

impl<'a> Script<'a> {
    pub fn parse(file: &str, text: &'a str) -> Result<Self, ScriptError> {
        for (line, step) in numbered_steps(text) {
            step.map_err(|mistake| ScriptError {
                file: file.to_owned(),
                line,
                mistake,
            })?;
        }
        Ok(Self(text))
    }

    /// The pictures that it writes.
    pub fn shots(&self) -> impl Iterator<Item = &'a Path> {
        self.steps().filter_map(|(_, step)| {
            if let Step::Shot(path) = step {
                Some(path)
            } else {
                None
            }
        })
    }

    /// Each with the number of its line.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Step<'a>)> {
        numbered_steps(self.0).filter_map(|(line, step)| Some((line, step.ok()?)))
    }
}

fn numbered_steps(text: &str) -> impl Iterator<Item = (usize, Result<Step<'_>, Mistake>)> {
    (1..).zip(text.lines()).flat_map(|(number, mut rest)| {
        std::iter::from_fn(move || next_step(&mut rest).transpose()).map(move |step| (number, step))
    })
}

/// Takes one step off the front of a line. `None` when only a comment is left, or nothing.
fn next_step<'a>(line: &mut &'a str) -> Result<Option<Step<'a>>, Mistake> {
    let text = std::mem::take(line)
        .trim_start_matches(|letter: char| letter.is_whitespace() || letter == SEPARATOR);
    let (step, after) = split_before(text, ends_step);
    let (verb, _) = split_before(step, char::is_whitespace);
    if verb.is_empty() {
        return Ok(None);
    }
    if verb.eq_ignore_ascii_case("shot") {
        let (name, after) = file_name(text[verb.len()..].trim_start())?;
        let (stray, after) = split_before(after, ends_step);
        if name.is_empty() || !stray.trim().is_empty() {
            return Err(Mistake::WrongForm {
                step: step.trim().to_owned(),
                form: "shot FILE",
            });
        }
        *line = after;
        return Ok(Some(Step::Shot(Path::new(name))));
    }
    *line = after;
    plain_step(verb, step.trim()).map(Some)
}

fn ends_step(letter: char) -> bool {
    letter == SEPARATOR || letter == COMMENT
}

fn split_before(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}

/// The name at the front of `text`, and what follows it. Within quotes, `#` and `;` are letters like any other.
fn file_name(text: &str) -> Result<(&str, &str), Mistake> {
    for mark in ['"', '\''] {
        if let Some(inside) = text.strip_prefix(mark) {
            return inside
                .split_once(mark)
                .ok_or_else(|| Mistake::OpenQuote(text.to_owned()));
        }
    }
    let (name, after) = split_before(text, ends_step);
    let name = name.trim_end();
    let is_picture = |name: &str| has_extension(Path::new(name), &["png"]);
    let with_comment = split_before(text, |letter| letter == SEPARATOR)
        .0
        .trim_end();
    if !is_picture(name) && is_picture(with_comment) {
        return Err(Mistake::CommentInName(with_comment.to_owned()));
    }
    Ok((name, after))
}

fn plain_step(verb: &str, step: &str) -> Result<Step<'static>, Mistake> {
    let words = step.split_whitespace().skip(1);
    // No step but `press` takes a third word.
    let first_words: Vec<&str> = words.clone().take(3).collect();
    let should_be = |form| {
        Err(Mistake::WrongForm {
            step: step.to_owned(),
            form,
        })
    };
    match (verb.to_lowercase().as_str(), first_words.as_slice()) {
        ("press", []) => should_be("press BUTTON…"),
        ("press", _) => words.map(button).collect::<Result<_, _>>().map(Step::Press),
        ("hold", [name, ms]) => Ok(Step::Hold(button(name)?, milliseconds(ms)?)),
        ("hold", _) => should_be("hold BUTTON MS"),
        ("wait", [ms]) => Ok(Step::Wait(milliseconds(ms)?)),
        ("wait", _) => should_be("wait MS"),
        ("state", []) => Ok(Step::State),
        ("state", _) => should_be("state"),
        _ => Err(Mistake::UnknownStep(verb.to_owned())),
    }
}

fn button(name: &str) -> Result<Button, Mistake> {
    Button::named(name).ok_or_else(|| Mistake::UnknownButton(name.to_owned()))
}

fn milliseconds(word: &str) -> Result<Duration, Mistake> {
    match word.to_lowercase().trim_end_matches("ms").parse() {
        Ok(ms @ ..=LONGEST_MS) => Ok(Duration::from_millis(ms)),
        _ => Err(Mistake::NotATime(word.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_step_with_its_line() {
        let script = Script::parse(
            "s",
            "# intro\nPRESS a B;hold menu 400 # why; not\n\n\twait 5ms; shot My Shot.png;state;",
        )
        .unwrap();
        let ms = Duration::from_millis;
        let expected = [
            (2, Step::Press(vec![Button::A, Button::B])),
            (2, Step::Hold(Button::Menu, ms(400))),
            (4, Step::Wait(ms(5))),
            (4, Step::Shot(Path::new("My Shot.png"))),
            (4, Step::State),
        ];
        assert_eq!(script.steps().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_quoted_name_may_hold_anything() {
        let text = r#"shot "game #1.png"; shot 'a;b.png' # why
                      shot it's.png # like old.png"#;
        let names = ["game #1.png", "a;b.png", "it's.png"].map(|name| Step::Shot(Path::new(name)));
        let script = Script::parse("s", text).unwrap();
        assert_eq!(
            script.steps().map(|(_, step)| step).collect::<Vec<_>>(),
            names
        );
    }

    #[test]
    fn names_each_mistake() {
        let mistakes = [
            ("jump", "`jump`"),
            ("press a x", "`x`"),
            ("wait -1", "`-1`"),
            ("wait 86400001", "86400000"),
            ("hold a", "BUTTON MS"),
            ("shot game #1.png", "in quotes"),
            ("shot \"game.png", "no closing quote"),
            ("shot \"game\" two.png", "shot FILE"),
        ];
        for (step, named) in mistakes {
            let message = Script::parse("s", &format!("state\n{step}"))
                .unwrap_err()
                .to_string();
            assert!(
                message.starts_with("s, line 2: ") && message.contains(named),
                "{message}"
            );
        }
    }
}
