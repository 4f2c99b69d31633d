//! What Hard would do in the player's place, and why.

use super::phrase::in_words;
use super::tiles::livery;
use crate::Rng;
use crate::games::island::bot::{Bot, Knowledge, Level, TableTalk};
use crate::games::island::rules::{
    Decision, Game, Hand, Land, Lane, Luck, Move, Purchase, Reply, Resource, Seat, Site, Sites,
    Talks, View,
};

pub struct Advice {
    pub decision: Decision,
    pub reason: String,
}

/// It knows no more than the player does.
pub fn advise(knowledge: &Knowledge, view: &View, rng: &mut Rng) -> Advice {
    let mut bot = Bot::new(knowledge, Level::Hard, rng);
    if let Some(talks) = view.talks {
        let decision = bot.decide(&TableTalk::at(view, false));
        return Advice {
            decision,
            reason: explain_trade(decision, talks),
        };
    }
    let game = knowledge.public();
    let plan = bot.plan(&game.legal_moves());
    Advice {
        decision: Decision::Play(plan[0]),
        reason: explain_plan(game, knowledge.seat(), &plan),
    }
}

fn explain_trade(decision: Decision, talks: Talks) -> String {
    match decision {
        Decision::Reply(Reply::Terms(terms)) if terms == talks.offer => {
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
    }
}

fn explain_plan(game: &Game, seat: Seat, plan: &[Move]) -> String {
    let reason = match triumph(game, seat, plan[0]) {
        Some(triumph) => triumph.to_owned(),
        None => reason(game, seat, plan),
    };
    format!("{}: {reason}.", instruction(plan[0]))
}

fn instruction(play: Move) -> String {
    match play {
        Move::Settlement(_) => "Settle here".into(),
        Move::City(_) => "Build a city here".into(),
        Move::Road(_) => "Build this road".into(),
        Move::Roll => "Roll".into(),
        Move::Discard(card) => format!("Discard {}", card.name()),
        Move::Robber { .. } => "Put the robber here".into(),
        Move::Buy => "Buy a card".into(),
        Move::Knight => "Play a knight".into(),
        Move::RoadBuilding => "Play Road Building".into(),
        Move::Plenty(cards) => format!("Play Year of Plenty for {}", in_words(cards)),
        Move::Monopoly(card) => format!("Play Monopoly on {}", card.name()),
        Move::Bank { give, get, rate } => format!("Bank {rate} {} for {}", give.name(), get.name()),
        Move::End | Move::Trade { .. } => "End your turn".into(),
    }
}

/// What a move wins outright, which outweighs any other reason.
fn triumph(game: &Game, seat: Seat, play: Move) -> Option<&'static str> {
    if matches!(play, Move::Roll | Move::Buy) {
        return None;
    }
    let mut after = *game;
    after.play(play, Luck::None);
    let takes = |holder: fn(&Game) -> Option<Seat>| {
        holder(&after) == Some(seat) && holder(game) != Some(seat)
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

fn reason(game: &Game, seat: Seat, plan: &[Move]) -> String {
    match plan[0] {
        Move::Settlement(site) => site_reason(game, seat, site),
        Move::City(site) => format!(
            "it adds {} cards in 36 rolls",
            game.island.income(site).total()
        ),
        Move::Road(lane) => road_reason(game, seat, lane),
        Move::Roll if game.legal_moves().len() == 1 => "every turn begins with the dice".into(),
        Move::Roll => "any card can wait until you see the dice".into(),
        Move::Discard(_) => "what is left builds the most".into(),
        Move::Robber { to, victim } => robber_reason(game, seat, to, victim),
        Move::Buy => "it may be a point, or a knight for your army".into(),
        Move::Knight if builds_on(game, seat, game.robber) => "the robber is on your land".into(),
        Move::Knight => "it takes a card and builds your army".into(),
        Move::RoadBuilding => "two free roads help most now".into(),
        Move::Plenty(cards) => what_cards_are_for(cards, plan, "what you lack"),
        Move::Monopoly(card) => {
            format!(
                "the others hold {}",
                (Hand::BANK - game.bank - game[seat].hand)[card]
            )
        }
        Move::Bank { get, .. } => {
            what_cards_are_for(Hand::of(get, 1), plan, "what you will need next")
        }
        Move::End | Move::Trade { .. } => "your cards are best saved for something better".into(),
    }
}

fn builds_on(game: &Game, seat: Seat, land: Land) -> bool {
    !(game[seat].buildings() & land.sites()).is_empty()
}

fn what_cards_are_for(cards: Hand, plan: &[Move], otherwise: &str) -> String {
    let needs_them = |purchase: &Purchase| cards.kinds().any(|card| purchase.cost()[card] > 0);
    match plan
        .iter()
        .filter_map(|play| play.purchase())
        .find(needs_them)
    {
        Some(purchase) => format!("that is to pay for {}", noun(purchase)),
        None => format!("that is {otherwise}"),
    }
}

fn noun(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Road => "a road",
        Purchase::Settlement => "a settlement",
        Purchase::City => "a city",
        Purchase::Card => "a card",
    }
}

fn robber_reason(game: &Game, seat: Seat, land: Land, victim: Option<Seat>) -> String {
    match victim.or(game
        .rivals(seat)
        .find(|&rival| builds_on(game, rival, land)))
    {
        Some(rival) => {
            format!(
                "it hurts {}, who shows {} points",
                livery(rival).name,
                game.shown_points(rival)
            )
        }
        None => "it does you no harm there".into(),
    }
}

fn site_reason(game: &Game, seat: Seat, site: Site) -> String {
    let income = game.island.income(site);
    let is_lacking = |&kind: &Resource| {
        game[seat]
            .buildings()
            .iter()
            .all(|own| game.island.income(own)[kind] == 0)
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

fn road_reason(game: &Game, seat: Seat, lane: Lane) -> String {
    let far_end = lane.ends() - game.reach(seat);
    if let Some(income) = richest_free_site(game, far_end) {
        format!("it reaches a site that pays {income} in 36 rolls")
    } else if let Some(income) = richest_free_site(game, far_end.neighbours()) {
        format!("it leads toward a site that pays {income} in 36 rolls")
    } else {
        "it lengthens your route".into()
    }
}

/// The most that one of these sites could pay in 36 rolls.
pub fn richest_free_site(game: &Game, sites: Sites) -> Option<u32> {
    (sites & game.free_sites())
        .iter()
        .map(|site| game.island.income(site).total())
        .max()
}
