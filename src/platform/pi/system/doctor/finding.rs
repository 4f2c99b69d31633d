//! One line of the doctor's report.

use std::path::Path;

pub struct Finding {
    pub topic: &'static str,
    pub text: String,
    pub verdict: Verdict,
}

pub enum Verdict {
    Fine,
    Unchecked,
    /// The console runs all the same. It holds the command that cures it.
    Warning(String),
    /// It holds the command that cures it.
    Fault(String),
}

impl Finding {
    pub fn is_fault(&self) -> bool {
        matches!(self.verdict, Verdict::Fault(_))
    }

    /// A fault becomes a warning.
    pub fn softened(self) -> Self {
        let verdict = match self.verdict {
            Verdict::Fault(remedy) => Verdict::Warning(remedy),
            other => other,
        };
        Self { verdict, ..self }
    }
}

pub fn fine(topic: &'static str, text: impl Into<String>) -> Finding {
    Finding {
        topic,
        text: text.into(),
        verdict: Verdict::Fine,
    }
}

pub fn unchecked(topic: &'static str, text: impl Into<String>) -> Finding {
    Finding {
        topic,
        text: text.into(),
        verdict: Verdict::Unchecked,
    }
}

pub fn warning(topic: &'static str, text: impl Into<String>, remedy: impl Into<String>) -> Finding {
    Finding {
        topic,
        text: text.into(),
        verdict: Verdict::Warning(remedy.into()),
    }
}

pub fn fault(topic: &'static str, text: impl Into<String>, remedy: impl Into<String>) -> Finding {
    Finding {
        topic,
        text: text.into(),
        verdict: Verdict::Fault(remedy.into()),
    }
}

pub fn or_else(findings: Vec<Finding>, otherwise: Finding) -> Vec<Finding> {
    if findings.is_empty() {
        vec![otherwise]
    } else {
        findings
    }
}

/// A path as a word of a shell command.
pub fn word(path: &Path) -> String {
    let text = path.display().to_string();
    if text
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"/._-".contains(&byte))
    {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
