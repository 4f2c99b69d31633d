//! What happened, in words.

use super::chart::Spot;
use super::fortunes::Fortunes;
use super::phrase::{Cards, icon};
use super::recap::Recap;
use super::tiles::livery;
use crate::games::island::rules::{
    Action, Decision, DevCard, Event, Game, Hand, Handover, Luck, Move, Report, Seat, View,
};

/// Every move so far, as one viewer saw it.
pub struct Story {
    /// The only person at this screen, who is called "you".
    you: Option<Seat>,
    /// Whose cards are face up.
    looking: Option<Seat>,
    /// The game after the latest move.
    game: Game,
    pub events: Vec<Event>,
    pub news: News,
    /// For the one who is looking.
    pub recap: Recap,
    pub fortunes: Fortunes,
}

/// The last thing that happened.
#[derive(Default)]
pub struct News {
    pub dice: Option<(u8, u8)>,
    /// What to show on each seat's badge.
    pub gains: [Hand; 4],
    pub spot: Option<Spot>,
    /// `None` before the first move.
    event: Option<Event>,
}

pub struct Line {
    pub kind: LineKind,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    NewTurn,
    /// Something that could be a headline.
    Deed,
    /// It means nothing without the line before.
    Detail,
}

impl Line {
    fn deed(text: String) -> Self {
        Self {
            kind: LineKind::Deed,
            text,
        }
    }

    fn detail(text: String) -> Self {
        Self {
            kind: LineKind::Detail,
            text,
        }
    }
}

pub fn card_name(card: DevCard) -> &'static str {
    match card {
        DevCard::Knight => "Knight",
        DevCard::RoadBuilding => "Road Building",
        DevCard::Plenty => "Year of Plenty",
        DevCard::Monopoly => "Monopoly",
        DevCard::Point => "Point",
    }
}

impl News {
    fn of(event: Event) -> Self {
        let play = event.action.map(|action| action.play);
        let dice = match event.action {
            Some(Action {
                luck: Luck::Dice(one, other),
                ..
            }) => Some((one, other)),
            _ => None,
        };
        // The next seat is placing by the time that an opening settlement's cards could be shown.
        let gains = if matches!(play, Some(Move::Settlement(_))) {
            Default::default()
        } else {
            event.gains
        };
        Self {
            dice,
            gains,
            spot: play.and_then(Spot::of),
            event: Some(event),
        }
    }
}

impl Story {
    pub fn new(you: Option<Seat>, opening: &View) -> Self {
        Self {
            you,
            looking: opening.seat,
            game: *opening.game(),
            events: Vec::new(),
            news: News::default(),
            recap: Recap::default(),
            fortunes: Fortunes::default(),
        }
    }

    pub fn add(&mut self, &Report { event, ref after }: &Report) {
        if let Some(seat) = self.looking {
            self.recap.add(seat, &event, &self.game, &after.game);
        }
        self.fortunes.add(&event, &after.game);
        self.game = after.game;
        // The replies to an offer have a page of their own.
        if !matches!(event.decision, Decision::Reply(_)) {
            self.news = News::of(event);
        }
        self.events.push(event);
    }

    /// The news in a few words. Before there is any, it says that it is `turn`'s turn.
    pub fn headline(&self, turn: Seat) -> String {
        let Some(event) = &self.news.event else {
            return self.turn_of(turn);
        };
        match event.decision {
            Decision::Offer(_) => format!("{} a trade", self.does(event.seat, "offer")),
            Decision::Close(None) => "No trade".into(),
            Decision::Play(Move::Discard(_)) => {
                let count = self.latest_discards(event.seat);
                format!("{} {count}", self.does(event.seat, "discard"))
            }
            _ => {
                // An award or a shortage is bigger news than the move behind it.
                let last = self
                    .tell(event)
                    .into_iter()
                    .rfind(|line| line.kind != LineKind::Detail);
                last.map(|line| line.text).unwrap_or_default()
            }
        }
    }

    /// Each card of a discard is a move of its own.
    fn latest_discards(&self, seat: Seat) -> usize {
        let is_theirs = |event: &&Event| {
            event.seat == seat && matches!(event.decision, Decision::Play(Move::Discard(_)))
        };
        self.events.iter().rev().take_while(is_theirs).count()
    }

