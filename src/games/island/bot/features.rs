//! A seat's situation as numbers for the network. Each is about 1 when it is large.

use crate::games::island::rules::*;

pub const FEATURES: usize = 96;
pub type Features = [f32; FEATURES];

/// The features that change only when a piece is placed or the robber moves. They are the costly ones.
#[derive(Clone, Copy)]
pub struct Survey {
    values: [f32; 44],
    rates: Hand,
}

/// Each site's income in 36 rolls, as the bot believes it to be.
pub struct Incomes(pub [Hand; Site::COUNT]);

struct Writer<'a>(std::slice::IterMut<'a, f32>);

impl Writer<'_> {
    fn put(&mut self, value: impl Into<f32>, scale: f32) {
        match self.0.next() {
            Some(slot) => *slot = value.into() / scale,
            None => debug_assert!(false, "there are more features than room for them"),
        }
    }

    fn flag(&mut self, holds: bool) {
        self.put(u8::from(holds), 1.0);
    }

    /// A lead over the best rival, of which only a little matters.
    fn lead(&mut self, own: u8, rival: u8) {
        self.put((f32::from(own) - f32::from(rival)).clamp(-4.0, 3.0), 3.0);
    }
}

pub fn survey(game: &Game, incomes: &Incomes) -> [Survey; 4] {
    let (free, buildings, roads) = (game.free_sites(), game.buildings(), game.roads());
    // The free sites that each seat could settle after building no road, one, or two.
    let mut within = [[Sites::default(); 3]; 4];
    for seat in game.seats() {
        let mut reach = game.reach(seat);
        for (extra_roads, sites) in within[seat.index()].iter_mut().enumerate() {
            *sites = reach & free;
            if extra_roads < 2 && usize::from(game.stock(seat, Purchase::Road)) > extra_roads {
                reach |= (reach.lanes() - roads).ends() - buildings;
            }
        }
    }
    let mut surveys = [Survey {
        values: [0.0; 44],
        rates: Hand::EMPTY,
    }; 4];
    for seat in game.seats() {
        let rivals = |extra: usize| {
            game.rivals(seat)
                .map(|rival| within[rival.index()][extra])
                .collect::<Sites>()
        };
        let survey = &mut surveys[seat.index()];
        survey.rates = game.rates(seat);
        let mut out = Writer(survey.values.iter_mut());
        let income = describe_income(game, seat, incomes, survey.rates, &mut out);
        describe_room(
            game,
            within[seat.index()],
            [rivals(0), rivals(1)],
            income,
            incomes,
            &mut out,
        );
    }
    surveys
}

fn describe_income(
    game: &Game,
    seat: Seat,
    incomes: &Incomes,
    rates: Hand,
    out: &mut Writer,
) -> Hand {
    let player = &game[seat];
    let sites = player.buildings().iter().chain(player.cities.iter());
    let income = sites.fold(Hand::EMPTY, |sum, site| sum + incomes.0[site.index()]);
    let robbed = game.robber.sites();
    let blocked = game
        .island
        .land(game.robber)
        .map_or(Hand::EMPTY, |(resource, number)| {
            Hand::of(
                resource,
                pips(number)
                    * ((robbed & player.buildings()).len() + (robbed & player.cities).len()),
            )
        });
    let mut bought = 0.0;
    for resource in Resource::ALL {
        out.put(income[resource], 10.0);
        out.put(income[resource].min(3), 3.0);
        out.put(blocked[resource], 6.0);
        out.put(
            if rates[resource] == 2 {
                income[resource]
            } else {
                0
            },
            10.0,
        );
        bought += f32::from(income[resource]) / f32::from(rates[resource]);
    }
    out.flag(rates.0.contains(&3));
    out.put(bought, 10.0);
    out.put(income.total() as f32, 30.0);
    for cost in Purchase::ALL.map(Purchase::cost) {
        out.put(
            cost.kinds()
                .map(|kind| f32::from(income[kind]) / f32::from(cost[kind]))
                .fold(f32::MAX, f32::min),
            4.0,
        );
    }
    let numbers = player
        .buildings()
        .iter()
        .flat_map(|site| game.island.yields(site))
        .fold(0u16, |set, (_, number)| set | 1 << (number & 15));
    out.put(numbers.count_ones() as f32, 7.0);
    out.put(
        player
            .settlements
            .iter()
            .map(|site| incomes.0[site.index()].total())
            .max()
            .unwrap_or(0) as f32,
        10.0,
    );
    income
}

