//! Trading with other seats.
//!
//! A trade is judged by how the bot stands once the seat on turn has made the most of it. That counts what
//! the other side gains, so a trade that helps the leader must help the bot a great deal more.

use super::Bot;
use super::objections::{Objection, asks_more_than_it_gives, is_about_to_win, objection};
use super::search::Effort;
use crate::Rng;
use crate::games::island::rules::{
    Game, Hand, Luck, Move, Offer, Purchase, Reply, Resource, Seat, Talks,
};

/// In log-odds: what a trade must gain for the bot to accept it, and to be worth anyone's time as an offer.
const ACCEPT_GAIN: f32 = 0.02;
const OFFER_GAIN: f32 = 0.12;
const OFFERS_PER_TURN: usize = 1;
/// The most cards that it offers for one.
const HIGHEST_PRICE: u8 = 2;
/// It asks a seat only for cards that it is this likely to hold.
const LIKELY: f32 = 0.7;
/// Answers take their guesses from this seed, and not from the stream, so asking again changes nothing.
const ANSWER_SEED: u64 = 0;
const GUESSES: usize = 3;
const QUICK: Effort = Effort {
    beam: 1,
    depth: 2,
    trades_ahead: false,
    opening_lines: 0,
};

/// How a game stands for every seat once the seat on turn has finished.
type Standing = [f32; 4];

/// One guess at the hidden cards.
struct Guess {
    game: Game,
    without_trade: Standing,
}

