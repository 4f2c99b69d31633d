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

/// Each name in at most `letters` letters that can be drawn, and unlike all the others.
pub fn distinct<'a>(names: impl Iterator<Item = &'a str>, letters: usize) -> Vec<Label> {
    let names: Vec<Label> = names.map(spelt).collect();
    let mut cuts = vec![Cut::Beginning; names.len()];
    loop {
        let short: Vec<Label> = (0..names.len())
            .map(|seat| cut(&names[seat], cuts[seat], seat, letters))
            .collect();
        let is_unclear = |seat: usize| {
            let alike = short
                .iter()
                .filter(|other| other.eq_ignore_ascii_case(&short[seat]));
            alike.count() > 1 || !short[seat].chars().any(char::is_alphanumeric)
        };
        let mut is_settled = true;
        for seat in (0..names.len()).filter(|&seat| is_unclear(seat)) {
            is_settled &= cuts[seat] == Cut::Numbered;
            cuts[seat] = if cuts[seat] == Cut::Beginning {
                Cut::WithInitial
            } else {
                Cut::Numbered
            };
        }
        if is_settled {
            return short;
        }
    }
}

fn spelt(name: &str) -> Label {
    Label::of(
        transliterated(name)
            .take(MOST_LETTERS)
            .collect::<String>()
            .trim(),
    )
}

fn cut(name: &str, how: Cut, seat: usize, letters: usize) -> Label {
    let beginning = |text: &str, letters: usize| text.chars().take(letters).collect::<String>();
    let room = letters.saturating_sub(1);
    match (how, name.rsplit_once(' ')) {
        (Cut::Numbered, _) => {
            let stem = if name.chars().any(char::is_alphanumeric) {
                name
            } else {
                "Seat"
            };
            Label::of(format_args!(
                "{}{}",
                beginning(stem, room).trim_end(),
                seat + 1
            ))
        }
        (Cut::WithInitial, Some((first, last))) => Label::of(format_args!(
            "{}{}",
            beginning(first, room).trim_end(),
            beginning(last, 1)
        )),
        _ => Label::of(beginning(name, letters).trim_end()),
    }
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
