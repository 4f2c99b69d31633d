//! Why the first step of a plan is in it. Each reason is read off the game, so that it is true.

use super::foresight::Foreseen;
use crate::games::island::rules::{
    Decision, Game, HAND_LIMIT, Hand, Land, Lane, Move, Purchase, Reply, Resource, Seat, Site,
    Sites, View,
};
use crate::games::island::screen::phrase::noun;
use crate::games::island::screen::tiles::livery;

pub fn explain(step: &Foreseen, view: &View) -> String {
    if let Some(triumph) = triumph(step) {
        return triumph.into();
    }
    let is_as_offered = |terms| view.talks.is_some_and(|talks| talks.offer == terms);
    match step.decision {
        Decision::Play(play) => explain_move(play, step),
        Decision::Offer(offer) => saving_up(step, offer.get),
        Decision::Reply(Reply::Terms(terms)) if is_as_offered(terms) => {
            "your chances rise, even counting what they gain".into()
        }
        Decision::Reply(Reply::Terms(_)) => "their own terms are not worth it".into(),
        Decision::Close(Some(_)) => "that raises your chances most".into(),
        Decision::Close(None) if view.talks.is_some_and(|talks| talks.deals().count() == 0) => {
            "nobody accepts".into()
        }
        Decision::Reply(Reply::Decline) | Decision::Close(None) => {
            "it would not raise your chances".into()
        }
    }
}

/// The first later purchase that would fall short without the cards that the first step brings.
pub fn purchase_paid_for(plan: &[Foreseen]) -> Option<Purchase> {
    let gain = gain_of(&plan[0]);
    let falls_short = |&index: &usize| {
        let later = &plan[index];
        !(later.before[later.seat].hand - gain).covers(price_of(later))
    };
    let index = (1..plan.len()).find(falls_short)?;
    match plan[index].decision {
        Decision::Play(play) if play.purchase().is_some() => play.purchase(),
        // The cards go into another trade.
        _ => purchase_paid_for(&plan[index..]),
    }
}

fn price_of(step: &Foreseen) -> Hand {
    match step.decision {
        Decision::Play(Move::Buy) => Purchase::Card.cost(),
        _ => step.before[step.seat].hand - step.after[step.seat].hand,
    }
}

fn gain_of(step: &Foreseen) -> Hand {
    step.after[step.seat].hand - step.before[step.seat].hand
}

/// What a move wins outright, which outweighs any other reason.
fn triumph(step: &Foreseen) -> Option<&'static str> {
    let takes = |holder: fn(&Game) -> Option<Seat>| {
        holder(&step.after) == Some(step.seat) && holder(&step.before) != Some(step.seat)
    };
    if takes(Game::winner) {
        Some("it wins the game")
    } else if takes(|game| game.longest_road) {
        Some("it takes Longest Road")
    } else if takes(|game| game.largest_army) {
        Some("it takes Largest Army")
    } else {
        None
    }
}

fn explain_move(play: Move, step: &Foreseen) -> String {
    let game = &step.before;
    match play {
        Move::Settlement(site) => site_reason(game, step.seat, site),
        Move::City(site) => {
            let income = game.island.income(site).total();
            format!("it adds {income} cards in 36 rolls")
        }
        Move::Road(lane) => road_reason(step, lane),
        Move::Roll if game.legal_moves().len() == 1 => "every turn begins with the dice".into(),
        Move::Roll => "any card can wait until you see the dice".into(),
        Move::Discard(_) => "what is left is worth the most".into(),
        Move::Robber { to, victim } => robber_reason(game, step.seat, to, victim),
        Move::Buy => "it may be a point, or a knight for your army".into(),
        Move::Knight if game.cards_from(step.seat, game.robber) > 0 => {
            "the robber is on your land".into()
        }
        Move::Knight => "it moves the robber and builds your army".into(),
        Move::RoadBuilding => "the roads are free".into(),
        Move::Monopoly(card) => format!("the others hold {}", game.held_by_rivals(card)),
        Move::Plenty(_) | Move::Bank { .. } => saving_up(step, gain_of(step)),
        Move::End | Move::Trade { .. } => reason_to_stop(game),
    }
}

/// For cards that pay for nothing this turn.
fn saving_up(step: &Foreseen, gain: Hand) -> String {
    let held = |game: &Game| game[step.seat].hand.total();
    if held(&step.before) > HAND_LIMIT && held(&step.after) <= HAND_LIMIT {
        return "that keeps your hand safe from a 7".into();
    }
    let still_missing = |purchase| step.before.missing_for(purchase) - gain;
    let comes_nearer =
        |&purchase: &Purchase| still_missing(purchase) != step.before.missing_for(purchase);
    let goals = Purchase::BEST_FIRST.into_iter().filter(comes_nearer);
    match goals.min_by_key(|&purchase| still_missing(purchase).total()) {
        Some(purchase) => format!("that goes toward {} later", noun(purchase)),
        None => "that makes a better hand for later".into(),
    }
}

fn reason_to_stop(game: &Game) -> String {
    if game.legal_moves().len() == 1 {
        "there is nothing that you can buy".into()
    } else {
        "your cards are best saved for later".into()
    }
}

fn robber_reason(game: &Game, seat: Seat, land: Land, victim: Option<Seat>) -> String {
    let is_blocked = |&rival: &Seat| game.cards_from(rival, land) > 0;
    let blocked = game.rivals(seat).filter(is_blocked);
    let leader = blocked.max_by_key(|&rival| game.shown_points(rival));
    let name = |rival| livery(rival).name;
    match (leader, victim) {
        (Some(leader), Some(victim)) if leader != victim => {
            format!("it blocks {} and robs {}", name(leader), name(victim))
        }
        (Some(leader), _) => {
            let points = game.shown_points(leader);
            format!("it blocks {}, who shows {points} points", name(leader))
        }
        (None, Some(victim)) => format!("it takes a card from {}", name(victim)),
        (None, None) if game.cards_from(seat, land) == 0 => "it does you no harm there".into(),
        (None, None) => "it does you least harm there".into(),
    }
}

fn site_reason(game: &Game, seat: Seat, site: Site) -> String {
    let income = game.island.income(site);
    let is_lacking = |&kind: &Resource| {
        let mut own_sites = game[seat].buildings().iter();
        own_sites.all(|own| game.island.income(own)[kind] == 0)
    };
    let new_kinds: Vec<_> = income
        .kinds()
        .filter(is_lacking)
        .map(Resource::name)
        .collect();
    let extra = if !new_kinds.is_empty() {
        format!(", and brings {}", new_kinds.join(", "))
    } else if game.island.port_at(site).is_some() {
        ", and a port".to_owned()
    } else {
        String::new()
    };
    format!("it pays {} in 36 rolls{extra}", income.total())
}

fn road_reason(step: &Foreseen, lane: Lane) -> String {
    let game = &step.before;
    let far_end = lane.ends() - game.reach(step.seat);
    let route = step.after[step.seat].route;
    if let Some(income) = richest_free_site(game, far_end) {
        format!("it reaches a site that pays {income} in 36 rolls")
    } else if let Some(income) = richest_free_site(game, far_end.neighbours()) {
        format!("it leads toward a site that pays {income} in 36 rolls")
    } else if route > game[step.seat].route {
        format!("it makes your route {route} long")
    } else {
        "it gives you room to grow".into()
    }
}

/// The most that one of these sites could pay in 36 rolls.
pub fn richest_free_site(game: &Game, sites: Sites) -> Option<u32> {
    let free = sites & game.free_sites();
    free.iter()
        .map(|site| game.island.income(site).total())
        .max()
}
