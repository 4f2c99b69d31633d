//! Mines' own lines in the pause menu.

use super::field::{fits, full_view};
use super::pages::Wish;
use super::table::Table;
use crate::console::records::RECORDS;
use crate::gfx::Size;

const SMALLEST_SCREEN: Size = Size::new(240, 240);

#[derive(Clone, Copy)]
pub enum PauseItem {
    Overview,
    Hint,
    ShowOdds,
    HideOdds,
    Statistics,
}

impl PauseItem {
    pub const ALL: [Self; 5] = [
        Self::Overview,
        Self::Hint,
        Self::ShowOdds,
        Self::HideOdds,
        Self::Statistics,
    ];

    /// The console names the chosen item by its label.
    pub fn labelled(label: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|item| item.label() == label)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Hint => "Hint",
            Self::ShowOdds => "Show odds",
            Self::HideOdds => "Hide odds",
            Self::Statistics => RECORDS,
        }
    }

    pub fn is_on_offer(self, table: &Table) -> bool {
        let board = &table.round.board;
        match self {
            Self::Overview => !fits(board.shape(), full_view(SMALLEST_SCREEN)),
            Self::Hint => !board.is_over(),
            Self::ShowOdds => !board.is_over() && table.overlay.is_none(),
            Self::HideOdds => !board.is_over() && table.overlay.is_some(),
            Self::Statistics => true,
        }
    }

    pub fn wish(self) -> Wish {
        match self {
            Self::Overview => Wish::ShowOverview,
            Self::Hint => Wish::AskForHint,
            Self::ShowOdds => Wish::ShowOdds,
            Self::HideOdds => Wish::HideOdds,
            Self::Statistics => Wish::ShowStatistics,
        }
    }
}
