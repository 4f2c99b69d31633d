//! The rules by example, a file for each part of the rulebook, and properties of random games.

mod auction;
mod beginner;
mod dividends;
mod emergency;
mod ending;
mod phases;
mod privates;
mod properties;
mod routes;
mod saving;
mod stations;
mod stock;
mod track;
mod trains;

use super::*;
use crate::games::rails::title::{HexId, Square};

const ME: Seat = Seat(0);
const YOU: Seat = Seat(1);
const THEM: Seat = Seat(2);

fn title() -> &'static Title {
    Title::built_in()
}

fn corp(name: &str) -> CorpId {
    title().corp_named(name).unwrap()
}

fn hex(name: &str) -> HexId {
    title().hex_named(name).unwrap()
}

fn private(name: &str) -> PrivateId {
    title().private_named(name).unwrap()
}

fn kind(name: &str) -> TrainKind {
    title().train_named(name).unwrap()
}

fn par(price: i32) -> Square {
    let mut pars = title().pars.iter().copied();
    pars.find(|&par| title().market.price(par) == price)
        .unwrap()
}

/// The first copy.
fn tile(name: &str, rotation: u8) -> Laid {
    let tile = title().tile_named(name).unwrap();
    Laid {
        tile,
        copy: 0,
        rotation,
    }
}

fn lay(at: &str, name: &str, rotation: u8) -> Move {
    Move::Lay {
        hex: hex(at),
        laid: tile(name, rotation),
    }
}

fn start(name: &str, price: i32) -> Move {
    Move::Start {
        corp: corp(name),
        square: par(price),
    }
}

fn buy_train(train: Train, price: i32) -> Move {
    TrainDeal::for_cash(train, price).into()
}

fn buy_private(name: &str, price: i32) -> Move {
    Move::BuyPrivate {
        private: private(name),
        price,
    }
}

/// The second stock round, with `ME` on turn. Three players have 420 each, and nothing else.
fn stock_round() -> Game {
    let mut game = Game::new(title(), 3, None).unwrap();
    game.owners.fill(Owner::Nobody);
    game.turn = 1;
    game.round = game.open_stock_round();
    game
}

/// The track step of a corporation with 1000, a price of 100 and no train. `ME` holds 50% of it.
fn turn_of(name: &str) -> Game {
    let mut game = stock_round();
    game.set_up(name, 100, &[(ME, 50)]);
    game.operate();
    game
}

/// KO's track step, on a ring from its home: K4 (30), the town J5 (10), I4 (40), I2 (20), the off-board J1, and
/// back over the plain track on J3.
fn turn_on_the_ring() -> Game {
    let mut game = turn_of("KO");
    game.put_tile("J5", "58", 2);
    game.put_tile("I4", "438", 3);
    game.put_tile("I2", "6", 4);
    game.put_tile("J3", "8", 3);
    game
}

/// Setting the scene, without asking the rules.
impl Game {
    /// Starts a corporation and hands out its shares for nothing. The first holder is its president.
    fn set_up(&mut self, name: &str, price: i32, holdings: &[(Seat, i32)]) {
        let corp = corp(name);
        self.put_marker(corp, par(price));
        self[corp].par = price;
        let mut certificates = 0..;
        for &(seat, percent) in holdings {
            while self[corp].held(seat) < percent {
                self.take_share(seat, corp, certificates.next().unwrap());
            }
        }
    }

    fn put_in_pool(&mut self, name: &str, percent: i32) {
        for _ in 0..percent / 10 {
            self[corp(name)].give_first(Holder::Ipo, Holder::Pool);
        }
    }

    fn give_private(&mut self, name: &str, seat: Seat) {
        self.set_owner(private(name), Owner::Player(seat));
    }

    fn give_train(&mut self, owner: &str, name: &str) -> Train {
        let train = self.next_train(name);
        self.take_from_depot(train);
        self[corp(owner)].trains.push(train);
        train
    }

    fn put_tile(&mut self, at: &str, name: &str, rotation: u8) {
        self.board.lay(hex(at), tile(name, rotation));
    }

    /// The bank has no earlier trains left.
    fn enter_phase(&mut self, name: &str) {
        self.phase = kind(name);
        for earlier in title().train_kinds().take(self.phase.index()) {
            self.trains_sold[earlier.index()] = title()[earlier].count.unwrap();
        }
    }

    /// The bank's next train is the first of its kind.
    fn come_to_first(&mut self, name: &str) {
        self.enter_phase(name);
        self.phase.0 -= 1;
    }

    /// Opens a set of one operating round.
    fn operate(&mut self) {
        self.round = Operating::open(self, 1, 1);
    }

    fn jump_to(&mut self, step: Step) {
        let Round::Operating(turn) = &mut self.round else {
            panic!("no corporation is operating");
        };
        turn.step = step;
    }
}

/// Playing, and looking at the result.
impl Game {
    fn actor(&self) -> Actor {
        self.waiting_for().unwrap().0
    }

    fn step(&self) -> Step {
        self.waiting_for().unwrap().1
    }

    fn next_train(&self, name: &str) -> Train {
        let kind = kind(name);
        Train {
            kind,
            serial: self.trains_sold[kind.index()],
        }
    }

    fn treasury(&self, name: &str) -> i32 {
        self[corp(name)].cash
    }

    fn sales(&self, name: &str) -> Vec<i32> {
        self.legal_sales(corp(name)).collect()
    }

    fn new_share(&self, name: &str) -> Move {
        self.purchase(corp(name), Holder::Ipo).unwrap()
    }

    /// Whoever must decide makes a move, which has to be legal.
    #[track_caller]
    fn act(&mut self, play: Move) {
        self.act_as(self.actor(), play);
    }

    #[track_caller]
    fn act_as(&mut self, actor: Actor, play: Move) {
        self.play(&actor.does(play)).unwrap();
    }

    #[track_caller]
    fn pass(&mut self, times: usize) {
        for _ in 0..times {
            self.act(Move::Pass);
        }
    }

    #[track_caller]
    fn act_sale(&mut self, seat: Seat, name: &str, percent: i32) {
        self.act_as(Actor::Player(seat), self.sale(seat, corp(name), percent));
    }

    /// `reason` is some words of the rule that forbids it.
    #[track_caller]
    fn assert_refuses(&self, play: Move, reason: &str) {
        self.assert_refuses_from(self.actor(), play, reason);
    }

    #[track_caller]
    fn assert_refuses_from(&self, actor: Actor, play: Move, reason: &str) {
        let illegal = self.check(&actor.does(play)).unwrap_err();
        assert!(illegal.rule.contains(reason), "refused because {illegal}");
    }

    #[track_caller]
    fn assert_skipped(&self, name: &str, step: Step) {
        let skipped = Event::Skipped(corp(name), step);
        assert!(self.news.contains(&skipped), "{:?}", self.news);
    }
}
