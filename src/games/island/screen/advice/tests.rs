use super::*;
use crate::games::island::bot::{Bot, Level, TableTalk, history_of_normals};
use crate::games::island::rules::{Game, Phase, Reply, Table};
use crate::tabletop::{Entry, Rules};

/// A seat that follows its hints, among rivals who accept what they can.
struct Follower {
    table: Table,
    knowledge: Knowledge,
    chance: Rng,
}

impl Follower {
    fn at(game: Game) -> Self {
        Self {
            table: Table::new(game),
            knowledge: Knowledge::new(&game.seen_by(Some(game.turn)), game.turn),
            chance: Rng::new(3),
        }
    }

    fn view(&self) -> View {
        self.table.view(Some(self.knowledge.seat()))
    }

    fn hint(&self) -> Advice {
        advise(&self.knowledge, &self.view(), &Rng::new(5))
    }

    fn make(&mut self, seat: crate::games::island::rules::Seat, play: Decision) {
        self.table.check(seat, &play).unwrap();
        let luck = self.table.draw_luck(&play, &mut self.chance);
        let entry = Entry { seat, play, luck };
        let action = self.table.action_of(&entry);
        self.table.apply(&entry);
        if let Some(action) = action {
            let seen = action.seen_by(Some(self.knowledge.seat()));
            self.knowledge.watch(seen, &self.view().masked);
        }
    }

    fn take(&mut self, step: &Step) {
        let seat = self.knowledge.seat();
        self.make(seat, step.decisions[0]);
        if let Decision::Offer(offer) = step.decisions[0] {
            for rival in self.table.game.rivals(seat) {
                let can_pay = self.table.game[rival].hand.covers(offer.get);
                let reply = if can_pay {
                    Reply::Terms(offer)
                } else {
                    Reply::Decline
                };
                self.make(rival, Decision::Reply(reply));
            }
        }
    }
}

/// Just after each roll of some games.
fn positions() -> impl Iterator<Item = Game> {
    let after_rolls = |seed| {
        let history = history_of_normals(seed);
        let rolled = history
            .windows(2)
            .filter(|pair| pair[0].1.play == Move::Roll);
        rolled.map(|pair| pair[1].0).collect::<Vec<_>>()
    };
    (0..2)
        .flat_map(after_rolls)
        .filter(|game| game.phase == Phase::Main)
}

#[test]
fn following_a_plan_takes_every_step_and_buys_what_it_said_the_cards_were_for() {
    let mut promises_kept = 0;
    let mut offers = 0;
    for game in positions() {
        let mut follower = Follower::at(game);
        let mut advice = Some(follower.hint());
        let mut promised = Vec::new();
        while let Some(plan) = advice {
            let step = plan.current();
            let bought = step.play().and_then(Move::purchase);
            promises_kept += promised
                .extract_if(.., |&mut due| Some(due) == bought)
                .count();
            if let Reason::PaysFor(purchase) = step.reason {
                promised.push(purchase);
            }
            offers += usize::from(matches!(step.decisions[0], Decision::Offer(_)));
            follower.take(step);
            let is_over = follower.table.winner().is_some();
            let rest = plan.rest().filter(|_| !is_over);
            advice = rest.and_then(|rest| rest.resumed(&follower.view()));
        }
        let was_refused = follower.table.talks.is_some();
        let has_won = follower.table.winner().is_some();
        assert!(was_refused || has_won || promised.is_empty(), "{game:?}");
    }
    assert!(promises_kept > 50 && offers > 5, "{promises_kept} {offers}");
}

#[test]
fn a_hint_halfway_through_a_plan_goes_on_with_it_until_something_is_learnt() {
    let mut steps_checked = 0;
    for game in positions().step_by(2) {
        let mut follower = Follower::at(game);
        for pair in follower.hint().steps.windows(2) {
            if matches!(pair[0].play(), None | Some(Move::Buy | Move::Monopoly(_))) {
                break;
            }
            follower.take(&pair[0]);
            let heard = TableTalk::at(&follower.view(), true);
            let afresh =
                Bot::new(&follower.knowledge, Level::Hard, &mut Rng::new(5)).decide(&heard);
            assert_eq!(afresh, pair[1].decisions[0]);
            steps_checked += 1;
        }
    }
    assert!(steps_checked > 30, "{steps_checked}");
}

#[test]
fn a_bank_trade_is_put_down_to_the_purchase_that_needs_it() {
    use crate::games::island::rules::Resource::{Brick, Grain};
    let mut game = positions().nth(30).unwrap();
    let seat = game.turn;
    game[seat].hand = Hand::new([4, 0, 1, 2, 4]);
    let site = game[seat].settlements.iter().next().unwrap();
    let bank = Move::Bank {
        give: Brick,
        get: Grain,
        rate: 4,
    };
    let mut foresee = |play: Move| {
        let before = game;
        game[seat].hand -= play.purchase().map_or(Hand::of(Brick, 4), Purchase::cost);
        game[seat].hand[Grain] += u8::from(play == bank);
        let decision = Decision::Play(play);
        Foreseen {
            seat,
            decision,
            before,
            after: game,
        }
    };
    let plan = [bank, Move::Buy, Move::City(site)].map(&mut foresee);
    assert_eq!(reasons::purchase_paid_for(&plan), Some(Purchase::City));
    assert_eq!(reasons::purchase_paid_for(&plan[..2]), None);
}