impl Bot<'_> {
    /// `offer` is as the seat on turn sees it.
    pub(super) fn answer(&mut self, offer: Offer, traded_with: &[Seat]) -> Reply {
        let seat = self.knowledge.seat();
        let objection = objection(self.knowledge.public(), traded_with, seat, offer);
        if objection.is_some_and(Objection::ends_the_talk) {
            return Reply::Decline;
        }
        let guesses = self.guesses_from(&mut Rng::new(ANSWER_SEED));
        let terms = if offer.give.is_empty() {
            self.price_for(&guesses, offer.get)
        } else if offer.get.is_empty() {
            self.bid_for(&guesses, offer.give)
        } else if self.gain_by_accepting(&guesses, offer).is_some() {
            Some(offer)
        } else {
            self.counter_offer(&guesses, offer)
        };
        terms.map_or(Reply::Decline, Reply::Terms)
    }

    /// Card for card if that will do, and otherwise one card more.
    fn price_for(&mut self, guesses: &[Guess], get: Hand) -> Option<Offer> {
        let count = get.total() as u8;
        let alike = Resource::ALL.map(|card| Hand::of(card, count));
        let with_one_more = |price: Hand| Resource::ALL.map(|card| price + Hand::of(card, 1));
        let mut dearer = alike.map(with_one_more).concat();
        dearer.sort();
        dearer.dedup();
        self.best_terms(guesses, &alike, get)
            .or_else(|| self.best_terms(guesses, &dearer, get))
    }

    /// The one card that it would most gladly part with.
    fn bid_for(&mut self, guesses: &[Guess], give: Hand) -> Option<Offer> {
        best_of(Resource::ALL.into_iter().filter_map(|card| {
            let get = Hand::of(card, 1);
            let terms = Offer { give, get };
            Some((terms, self.gain_by_accepting(guesses, terms)?))
        }))
    }

    /// `None` unless the terms are fair, can be met, and are worth it.
    fn gain_by_accepting(&mut self, guesses: &[Guess], terms: Offer) -> Option<f32> {
        let seat = self.knowledge.seat();
        let hand = self.knowledge.public()[seat].hand;
        if asks_more_than_it_gives(terms) || terms.reversed().check(hand).is_err() {
            return None;
        }
        let gain = self.gains(guesses, seat, terms)?[seat.index()];
        (gain > ACCEPT_GAIN).then_some(gain)
    }

    /// It still gives what was asked for, or one card of it, but for another price.
    fn counter_offer(&mut self, guesses: &[Guess], offer: Offer) -> Option<Offer> {
        let get = if asks_more_than_it_gives(offer) {
            offer.get.kinds().take(1).collect()
        } else {
            offer.get
        };
        let same_cards = [offer.give];
        let other_cards = Resource::ALL.map(|card| Hand::of(card, get.total() as u8));
        let one_card_more = Resource::ALL.map(|card| offer.give + Hand::of(card, 1));
        self.best_terms(guesses, &same_cards, get)
            .or_else(|| self.best_terms(guesses, &other_cards, get))
            .or_else(|| self.best_terms(guesses, &one_card_more, get))
    }

    /// The best of the `prices` that the seat on turn could be asked to pay for `get`.
    fn best_terms(&mut self, guesses: &[Guess], prices: &[Hand], get: Hand) -> Option<Offer> {
        let maker = self.knowledge.public().turn;
        best_of(prices.iter().filter_map(|&give| {
            let is_modest = give.total() <= get.total() + 1;
            if !is_modest || !self.seems_to_hold(maker, give) {
                return None;
            }
            let terms = Offer { give, get };
            Some((terms, self.gain_by_accepting(guesses, terms)?))
        }))
    }

    /// An offer for a card that completes a purchase, and that someone seems able and likely to accept.
    pub(super) fn think_of_offer(&mut self, offered: &[Offer]) -> Option<Offer> {
        let game = self.knowledge.public();
        let seat = self.knowledge.seat();
        if offered.len() >= OFFERS_PER_TURN || is_about_to_win(game, seat) {
            return None;
        }
        let mut offers = offers_that_complete_a_purchase(game, seat);
        offers.retain(|offer| !offered.contains(offer));
        if offers.is_empty() {
            return None;
        }
        self.most_gainful(&offers)
    }

    fn most_gainful(&mut self, offers: &[Offer]) -> Option<Offer> {
        let guesses = self.guesses();
        // There are many offers to weigh, so one guess must do.
        let guess = &guesses[..1];
        let mut best = None;
        let mut best_gain = OFFER_GAIN;
        for &offer in offers {
            for rival in self.knowledge.public().rivals(self.knowledge.seat()) {
                if let Some(gain) = self.gain_by_offering(guess, rival, offer)
                    && gain > best_gain
                {
                    best = Some(offer);
                    best_gain = gain;
                }
            }
        }
        best
    }

    /// `None` unless the rival seems able and willing to accept.
    fn gain_by_offering(&mut self, guesses: &[Guess], rival: Seat, offer: Offer) -> Option<f32> {
        if !self.seems_to_hold(rival, offer.get) || is_about_to_win(self.knowledge.public(), rival)
        {
            return None;
        }
        let gains = self.gains(guesses, rival, offer)?;
        let is_willing = gains[rival.index()] > ACCEPT_GAIN;
        is_willing.then_some(gains[self.knowledge.seat().index()])
    }

    pub(super) fn choose_partner(&mut self, talks: &Talks) -> Option<Seat> {
        let game = self.knowledge.public();
        let seat = self.knowledge.seat();
        let guesses = self.guesses();
        best_of(talks.deals().filter_map(|(rival, terms)| {
            if is_about_to_win(game, rival) || costs_more_cards(terms, talks.offer) {
                return None;
            }
            let gain = self.gains(&guesses, rival, terms)?[seat.index()];
            (gain > ACCEPT_GAIN).then_some((rival, gain))
        }))
    }

    fn seems_to_hold(&self, seat: Seat, cards: Hand) -> bool {
        self.knowledge.chance_of_holding(seat, cards) > LIKELY
    }

    fn guesses(&mut self) -> [Guess; GUESSES] {
        let mut stream = self.rng.clone();
        let guesses = self.guesses_from(&mut stream);
        *self.rng = stream;
        guesses
    }

    fn guesses_from(&mut self, rng: &mut Rng) -> [Guess; GUESSES] {
        std::array::from_fn(|_| {
            let game = self.knowledge.guess(rng);
            Guess {
                game,
                without_trade: self.standing(&game),
            }
        })
    }

    /// What each seat gains by a trade, at worst among the guesses that allow it.
    fn gains(&mut self, guesses: &[Guess], with: Seat, offer: Offer) -> Option<Standing> {
        let trade = Move::Trade { with, offer };
        guesses
            .iter()
            .filter_map(|guess| self.gains_in(guess, trade))
            .reduce(|one, other| std::array::from_fn(|seat| one[seat].min(other[seat])))
    }

    fn gains_in(&mut self, guess: &Guess, trade: Move) -> Option<Standing> {
        guess.game.check_move(trade).ok()?;
        let mut game = guess.game;
        game.play(trade, Luck::None);
        let with_trade = self.standing(&game);
        Some(std::array::from_fn(|seat| {
            with_trade[seat] - guess.without_trade[seat]
        }))
    }

    fn standing(&mut self, game: &Game) -> Standing {
        let usual_effort = std::mem::replace(&mut self.search.effort, QUICK);
        let outcome = self.search.best_outcome(game);
        self.search.effort = usual_effort;

        let mut standing = [0.0; 4];
        standing[game.turn.index()] = outcome.value;
        for rival in game.rivals(game.turn) {
            standing[rival.index()] = self.search.judge.value(&outcome.game, rival);
        }
        standing
    }
}

/// Offers of spare cards for the one card that a purchase lacks, at better than the bank's rate.
fn offers_that_complete_a_purchase(game: &Game, seat: Seat) -> Vec<Offer> {
    let hand = game[seat].hand;
    let mut offers = Vec::new();
    for purchase in Purchase::ALL {
        let missing = purchase.cost() - hand;
        if missing.total() != 1 || !game.has_room_for(purchase) {
            continue;
        }
        let spare = hand - purchase.cost();
        for card in spare.kinds() {
            let below_bank_rate = game.rates(seat)[card] - 1;
            let most = spare[card].min(below_bank_rate).min(HIGHEST_PRICE);
            offers.extend((1..=most).map(|count| Offer {
                give: Hand::of(card, count),
                get: missing,
            }));
        }
    }
    offers
}

/// A counter-offer may change the cards, but not ask for more of them.
fn costs_more_cards(counter: Offer, offer: Offer) -> bool {
    counter.give.total() + offer.get.total() > offer.give.total() + counter.get.total()
}

/// The choice with the highest gain.
fn best_of<T>(gains: impl Iterator<Item = (T, f32)>) -> Option<T> {
    let (best, _) = gains.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(best)
}
