//! Just before a stock round it moves one corporation's trains to another, and then sells the shell to a rival.

use crate::Rng;
use crate::games::rails::bot::{Bot, Style};
use crate::games::rails::rules::{
    Action, Actor, Game, Holder, MOST_IN_POOL, Move, Operating, PRESIDENTS_PERCENT, Step, TrainDeal,
};
use crate::games::rails::title::CorpId;
use crate::tabletop::Level;

/// A smaller bill is not worth giving up a corporation for.
const LEAST_BILL: i32 = 200;

pub fn decide(game: &Game, rng: &mut Rng) -> Option<Action> {
    let style = Style::of(Level::Hard);
    let bot = Bot::new(game, style, rng)?;
    let (actor, step) = game.waiting_for()?;
    let trick = match step {
        Step::Shares => bot.sale_of_shell(),
        Step::Trains => bot.stripping(game.operating()?).map(Move::from),
        _ => None,
    };
    trick
        .map(|play| actor.does(play))
        .filter(|action| game.allows(action))
        .or_else(|| super::super::decide(game, style, rng))
}

impl Bot<'_> {
    fn sale_of_shell(&self) -> Option<Move> {
        let game = self.game;
        let is_shell = |&corp: &CorpId| game[corp].floated && game[corp].trains.is_empty();
        let mut shells = self.own_corps().filter(is_shell);
        let shell = shells.find(|&corp| self.is_worth_dumping(corp))?;
        Some(game.sale(self.seat, shell, game.legal_sales(shell).last()?))
    }

    /// The victim must have run for the last time in this set, and the buyer must have room for all its trains.
    fn stripping(&self, turn: &Operating) -> Option<TrainDeal> {
        let game = self.game;
        let room = game
            .era()
            .limit
            .saturating_sub(game[turn.corp].trains.len());
        let is_ripe = |&corp: &CorpId| {
            let has_run = turn.number == turn.rounds && !turn.queue.contains(&corp);
            corp != turn.corp && has_run && (1..=room).contains(&game[corp].trains.len())
        };
        let mut ripe = self.own_corps().filter(is_ripe);
        let victim =
            ripe.find(|&corp| self.is_worth_dumping(corp) && self.trades_before_heir(corp))?;
        let deal = TrainDeal::for_cash(self.oldest_train(victim)?, 1);
        game.allows(&Actor::Corp(turn.corp).does(deal.into()))
            .then_some(deal)
    }

    fn is_worth_dumping(&self, corp: CorpId) -> bool {
        let game = self.game;
        let sellable = MOST_IN_POOL - game[corp].percent(Holder::Pool);
        let heirs_stake = game.rival_stake(corp, self.seat);
        let hands_over =
            heirs_stake >= PRESIDENTS_PERCENT && heirs_stake > self.held(corp) - sellable;
        let bill = game.cheapest_train_price() - game[corp].cash;
        hands_over && bill >= LEAST_BILL && !game.bank_broken
    }

    /// Otherwise the heir could sell out first.
    fn trades_before_heir(&self, corp: CorpId) -> bool {
        let game = self.game;
        let seats = game.seats().cycle().skip(game.priority.index());
        let later = seats
            .take(game.seat_count())
            .skip_while(|&seat| seat != self.seat);
        later
            .skip(1)
            .any(|seat| game[corp].held(seat) >= PRESIDENTS_PERCENT)
    }
}
