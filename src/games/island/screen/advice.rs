//! What Hard would do in the player's place, and why.

use super::phrase::in_words;
use super::tiles::livery;
use crate::Rng;
use crate::games::island::bot::{Bot, Decision, Level, Market, View};
use crate::games::island::rules::*;

#[derive(Clone)]
pub struct Advice {
    pub decision: Decision,
    pub reason: String,
}

/// It knows no more than the player does.
pub fn advise(view: &View, market: &Market, rng: &mut Rng) -> Advice {
    let (game, mut bot) = (view.public(), Bot::new(view, Level::Hard, rng));
    if market.talks.is_none() {
        let plan = bot.plan(&game.legal_moves());
        return Advice {
            decision: Decision::Play(plan[0]),
            reason: explain(game, &plan),
        };
    }
    let decision = bot.decide(market);
    let reason = match decision {
        Decision::Reply(Reply::Terms(terms))
            if market.talks.is_some_and(|talks| talks.offer == terms) =>
        {
            "Accept: your chances rise, even counting what they gain.".into()
        }
        Decision::Reply(Reply::Terms(terms)) => {
            format!(
                "It is not worth it, but ask {} for your {}.",
                in_words(terms.give),
                in_words(terms.get)
            )
        }
        Decision::Close(Some(seat)) => {
            format!(
                "Trade with {}: that raises your chances most.",
                livery(seat).name
            )
        }
        _ => "Do not trade: it would help them more than you.".into(),
    };
    Advice { decision, reason }
}

fn explain(game: &Game, plan: &[Move]) -> String {
    let seat = game.actor().unwrap_or(game.turn);
    let gained = match plan[0] {
        Move::Bank { get, .. } => Hand::of(get, 1),
        Move::Plenty(cards) => cards,
        _ => Hand::EMPTY,
    };
    let goal = plan
        .iter()
        .filter_map(|play| play.purchase())
        .find(|goal| gained.kinds().any(|card| goal.cost()[card] > 0));
    let in_order_to = |otherwise: &str| {
        goal.map_or(otherwise.to_owned(), |goal| {
            format!("to pay for {}", noun(goal))
        })
    };
    let mut after = *game;
    if !matches!(plan[0], Move::Roll | Move::Buy) {
        after.play(plan[0], Luck::None);
    }
    let triumph = match () {
        () if after.winner() == Some(seat) => Some("it wins the game"),
        () if after.longest == Some(seat) && game.longest != Some(seat) => {
            Some("it takes Longest Road")
        }
        () if after.army == Some(seat) && game.army != Some(seat) => Some("it takes Largest Army"),
        () => None,
    };
    let (action, reason) = match plan[0] {
        Move::Settlement(site) => ("Settle here".into(), site_reason(game, seat, site)),
        Move::City(site) => (
            "Build a city here".into(),
            format!(
                "it adds {} cards in 36 rolls",
                game.island.income(site).total()
            ),
        ),
        Move::Road(lane) => ("Build this road".into(), road_reason(game, seat, lane)),
        Move::Roll if game.legal_moves().len() == 1 => {
            ("Roll".into(), "every turn begins with the dice".into())
        }
        Move::Roll => (
            "Roll".into(),
            "any card can wait until you see the dice".into(),
        ),
        Move::Discard(card) => (
            format!("Discard {}", card.name()),
            "what is left builds the most".into(),
        ),
        Move::Robber { to, victim } => {
            let hit = victim.or(game
                .rivals(seat)
                .find(|&rival| !(game[rival].buildings() & to.sites()).is_empty()));
            let reason = hit.map_or("it does you no harm there".into(), |rival| {
                format!(
                    "it hurts {}, who shows {} points",
                    livery(rival).name,
                    game.shown_points(rival)
                )
            });
            ("Put the robber here".into(), reason)
        }
        Move::Buy => (
            "Buy a card".into(),
            "it may be a point, or a knight for your army".into(),
        ),
        Move::Knight if !(game.robber.sites() & game[seat].buildings()).is_empty() => {
            ("Play a knight".into(), "the robber is on your land".into())
        }
        Move::Knight => (
            "Play a knight".into(),
            "it takes a card and builds your army".into(),
        ),
        Move::RoadBuilding => (
            "Play Road Building".into(),
            "two free roads help most now".into(),
        ),
        Move::Plenty(cards) => (
            format!("Play Year of Plenty for {}", in_words(cards)),
            format!("that is {}", in_order_to("what you lack")),
        ),
        Move::Monopoly(card) => (
            format!("Play Monopoly on {}", card.name()),
            format!(
                "the others hold {}",
                (Hand::BANK - game.bank - game[seat].hand)[card]
            ),
        ),
        Move::Bank { give, get, rate } => (
            format!("Bank {rate} {} for {}", give.name(), get.name()),
            format!("that is {}", in_order_to("what you will need next")),
        ),
        Move::End | Move::Trade { .. } => (
            "End your turn".into(),
            "your cards are best saved for something better".into(),
        ),
    };
    let action: String = action;
    format!("{action}: {}.", triumph.map_or(reason, str::to_owned))
}

fn noun(purchase: Purchase) -> &'static str {
    ["a road", "a settlement", "a city", "a card"][purchase as usize]
}

fn site_reason(game: &Game, seat: Seat, site: Site) -> String {
    let income = game.island.income(site);
    let lacks = |kind: &Resource| {
        game[seat]
            .buildings()
            .iter()
            .all(|own| game.island.income(own)[*kind] == 0)
    };
    let new: Vec<_> = income.kinds().filter(lacks).map(Resource::name).collect();
    let extra = match (&new[..], game.island.port_at(site)) {
        ([], Some(_)) => ", and a port".to_owned(),
        ([], None) => String::new(),
        _ => format!(", and brings {}", new.join(", ")),
    };
    format!("it pays {} in 36 rolls{extra}", income.total())
}

fn road_reason(game: &Game, seat: Seat, lane: Lane) -> String {
    let (far_end, free) = (lane.ends() - game.reach(seat), game.free_sites());
    let richest = |sites: Sites| {
        (sites & free)
            .iter()
            .map(|site| game.island.income(site).total())
            .max()
    };
    match (richest(far_end), richest(far_end.neighbours())) {
        (Some(income), _) => format!("it reaches a site that pays {income} in 36 rolls"),
        (None, Some(income)) => format!("it leads toward a site that pays {income} in 36 rolls"),
        (None, None) => "it lengthens your route".into(),
    }
}
