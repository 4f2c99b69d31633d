//! Ways for the seat on turn to come by the price of something. They need only what that seat can see.

use std::cmp::Reverse;

use super::{DevCard, Game, Hand, Move, Moves, Offer, Purchase, Resource};

/// Moves that are sure to pay for a purchase.
#[derive(Clone, Debug, PartialEq)]
pub struct Funding {
    /// A Monopoly or a Year of Plenty that comes first, with what it brings.
    pub card: Option<(Move, Hand)>,
    pub bank_trades: Vec<Move>,
}

impl Funding {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let card = self.card.map(|(play, _)| play);
        card.into_iter().chain(self.bank_trades.iter().copied())
    }

    /// The bank trades, all together.
    pub fn with_bank(&self) -> Offer {
        let mut terms = Offer::default();
        for &trade in &self.bank_trades {
            if let Move::Bank { give, get, rate } = trade {
                terms.give[give] += rate;
                terms.get[get] += 1;
            }
        }
        terms
    }
}

impl Game {
    pub fn missing_for(&self, purchase: Purchase) -> Hand {
        purchase.cost() - self[self.turn].hand
    }

    /// Whether there is a piece and a place for it, whatever it costs.
    pub fn has_room_for(&self, purchase: Purchase) -> bool {
        let mut places = Moves::new();
        self.list_purchases(purchase, &mut places);
        !places.is_empty()
    }

    /// How many of a resource the other seats hold between them.
    pub fn held_by_rivals(&self, resource: Resource) -> u8 {
        (Hand::BANK - self.bank - self[self.turn].hand)[resource]
    }

    /// The best way with each kind of card and with none, those with the fewest bank trades first.
    pub fn fundings(&self, purchase: Purchase) -> Vec<Funding> {
        if self.missing_for(purchase).is_empty() || !self.has_room_for(purchase) {
            return Vec::new();
        }
        let ways = [
            self.fund_by_monopoly(purchase),
            self.fund_by_plenty(purchase),
            self.fund_after(None, purchase),
        ];
        let mut ways: Vec<_> = ways.into_iter().flatten().collect();
        ways.sort_by_key(|way| way.bank_trades.len());
        ways
    }

    /// Card for card: what can best be spared, for what is missing.
    pub fn offer_to_fund(&self, purchase: Purchase) -> Option<Offer> {
        let get = self.missing_for(purchase);
        let mut spare = self[self.turn].hand - purchase.cost();
        let mut give = Hand::EMPTY;
        for _ in get.cards() {
            let card = spare.kinds().max_by_key(|&kind| spare[kind])?;
            spare[card] -= 1;
            give[card] += 1;
        }
        let is_to_be_had = get
            .kinds()
            .all(|kind| self.held_by_rivals(kind) >= get[kind]);
        let is_of_use = !get.is_empty() && self.has_room_for(purchase);
        (is_to_be_had && is_of_use).then_some(Offer { give, get })
    }

    fn fund_by_monopoly(&self, purchase: Purchase) -> Option<Funding> {
        self.check_card(DevCard::Monopoly).ok()?;
        let with_haul = |resource| {
            let haul = Hand::of(resource, self.held_by_rivals(resource));
            let way = self.fund_after(Some((Move::Monopoly(resource), haul)), purchase)?;
            Some((way, haul.total()))
        };
        let ways = Resource::ALL.into_iter().filter_map(with_haul);
        let best = ways.min_by_key(|(way, haul)| (way.bank_trades.len(), Reverse(*haul)));
        best.map(|(way, _)| way)
    }

    fn fund_by_plenty(&self, purchase: Purchase) -> Option<Funding> {
        let mut cards = Moves::new();
        self.list_cards(&mut cards);
        let hand = self[self.turn].hand;
        let with_variety = |play| {
            let Move::Plenty(taken) = play else {
                return None;
            };
            let way = self.fund_after(Some((play, taken)), purchase)?;
            Some((way, (hand + taken - purchase.cost()).kinds().count()))
        };
        let ways = cards.into_iter().filter_map(with_variety);
        let best = ways.min_by_key(|(way, variety)| (way.bank_trades.len(), Reverse(*variety)));
        best.map(|(way, _)| way)
    }

    /// Makes up the rest at the bank. It is `None` if that cannot be done, or if the card is no help.
    fn fund_after(&self, card: Option<(Move, Hand)>, purchase: Purchase) -> Option<Funding> {
        let (hand, bank) = match card {
            None => (self[self.turn].hand, self.bank),
            Some((Move::Plenty(_), taken)) => (self[self.turn].hand + taken, self.bank - taken),
            Some((_, haul)) => (self[self.turn].hand + haul, self.bank),
        };
        let bank_trades = self.bank_trades_for(purchase.cost(), hand, bank)?;
        let is_card_wasted = card.is_some()
            && self
                .fund_after(None, purchase)
                .is_some_and(|without| without.bank_trades.len() <= bank_trades.len());
        (!is_card_wasted).then_some(Funding { card, bank_trades })
    }

    /// The cheapest rates go first, and then what is most plentiful.
    fn bank_trades_for(&self, cost: Hand, hand: Hand, bank: Hand) -> Option<Vec<Move>> {
        let missing = cost - hand;
        let rates = self.rates(self.turn);
        let mut spare = hand - cost;
        let trade_for = |get| {
            let tradable = spare.kinds().filter(|&kind| spare[kind] >= rates[kind]);
            let give = tradable.min_by_key(|&kind| (rates[kind], Reverse(spare[kind])))?;
            let rate = rates[give];
            spare[give] -= rate;
            Some(Move::Bank { give, get, rate })
        };
        let trades = missing.cards().map(trade_for).collect::<Option<_>>();
        trades.filter(|_| bank.covers(missing))
    }
}
