//! Paying a corporation's revenue out, or keeping it.

use crate::games::rails::rules::{Game, Holder, Owner};
use crate::games::rails::title::CorpId;
use crate::grid::Direction;

/// Shares in the pool pay the corporation, and those in the IPO pay nobody.
pub fn pay_out(game: &mut Game, corp: CorpId) {
    for seat in game.seats() {
        let dividend = dividend_of(game, corp, Holder::Player(seat));
        game.pay(Owner::Bank, Owner::Player(seat), dividend);
    }
    let from_pool = dividend_of(game, corp, Holder::Pool);
    game.pay(Owner::Bank, Owner::Corp(corp), from_pool);
    game.move_marker(corp, Direction::Right, 1);
}

fn dividend_of(game: &Game, corp: CorpId, holder: Holder) -> i32 {
    game[corp].revenue * game[corp].percent(holder) / 100
}

pub fn withhold(game: &mut Game, corp: CorpId) {
    game.pay(Owner::Bank, Owner::Corp(corp), game[corp].revenue);
    lower_price(game, corp);
}

pub fn lower_price(game: &mut Game, corp: CorpId) {
    game.move_marker(corp, Direction::Left, 1);
}
