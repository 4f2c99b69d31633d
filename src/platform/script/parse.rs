//! The script language. `docs/scripts.md` defines it.

use std::path::PathBuf;
use std::time::Duration;

use crate::console::Button;
use crate::files::quote;

const LONGEST_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Debug, PartialEq)]
pub struct Script {
    /// Each with the number of its line.
    pub(super) steps: Vec<(usize, Step)>,
}

#[derive(Debug, PartialEq)]
pub enum Step {
    Press(Button),
    Hold(Button, Duration),
    Wait(Duration),
    Shot(PathBuf),
    State,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{file}, line {line}: {problem}")]
pub struct ScriptError {
    file: String,
    line: usize,
    problem: String,
}

impl Script {
    pub fn parse(file: &str, text: &str) -> Result<Self, ScriptError> {
        let mut steps = Vec::new();
        for (line, content) in (1..).zip(text.lines()) {
            for step in content.split('#').take(1).flat_map(|code| code.split(';')) {
                let parsed = parse_step(step.trim()).map_err(|problem| ScriptError {
                    file: file.to_owned(),
                    line,
                    problem,
                })?;
                steps.extend(parsed.into_iter().map(|step| (line, step)));
            }
        }
        Ok(Self { steps })
    }
}

fn parse_step(step: &str) -> Result<Vec<Step>, String> {
    let (verb, rest) = step.split_once(char::is_whitespace).unwrap_or((step, ""));
    let words: Vec<&str> = rest.split_whitespace().collect();
    let usage = |form: &str| Err(format!("{} should be `{form}`", quote(step)));
    match (verb.to_lowercase().as_str(), words.as_slice()) {
        ("", _) => Ok(Vec::new()),
        ("press", []) => usage("press BUTTON…"),
        ("press", names) => names.iter().map(|name| button(name).map(Step::Press)).collect(),
        ("hold", [name, ms]) => Ok(vec![Step::Hold(button(name)?, milliseconds(ms)?)]),
        ("hold", _) => usage("hold BUTTON MS"),
        ("wait", [ms]) => Ok(vec![Step::Wait(milliseconds(ms)?)]),
        ("wait", _) => usage("wait MS"),
        ("shot", []) => usage("shot FILE"),
        ("shot", _) => Ok(vec![Step::Shot(rest.trim().trim_matches(['"', '\'']).into())]),
        ("state", []) => Ok(vec![Step::State]),
        ("state", _) => usage("state"),
        _ => Err(format!("unknown step {}. The steps are press, hold, wait, shot and state", quote(verb))),
    }
}

fn button(name: &str) -> Result<Button, String> {
    Button::named(name).ok_or_else(|| {
        format!("unknown button {}. The buttons are up, down, left, right, a, b and menu", quote(name))
    })
}

fn milliseconds(word: &str) -> Result<Duration, String> {
    let ms = word.to_lowercase().trim_end_matches("ms").parse().ok().filter(|&ms| ms <= LONGEST_MS);
    ms.map(Duration::from_millis).ok_or_else(|| {
        format!("{} is not a whole number of milliseconds from 0 to {LONGEST_MS}", quote(word))
    })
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
            (2, Step::Press(Button::A)),
            (2, Step::Press(Button::B)),
            (2, Step::Hold(Button::Menu, ms(400))),
            (4, Step::Wait(ms(5))),
            (4, Step::Shot("My Shot.png".into())),
            (4, Step::State),
        ];
        assert_eq!(script.steps, expected);
    }

    #[test]
    fn names_each_mistake() {
        let mistakes = [
            ("jump", "`jump`"),
            ("press a x", "`x`"),
            ("wait -1", "`-1`"),
            ("wait 86400001", "86400000"),
            ("hold a", "BUTTON MS"),
        ];
        for (step, named) in mistakes {
            let message = Script::parse("s", &format!("state\n{step}")).unwrap_err().to_string();
            assert!(message.starts_with("s, line 2: ") && message.contains(named), "{message}");
        }
    }
}
