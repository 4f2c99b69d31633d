//! Conditional filters, such as `[pi4]`: which Pis the lines below them are for.

/// A part of a model's name, and the filters that such a Pi passes. The first that fits counts.
const MODELS: [(&str, &[&str]); 17] = [
    ("Zero 2", &["pi0", "pi0w", "pi02"]),
    ("Zero W", &["pi0", "pi0w"]),
    ("Zero", &["pi0"]),
    ("Pi 500", &["pi5", "pi500"]),
    ("Pi 400", &["pi4", "pi400"]),
    ("Pi 5", &["pi5"]),
    ("Pi 4", &["pi4"]),
    ("Pi 3 Model A Plus", &["pi3", "pi3+"]),
    ("Pi 3 Model B Plus", &["pi3", "pi3+"]),
    ("Pi 3", &["pi3"]),
    ("Pi 2", &["pi2"]),
    ("Pi Model", &["pi1"]),
    ("Module 5", &["pi5", "cm5"]),
    ("Module 4S", &["pi4", "cm4s"]),
    ("Module 4", &["pi4", "cm4"]),
    ("Module 3 Plus", &["pi3", "pi3+", "cm3", "cm3+"]),
    ("Module 3", &["pi3", "cm3"]),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filters {
    model: Option<&'static str>,
    /// It depends on a monitor, a serial number, a pin or something else that only the firmware knows.
    has_other: bool,
    is_for_none: bool,
}

impl Filters {
    /// Filters of one kind replace each other, those of different kinds add up, and `[all]` clears them.
    pub fn add(&mut self, header: &str) {
        let name = header.trim_matches(['[', ']']).trim().to_ascii_lowercase();
        let mut model_filters = MODELS
            .iter()
            .flat_map(|(_, filters)| filters.iter().copied());
        match name.as_str() {
            "all" => *self = Self::default(),
            "none" => self.is_for_none = true,
            _ => {
                // A filter that is new to us may be a model's, and so may have replaced the last model.
                self.model = model_filters.find(|&filter| filter == name);
                self.has_other |= self.model.is_none();
            }
        }
    }

    /// For the lines of a file that only some Pis include.
    pub fn within(self, outer: Self) -> Self {
        Self {
            model: outer.model.or(self.model),
            has_other: self.has_other || outer.has_other,
            ..self
        }
    }

    pub fn is_for_all(self) -> bool {
        self == Self::default()
    }

    pub fn is_for_none(self) -> bool {
        self.is_for_none
    }

    pub fn may_pass(self, model: &str) -> bool {
        let passed = MODELS.iter().find(|(part, _)| model.contains(part));
        self.model
            .zip(passed)
            .is_none_or(|(wanted, (_, passed))| passed.contains(&wanted))
    }
}
