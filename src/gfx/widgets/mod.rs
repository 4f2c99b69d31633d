//! The parts that screens share, so that every game looks and works alike.

mod bars;
mod camera;
mod confetti;
mod dialog;
mod figures;
mod menu;
mod stepper;

pub(crate) use bars::waiting_note;
pub use bars::{BAR, arrow, busy_bar, content_area, hint_bar, page, title_bar};
pub use camera::Camera;
pub use confetti::{CONFETTI_TICKS, confetti};
pub use dialog::{caption, dialog, fitted_paragraph, panel};
pub(crate) use figures::figures;
pub use menu::{Menu, Row};
pub use stepper::{cycle, step_number};
