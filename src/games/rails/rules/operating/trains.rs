//! A corporation buys trains.

use super::Operating;
use crate::games::rails::rules::illegal::{Verdict, require};
use crate::games::rails::rules::{Game, Owner, Train, TrainDeal};

/// Of another corporation's train.
const LOWEST_PRICE: i32 = 1;

#[derive(Clone, Copy)]
pub struct TrainStep<'a> {
    game: &'a Game,
    turn: &'a Operating,
}

impl<'a> TrainStep<'a> {
    pub fn of(game: &'a Game, turn: &'a Operating) -> Self {
        Self { game, turn }
    }

    fn cash(self) -> i32 {
        self.game[self.turn.corp].cash
    }

    pub fn can_buy(self) -> bool {
        self.deals().any(|deal| self.check(deal).is_ok())
    }

    /// Every purchase that is worth checking.
    pub fn deals(self) -> impl Iterator<Item = TrainDeal> {
        self.at_list_price()
            .chain(self.exchanges())
            .chain(self.second_hand())
    }

    fn at_list_price(self) -> impl Iterator<Item = TrainDeal> {
        let title = self.game.title;
        let on_sale = self.game.trains_on_sale();
        on_sale.map(|train| TrainDeal::for_cash(train, title[train.kind].price))
    }

    fn exchanges(self) -> impl Iterator<Item = TrainDeal> {
        let title = self.game.title;
        let owned = &self.game[self.turn.corp].trains;
        let with_price = |train: Train| Some((train, title[train.kind].trade_in_price?));
        let on_offer = self.game.bank_trains().filter_map(with_price);
        on_offer.flat_map(|(train, price)| {
            owned
                .iter()
                .map(move |&old| TrainDeal::exchange(train, price, old))
        })
    }

    fn second_hand(self) -> impl Iterator<Item = TrainDeal> {
        let Self { game, turn } = self;
        let others = game.title.corp_ids().filter(|&corp| corp != turn.corp);
        let their_trains = others.flat_map(|corp| &game[corp].trains);
        their_trains.map(|&train| TrainDeal::for_cash(train, LOWEST_PRICE))
    }

    pub fn check(self, deal: TrainDeal) -> Verdict {
        if let Some(old) = deal.trade_in {
            return self.check_exchange(deal, old);
        }
        require(
            self.game.has_room_for_train(self.turn.corp),
            "the corporation is at the train limit",
        )?;
        match self.game.train_owner(deal.train) {
            Some(_) => self.check_second_hand(deal.price),
            None => self.check_from_depot(deal),
        }
    }

    fn check_exchange(self, deal: TrainDeal, old: Train) -> Verdict {
        let title = self.game.title;
        let is_from_depot = self.game.train_owner(deal.train).is_none();
        require(
            is_from_depot && title[old.kind].trades_in,
            "those trains cannot be exchanged",
        )?;
        require(
            title[deal.train.kind].trade_in_price == Some(deal.price),
            "that is not the price with a trade-in",
        )?;
        require(
            deal.price <= self.cash(),
            "a president never helps to pay for a trade-in",
        )
    }

    fn check_second_hand(self, price: i32) -> Verdict {
        require(
            self.turn.sold.is_empty(),
            "after a share sale the train must come from the bank or the pool",
        )?;
        require(
            (LOWEST_PRICE..=self.cash()).contains(&price),
            "another corporation's train costs from 1 to the buyer's own cash",
        )
    }

    fn check_from_depot(self, deal: TrainDeal) -> Verdict {
        let Self { game, turn } = self;
        require(
            deal.price == game.title[deal.train.kind].price,
            "the bank sells at the list price",
        )?;
        if deal.price <= self.cash() {
            return Ok(());
        }
        require(
            turn.must_buy_train(game) && deal.price == game.cheapest_train_price(),
            "a president helps to pay only for the cheapest train, in a forced purchase",
        )?;
        require(
            turn.shortfall(game) == 0,
            "the corporation and its president cannot afford it",
        )
    }
}

pub fn buy(game: &mut Game, turn: &Operating, deal: TrainDeal) {
    let TrainDeal {
        train,
        price,
        trade_in,
    } = deal;
    let corp = turn.corp;
    let seller = take_from_seller(game, train);
    if price > game[corp].cash {
        let president = Owner::Player(turn.president(game));
        game.pay(president, Owner::Corp(corp), price - game[corp].cash);
    }
    game.pay(Owner::Corp(corp), seller, price);
    if let Some(old) = trade_in {
        game.discard(corp, old);
    }
    game[corp].trains.push(train);
    if train.kind > game.phase {
        game.begin_phase(train.kind);
    }
}

/// Answers with whom to pay.
fn take_from_seller(game: &mut Game, train: Train) -> Owner {
    match game.train_owner(train) {
        Some(seller) => {
            game[seller].give_up_train(train);
            Owner::Corp(seller)
        }
        None => {
            game.take_from_depot(train);
            Owner::Bank
        }
    }
}
