//! What A does on the board.

use crate::games::island::rules::{Game, Phase, Purchase};

#[derive(Clone, Copy, PartialEq)]
pub enum Obvious {
    Roll,
    Buy(Purchase),
    /// A card or the bank would pay for it.
    Fund(Purchase),
    End,
}

impl Obvious {
    /// A point is worth a trade, even when something lesser can be had without one.
    pub fn of(game: &Game) -> Self {
        if game.phase == Phase::Roll {
            return Self::Roll;
        }
        let points = [Purchase::City, Purchase::Settlement];
        let the_rest = [Purchase::Card, Purchase::Road];
        let purchase = Self::best_of(points, game).or_else(|| Self::best_of(the_rest, game));
        purchase.unwrap_or(Self::End)
    }

    fn best_of(purchases: [Purchase; 2], game: &Game) -> Option<Self> {
        let can_buy = |&purchase: &Purchase| {
            game.missing_for(purchase).is_empty() && game.has_room_for(purchase)
        };
        let can_fund = |&purchase: &Purchase| !game.fundings(purchase).is_empty();
        let outright = purchases.into_iter().find(can_buy).map(Self::Buy);
        outright.or_else(|| purchases.into_iter().find(can_fund).map(Self::Fund))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Roll => "Roll",
            Self::Buy(_) => "Build",
            Self::Fund(Purchase::City) => "Get a city",
            Self::Fund(Purchase::Settlement) => "Settlement",
            Self::Fund(Purchase::Card) => "Get a card",
            Self::Fund(Purchase::Road) => "Get a road",
            Self::End => "End turn",
        }
    }
}
