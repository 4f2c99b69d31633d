//! Trading with other seats.
//!
//! A trade is judged by how the bot stands once the seat on turn has made the most of it. That counts what
//! the other side gains, so a trade that helps the leader must help the bot a great deal more.

use super::Bot;
use super::search::Effort;
use crate::games::island::rules::*;

/// In log-odds: what a trade must gain for the bot to accept it, and to be worth anyone's time as an offer.
const ACCEPT_GAIN: f32 = 0.02;
const OFFER_GAIN: f32 = 0.12;
const OFFERS_PER_TURN: usize = 1;
/// Nobody trades with a seat that shows this few points short of winning.
const DANGER: u8 = 2;
const GUESSES: usize = 3;
const QUICK: Effort = Effort {
    beam: 1,
    depth: 2,
    trades_ahead: false,
    opening_lines: 0,
};

/// How a game stands for every seat once the seat on turn has finished.
type Standing = [f32; 4];

impl Bot<'_> {
    /// `offer` is as the seat on turn sees it.
    pub(super) fn answer(&mut self, offer: Offer) -> Reply {
        let (game, seat) = (*self.view.public(), self.view.seat());
        if is_dangerous(&game, game.turn) {
            return Reply::Decline;
        }
        let guesses = self.guesses();
        let gain = |bot: &mut Self, terms: Offer| {
            // Giving more cards than it gets is how a bot would be fleeced, so it never does.
            let is_fair = terms.get.total() <= terms.give.total()
                && terms.reversed().check(game[seat].hand).is_ok();
            is_fair
                .then(|| bot.gains(&guesses, seat, terms))
                .flatten()
                .map(|gains| gains[seat.index()])
                .filter(|&gain| gain > ACCEPT_GAIN)
        };
        if gain(self, offer).is_some() {
            return Reply::Terms(offer);
        }
        // A counter-offer still gives what was asked for, or one card of it, but for another price.
        let get = if offer.get.total() > offer.give.total() {
            offer.get.kinds().take(1).collect()
        } else {
            offer.get
        };
        let swaps = Resource::ALL.map(|card| Hand::of(card, get.total() as u8));
        let extras = Resource::ALL.map(|card| offer.give + Hand::of(card, 1));
        for prices in [&[offer.give][..], &swaps, &extras] {
            let view = self.view;
            let likely = prices.iter().filter(|&&give| {
                give.total() <= get.total() + 1 && view.chance_of_holding(game.turn, give) > 0.7
            });
            let counters = likely
                .filter_map(|&give| Some((Offer { give, get }, gain(self, Offer { give, get })?)));
            if let Some((terms, _)) = counters.max_by(|one, other| one.1.total_cmp(&other.1)) {
                return Reply::Terms(terms);
            }
        }
        Reply::Decline
    }

    /// An offer for a card that completes a purchase, and that someone seems able and likely to accept.
    pub(super) fn think_of_offer(&mut self, offered: &[Offer]) -> Option<Offer> {
        let (game, seat) = (*self.view.public(), self.view.seat());
        if offered.len() >= OFFERS_PER_TURN || is_dangerous(&game, seat) {
            return None;
        }
        let (hand, mut offers) = (game[seat].hand, Vec::new());
        for purchase in Purchase::ALL
            .into_iter()
            .filter(|&purchase| (purchase.cost() - hand).total() == 1)
        {
            let (mut places, spare, get) =
                (Moves::new(), hand - purchase.cost(), purchase.cost() - hand);
            game.list_purchases(purchase, &mut places);
            let prices = spare.kinds().flat_map(|card| {
                (1..=spare[card].min(game.rates(seat)[card] - 1).min(2))
                    .map(move |count| Hand::of(card, count))
            });
            offers.extend(
                prices
                    .map(|give| Offer { give, get })
                    .filter(|offer| !places.is_empty() && !offered.contains(offer)),
            );
        }
        let guesses = if offers.is_empty() {
            Vec::new()
        } else {
            self.guesses()[..1].to_vec()
        };
        let mut best = (None, OFFER_GAIN);
        for (offer, rival) in offers
            .into_iter()
            .flat_map(|offer| game.rivals(seat).map(move |rival| (offer, rival)))
        {
            if self.view.chance_of_holding(rival, offer.get) > 0.7
                && !is_dangerous(&game, rival)
                && let Some(gains) = self.gains(&guesses, rival, offer)
                && gains[rival.index()] > ACCEPT_GAIN
                && gains[seat.index()] > best.1
            {
                best = (Some(offer), gains[seat.index()]);
            }
        }
        best.0
    }

    pub(super) fn choose_partner(&mut self, talks: &Talks) -> Option<Seat> {
        let (game, seat, guesses) = (*self.view.public(), self.view.seat(), self.guesses());
        // A counter-offer may change the cards, but not ask for more of them.
        let is_fair = |terms: Offer| {
            terms.give.total() + talks.offer.get.total()
                <= talks.offer.give.total() + terms.get.total()
        };
        let deals = talks
            .deals()
            .filter(|&(rival, terms)| !is_dangerous(&game, rival) && is_fair(terms));
        let gains = deals.filter_map(|(rival, terms)| {
            Some((rival, self.gains(&guesses, rival, terms)?[seat.index()]))
        });
        gains
            .filter(|&(_, gain)| gain > ACCEPT_GAIN)
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(rival, _)| rival)
    }

    /// Guesses at the hidden cards, each with how things stand if nobody trades.
    fn guesses(&mut self) -> Vec<(Game, Standing)> {
        let games: Vec<Game> = (0..GUESSES).map(|_| self.view.guess(self.rng)).collect();
        games
            .into_iter()
            .map(|game| (game, self.standing(&game)))
            .collect()
    }

    /// What each seat gains by a trade, at worst among the guesses that allow it.
    fn gains(
        &mut self,
        guesses: &[(Game, Standing)],
        with: Seat,
        offer: Offer,
    ) -> Option<Standing> {
        let trade = Move::Trade { with, offer };
        let gains = guesses
            .iter()
            .filter(|(game, _)| game.check_move(trade).is_ok())
            .map(|&(mut game, before)| {
                game.play(trade, Luck::None);
                let after = self.standing(&game);
                std::array::from_fn(|seat| after[seat] - before[seat])
            });
        gains.reduce(|one: Standing, other| std::array::from_fn(|seat| one[seat].min(other[seat])))
    }

    fn standing(&mut self, game: &Game) -> Standing {
        let effort = std::mem::replace(&mut self.search.effort, QUICK);
        let (outcome, own_value) = self.search.best_outcome(game);
        self.search.effort = effort;
        let mut standing = [0.0; 4];
        game.rivals(game.turn)
            .for_each(|seat| standing[seat.index()] = self.search.judge.value(&outcome, seat));
        standing[game.turn.index()] = own_value;
        standing
    }
}

/// Face-down cards may be points, so two of them count as one.
fn is_dangerous(game: &Game, seat: Seat) -> bool {
    game.shown_points(seat) + game[seat].devs.total() as u8 / 2 + DANGER
        >= game.options.points_to_win
}
