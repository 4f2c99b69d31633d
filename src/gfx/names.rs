//! People's names, in few enough letters to fit, and still told apart.

use super::Label;
use super::font::transliterated;

/// No more of a name than this is looked at.
const MOST_LETTERS: usize = 60;

/// The ways to shorten a name that another shares, the kindest first.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Beginning,
    /// `Christopher Adams` becomes `ChrisA`.
    WithInitial,
    /// The same becomes `Chris5`, for the fifth seat.
    Numbered,
}

impl Cut {
    fn harsher(self) -> Self {
        match self {
            Self::Beginning => Self::WithInitial,
            Self::WithInitial | Self::Numbered => Self::Numbered,
        }
    }
}

/// Each name in at most `letters` letters that can be drawn, and unlike all the others.
pub fn distinct<'a>(names: impl Iterator<Item = &'a str>, letters: usize) -> Vec<Label> {
    let names: Vec<Label> = names.map(spelt).collect();
    let mut cuts = vec![Cut::Beginning; names.len()];
    loop {
        let short: Vec<Label> = (0..names.len())
            .map(|seat| cut(&names[seat], cuts[seat], seat, letters))
            .collect();
        let mut is_settled = true;
        for (name, how) in short.iter().zip(&mut cuts) {
            if *how != Cut::Numbered && is_unclear(name, &short) {
                *how = how.harsher();
                is_settled = false;
            }
        }
        if is_settled {
            return short;
        }
    }
}

fn is_unclear(name: &str, all: &[Label]) -> bool {
    let alike = all.iter().filter(|other| other.eq_ignore_ascii_case(name));
    alike.count() > 1 || is_blank(name)
}

fn is_blank(name: &str) -> bool {
    !name.chars().any(char::is_alphanumeric)
}

fn spelt(name: &str) -> Label {
    let letters: String = transliterated(name).take(MOST_LETTERS).collect();
    Label::of(letters.trim())
}

fn cut(name: &str, how: Cut, seat: usize, letters: usize) -> Label {
    let room = letters.saturating_sub(1);
    match (how, name.rsplit_once(' ')) {
        (Cut::Numbered, _) => {
            let stem = beginning(if is_blank(name) { "Seat" } else { name }, room);
            Label::of(format_args!("{stem}{}", seat + 1))
        }
        (Cut::WithInitial, Some((first, last))) => {
            let stem = beginning(first, room);
            Label::of(format_args!("{stem}{last:.1}"))
        }
        _ => beginning(name, letters),
    }
}

fn beginning(text: &str, letters: usize) -> Label {
    let kept: String = text.chars().take(letters).collect();
    Label::of(kept.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(names: &[&str], letters: usize) -> Vec<String> {
        distinct(names.iter().copied(), letters)
            .iter()
            .map(Label::to_string)
            .collect()
    }

    #[test]
    fn names_are_transliterated_and_then_told_apart() {
        let names = [
            "山田太郎",
            "佐藤花子",
            "Šimon",
            "Zoë",
            "Christopher A",
            "Christopher B",
        ];
        assert_eq!(
            shown(&names, 8),
            [
                "ShanTian", "ZuoTengH", "Simon", "Zoë", "ChristoA", "ChristoB"
            ]
        );
        assert_eq!(shown(&names, 3), ["Sha", "Zuo", "Sim", "Zoë", "ChA", "ChB"]);
    }

    #[test]
    fn names_that_stay_alike_or_blank_are_numbered() {
        assert_eq!(
            shown(&["Ann", "ann", "Ann1", " ", "\u{e000}"], 4),
            ["Ann1", "ann2", "Ann3", "Sea4", "Sea5"]
        );
    }
}