fn describe_room(
    game: &Game,
    within: [Sites; 3],
    rivals: [Sites; 2],
    income: Hand,
    incomes: &Incomes,
    out: &mut Writer,
) {
    let pips = |site: Site| incomes.0[site.index()].total() as u8;
    // What it adds of resources that are scarce so far.
    let novelty = |site: Site| (incomes.0[site.index()] - income).total() as u8;
    let best =
        |sites: Sites, worth: &dyn Fn(Site) -> u8| sites.iter().map(worth).max().unwrap_or(0);
    for sites in within {
        out.put(sites.len().min(4), 3.0);
        out.put(best(sites, &pips), 10.0);
    }
    for (sites, contested) in within.into_iter().zip(rivals) {
        let safe = sites - contested - contested.neighbours();
        out.put(best(safe, &|site| pips(site) + 2), 10.0);
        out.put(best(sites, &novelty), 5.0);
        let ports = game
            .island
            .ports
            .iter()
            .filter(|port| !(port.lane.ends() & sites).is_empty());
        out.put(
            ports
                .map(|port| {
                    port.resource
                        .map_or(income.total() as u8 / 4, |resource| income[resource])
                })
                .max()
                .unwrap_or(0),
            10.0,
        );
    }
    out.flag(!within[0].is_empty());
    out.flag(!within[1].is_empty());
    out.flag(!within[2].is_empty());
}

pub fn features(game: &Game, seat: Seat, survey: &Survey) -> Features {
    let mut features = [0.0; FEATURES];
    let (board, rest) = features.split_at_mut(survey.values.len());
    board.copy_from_slice(&survey.values);
    let (out, player) = (&mut Writer(rest.iter_mut()), &game[seat]);
    let best_rival =
        |measure: &dyn Fn(Seat) -> u8| game.rivals(seat).map(measure).max().unwrap_or(0);

    let needed = game.options.points_to_win.saturating_sub(game.points(seat));
    out.put(needed, 6.0);
    (1..=3).for_each(|limit| out.flag(needed <= limit));
    out.put(
        game.options
            .points_to_win
            .saturating_sub(best_rival(&|rival| game.points(rival)))
            .min(8),
        6.0,
    );
    out.put(player.settlements.len(), 3.0);
    out.put(player.cities.len(), 2.0);
    out.flag(player.settlements.is_empty() || game.stock(seat, Purchase::City) == 0);
    out.flag(game.stock(seat, Purchase::Settlement) == 0);
    out.put(game.stock(seat, Purchase::Road).min(5), 5.0);

    for resource in Resource::ALL {
        out.put(player.hand[resource].min(6), 3.0);
        out.flag(player.hand[resource] > 0);
    }
    out.put(player.hand.total().clamp(5, 14) as f32 - 5.0, 4.0);
    out.flag(player.hand.total() > 7);
    for cost in Purchase::ALL.map(Purchase::cost) {
        let spare = player.hand - cost;
        let from_bank: u32 = Resource::ALL
            .map(|kind| u32::from(spare[kind] / survey.rates[kind]))
            .iter()
            .sum();
        let missing = (cost - player.hand).total().saturating_sub(from_bank);
        out.put(missing as f32, 3.0);
        out.flag(missing == 0);
    }

    let army = |seat: Seat| game[seat].knights + game[seat].devs[Dev::Knight];
    [Dev::Knight, Dev::RoadBuilding, Dev::Plenty, Dev::Monopoly]
        .into_iter()
        .for_each(|card| out.put(player.devs[card].min(3), 1.5));
    out.flag(player.devs[Dev::Knight] > 0);
    out.put(player.knights.min(4), 3.0);
    out.flag(game.army == Some(seat));
    out.lead(
        player.knights,
        best_rival(&|rival| game[rival].knights).max(2),
    );
    out.lead(army(seat), best_rival(&army).max(2));
    out.put(game.deck.total().min(8) as f32, 8.0);

    let (route, rival_route) = (player.route, best_rival(&|rival| game[rival].route));
    out.put(player.roads.len(), 10.0);
    out.flag(game.longest == Some(seat));
    out.lead(route, rival_route.max(4));
    out.lead(route + game.stock(seat, Purchase::Road), rival_route + 1);
    out.put(route, 8.0);

    let wait = (seat.index() + game.seats().len() - game.turn.index()) % game.seats().len();
    out.flag(wait == 0 && !game.is_opening());
    out.put(if game.is_opening() { 0.0 } else { wait as f32 }, 2.0);
    out.put(4 - game.options.seats, 2.0);
    out.flag(game.is_opening());
    // In the opening: whether a settlement is still to come, and how late it will be chosen.
    let to_place = if game.is_opening() {
        2u8.saturating_sub(player.settlements.len())
    } else {
        0
    };
    out.put(to_place, 1.0);
    out.put(
        if to_place > 0 {
            seat.index() as f32 + 1.0
        } else {
            0.0
        },
        3.0,
    );
    out.put(player.devs[Dev::Point], 2.0);
    features
}
