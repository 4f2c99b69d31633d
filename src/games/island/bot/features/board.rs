//! The features that change only when a piece is placed or the robber moves. They are the costly ones.

use super::writer::Writer;
use crate::games::island::rules::{
    GENERAL_PORT_RATE, Game, Hand, Island, Port, Purchase, RESOURCE_PORT_RATE, Resource, Seat,
    Site, Sites, pips,
};

const BOARD_FEATURES: usize = 44;
/// In cards for 36 rolls, from one site or of one resource.
const LARGE_INCOME: f32 = 10.0;
/// So that even a barren site that no rival can take counts for more than none.
const SAFE_SITE_BONUS: u8 = 2;

/// Each site's income in 36 rolls, as the bot believes it to be.
pub struct Incomes([Hand; Site::COUNT]);

impl Incomes {
    pub fn new(island: &Island, believed_pips: impl Fn(u8) -> u8) -> Self {
        let mut incomes = [Hand::EMPTY; Site::COUNT];
        for site in Site::all().iter() {
            for (resource, number) in island.yields(site) {
                incomes[site.index()] += Hand::of(resource, believed_pips(number));
            }
        }
        Self(incomes)
    }

    fn at(&self, site: Site) -> Hand {
        self.0[site.index()]
    }

    fn total_at(&self, site: Site) -> u8 {
        self.at(site).total() as u8
    }

    /// A city counts twice.
    fn of_seat(&self, game: &Game, seat: Seat) -> Hand {
        let player = &game[seat];
        let sites = player.buildings().iter().chain(player.cities.iter());
        sites.fold(Hand::EMPTY, |sum, site| sum + self.at(site))
    }
}

/// The free sites that a seat could settle after building no road, one, or two.
type Room = [Sites; 3];

#[derive(Clone, Copy)]
pub struct BoardFeatures {
    pub(super) values: [f32; BOARD_FEATURES],
    pub(super) rates: Hand,
}

impl BoardFeatures {
    const BLANK: Self = Self {
        values: [0.0; BOARD_FEATURES],
        rates: Hand::EMPTY,
    };

    pub fn of_seats(game: &Game, incomes: &Incomes) -> [Self; 4] {
        let rooms = rooms(game);
        let mut all = [Self::BLANK; 4];
        for seat in game.seats() {
            let survey = Survey {
                game,
                seat,
                incomes,
                income: incomes.of_seat(game, seat),
                rooms: &rooms,
            };
            let features = &mut all[seat.index()];
            features.rates = game.rates(seat);
            survey.describe(&mut Writer::new(&mut features.values));
        }
        all
    }
}

fn rooms(game: &Game) -> [Room; 4] {
    let free = game.free_sites();
    let buildings = game.buildings();
    let roads = game.roads();
    let mut rooms = [Room::default(); 4];
    for seat in game.seats() {
        let mut reach = game.reach(seat);
        let roads_left = usize::from(game.stock(seat, Purchase::Road));
        for (new_roads, sites) in rooms[seat.index()].iter_mut().enumerate() {
            if (1..=roads_left).contains(&new_roads) {
                reach |= (reach.lanes() - roads).ends() - buildings;
            }
            *sites = reach & free;
        }
    }
    rooms
}

/// One seat's place on the board.
struct Survey<'a> {
    game: &'a Game,
    seat: Seat,
    incomes: &'a Incomes,
    income: Hand,
    rooms: &'a [Room; 4],
}

