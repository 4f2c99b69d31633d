//! A president who has to raise money for a train, or cannot.

use super::Operating;
use crate::games::rails::rules::illegal::{Verdict, require};
use crate::games::rails::rules::{Ending, Game, Holder, Owner, Round, SHARE_PERCENT, Seat};
use crate::games::rails::title::CorpId;

pub struct Emergency<'a> {
    game: &'a Game,
    turn: &'a Operating,
    president: Seat,
}

impl<'a> Emergency<'a> {
    pub fn of(game: &'a Game, turn: &'a Operating) -> Self {
        Self {
            game,
            turn,
            president: turn.president(game),
        }
    }

    pub fn check_sale(&self, corp: CorpId, percent: i32) -> Verdict {
        let Self {
            game,
            turn,
            president,
        } = *self;
        let missing = turn.shortfall(game);
        require(
            missing > 0,
            "a president may sell only to raise money for a forced purchase",
        )?;
        require(
            !turn.sold.has(corp),
            "a turn has one sale of each corporation",
        )?;
        game.check_size_of_sale(president, corp, percent)?;

        let kept = game[corp].held(president) - percent;
        let hands_over =
            game[corp].is_run_by(president) && kept < game.rival_stake(corp, president);
        require(!hands_over, "a sale for a train may not change a president")?;

        let with_one_share_fewer = game.market_value(corp, percent - SHARE_PERCENT);
        require(
            with_one_share_fewer < missing,
            "a sale for a train may not be larger than is needed",
        )
    }

    pub fn check_bankruptcy(&self) -> Verdict {
        let sales = self.largest_sales().into_iter();
        let raised: i32 = sales
            .map(|(corp, percent)| self.game.market_value(corp, percent))
            .sum();
        require(
            raised < self.turn.shortfall(self.game),
            "bankruptcy needs a forced purchase for which the money cannot be raised",
        )
    }

    /// The percent of each corporation of which any can be sold, in market order.
    fn largest_sales(&self) -> Vec<(CorpId, i32)> {
        let largest_sale = |corp: CorpId| {
            let sizes = self.game[corp].sale_sizes(self.president);
            let legal = sizes.filter(|&percent| self.check_sale(corp, percent).is_ok());
            Some((corp, legal.last()?))
        };
        let corps = self.game.market_order().into_iter();
        corps.filter_map(largest_sale).collect()
    }
}

/// The fall in price can change the order of the corporations still to come.
pub fn sell(
    game: &mut Game,
    turn: &mut Operating,
    corp: CorpId,
    certificates: &[u8],
    percent: i32,
) {
    game.sell(turn.president(game), corp, certificates, percent);
    turn.sold.add(corp);
    let mut queue = game.market_order();
    queue.retain(|corp| turn.queue.contains(corp));
    turn.queue = queue;
}

pub fn go_bankrupt(game: &mut Game, turn: &Operating) -> Round {
    let president = turn.president(game);
    for (corp, percent) in Emergency::of(game, turn).largest_sales() {
        let held = game[corp].ordinary(Holder::Player(president));
        let certificates: Vec<_> = held.take((percent / SHARE_PERCENT) as usize).collect();
        game.sell(president, corp, &certificates, percent);
    }
    game.pay(Owner::Player(president), Owner::Bank, game.cash(president));
    Round::Over(Ending::Bankrupt)
}
