//! Tests of a seat that tries every offer, each turn.

use super::{Bot, Knowledge, Level, TableTalk};
use crate::Rng;
use crate::games::island::rules::*;
use crate::tabletop::{Entry, Rules};

/// Every offer of one card or two of a kind for one, and every question about one card.
fn every_offer(hand: Hand) -> Vec<Offer> {
    let singles = Resource::ALL.map(|card| Hand::of(card, 1));
    let gives = [&[Hand::EMPTY][..], &singles, &singles.map(|one| one + one)].concat();
    let gets = [&[Hand::EMPTY][..], &singles].concat();
    let with_each_get = |&give| gets.iter().map(move |&get| Offer { give, get });
    let offers = gives.iter().flat_map(with_each_get);
    offers
        .filter(|offer| offer.check_as_opening(hand).is_ok())
        .collect()
}

struct Farm {
    table: Table,
    minds: [Knowledge; 4],
    rng: Rng,
    farmer: Seat,
    trades: u32,
    cards_gained: i32,
}

impl Farm {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let game = Game::new(Island::random(false, &mut rng), Options::standard(4));
        Self {
            table: Table::new(game),
            minds: Seat::ALL.map(|seat| Knowledge::new(&game.seen_by(Some(seat)), seat)),
            rng,
            farmer: Seat::ALL[seed as usize % Seat::ALL.len()],
            trades: 0,
            cards_gained: 0,
        }
    }

    fn decide(&mut self, seat: Seat) -> Decision {
        let heard = TableTalk::at(&self.table.view(Some(seat)), true);
        Bot::new(&self.minds[seat.index()], Level::Normal, &mut self.rng).decide(&heard)
    }

    fn make(&mut self, seat: Seat, play: Decision) {
        self.table.check(seat, &play).unwrap();
        let luck = self.table.draw_luck(&play, &mut self.rng);
        let entry = Entry { seat, play, luck };
        let action = self.table.action_of(&entry);
        self.table.apply(&entry);
        for (mind, action) in self.minds.iter_mut().zip(action.into_iter().cycle()) {
            let watcher = Some(mind.seat());
            mind.watch(action.seen_by(watcher), &self.table.game.seen_by(watcher));
        }
    }

    fn ask(&mut self, offer: Offer) -> Talks {
        self.make(self.farmer, Decision::Offer(offer));
        for rival in self.table.game.rivals(self.farmer) {
            let reply = self.decide(rival);
            self.make(rival, reply);
        }
        self.table.talks.unwrap()
    }

    /// It takes whichever reply it judges to its gain.
    fn try_every_offer(&mut self) {
        let held = |farm: &Self| farm.table.game[farm.farmer].hand;
        let before = held(self).total() as i32;
        for offer in every_offer(held(self)) {
            if held(self).covers(offer.give) {
                self.ask(offer);
                let closing = self.decide(self.farmer);
                self.make(self.farmer, closing);
            }
        }
        let mut partners = self.table.traded_with.clone();
        partners.sort();
        assert!(partners.windows(2).all(|pair| pair[0] != pair[1]));
        self.trades += partners.len() as u32;
        self.cards_gained += held(self).total() as i32 - before;
    }

    fn play(&mut self, mut at_market: impl FnMut(&mut Self)) {
        loop {
            let Some(seat) = self.table.may_act().next() else {
                return;
            };
            let is_due = seat == self.farmer && self.table.game.phase == Phase::Main;
            if is_due && self.table.offered.is_empty() {
                at_market(self);
            }
            let decision = self.decide(seat);
            self.make(seat, decision);
        }
    }
}

#[test]
#[ignore = "slow"]
fn slowly_trying_every_offer_wins_no_card_and_no_second_trade_with_a_bot() {
    let mut farm = Farm::new(1);
    farm.play(Farm::try_every_offer);
    assert!(farm.trades > 0 && farm.cards_gained <= 0);
}

#[test]
fn asking_again_gets_the_same_answers_and_questions_get_terms() {
    let mut terms_for_questions = [0, 0];
    Farm::new(2).play(|farm| {
        let offers = every_offer(farm.table.game[farm.farmer].hand);
        for _ in 0..3 {
            let offer = *farm.rng.choose(&offers).unwrap();
            let answers = [(); 3].map(|()| {
                let talks = farm.ask(offer);
                farm.make(farm.farmer, Decision::Close(None));
                talks
            });
            assert_eq!(answers, [answers[0]; 3]);
            for (_, terms) in answers[0].deals().filter(|_| offer.is_open()) {
                assert!(terms.give == offer.give || terms.get == offer.get);
                terms_for_questions[usize::from(offer.give.is_empty())] += 1;
            }
        }
    });
    assert!(terms_for_questions.iter().all(|&count| count > 0));
}
