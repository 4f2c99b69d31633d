//! The stock round.

use super::{Bot, best};
use crate::games::rails::rules::{Holder, Move, Stock};
use crate::games::rails::title::{CorpId, HexId, Zone};
use crate::grid::Direction;

/// Shares that float a corporation.
const TO_FLOAT: i32 = 5;

impl Bot<'_> {
    /// What one share is likely to bring in before the next stock round, and a little after.
    fn share_gain(&self, corp: CorpId) -> f32 {
        let (game, market) = (self.game, &self.game.title.market);
        let (Some(mut square), rounds) = (game[corp].square, game.era().rounds) else {
            return 0.0;
        };
        let (revenue, life) = (
            self.revenue(corp).max(game[corp].revenue.min(100)),
            self.kinds(corp).max().map_or(0.0, |kind| self.life(kind)),
        );
        // A corporation with no train loses a round, and then earns about what its next train does.
        let fresh = game.title[self.next_kind()]
            .stops
            .map_or(300.0, |stops| 32.0 * f32::from(stops));
        let mut dividends = 0.0;
        for round in 0..rounds + u8::from(self.rounds_left() > f32::from(rounds)) {
            let is_running = f32::from(round) < life;
            let pays = is_running || f32::from(round) >= life + 1.0;
            dividends += if is_running {
                revenue as f32
            } else if pays {
                fresh
            } else {
                0.0
            } / 10.0;
            square = market.moved(
                square,
                if pays {
                    Direction::Right
                } else {
                    Direction::Left
                },
            );
        }
        let is_own = game[corp].president() == Some(self.seat);
        dividends
            + self.style.growth * (market.price(square) - game.price(corp)) as f32
            + if is_own { self.style.loyalty } else { 0.0 }
    }

    pub(super) fn share_return(&self, corp: CorpId) -> f32 {
        self.share_gain(corp) / self.game.price(corp).max(1) as f32
    }

    /// How much of a corporation it can sell with no change of president.
    fn spare(&self, corp: CorpId) -> i32 {
        let (game, held) = (self.game, self.game[corp].held(self.seat));
        let kept = if game[corp].president() == Some(self.seat) {
            game.rival_stake(corp, self.seat).max(20)
        } else {
            0
        };
        (held - kept)
            .min(50 - game[corp].percent(Holder::Pool))
            .max(0)
    }

    pub(super) fn saleable(&self) -> i32 {
        self.game
            .title
            .corp_ids()
            .map(|corp| self.spare(corp) * self.game.price(corp) / 10)
            .sum()
    }

    /// What it stands to lose if it holds `percent` and the president walks away.
    fn risk(&self, corp: CorpId, percent: i32) -> f32 {
        let is_exposed = percent >= 20
            && self.game[corp].president() != Some(self.seat)
            && self.rounds_left() > f32::from(self.game.era().rounds);
        if is_exposed {
            self.style.caution * self.liability(corp, 3.0) / 10.0
        } else {
            0.0
        }
    }

    fn sell(&self, corp: CorpId, percent: i32) -> Option<Move> {
        let percent = self
            .game
            .legal_sales(corp)
            .take_while(|&legal| legal <= percent)
            .last()?;
        Some(self.game.sale(self.seat, corp, percent))
    }

    fn buy(&self, corp: CorpId, from: Holder) -> Option<Move> {
        Some(Move::Buy {
            corp,
            certificate: self.game[corp].ordinary(from).next()?,
        })
    }

    pub(super) fn trade(&self, stock: &Stock) -> Option<Move> {
        let game = self.game;
        if game.must_sell(stock) {
            let is_over = game.certificates(self.seat) > game.certificate_limit();
            let helps = |corp: CorpId| {
                game[corp].held(self.seat) > 60
                    || is_over && !matches!(game.zone(corp), Zone::Yellow | Zone::Orange)
            };
            let sales = game
                .title
                .corp_ids()
                .filter(|&corp| helps(corp))
                .filter_map(|corp| Some((-self.share_gain(corp), self.sell(corp, 10)?)));
            return best(sales).map(|(_, sale)| sale);
        }
        if stock.bought {
            return None;
        }
        if let Some(corp) = self.own_corps().find(|&corp| !game[corp].floated) {
            let can_buy = game.legal_buys(stock).any(|buy| buy == (corp, Holder::Ipo));
            return if can_buy {
                self.buy(corp, Holder::Ipo)
            } else {
                self.sell_worst(f32::MAX, Some(corp))
            };
        }
        self.get_out()
            .or_else(|| self.start(stock))
            .or_else(|| self.invest(stock))
    }

    /// Leaves a corporation that is about to need a dear train, or makes sure that it cannot be left with one.
    fn get_out(&self) -> Option<Move> {
        let (game, set) = (self.game, f32::from(self.game.era().rounds));
        game.title.corp_ids().find_map(|corp| {
            let held = game[corp].held(self.seat);
            if game[corp].president() != Some(self.seat) {
                return (held >= 20 && self.risk(corp, held) > self.share_gain(corp).max(5.0))
                    .then(|| self.sell(corp, held - 10))?;
            }
            let has_spare_train = self
                .own_corps()
                .any(|other| other != corp && game[other].trains.len() > 1);
            let percent = game.legal_sales(corp).last()?;
            let hands_over = game.rival_stake(corp, self.seat) > held - percent;
            (hands_over && !has_spare_train && self.liability(corp, set) > self.style.dump_above)
                .then(|| self.sell(corp, percent))?
        })
    }

    /// Sells a share that gains less than `bar`. To raise money `for_corp`, it leaves its own corporations alone.
    fn sell_worst(&self, bar: f32, for_corp: Option<CorpId>) -> Option<Move> {
        let game = self.game;
        let is_spare = |corp: CorpId| {
            self.spare(corp) > 0
                && (for_corp.is_none() || game[corp].president() != Some(self.seat))
        };
        let sales = game
            .title
            .corp_ids()
            .filter(|&corp| is_spare(corp))
            .filter_map(|corp| {
                Some((
                    -self.share_gain(corp),
                    self.sell(
                        corp,
                        if for_corp.is_some() {
                            self.spare(corp)
                        } else {
                            10
                        },
                    )?,
                ))
            });
        best(sales)
            .filter(|&(loss, _)| -loss < bar)
            .map(|(_, sale)| sale)
    }

    fn start(&self, stock: &Stock) -> Option<Move> {
        let (game, title, style) = (self.game, self.game.title, self.style);
        let owned = self.own_corps().count();
        let most = (style.most_corporations * (4.0 / game.seats().count() as f32).max(1.0)).round();
        if owned as f32 >= most || self.rounds_left() < style.starting_horizon {
            return None;
        }
        let (_, corp) = best(
            title
                .corp_ids()
                .filter(|&corp| game[corp].square.is_none())
                .map(|corp| (self.promise_of_home(corp) + 30.0 * self.whim(), corp)),
        )?;
        let others = title.corp_ids().filter(|&other| {
            game[other].president() != Some(self.seat) && game.legal_sales(other).next().is_some()
        });
        let (raised, freed) =
            others
                .filter(|_| style.raises_capital > 0.5)
                .fold((0, 0), |(cash, freed), other| {
                    (
                        cash + self.spare(other) * game.price(other) / 10,
                        freed + self.spare(other) as usize / 10,
                    )
                });
        if game.certificates(self.seat) + 4 > game.certificate_limit() + freed {
            return None;
        }
        // With no corporation on the way, it starts one that others will have to help with.
        let is_needed = owned == 0
            && title
                .corp_ids()
                .all(|other| game[other].floated || game[other].square.is_none())
            && game.turn == 1;
        let dearest = if game.phase.0 == 0 {
            style.first_par.max(65.0) as i32
        } else {
            i32::MAX
        };
        let is_enough = |par: i32| {
            par <= dearest
                && 10 * par >= game.cheapest_train_price()
                && TO_FLOAT * par <= game.cash(self.seat) + raised
        };
        let mut pars = title.pars.iter().copied();
        let square = pars
            .clone()
            .rfind(|&square| is_enough(title.market.price(square)))
            .or_else(|| pars.next().filter(|_| is_needed))?;
        let has_means = is_needed
            || TO_FLOAT * title.market.price(square) <= game.cash(self.seat)
                && game.certificates(self.seat) + 4 <= game.certificate_limit();
        let is_ready = has_means && game.legal_pars(stock).any(|legal| legal == square);
        if is_ready {
            Some(Move::Start { corp, square })
        } else {
            self.sell_worst(f32::MAX, Some(corp))
        }
    }

    /// The stops near its home, counting for more when track has come to them.
    fn promise_of_home(&self, corp: CorpId) -> f32 {
        let (game, title) = (self.game, self.game.title);
        let near = |hex: HexId| {
            title[hex]
                .across
                .into_iter()
                .flatten()
                .map(|(next, _)| next)
        };
        let worth = |hex| {
            game.board
                .face(hex)
                .stop
                .map_or(0, |_| game.board.value(hex, game.phase, game.phase).max(15))
                as f32
        };
        let mut board = game.board;
        board.place(title[corp].home, corp);
        let around = near(title[corp].home).map(|hex| {
            worth(hex) + near(hex).map(worth).sum::<f32>() / 4.0
                - game.lay_cost(corp, hex) as f32 / 8.0
        });
        around.sum::<f32>() + board.best_revenue(corp, [self.next_kind()], game.phase) as f32
    }

    fn invest(&self, stock: &Stock) -> Option<Move> {
        let (game, style) = (self.game, self.style);
        let needs: f32 = self
            .own_corps()
            .map(|corp| self.liability(corp, f32::from(game.era().rounds)))
            .sum();
        let budget = game.cash(self.seat) - (style.reserve * needs) as i32;
        let slots = game
            .certificate_limit()
            .saturating_sub(game.certificates(self.seat)) as i32;
        let gain = |corp: CorpId, from| {
            let missing = (game[corp].percent(Holder::Ipo) - 50) / 10;
            let backing = game[corp]
                .president()
                .map_or(0, |seat| game.cash(seat) / game[corp].par)
                + budget / game[corp].par;
            let will_run = game[corp].floated || from == Holder::Ipo && backing >= missing;
            let takes_over = game[corp].president() != Some(self.seat)
                && game[corp].held(self.seat) >= game.rival_stake(corp, self.seat);
            let burden = if takes_over {
                self.liability(corp, 3.0)
            } else {
                self.risk(corp, game[corp].held(self.seat) + 10)
            };
            if will_run {
                self.share_gain(corp) + (game.price(corp) - game.share_price(corp, from)) as f32
                    - burden
            } else {
                -1.0
            }
        };
        // While money is scarcer than certificates, cheap shares go further.
        let score = |corp, from| {
            gain(corp, from)
                / game
                    .share_price(corp, from)
                    .max(budget / slots.max(1))
                    .max(1) as f32
        };
        let buys = game
            .legal_buys(stock)
            .filter(|&(corp, from)| game.share_price(corp, from) <= budget);
        if let Some((_, (corp, from))) =
            best(buys.map(|buy| (score(buy.0, buy.1) * (1.0 + 0.1 * self.whim()), buy)))
                .filter(|&(score, _)| score > 0.0)
        {
            return self.buy(corp, from);
        }
        let is_open = |corp: CorpId| {
            game[corp].floated
                && game[corp].held(self.seat) < 60
                && !stock.has_sold(self.seat, corp)
        };
        let offers = game
            .title
            .corp_ids()
            .filter(|&corp| is_open(corp))
            .flat_map(|corp| [(corp, Holder::Ipo), (corp, Holder::Pool)]);
        let (wanted, (corp, from)) = best(
            offers
                .filter(|&(corp, from)| game[corp].percent(from) > 0)
                .map(|buy| (gain(buy.0, buy.1), buy)),
        )?;
        let sale = self
            .sell_worst(wanted - style.swap_margin.max(5.0), None)
            .filter(|_| !stock.has_traded())?;
        matches!(sale, Move::Sell { corp: sold, .. } if sold != corp && budget + game.price(sold) >= game.share_price(corp, from)).then_some(sale)
    }
}