impl Survey<'_> {
    fn describe(&self, out: &mut Writer) {
        self.describe_each_resource(out);
        self.describe_buying_power(out);
        self.describe_buildings(out);
        self.describe_room(out);
    }

    fn describe_each_resource(&self, out: &mut Writer) {
        let rates = self.game.rates(self.seat);
        let blocked = self.blocked_income();
        for resource in Resource::ALL {
            let income = self.income[resource];
            let has_port = rates[resource] == RESOURCE_PORT_RATE;
            out.put(income, LARGE_INCOME);
            out.put(income.min(3), 3.0);
            out.put(blocked[resource], 6.0);
            out.put(if has_port { income } else { 0 }, LARGE_INCOME);
        }
    }

    /// What the robber keeps from it in 36 rolls.
    fn blocked_income(&self) -> Hand {
        let Some((resource, number)) = self.game.island.land(self.game.robber) else {
            return Hand::EMPTY;
        };
        let cards = self.game[self.seat].cards_from(self.game.robber);
        Hand::of(resource, pips(number) * cards)
    }

    fn describe_buying_power(&self, out: &mut Writer) {
        let rates = self.game.rates(self.seat);
        let mut worth_at_bank = 0.0;
        for resource in Resource::ALL {
            worth_at_bank += f32::from(self.income[resource]) / f32::from(rates[resource]);
        }
        out.flag(rates.0.contains(&GENERAL_PORT_RATE));
        out.put(worth_at_bank, LARGE_INCOME);
        out.put(self.income.total() as f32, 30.0);
        for purchase in Purchase::ALL {
            out.put(self.times_affordable(purchase.cost()), 4.0);
        }
    }

    /// In 36 rolls, with no trading.
    fn times_affordable(&self, cost: Hand) -> f32 {
        let times = |kind| f32::from(self.income[kind]) / f32::from(cost[kind]);
        cost.kinds().map(times).fold(f32::MAX, f32::min)
    }

    fn describe_buildings(&self, out: &mut Writer) {
        let settlements = self.game[self.seat].settlements;
        let best_for_city = best(settlements, |site| self.incomes.total_at(site));
        out.put(self.different_numbers() as f32, 7.0);
        out.put(best_for_city, LARGE_INCOME);
    }

    fn different_numbers(&self) -> u32 {
        let mut numbers = 0u16;
        for site in self.game[self.seat].buildings().iter() {
            for (_, number) in self.game.island.yields(site) {
                numbers |= 1 << (u32::from(number) % u16::BITS);
            }
        }
        numbers.count_ones()
    }

    fn describe_room(&self, out: &mut Writer) {
        let room = self.rooms[self.seat.index()];
        for sites in room {
            out.put(sites.len().min(4), 3.0);
            out.put(
                best(sites, |site| self.incomes.total_at(site)),
                LARGE_INCOME,
            );
        }
        for new_roads in [0, 1] {
            self.describe_near_sites(new_roads, out);
        }
        for sites in room {
            out.flag(!sites.is_empty());
        }
    }

    fn describe_near_sites(&self, new_roads: usize, out: &mut Writer) {
        let sites_of = |seat: Seat| self.rooms[seat.index()][new_roads];
        let sites = sites_of(self.seat);
        let contested: Sites = self.game.rivals(self.seat).map(sites_of).collect();
        let safe = sites - contested - contested.neighbours();

        let worth_if_safe = |site| self.incomes.total_at(site) + SAFE_SITE_BONUS;
        let scarce_cards = |site| (self.incomes.at(site) - self.income).total() as u8;
        out.put(best(safe, worth_if_safe), LARGE_INCOME);
        out.put(best(sites, scarce_cards), 5.0);
        out.put(self.best_port(sites), LARGE_INCOME);
    }

    /// How much of its income the best port at `sites` would take. A 3:1 port counts for a quarter of it all.
    fn best_port(&self, sites: Sites) -> u8 {
        let worth = |port: Port| match port.resource {
            Some(resource) => self.income[resource],
            None => self.income.total() as u8 / 4,
        };
        self.game
            .island
            .ports_at(sites)
            .map(worth)
            .max()
            .unwrap_or(0)
    }
}

fn best(sites: Sites, worth: impl Fn(Site) -> u8) -> u8 {
    sites.iter().map(worth).max().unwrap_or(0)
}
