//! The lessons of the guided game, and the moment for each.

use serde::{Deserialize, Serialize};

use super::choices::rusting_soon;
use crate::games::rails::rules::{Actor, Game, Step};
use crate::games::rails::title::{Colour, CorpId};

/// Saves know a lesson by its place here, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Aim,
    Starting,
    Floating,
    Floated,
    Trading,
    Track,
    Station,
    Dividend,
    Trains,
    Upgrades,
    RustAhead,
    Rust,
    OwnPocket,
    /// The game may end here.
    Farewell,
    StillNoCompany,
    Stalled,
}

/// Which lessons have been read.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Guide(u32);

impl Guide {
    pub fn after(self, lesson: Lesson) -> Self {
        Self(self.0 | 1 << lesson as u32)
    }

    pub fn has_taught(self, lesson: Lesson) -> bool {
        self.0 >> lesson as u32 & 1 == 1
    }

    /// Before the decision that the game is waiting for, in the order to be read.
    pub fn lessons_due(mut self, game: &Game) -> Vec<Lesson> {
        let mut due = Vec::new();
        for lesson in Lesson::ALL {
            if !self.has_taught(lesson) && self.is_time_for(lesson, game) == Some(true) {
                due.push(lesson);
                self = self.after(lesson);
            }
        }
        due
    }

    fn is_time_for(self, lesson: Lesson, game: &Game) -> Option<bool> {
        let (actor, step) = game.waiting_for()?;
        let seat = game.seat_of(actor)?;
        let own = || {
            game.title
                .corp_ids()
                .filter(|&corp| game[corp].is_run_by(seat))
        };
        let can_start = || Some(game.stock_round()?.legal_pars(game).next().is_some());
        let is_trainless =
            |corp: CorpId| actor == Actor::Corp(corp) && game[corp].trains.is_empty();
        let has_rusted = game
            .title
            .train_kinds()
            .any(|kind| kind <= game.phase && game.rusted_by(kind).is_some());
        Some(match lesson {
            Lesson::Aim => true,
            Lesson::Starting => own().next().is_none() && can_start()?,
            Lesson::StillNoCompany => game.turn > 1 && own().next().is_none() && can_start()?,
            Lesson::Stalled => {
                let is_stalled = own().next().is_some() && own().all(|corp| !game[corp].floated);
                step == Step::Shares
                    && game.turn > 1
                    && is_stalled
                    && !self.has_taught(Lesson::Floated)
            }
            Lesson::Floating => step == Step::Shares && own().any(|corp| !game[corp].floated),
            Lesson::Floated => own().any(|corp| game[corp].floated),
            Lesson::Trading => step == Step::Shares && game.turn > 1,
            Lesson::Track => step == Step::Track,
            Lesson::Station => step == Step::Token,
            Lesson::Dividend => {
                let corp = game.operating()?.corp;
                matches!(step, Step::Token | Step::Run | Step::Dividend)
                    && !is_trainless(corp)
                    && game.board.has_route(corp)
            }
            Lesson::Trains => step == Step::Trains,
            Lesson::Upgrades => step == Step::Track && game.era().tiles == Colour::Green,
            Lesson::RustAhead => {
                !has_rusted && own().any(|corp| rusting_soon(game, corp).is_some())
            }
            Lesson::Rust => has_rusted,
            Lesson::OwnPocket => {
                let turn = game.operating()?;
                step == Step::Trains
                    && turn.must_buy_train(game)
                    && game[turn.corp].cash < game.cheapest_train_price()
            }
            Lesson::Farewell => {
                let awaits_dividend =
                    own().any(|corp| game[corp].floated) && !self.has_taught(Lesson::Dividend);
                self.has_taught(Lesson::Rust) && step == Step::Shares && !awaits_dividend
            }
        })
    }
}

impl Lesson {
    const ALL: [Self; 16] = [
        Self::Aim,
        Self::Starting,
        Self::Floating,
        Self::Floated,
        Self::Trading,
        Self::StillNoCompany,
        Self::Stalled,
        Self::Track,
        Self::Station,
        Self::Dividend,
        Self::Trains,
        Self::Upgrades,
        Self::RustAhead,
        Self::Rust,
        Self::OwnPocket,
        Self::Farewell,
    ];

    /// Each fits a caption in the large font.
    pub fn cards(self) -> &'static [&'static str] {
        match self {
            Self::Aim => &[
                "You invest in railways. Whoever has most in cash and shares at the end wins.",
                "You were dealt a small private company. It pays you a little each round.",
                "Each choice is yours. Hold menu for a hint, and press B for the figures.",
            ],
            Self::Starting => {
                &["Start a company, and be its president. Choose any, then ¥65 a share."]
            }
            Self::Floating => {
                &["Buy one more of its shares each turn. With 50% sold, it floats and can build."]
            }
            Self::StillNoCompany => {
                &["You run no company yet. Start one to lay track and run trains yourself."]
            }
            Self::Stalled => {
                &["Your company cannot build until 50% is sold. Buy more of it when you can."]
            }
            Self::Floated => {
                &["Your company has floated! It has money of its own now, apart from yours."]
            }
            Self::Trading => {
                &["A new stock round. Buy shares that pay well, or pass. A sale lowers the price."]
            }
            Self::Track => &[
                "Each turn, a company lays one tile. Track joins its station to other stops.",
                "A good tile is shown. Down shows others, and up lets you use the map.",
            ],
            Self::Station => {
                &["You may open another station, to start routes from or to shut rivals out."]
            }
            Self::Dividend => &[
                "Your trains run their best routes. Each stop earns the number on it.",
                "Pay out, and each share gets a tenth. Its price rises, too.",
                "Withhold, and the company keeps it all for trains, but the price falls.",
            ],
            Self::Trains => {
                &["A company earns with trains. A 2-train visits two stops. Buy one for next turn."]
            }
            Self::Upgrades => {
                &["Newer trains bring new tiles. Green can now replace yellow, and earns more."]
            }
            Self::RustAhead => {
                &["The first 4-train will rust every 2-train. Buy a newer one in good time!"]
            }
            Self::Rust => &[
                "Someone bought a 4-train, and every 2-train has rusted away, unpaid.",
                "The first 6-train will rust the 3s, and the first diesel, or D, the 4s.",
            ],
            Self::OwnPocket => {
                &["A company must have a train. What it cannot pay, its president must."]
            }
            Self::Farewell => {
                &["The lessons end here. Play on until the bank is empty, or finish now."]
            }
        }
    }
}
