//! How many presses it takes to make the moves of games that people really played.
//!
//! For each decision it tries every way through the pages, and counts the shortest.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use embedded_graphics::pixelcolor::IntoStorage;

use super::*;
use crate::console::pages::{AnyPage, Press, Reply};
use crate::files::json;
use crate::games::rails::formats::log::{self, Strictness};
use crate::games::rails::rules::Game;
use crate::games::rails::screen::game::{Choosing, RailsScreens};
use crate::gfx::Size;
use crate::grid::Direction;
use crate::tabletop::{Screens, Seating, Sight, Wish};

const SCREEN: Size = Size::new(240, 240);
/// What a move counts if the search does not find it, such as one that is made out of turn.
const MOST_PRESSES: usize = 12;

/// Two thirds of the 3,770 that the same count gave for the pages of commit e887d81.
const BUDGET: usize = 2513;

enum Arrival {
    On(AnyPage<RailsScreens>),
    Asking(Vec<Decision>),
    Astray,
}

fn follow(path: &[Input], first: &Choosing, sight: &Sight<RailsScreens>) -> Arrival {
    let mut page: AnyPage<RailsScreens> = Box::new(first.clone());
    for &input in path {
        match page.press(Press { input, repeats: 0 }, sight) {
            Reply::Stay => {}
            Reply::Open(next) if input == Input::A => page = next,
            Reply::Wish(Wish::Play(play) | Wish::PlayAs(_, play)) => {
                return Arrival::Asking(vec![play]);
            }
            Reply::Wish(Wish::PlayAll(plays)) => return Arrival::Asking(plays),
            _ => return Arrival::Astray,
        }
    }
    Arrival::On(page)
}

/// The same but for what the screen chooses by itself: routes, certificates, and copies of tiles and trains.
fn gist(action: &Action, game: &Game) -> String {
    match action.play {
        Move::Run(_) => "run".into(),
        Move::Buy { corp, certificate } => format!("{corp:?} {:?}", game[corp].holder(certificate)),
        Move::Sell { corp, percent, .. } => format!("{corp:?} {percent}"),
        Move::Lay { hex, laid } => {
            let rotation = laid.rotation % game.title[laid.tile].face.rotations();
            format!("{hex:?} {:?} {rotation}", laid.tile)
        }
        Move::BuyTrain { train, price, .. } => {
            format!("{:?} {:?} {price}", train.kind, game.train_owner(train))
        }
        Move::Discard(train) => format!("{:?}", train.kind),
        ref other => format!("{other:?}"),
    }
}

fn fingerprint(frame: &Frame) -> u64 {
    let mut hash = 0u64;
    for pixel in frame.pixels() {
        hash = hash.wrapping_mul(1_000_003) ^ u64::from(pixel.into_storage());
    }
    hash
}

/// The presses for the first of `wanted`, and how many of them those presses make.
fn shortest(wanted: &[&Action], sight: &Sight<RailsScreens>) -> Option<(usize, usize)> {
    let game = &sight.view.game;
    let is_wanted = |(play, wanted): (&Decision, &&Action)| match play {
        Decision::Act(action) | Decision::Propose(action) => {
            gist(action, game) == gist(wanted, game)
        }
        Decision::Refuse => false,
    };
    let next = wanted.get(1).map(|action| &action.play);
    let buys_a_private_next = matches!(next, Some(Move::BuyPrivate { .. }));
    let first = Choosing::for_decision(sight);
    let mut frame = Frame::new(SCREEN);
    let mut seen = HashSet::new();
    let mut paths = VecDeque::from([Vec::new()]);
    while let Some(path) = paths.pop_front() {
        match follow(&path, &first, sight) {
            Arrival::Asking(plays) if plays.iter().zip(wanted).all(is_wanted) => {
                return Some((path.len(), plays.len()));
            }
            // A private can be bought before the trains are passed, for the same presses.
            Arrival::Asking(plays) if buys_a_private_next && is_wanted((&plays[0], &wanted[0])) => {
                return Some((path.len(), 1));
            }
            Arrival::On(page) if path.len() < MOST_PRESSES => {
                page.draw(&mut frame, sight);
                if seen.insert(fingerprint(&frame)) {
                    let inputs = [Input::A]
                        .into_iter()
                        .chain(Direction::ALL.map(Input::Move));
                    paths.extend(inputs.map(|input| [&path[..], &[input]].concat()));
                }
            }
            _ => {}
        }
    }
    None
}

fn opening_sight(opening: &Position) -> Sight<RailsScreens> {
    let seating = Seating {
        away: Vec::new(),
        occupants: opening.seats().map(|_| Occupant::Person).collect(),
        own: opening.seats().collect(),
        looking: None,
    };
    Sight {
        view: opening.clone(),
        story: RailsScreens::begin_story(opening, &seating).0,
        seating,
        screen: SCREEN,
        can_undo: true,
        is_lingering: false,
        can_skip: false,
        news_age: u32::MAX,
        speed: Speed::Normal,
        manners: (),
        preferences: Default::default(),
    }
}

fn presses(record: &Record) -> usize {
    let actions: Vec<_> = record
        .log()
        .iter()
        .filter_map(|entry| entry.play.action())
        .collect();
    let mut sight = opening_sight(record.opening());
    let mut total = 0;
    let mut made = 0;
    let mut heard = 0;
    record.review(0, |before, entry, after| {
        if heard == made {
            let found = shortest(&actions[made..], &sight);
            let (presses, moves) = found.unwrap_or((MOST_PRESSES, 1));
            total += presses;
            made += moves;
        }
        heard += 1;
        let report = Position::report(before, entry, after, None);
        RailsScreens::hear(&mut sight.story, report, &sight.seating);
        sight.view = after.clone();
    });
    total
}

fn presses_for(game: &str) -> usize {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/rails/1889");
    let json = json::read_document(&folder.join(format!("{game}.json")), 16).unwrap();
    let log = log::read(&json, &[title_to_play()]).unwrap();
    presses(&log.play_all(Strictness::Lenient).unwrap())
}

#[test]
#[ignore = "it needs the games in ../shared"]
fn real_games_take_few_presses() {
    let counts = ["real-192767", "real-319", "real-962"].map(presses_for);
    println!("presses: {counts:?}");
    assert!(counts.iter().sum::<usize>() <= BUDGET, "{counts:?}");
}
