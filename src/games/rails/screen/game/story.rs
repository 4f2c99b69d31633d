//! What has happened, in words.

use std::ops::Range;

use super::figures::Figures;
use super::scene::Subject;
use super::words::Phrase;
use crate::games::rails::boxes::Pictures;
use crate::games::rails::formats::state::round_name;
use crate::games::rails::rules::{
    Action, Actor, Decision, Event, Game, Move, Owner, Position, Report, Seat, Setup, Step, Stock,
};
use crate::gfx::{Label, names};
use crate::tabletop::{Dwell, Seating};

const NAME_LETTERS: usize = 8;
/// A caption holds this many letters. The log has the rest.
const LONGEST_NEWS: usize = 135;
/// Each this many letters take another beat to read.
const LETTERS_A_BEAT: usize = 45;
const BEATS_FOR_THE_DEAL: u32 = 4;

pub struct Story {
    /// The title's own box, in which the game is drawn.
    pub pictures: Pictures,
    names: Vec<Label>,
    pub lines: Vec<Line>,
    pub news: News,
    pub figures: Figures,
    /// How many moves have been heard.
    moves: usize,
}

pub struct Line {
    pub kind: LineKind,
    pub text: String,
    /// Which move of the log it is about.
    of_move: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Plain,
    NewRound,
    /// It changes the game for everyone, so nobody may decide without knowing it.
    TurningPoint,
}

/// The latest that was worth telling.
pub struct News {
    pub round: String,
    pub text: String,
    /// The last place at which something happened.
    pub subject: Subject,
    /// Whether the text is about that place.
    pub points: bool,
}

pub fn short_names(setup: &Setup, letters: usize) -> Vec<Label> {
    names::distinct(
        setup.players.iter().map(|player| player.name.as_str()),
        letters,
    )
}

pub fn round_heading(game: &Game) -> String {
    if game.turn == 0 {
        "Auction".into()
    } else {
        round_name(game)
    }
}

impl Story {
    pub fn begin(opening: &Position) -> (Self, Dwell) {
        let game = &opening.game;
        let news = News {
            round: round_heading(game),
            text: "The auction begins.".into(),
            subject: Subject::Middle,
            points: false,
        };
        let mut story = Self {
            pictures: Pictures::own(game.title),
            names: short_names(&opening.setup, NAME_LETTERS),
            lines: Vec::new(),
            news,
            figures: Figures::default(),
            moves: 0,
        };
        story.tell_events(game, |_| false);
        if !game.beginner {
            return (story, Dwell::NONE);
        }
        story.news.text = story.deal_in_words(game);
        (story, Dwell::beats(BEATS_FOR_THE_DEAL))
    }

    pub fn name(&self, seat: Seat) -> &Label {
        &self.names[seat.index()]
    }

    /// Returns how long the news takes to read.
    pub fn add(&mut self, report: &Report, seating: &Seating<Seat>) -> Dwell {
        let news = match &report.entry.play {
            Decision::Act(action) => self.tell_action(action, report, seating),
            Decision::Propose(_) => String::new(),
            Decision::Refuse => {
                let refusal = format!("{} would not sell.", self.name(report.entry.seat));
                self.write(LineKind::Plain, refusal.clone());
                refusal
            }
        };
        let own_deed = self.own_deed(report, seating);
        self.moves += 1;

        let subject = report
            .entry
            .play
            .action()
            .and_then(|action| Subject::of(action, &report.after));
        self.news.points = subject.is_some();
        if let Some(subject) = subject {
            self.news.subject = subject;
        }
        let (text, dwell) = match own_deed {
            _ if !news.is_empty() => {
                let beats = 1 + (news.len() / LETTERS_A_BEAT) as u32;
                (news, Dwell::beats(beats))
            }
            Some(deed) => (deed, Dwell::NONE),
            None => {
                self.news.points = false;
                return Dwell::NONE;
            }
        };
        self.news.round = round_heading(&report.before);
        self.news.text = text;
        dwell
    }

    /// A move made at this screen is no news, but older news must not stand while the next player thinks. The pass
    /// that only ends a turn tells less than what came before it.
    fn own_deed(&self, report: &Report, seating: &Seating<Seat>) -> Option<String> {
        let action = report.entry.play.action()?;
        let has_traded = report.before.stock_round().is_some_and(Stock::has_traded);
        let ends_turn = action.play == Move::Pass && has_traded;
        let is_own = report
            .before
            .seat_of(action.by)
            .is_some_and(|seat| seating.is_own(seat));
        let line = self
            .lines
            .last()
            .filter(|line| line.of_move == self.moves)?;
        (is_own && !ends_turn).then(|| line.text.clone())
    }

    /// The turning points among some moves of the log, as one caption.
    pub fn turning_points(&self, moves: Range<usize>) -> Option<String> {
        let first = self
            .lines
            .partition_point(|line| line.of_move < moves.start);
        let points = self.lines[first..]
            .iter()
            .filter(|line| line.kind == LineKind::TurningPoint);
        Some(caption(points)).filter(|text| !text.is_empty())
    }

    /// What should make a seat that has passed think again.
    pub fn alarm_for(&self, seat: Seat) -> Option<String> {
        let alarming = self.figures.alarm_since_passing(seat)?;
        let line = self.lines.iter().find(|line| line.of_move == alarming)?;
        Some(format!("Since you passed: {}", line.text))
    }

