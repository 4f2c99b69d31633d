//! Where a round stands, for the launcher.

use super::round::Round;
use crate::games::mines::rules::Status;

pub fn of(round: &Round) -> Option<String> {
    match round.board.status() {
        Status::Fresh => None,
        Status::Playing => Some(format!("Cells to open: {}", round.board.safe_left())),
        Status::Won => Some(format!("Won in {}", round.time)),
        Status::Lost => Some("Hit a mine".to_owned()),
    }
}
