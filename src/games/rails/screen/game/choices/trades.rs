//! The rows for one player's business with one corporation.

use super::{Choice, Then, ending_with_pass, train_warning};
use crate::games::rails::rules::{Action, Actor, Game, Holder, Move, Seat, Step, UNSOLD_AT_FLOAT};
use crate::games::rails::screen::game::words::hex_name;
use crate::games::rails::title::CorpId;

#[derive(Clone, Copy)]
pub struct Dealings<'a> {
    pub game: &'a Game,
    pub seat: Seat,
    pub corp: CorpId,
    /// The latest, for one share.
    pub dividend: i32,
    pub legal: &'a [Action],
}

impl Dealings<'_> {
    /// A row for starting it, or one for each place that has a share.
    pub fn purchases(self, ends_turn: bool) -> Vec<Choice> {
        let Self {
            game, seat, corp, ..
        } = self;
        let then = |action: &Action| {
            if ends_turn {
                ending_with_pass(game, action.clone(), Step::Shares)
            } else {
                Then::Play(action.clone())
            }
        };
        let mut rows = Vec::new();
        let mut pars = Vec::new();
        for action in self
            .legal
            .iter()
            .filter(|action| action.by == Actor::Player(seat))
        {
            match action.play {
                Move::Start {
                    corp: started,
                    square,
                } if started == corp => {
                    pars.push(
                        start(
                            game.title.market.price(square),
                            game.cash(seat),
                            then(action),
                        )
                        .about(corp),
                    );
                }
                Move::Buy {
                    corp: bought,
                    certificate,
                } if bought == corp => {
                    let from = game[corp].holder(certificate).unwrap_or(Holder::Ipo);
                    let place = if from == Holder::Ipo { "new" } else { "pool" };
                    let quote = self.quote(place, self.outlook(), then(action));
                    rows.push(quote.costing(game.share_price(corp, from)));
                }
                _ => {}
            }
        }
        let home = hex_name(game.title, game.title[corp].home);
        let note = format!("Start it, to be its president. Its home is {home}.");
        rows.extend(Choice::list("Start", &note, pars).map(|row| row.about(corp)));
        rows
    }

    /// A row that lists each size of sale, or makes the sale if there is only one size.
    pub fn sales(self) -> Option<Choice> {
        let Self { game, corp, .. } = self;
        let mut sales: Vec<_> = self
            .legal
            .iter()
            .filter_map(|action| self.sale(action))
            .collect();
        sales.first()?;
        if let ([only], None) = (&sales[..], game.operating()) {
            let quote = self.quote("sell", only.note.clone(), only.then.clone());
            return Some(quote.costing(game.price(corp)));
        }
        let note = match game.operating() {
            Some(turn) => {
                // There is only one sale of each corporation, so the largest is the safe one.
                sales.reverse();
                let buyer = &game.title[turn.corp].id;
                format!(
                    "{buyer} must have a train. Sell shares to raise ¥{} more.",
                    turn.shortfall(game)
                )
            }
            None => self.outlook(),
        };
        Some(
            self.quote("sell", note, Then::Choose(sales))
                .costing(game.price(corp)),
        )
    }

    fn quote(self, deal: &str, note: String, then: Then) -> Choice {
        let held = self.game[self.corp].held(self.seat);
        let dividend = format!("¥{}", self.dividend);
        Choice {
            is_quote: true,
            ..Choice::new(format!("{held:>2}% {dividend:>4} {deal}"), note, then).about(self.corp)
        }
    }

    fn outlook(self) -> String {
        let Self { game, corp, .. } = self;
        let shares = &game[corp];
        if !shares.floated {
            let missing = shares.percent(Holder::Ipo) - UNSOLD_AT_FLOAT;
            return format!("It floats when {missing}% more is sold.");
        }
        train_warning(game, corp).unwrap_or_else(|| {
            format!(
                "It last ran for ¥{}. A share is worth ¥{}.",
                shares.revenue,
                game.price(corp)
            )
        })
    }

    fn sale(self, action: &Action) -> Option<Choice> {
        let Self {
            game, seat, corp, ..
        } = self;
        let Move::Sell {
            corp: sold,
            percent,
            ..
        } = action.play
        else {
            return None;
        };
        let after = (sold == corp).then(|| game.after(action))??;
        let landing = match after.price(corp) {
            price if price == game.price(corp) => format!("The price stays at ¥{price}."),
            price => format!("The price falls to ¥{price}."),
        };
        let hands_over = game[corp].is_run_by(seat) && !after[corp].is_run_by(seat);
        let mut then = Then::Play(action.clone());
        let outcome = match game.operating().and(after.operating()) {
            Some(turn) if after.allows(&Actor::Corp(turn.corp).does(Move::Bankrupt)) => {
                then = Then::Confirm(action.clone());
                "The train then cannot be paid for, and you go bankrupt.".to_owned()
            }
            Some(turn) => match turn.shortfall(&after) {
                0 => "That pays for the bank's train, and rules out used ones.".to_owned(),
                missing => {
                    format!("¥{missing} will still be missing, and a company is sold only once.")
                }
            },
            None if hands_over => "You will no longer be its president.".to_owned(),
            None => "You cannot buy it back this round.".to_owned(),
        };
        let row = Choice::new(
            format!("Sell {percent}%"),
            format!("{landing} {outcome}"),
            then,
        );
        Some(row.costing(game.market_value(corp, percent)).about(corp))
    }
}

fn start(par: i32, cash: i32, then: Then) -> Choice {
    let half = 5 * par;
    let whole = 10 * par;
    let note = if half <= cash {
        format!("You get 20%. Once 50% is sold, for ¥{half} in all, it floats with ¥{whole}.")
    } else {
        format!("You cannot float it alone: 50% costs ¥{half}, and you have ¥{cash}.")
    };
    Choice::new(format!("Start at ¥{par}"), note, then).costing(2 * par)
}