    /// The lines of the log for one move: what was done, and then what came of it.
    pub fn tell(&self, event: &Event) -> Vec<Line> {
        let Some(action) = event.action else {
            return Vec::new();
        };
        let mut lines = vec![self.what_was_done(action, event.turn)];
        if let Move::Trade { offer, .. } = action.play {
            lines.push(Line::detail(format!(
                "{} for {}",
                Cards(offer.give),
                Cards(offer.get)
            )));
        }
        for (seat, gain) in Seat::ALL.into_iter().zip(event.gains) {
            if !gain.is_empty() {
                lines.push(Line::detail(format!(
                    "{} {}",
                    self.does(seat, "get"),
                    Cards(gain)
                )));
            }
        }
        for kind in event.shortage.kinds() {
            lines.push(Line::deed(format!("The bank is short of {}", icon(kind))));
        }
        lines.extend(self.award_moved("Longest Road", event.longest_road));
        lines.extend(self.award_moved("Largest Army", event.largest_army));
        lines
    }

    fn what_was_done(&self, action: Action, next_turn: Seat) -> Line {
        let does = |verb| self.does(action.seat, verb);
        let plays = |card| format!("{} {}", does("play"), card_name(card));
        Line::deed(match (action.play, action.luck) {
            (Move::End, _) => {
                return Line {
                    kind: LineKind::NewTurn,
                    text: self.turn_of(next_turn),
                };
            }
            (Move::Settlement(_), _) => does("settle"),
            (Move::City(_), _) => format!("{} a city", does("build")),
            (Move::Road(_), _) => format!("{} a road", does("build")),
            (Move::Roll, Luck::Dice(one, other)) => format!("{} {}", does("roll"), one + other),
            (Move::Roll, _) => does("roll"),
            (Move::Discard(card), _) => format!("{} {}", does("discard"), icon(card)),
            (
                Move::Robber {
                    victim: Some(victim),
                    ..
                },
                Luck::Stolen(card),
            ) => {
                format!("{} {} of {}", does("rob"), self.object(victim), icon(card))
            }
            (
                Move::Robber {
                    victim: Some(victim),
                    ..
                },
                _,
            ) => {
                format!("{} {}", does("rob"), self.object(victim))
            }
            (Move::Robber { victim: None, .. }, _) => format!("{} the robber", does("move")),
            (Move::Buy, Luck::Drawn(card)) => format!("{} {}", does("draw"), card_name(card)),
            (Move::Buy, _) => format!("{} a card", does("buy")),
            (Move::Bank { give, get, rate }, _) => {
                format!("{} {rate}{} for {}", does("bank"), icon(give), icon(get))
            }
            (Move::Trade { with, .. }, _) => {
                format!("{} with {}", does("trade"), self.object(with))
            }
            (Move::Knight, _) => plays(DevCard::Knight),
            (Move::RoadBuilding, _) => plays(DevCard::RoadBuilding),
            (Move::Plenty(_), _) => plays(DevCard::Plenty),
            (Move::Monopoly(_), _) => plays(DevCard::Monopoly),
        })
    }

    fn award_moved(&self, award: &str, Handover { from, to }: Handover) -> Option<Line> {
        let deed = match (from, to) {
            _ if from == to => return None,
            (_, Some(taker)) => self.does(taker, "take"),
            (loser, None) => self.does(loser?, "lose"),
        };
        Some(Line::deed(format!("{deed} {award}")))
    }

    /// `You roll`, `Red rolls`
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        if self.you == Some(seat) {
            format!("You {verb}")
        } else {
            format!("{} {verb}s", livery(seat).name)
        }
    }

    fn object(&self, seat: Seat) -> &'static str {
        if self.you == Some(seat) {
            "you"
        } else {
            livery(seat).name
        }
    }

    fn turn_of(&self, seat: Seat) -> String {
        if self.you == Some(seat) {
            "Your turn".into()
        } else {
            format!("{}'s turn", livery(seat).name)
        }
    }
}
