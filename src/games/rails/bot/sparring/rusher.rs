//! It floats corporations for their capital, and spends it on trains so that other people's rust.

use crate::Rng;
use crate::games::rails::bot::{Bot, Style, WORRY_ROUNDS};
use crate::games::rails::rules::{Action, Actor, Game, Move, Step, TrainDeal};
use crate::games::rails::title::CorpId;
use crate::tabletop::Level;

/// It withholds for the next train if this many runs would complete the price.
const SAVING_RUNS: i32 = 2;

pub fn decide(game: &Game, rng: &mut Rng) -> Option<Action> {
    let style = Style::of(Level::Hard);
    let bot = Bot::new(game, style, rng)?;
    let (actor, step) = game.waiting_for()?;
    let rush = match (actor, step) {
        (Actor::Corp(corp), Step::Dividend) => bot.saves_to_rush(corp).then_some(Move::Withhold),
        (Actor::Corp(corp), Step::Trains) => bot.rushed_train(corp).map(Move::from),
        _ => None,
    };
    rush.map(|play| actor.does(play))
        .filter(|action| game.allows(action))
        .or_else(|| super::super::decide(game, style, rng))
}

impl Bot<'_> {
    /// The newest that the corporation can pay for.
    fn rushed_train(&self, corp: CorpId) -> Option<TrainDeal> {
        let deals = self.new_train_deals(corp);
        let affordable = deals.filter(|deal| deal.price <= self.game[corp].cash);
        let rushed = affordable.filter(|deal| self.gains_by_rushing(corp, *deal));
        rushed.max_by_key(|deal| (deal.train.kind, -deal.price))
    }

    fn saves_to_rush(&self, corp: CorpId) -> bool {
        let company = &self.game[corp];
        let is_within_reach = |deal: &TrainDeal| {
            (1..=SAVING_RUNS * company.revenue).contains(&(deal.price - company.cash))
        };
        let starts_phase = |deal: &TrainDeal| {
            deal.train.kind > self.game.phase && self.game.rusted_by(deal.train.kind).is_some()
        };
        let mut deals = self
            .new_train_deals(corp)
            .filter(is_within_reach)
            .filter(starts_phase);
        deals.any(|deal| self.gains_by_rushing(corp, deal)) && self.rushed_train(corp).is_none()
    }

    /// It holds back only where the rust would ruin it, or come too late to hurt anyone.
    fn gains_by_rushing(&self, buyer: CorpId, deal: TrainDeal) -> bool {
        let rusted = self.game.rusted_by(deal.train.kind);
        let is_left_trainless =
            |&corp: &CorpId| corp != buyer && self.kinds(corp).all(|kind| Some(kind) == rusted);
        let price = self.game.title[deal.train.kind].price;
        let stranded = self.own_corps().filter(is_left_trainless);
        let bills: i32 = stranded
            .map(|corp| (price - self.game[corp].cash).max(0))
            .sum();
        let is_newest = deal.train.kind >= self.next_kind();
        is_newest && bills <= self.means() && self.rounds_left() >= WORRY_ROUNDS
    }
}