    /// Writes an action and all that it led to in the log, and returns what of that is news.
    fn tell_action(
        &mut self,
        action: &Action,
        Report { before, after, .. }: &Report,
        seating: &Seating<Seat>,
    ) -> String {
        let is_own =
            |game: &Game, actor| game.seat_of(actor).is_some_and(|seat| seating.is_own(seat));
        let first = self.lines.len();
        if !is_awarded_at_once(action, after) {
            let done = Phrase::of(before, action).as_done();
            self.write(
                LineKind::Plain,
                format!("{} {done}.", self.actor_name(action.by, after)),
            );
        }
        self.tell_events(after, |actor| is_own(after, actor));
        self.figures.add(self.moves, action, before, after);

        // Nobody needs telling what they have just done, or that a corporation did nothing.
        let is_idle = action.play == Move::Pass && matches!(action.by, Actor::Corp(_));
        let dull_lines = usize::from(is_own(before, action.by) || is_idle);
        caption(self.lines[first..].iter().skip(dull_lines))
    }

    fn tell_events(&mut self, game: &Game, is_own: impl Fn(Actor) -> bool) {
        for &event in &game.news {
            if let Some(text) = self.event_in_words(event, game, &is_own) {
                self.write(kind_of(event), text);
            }
        }
    }

    fn write(&mut self, kind: LineKind, text: String) {
        self.lines.push(Line {
            kind,
            text,
            of_move: self.moves,
        });
    }

    pub fn actor_name<'a>(&'a self, actor: Actor, game: &'a Game) -> &'a str {
        match actor {
            Actor::Player(seat) => self.name(seat),
            Actor::Corp(corp) => &game.title[corp].id,
            Actor::Private(private) => &game.title[private].name,
        }
    }

    fn deal_in_words(&self, game: &Game) -> String {
        let mut deals = Vec::new();
        for seat in game.seats() {
            for private in game.privates_of(Owner::Player(seat)) {
                deals.push(format!(
                    "{} {} ¥{}",
                    self.name(seat),
                    game.title[private].id,
                    game.value(private)
                ));
            }
        }
        format!("Privates dealt and paid for: {}.", deals.join(", "))
    }

    /// `None` for what would only be in the way. `is_own` is whether this screen's player decides for an actor.
    fn event_in_words(
        &self,
        event: Event,
        game: &Game,
        is_own: impl Fn(Actor) -> bool,
    ) -> Option<String> {
        let title = game.title;
        Some(match event {
            Event::Awarded {
                private,
                seat,
                price,
            } => {
                format!(
                    "{} got {} for ¥{price}.",
                    self.name(seat),
                    title[private].name
                )
            }
            Event::Discounted { private, price } => {
                format!("{} fell to ¥{price}.", title[private].name)
            }
            Event::PrivatesPaid => "The privates paid.".into(),
            Event::StockRound(turn) => format!("Stock round {turn}."),
            Event::OperatingRound(turn, number) => format!("Operating round {turn}.{number}."),
            Event::CannotTrade(seat) if is_own(Actor::Player(seat)) => {
                format!("{} could not trade.", self.name(seat))
            }
            Event::Floated(corp) => {
                format!("{} floated with ¥{}.", title[corp].id, 10 * game[corp].par)
            }
            Event::NewPresident(corp, seat) => {
                format!("{} took over {}.", self.name(seat), title[corp].id)
            }
            Event::PriceMoved { corp, from, to } if to > from => {
                format!("{} rose to ¥{to}.", title[corp].id)
            }
            Event::PriceMoved { corp, to, .. } => format!("{} fell to ¥{to}.", title[corp].id),
            Event::Skipped(corp, Step::Run) if game[corp].trains.is_empty() => {
                format!("{} had no train to run.", title[corp].id)
            }
            Event::Skipped(corp, Step::Run) => format!("{} had no route.", title[corp].id),
            Event::Skipped(corp, Step::Token) if is_own(Actor::Corp(corp)) => {
                "No station was possible.".into()
            }
            Event::Skipped(corp, Step::Trains) if is_own(Actor::Corp(corp)) => {
                "No more trains could be bought.".into()
            }
            Event::NewPhase(kind) => format!("Phase {} began.", title[kind].id),
            Event::Rusted(kind) => format!("All {}-trains rusted!", title[kind].id),
            Event::PrivatesClosed => "The privates closed.".into(),
            Event::BankBroke => "The bank broke! This set of rounds is the last.".into(),
            Event::CannotTrade(_) | Event::Skipped(..) => return None,
        })
    }
}

fn kind_of(event: Event) -> LineKind {
    match event {
        Event::StockRound(_) | Event::OperatingRound(..) => LineKind::NewRound,
        Event::NewPhase(_) | Event::Rusted(_) | Event::PrivatesClosed | Event::BankBroke => {
            LineKind::TurningPoint
        }
        _ => LineKind::Plain,
    }
}

/// The award then says it all.
fn is_awarded_at_once(action: &Action, after: &Game) -> bool {
    match (&action.play, after.news.first()) {
        (Move::Bid { private, .. }, Some(Event::Awarded { private: won, .. })) => private == won,
        _ => false,
    }
}

/// As many of the lines as a caption holds.
fn caption<'a>(lines: impl Iterator<Item = &'a Line>) -> String {
    let mut text = String::new();
    for line in lines {
        if text.len() + line.text.len() < LONGEST_NEWS {
            text += if text.is_empty() { "" } else { " " };
            text += &line.text;
        }
    }
    text
}
